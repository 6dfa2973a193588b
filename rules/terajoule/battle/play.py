"""Plays a fight, in the book's order."""

from contextlib import suppress
from functools import lru_cache

from rules.terajoule.battle import events, fire
from rules.terajoule.battle.forces import Force
from rules.terajoule.battle.launches import launch
from rules.terajoule.battle.movement import move
from rules.terajoule.battle.setup import Setup
from rules.terajoule.battle.state import Fight, is_crippled
from rules.terajoule.combat import turn
from rules.terajoule.combat.dice import Dice
from rules.terajoule.crews.guidance import closing_on, has_missed

_STEPS = (move, launch, fire.jam, fire.fire_lasers, fire.detonate, fire.defend, fire.ram)


class _RollNeededError(Exception):
    pass


class _NoDice(Dice):
    def d6(self) -> int:
        raise _RollNeededError

    def square(self, mass: int) -> int:
        raise _RollNeededError


@lru_cache(maxsize=8)
def _opening(forces: tuple[Force, Force], setup: Setup) -> Fight:
    """The turns before the first roll. Crews leave nothing to chance, so these are the same in every run."""
    settled = Fight(forces, setup, _NoDice())
    with suppress(_RollNeededError):
        while not settled.over:
            play_turn(trial := settled.continued(settled.dice))
            settled = trial
    return settled


def play(forces: tuple[Force, Force], setup: Setup, dice: Dice) -> Fight:
    fight = _opening(forces, setup).continued(dice)
    while not fight.over:
        play_turn(fight)
    return fight


def play_turn(fight: Fight) -> None:
    fight.turn += 1
    fight.log.append([])
    before = [unit.craft for units in fight.standing for unit in units]
    for step in (*_STEPS, _upkeep, _take_stock):
        step(fight)
    changed = before != [unit.craft for units in fight.standing for unit in units]
    fight.over = fight.turn >= fight.setup.turns or not in_doubt(fight, changed=changed)


def _upkeep(fight: Fight) -> None:
    for unit in fight.active[0] + fight.active[1]:
        if unit.craft.heat:
            unit.craft = turn.radiate(unit.craft)
            fight.hit(unit, turn.heat_hits(unit.craft), unit, "heat")
        if unit.craft.energy < unit.craft.layout.craft.capacity:
            unit.craft = turn.generate(unit.craft)


def _take_stock(fight: Fight) -> None:
    for unit in fight.active[0] + fight.active[1]:
        if unit.kind == "ship" and is_crippled(unit.craft):
            fight.tell(events.Lost(unit.id, "crippled"))
            fight.remove(unit)
        elif unit.carrier and not unit.escort and has_missed(unit):
            fight.tell(events.Lost(unit.id, "missed"))
            fight.remove(unit)
    for unit in fight.fielded[0] + fight.fielded[1]:
        fight.tell(events.Ended(unit.id, unit.craft, unit.position, unit.speed))


def in_doubt(fight: Fight, *, changed: bool) -> bool:
    """Whether more can happen. Munitions fly on when their ship is lost; a quiet turn after the pass ends it."""
    first, second = fight.standing
    if any(fight.standing[1 - side] and unit.carrier for side in (0, 1) for unit in fight.attackers(side)):
        return True
    if not (first and second):
        return False
    fired = any(type(event) is events.Fired for event in fight.log[-1])
    return changed or fired or any(closing_on(one, other) for one in first for other in second)
