"""Words for what damage has taken from a craft."""

from collections import Counter

from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import each_square
from rules.terajoule.squares import ENGINE, MUNITION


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
