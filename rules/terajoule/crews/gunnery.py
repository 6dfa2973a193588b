"""Chooses what lasers shoot at: first the munitions that would do most harm, then the nearest ship."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.terajoule.combat import turn
from rules.terajoule.combat.layout import Gun
from rules.terajoule.combat.unit import Unit
from rules.terajoule.crews.thrift import next_turn, will_fire

# A munition has had enough when it has been given a hit for every so many of its squares.
SQUARES_TO_COUNT_ON = 2


class Shot(NamedTuple):
    """One laser's hits, split among targets in one hex."""

    distance: int
    hits: dict[Unit, int]


def _wants(munition: Unit, given: Counter[Unit]) -> int:
    return munition.craft.open_squares.bit_count() - SQUARES_TO_COUNT_ON * given[munition] + 1


def is_deadly(munition: Unit) -> bool:
    return bool(munition.craft.nuke_squares or munition.craft.aboard)


def best_shot(
    ship: Unit, gun: Gun, foes: Sequence[Unit], munitions: Sequence[Unit], given: Counter[Unit]
) -> Shot | None:
    """`given` is the hits that the side has already shared out in this step."""
    reach, here = len(gun.hits), ship.position
    ships = [foe for foe in foes if abs(foe.position - here) < reach]
    near = [each for each in munitions if abs(each.position - here) < reach]
    deadly = [each for each in near if is_deadly(each)]
    ramming = [each for each in near if each.target and each.position == each.target.position]
    for urgent in (deadly, ramming):
        if wanting := [each for each in urgent if _wants(each, given) > 0]:
            return _split(ship, gun, min(wanting, key=ship.distance_to).position, urgent, ships, given)
    if ships:
        target = min(ships, key=lambda foe: (given[foe] >= foe.craft.open_squares.bit_count(), ship.distance_to(foe)))
        return Shot(ship.distance_to(target), {target: gun.hits[ship.distance_to(target)]})
    if others := deadly or near:
        return _split(ship, gun, min(others, key=ship.distance_to).position, others, ships, given)
    return None


def _split(
    ship: Unit, gun: Gun, place: int, munitions: Sequence[Unit], ships: Sequence[Unit], given: Counter[Unit]
) -> Shot:
    """Each hit goes to the munition that most wants one. What they do not want goes to a ship in their hex."""
    distance, hits = abs(place - ship.position), Counter[Unit]()
    wants = {each: _wants(each, given) for each in munitions if each.position == place}
    beside = next((foe for foe in ships if foe.position == place), None)
    for left in range(gun.hits[distance], 0, -1):
        target = max(wants, key=wants.__getitem__)
        if beside and wants[target] <= 0:
            hits[beside] = left
            break
        hits[target] += 1
        wants[target] -= SQUARES_TO_COUNT_ON
    return Shot(distance, hits)


def waits(ship: Unit, gun: Gun, shot: Shot, foes: Sequence[Unit], munitions: Sequence[Unit]) -> bool:
    """Whether to hold a shot that would leave the laser unready next turn, when it is likely to be worth more."""
    if will_fire(next_turn(turn.fire(ship.craft, gun)), gun):
        return False
    if any(each.attacks and each.target and each.distance_to(each.target) <= 1 for each in shot.hits):
        return False
    coasted = ship.position + ship.speed
    for each in munitions:
        if is_deadly(each) and abs(each.position + each.speed - coasted) <= each.craft.acceleration:
            return True
    return any(abs(foe.position + foe.speed - coasted) < shot.distance for foe in foes)
