"""Chooses when munitions go, at what, and whether a railgun throws them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Gun, Layout
from rules.terajoule.combat.unit import Unit
from rules.terajoule.crews.guidance import Course, closing_on, dodge_of, launch_course
from rules.terajoule.crews.thrift import battery, hits_at
from rules.terajoule.weapons import throw

# With no sure shot to come, a munition goes if it can meet a coasting target within so many turns.
LONG_SHOT_TURNS = 2
HITS_A_MUNITION = 2


class Aim(NamedTuple):
    target: Unit
    course: Course


@lru_cache(maxsize=1024)
def is_escort(munition: Layout) -> bool:
    """One that carries defences and nothing to attack with stays beside its ship."""
    defends = munition.figure("ecm", 0) or munition.figure("point-defense", 0)
    return bool(defends) and not (munition.nukes or munition.guns or munition.load)


def _last_chance(carrier: Unit, target: Unit) -> bool:
    """They pass next turn, or have passed, or the target's lasers reach it now."""
    gap, closing = target.position - carrier.position, carrier.speed - target.speed
    passing = not closing_on(carrier, target) or abs(gap) <= abs(closing)
    return passing or hits_at(battery(target.craft), abs(gap)) > 0


def aims(carrier: Unit, munition: CraftInPlay, foes: Sequence[Unit], speed: int = 0) -> list[Aim]:
    """Each enemy that it should go for now, if thrown with up to this speed."""
    found, built = [], munition.layout.craft
    burns = munition.burns if munition.can_burn else 0
    for target in foes:
        flight = target.position - carrier.position, carrier.speed - target.speed, built.acceleration, burns
        course = launch_course(*flight, dodge_of(target), speed)
        if course is None and (chance := launch_course(*flight, 0, speed)):
            # A munition with fuel to the end can chase; any other must be close.
            likely = chance.turns <= max(LONG_SHOT_TURNS, burns)
            course = chance if likely and _last_chance(carrier, target) else None
        if course:
            found.append(Aim(target, course))
    return found


class Throwing(NamedTuple):
    aims: list[Aim]
    at_once: int


def throwing(carrier: Unit, gun: Gun, munition: CraftInPlay, foes: Sequence[Unit], *, inert: bool) -> Throwing | None:
    """If the railgun can take it, and it would get there sooner, or hit harder, than if it were let go."""
    if not (able := throw(carrier.craft.layout.craft, gun.weapon, "", munition.mass)):
        return None
    released = {} if inert else dict(aims(carrier, munition, foes))
    rams = not (munition.nukes or munition.layout.load)
    a_turn = able.at_once * sum(not each.hits for each in carrier.craft.guns)

    def gains(aim: Aim) -> bool:
        if aim.target in released:
            return aim.course.turns < released[aim.target].turns or bool(rams and aim.course.change)
        # Lasers would pick off a trickle, so it waits to send them all together.
        picked_off = hits_at(battery(aim.target.craft), 0) > HITS_A_MUNITION * a_turn
        return inert or not (picked_off and closing_on(carrier, aim.target))

    better = list(filter(gains, aims(carrier, munition, foes, able.speed)))
    return Throwing(better, able.at_once) if better else None


def least_attacked(choices: Sequence[Aim], attackers: Counter[Unit]) -> Aim:
    """Munitions are shared evenly among the enemies in reach, the nearest first."""
    return min(choices, key=lambda aim: (attackers[aim.target], aim.course.turns))
