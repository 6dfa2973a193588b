"""The figures that a player works with each turn, and that damage wears down."""

from typing import NamedTuple

from rules.terajoule.combat.defences import point_defense_needs
from rules.terajoule.combat.dice import DIE
from rules.terajoule.craft import Craft
from rules.wording import counted


class Working(NamedTuple):
    """A figure as built. It falls as squares of `system` are lost."""

    system: str
    name: str
    use: str
    value: int = 0


MASS = Working("mass", "Mass", "less what it has launched")
SAFE_HEAT = Working("safe-heat", "Safe heat", "radiators + heat sinks")
FIGURES = (
    Working("fuel", "Tanks", "the most fuel that it holds"),
    Working("capacitor", "Capacitors", "the most energy that it holds"),
    Working("generator", "Power", "energy gained each turn"),
    Working("radiator", "Radiators", "heat shed each turn"),
    Working("heat-sink", "Heat sinks", "heat held without harm"),
    Working("armor", "Armor", "any 6 puts a hit on the armor"),
    Working("ecm", "ECM", "a 6 removes any missile"),
    Working("point-defense", "Point defense", "4+ hits a missile in the hex"),
)
FIRE_STEPS = ("Launches", "ECM", "Lasers", "Detonations", "Point defense", "Rams")
_DEFENCES = ("armor", "ecm", "point-defense")


def figure_id(key: str, owner: str = "") -> str:
    """Names a figure of the craft's own, or of one of its munitions, so that a game in play can write it in."""
    return f"{owner}/now/{key}" if owner else f"now/{key}"


def point_defense_roll(craft: Craft) -> str:
    return roll_text(point_defense_needs(craft))


def roll_text(needs: int) -> str:
    return f"{needs}{'+' * (needs < DIE)}"


def uses_energy(craft: Craft) -> bool:
    """Whether it has energy and heat to keep count of. Most munitions have only fuel."""
    frame = craft.frame
    return frame.kind == "ship" or bool(craft.weapons or frame.burn_energy or frame.burn_heat)


def at_start(craft: Craft) -> tuple[int, int, int]:
    """Its fuel, energy and heat: full and cold."""
    return craft.fuel, craft.capacity, 0


def grows_lighter(craft: Craft) -> bool:
    """Whether it has anything to launch. Nothing else changes its mass: wreckage weighs as much as ever."""
    throws_nukes = craft.points_of("nuke") and any(weapon.system.throws for weapon in craft.weapons)
    return bool(craft.munition_mass or throws_nukes)


def stores(craft: Craft) -> list[Working]:
    values = {"fuel": craft.fuel}
    if uses_energy(craft):
        values |= {"capacitor": craft.capacity, "generator": craft.power}
        values |= {"radiator": craft.radiators, "heat-sink": craft.heat_sinks}
    return [figure._replace(value=values[figure.system]) for figure in FIGURES if figure.system in values]


def defences(craft: Craft) -> list[Working]:
    """Each value is a number of dice."""
    return [
        figure._replace(value=dice, use=figure.use.replace("4+", point_defense_roll(craft)))
        for figure in FIGURES
        if figure.system in _DEFENCES and (dice := craft.points_of(figure.system))
    ]


def heat_hits(craft: Craft, heat: int) -> int:
    """The hits that this much heat does, if it is left after radiating."""
    return max(0, heat - craft.heat_sinks)


def hottest_turn(craft: Craft) -> int:
    """The heat before radiating if, with its sinks already full, it burns and fires everything."""
    return craft.heat_sinks + craft.frame.burn_heat + craft.volley_heat


def safe_heat(radiators: int, sinks: int) -> int:
    """The most heat with which a turn can end and do no harm."""
    return radiators + sinks


def heat_note(heat: int, radiators: int, sinks: int) -> str:
    """What comes of ending a turn with this much heat."""
    return counted(hits, "hit") if (hits := heat - safe_heat(radiators, sinks)) > 0 else "safe"
