"""Words for what damage has taken from a craft."""

from collections import Counter
from collections.abc import Callable, Iterator

from rules.terajoule.combat.damage import Hit
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import each_square
from rules.terajoule.squares import ENGINE, MUNITION, Square
from rules.wording import listed

_FIGURES: dict[str, Callable[[CraftInPlay], int]] = {
    "Acceleration": lambda craft: craft.acceleration,
    "Weapons": lambda craft: len(craft.guns),
    "Munitions": lambda craft: len(craft.aboard),
    "Nuke": lambda craft: craft.nukes,
    "Armor": lambda craft: craft.armor,
    "ECM": lambda craft: craft.ecm,
    "Point defense": lambda craft: craft.point_defense,
    "Power": lambda craft: craft.power,
    "Capacitors": lambda craft: craft.capacity,
    "Radiators": lambda craft: craft.radiators,
    "Heat sinks": lambda craft: craft.heat_sinks,
    "Fuel": lambda craft: craft.tanks,
}


def square_name(square: Square) -> str:
    """What the dice showed, after the number of any further grid."""
    return f"{square.grid + 1}-{square.roll}" if square.grid else square.roll


def losses(before: CraftInPlay, after: CraftInPlay) -> list[str]:
    """Such as "the engine", "Laser 2", "Pike P1" and "3 Armor": whole things first."""
    layout, whole, points = after.layout, list[str](), Counter[str]()
    for unit in dict.fromkeys(layout.unit_of[index] for index in each_square(after.knocked_out & ~before.knocked_out)):
        piece = layout.squares[unit.bit_length() - 1].piece
        system = layout.craft.ruleset.systems.get(piece.system)
        if piece.system == ENGINE:
            whole.insert(0, "the engine")
        elif piece.system == MUNITION or system is None:
            whole.append(f"{piece.name} {piece.code}")
        elif system.weapon:
            whole.append(piece.name if piece.name != system.name else f"the {piece.name}")
        else:
            points[piece.name] += max(1, unit.bit_count() // system.mass)
    return [*whole, *(f"{count} {name}" for name, count in points.most_common())]


def stores(craft: CraftInPlay) -> str:
    if craft.destroyed:
        return "Destroyed"
    energy, heat = f"Energy {craft.energy} of {craft.capacity}", f"heat {craft.heat} of {craft.heat_sinks}"
    return f"{energy} · {heat} · fuel {craft.fuel}"


def hit_text(before: CraftInPlay, hit: Hit) -> str:
    """The dice of one hit, and what it took."""
    squares = before.layout.squares
    rolls = [square_name(squares[each]) for each in each_square(hit.inside)]
    where = [f"{hit.on_armor.bit_count()} on the armor"] * bool(hit.on_armor)
    where += [f"{'square' if len(rolls) == 1 else 'squares'} {', '.join(rolls)}"] * bool(rolls)
    lost = "Destroyed" if hit.craft.destroyed else f"Loses {listed(losses(before, hit.craft)) or 'nothing more'}"
    return f"{hit.damage} damage: {', and '.join(where)}. {lost}."


def condition(craft: CraftInPlay) -> Iterator[tuple[str, int, int]]:
    """Each figure that it was built with: what is left of it, and what it was."""
    whole = CraftInPlay.fresh(craft.layout)
    for name, figure in _FIGURES.items():
        if built := figure(whole):
            yield name, figure(craft), built
