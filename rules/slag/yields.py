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
