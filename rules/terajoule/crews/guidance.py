"""Steers a munition. A `gap` is the target's place less its own, and `closing` is its own speed less the target's."""

from functools import lru_cache
from typing import NamedTuple

from rules.terajoule.combat.flight import carried_by_burns, outlasts
from rules.terajoule.combat.unit import Unit

LONGEST_FLIGHT = 30


class Course(NamedTuple):
    """It arrives after `turns`, if `change` is added to its speed now."""

    turns: int
    change: int


def clamped(value: int, most: int) -> int:
    return max(-most, min(most, value))


def _can_make_up(miss: int, turns: int, acceleration: int, burns: int, dodge: int) -> bool:
    """The last burn is kept for the last turn, and first of all for the target's dodge."""
    if not burns:
        return not miss
    early = carried_by_burns(acceleration, min(burns, turns) - 1, turns)
    return abs(miss) <= early + max(0, acceleration - dodge)


@lru_cache(maxsize=8192)
def launch_course(gap: int, closing: int, acceleration: int, burns: int, dodge: int, throw: int) -> Course | None:
    """The quickest flight that such a dodge cannot spoil. Its `change` is what a railgun adds, up to `throw`."""
    for turns in range(1, LONGEST_FLIGHT + 1):
        if outlasts(acceleration, burns, turns) < dodge:
            break
        miss = gap - closing * turns
        change = clamped(round(miss / turns), throw)
        if _can_make_up(miss - change * turns, turns, acceleration, burns, dodge):
            return Course(turns, change)
    return None


@lru_cache(maxsize=8192)
def _course(gap: int, closing: int, acceleration: int, burns: int, dodge: int) -> Course | None:
    if abs(gap - closing) <= (acceleration if burns else 0):
        return Course(1, gap - closing)
    for allowed_for in dict.fromkeys((dodge, 0)):
        for turns in range(2, LONGEST_FLIGHT + 1):
            miss = gap - closing * turns
            if _can_make_up(miss, turns, acceleration, burns, allowed_for):
                return Course(turns, clamped(round(miss / turns), acceleration) if burns > 1 else 0)
    return None


def dodge_of(target: Unit) -> int:
    return target.craft.acceleration if target.craft.burns else 0


def course_to(munition: Unit, target: Unit, *, target_moved: bool) -> Course | None:
    """None if it can no longer arrive."""
    craft = munition.craft
    gap = target.position - munition.position - (target.speed if target_moved else 0)
    burns = craft.burns if craft.can_burn else 0
    return _course(gap, munition.speed - target.speed, craft.layout.craft.acceleration, burns, dodge_of(target))


def munition_burn(munition: Unit, *, target_moved: bool) -> int:
    """What it adds to its speed this turn. With no way to arrive, it passes as near as it can."""
    target, craft = munition.target, munition.craft
    if target is None or not craft.can_burn:
        return 0
    miss = target.position + (0 if target_moved else target.speed) - munition.position - munition.speed
    if munition.escort:
        return clamped(miss, craft.acceleration)
    if course := course_to(munition, target, target_moved=target_moved):
        return course.change
    return clamped(miss, craft.acceleration) if abs(miss) < craft.acceleration + len(craft.blast) else 0


def closing_on(unit: Unit, other: Unit) -> bool:
    return (other.position - unit.position) * (unit.speed - other.speed) > 0


def has_missed(munition: Unit) -> bool:
    """At the end of a turn: whether it is past its target, and cannot come back."""
    target = munition.target
    return target is None or not (closing_on(munition, target) or course_to(munition, target, target_moved=False))
