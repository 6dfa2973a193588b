"""What a system gives a particular ship, in a few words."""

from rules.slag.ship import Part, Ship
from rules.wording import counted


def capacity(ship: Ship, part: Part) -> str:
    """What a system holds or does by the ship's Size, where the book gives a figure."""
    size = ship.size
    if part.system.berths is not None:
        sizes = "Size 0 or 1" if part.system.largest_berthed else "Size 0"
        return f"holds {counted(ship.berths_of(part.system), 'ship')} of {sizes}"
    return {
        "FS": f"1 armor, or stops {counted(ship.screen_capacity, 'missile hit')} a turn",
        "AF": f"ignores damage up to {size}, holds {ship.field_capacity}, sheds {ship.field_shedding} a turn",
    }.get(part.code, "")


def _own_figures(ship: Ship, part: Part) -> str:
    if (strength := ship.strength_of(part)) is not None:
        return f"Strength {strength}."
    if part.system.delivery == "mine":
        return "Hits on a moving ship: its Size + counters − its thrust."
    if part.system.delivery == "missile" and part.system.one_use:
        return "Used up when it fires, or stops a missile."
    if part.code == "SD":
        return f"Sensors, drones and the bonus of a rack or railgun together stop at {ship.sensors_max}."
    if part.code == "AF":
        return f"It {capacity(ship, part)}."
    return ""


def _power_uses(ship: Ship) -> str:
    """Only those that this ship has."""
    uses = {
        "FS": "all the screens",
        "AG": "one Antigrav",
        "JG": "one Jump Gate",
        "JD": "a jump",
        "BD": "the Burp Drive",
    }
    own = [words for code, words in uses.items() if ship.count[code]]
    own += ["the weapon that it is ringed with"] * any(part.box.group for part in ship.parts)
    return f"Each powers {', or '.join(own)}." if own else "Nothing aboard needs its power."


def in_play(ship: Ship, part: Part, *, house: bool = False) -> str:
    """What to know of a system at the table, with this ship's numbers. A house system keeps its own words."""
    worked_out = {
        "FS": f"Each: {capacity(ship, part)}. Together they need an AP.",
        "AP": _power_uses(ship),
        "SR": f"Entering atmosphere takes {ship.streamlining_required}, or a working Force Screen.",
        "SS": "Gives the spine rating. Once it is lost, use plain Sensors.",
        "EC": "Two at most count. 1 less for each tech level that the attacker is ahead; 1 more for each behind.",
        "FT": "Counts as lost with no Fuel or Pod of its own. "
        + ("Burning it doubles its points for a turn." if part.level.torch_turns else "Each turn of use burns one."),
    }
    words = part.system.note if house else worked_out.get(part.code, part.system.note)
    return f"{words} {_own_figures(ship, part)}".strip()


def headline(ship: Ship, part: Part) -> str:
    """The one figure that a player picks this system for."""
    system = part.system
    if system.mountable:
        return ship.label_of(part)
    if system.engine_points is not None:
        return f"{ship.points_of(part)} thrust"
    if system.berths is not None:
        return f"holds {ship.berths_of(system)}"
    if system.drops_counters:
        return f"drops {ship.counters_dropped}"
    if system.extra_hits:
        return f"+{counted(ship.extra_hits_of(part), 'hit')}"
    if (strength := ship.strength_of(part)) is not None:
        return f"strength {strength}"
    if (damage := ship.damage_of(part)) is not None:
        return f"damage {damage}"
    if system.dogfight:
        return f"sensors {part.level.dogfight_sensors}"
    return f"+{system.armor} armor" if system.armor else ""
