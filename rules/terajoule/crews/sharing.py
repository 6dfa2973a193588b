"""Shares out ECM and point defense, and chooses when a nuke goes off."""

from collections.abc import Sequence

from rules.terajoule.combat.unit import Unit
from rules.terajoule.crews.guidance import course_to
from rules.terajoule.crews.gunnery import is_deadly


def evenly(total: int, count: int) -> list[int]:
    """The first get any that are left over."""
    each, over = divmod(total, count)
    return [each + 1] * over + [each] * (count - over)


def most_urgent(missiles: Sequence[Unit]) -> list[Unit]:
    """Nukes before rammers, and those that have arrived before those on their way."""
    ranks = [(is_deadly(each), bool(each.target and each.distance_to(each.target) <= 1)) for each in missiles]
    first = max(ranks)
    return [each for each, rank in zip(missiles, ranks, strict=True) if rank == first]


def _harm(munition: Unit, craft: Sequence[Unit]) -> int:
    blast = munition.craft.blast
    return sum(
        min(blast[distance], each.craft.open_squares.bit_count())
        for each in craft
        if each is not munition and (distance := munition.distance_to(each)) < len(blast)
    )


def detonates(munition: Unit, friends: Sequence[Unit], foes: Sequence[Unit]) -> bool:
    """When it would take half of its target, or will get no nearer; but never to harm its own side as much."""
    target = munition.target
    if target is None or not (harm := _harm(munition, foes)) or harm <= _harm(munition, friends):
        return False
    if not munition.distance_to(target) or 2 * harm >= target.craft.open_squares.bit_count():
        return True
    nearer = abs(target.position + target.speed - munition.position - munition.speed) < munition.distance_to(target)
    return not (nearer or course_to(munition, target, target_moved=False))
