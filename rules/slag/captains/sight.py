"""How an enemy would lie from a sector that a ship might move to. Bearings are indexes into BEARINGS."""

from functools import lru_cache
from typing import Any, NamedTuple

from rules.slag.battle.chart import Chart
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.routes import ANY_FACING, Route, routes, ways_into
from rules.slag.combat.arcs import BEARINGS
from rules.slag.combat.gunnery import TERRAIN_PENALTY
from rules.slag.combat.hexes import FACINGS, NORTH, Facing, Sector, bearing, distance, offset

AHEAD, FRONT, SIDE, REAR, ASTERN = EVERY_BEARING = range(len(BEARINGS))
ABOUT_TURN = len(FACINGS) // 2
OPEN_SPACE = Chart(0, 0, fixed=False)
STAYING = Route((0, 0), (), ANY_FACING)

# Where the enemy lies from us, where we lie from it, and the range.
Spot = tuple[int, int, int]
# Spots at one range. Most moves reach the same few rings.
Ring = frozenset[Spot]


class View(NamedTuple):
    range: int
    # Where we lie from the enemy, and where it lies from us in each of our facings.
    theirs: int
    ours: tuple[int, ...]


@lru_cache(maxsize=1 << 13)
def bearings(across: int, down: int) -> tuple[int, ...]:
    """Where a sector at this offset lies, in each facing."""
    if not (across or down):
        return (SIDE,) * len(FACINGS)
    return tuple([BEARINGS.index(bearing(facing, (across, down))) for facing in FACINGS])


@lru_cache(maxsize=1 << 15)
def view(across: int, down: int, their_facing: Facing) -> View:
    """Given the enemy's offset. We lie from it as it would from us, if we faced the opposite way to it."""
    ours = bearings(across, down)
    return View(distance((0, 0), (across, down)), ours[FACINGS.index(their_facing) - ABOUT_TURN], ours)


def firing_view(battle: Battle, unit: Unit, route: Route, enemy: Unit) -> View:
    """With terrain counted as range, and with the arcs that the two would have within one sector."""
    here, there = route.end, enemy.sector
    if here == there:
        came_from = (unit.sector, *route.path)[-2] if route.path else None
        toward = offset(came_from, there) if came_from else offset(there, enemy.now.came_from or there)
        return view(*toward, enemy.facing)._replace(range=0)
    seen = view(there[0] - here[0], there[1] - here[1], enemy.facing)
    if here in battle.features or there in battle.features:
        return seen._replace(range=seen.range + sum(TERRAIN_PENALTY[battle.terrain(it)] for it in (here, there)))
    return seen


def replies(across: int, down: int, their_facing: Facing, thrust: int) -> tuple[frozenset[Ring], ...]:
    """By our facing: every spot that an enemy at this offset could take with its move, if the map had no edge."""
    turns = FACINGS.index(their_facing)
    for _ in range(turns):
        across, down = across + down, -across
    if across < 0:
        # Port and starboard are alike.
        mirrored = _replies_facing_north(-across, down + across, thrust)
        spots = mirrored[:1] + mirrored[:0:-1]
    else:
        spots = _replies_facing_north(across, down, thrust)
    return spots[-turns:] + spots[:-turns]


@lru_cache(maxsize=1 << 13)
def _replies_facing_north(across: int, down: int, thrust: int) -> tuple[frozenset[Ring], ...]:
    us = -across, -down
    known, ends = _moves_from_north(thrust)
    reached: dict[tuple[int, tuple[int, ...]], set[int]] = {}
    sightings = [(end, facings, distance(end, us)) for end, facings in ends.items() if end != us]
    if us in ends:
        into_ours = [STAYING, *known, *ways_into(us, known, thrust)]
        sightings += [(((0, 0), *it.path)[-2:][0], it.facings, 0) for it in into_ours if it.end == us]
    for seen_from, facings, apart in sightings:
        theirs = bearings(us[0] - seen_from[0], us[1] - seen_from[1])
        reached.setdefault((apart, theirs), set()).update([theirs[it] for it in facings])
    by_facing = []
    for facing in ANY_FACING:
        rings: dict[int, list[Spot]] = {}
        for (apart, lies), arcs in reached.items():
            rings.setdefault(apart, []).extend([(lies[facing - ABOUT_TURN], arc, apart) for arc in arcs])
        by_facing.append(_shared(frozenset([_shared(frozenset(spots)) for spots in rings.values()])))
    return tuple(by_facing)


@lru_cache(maxsize=64)
def _moves_from_north(thrust: int) -> tuple[tuple[Route, ...], dict[Sector, tuple[int, ...]]]:
    """Its routes from the origin, and the facings in which it can end in each sector."""
    known = routes(OPEN_SPACE, (0, 0), NORTH, thrust, frozenset())
    ends: dict[Sector, tuple[int, ...]] = {}
    for route in (STAYING, *known):
        ends[route.end] = tuple({*ends.get(route.end, ()), *route.facings})
    return known, ends


@lru_cache(maxsize=1 << 14)
def _shared(members: frozenset[Any]) -> frozenset[Any]:
    """One object for equal sets, which makes looking them up quick."""
    return members
