"""Where a ship can get to in one move."""

from functools import lru_cache
from typing import NamedTuple

from rules.slag.battle.chart import Chart
from rules.slag.combat.hexes import FACINGS, Facing, Sector, step

ANY_FACING = tuple(range(len(FACINGS)))


class Route(NamedTuple):
    """`facings` are those that it may end in, as indexes into FACINGS."""

    end: Sector
    path: tuple[Sector, ...]
    facings: tuple[int, ...]


@lru_cache(maxsize=1 << 12)
def staying(sector: Sector, facing: Facing, may_turn: bool) -> Route:
    return Route(sector, (), ANY_FACING if may_turn else (FACINGS.index(facing),))


@lru_cache(maxsize=1 << 12)
def routes(chart: Chart, start: Sector, facing: Facing, thrust: int, shunned: frozenset[Sector]) -> tuple[Route, ...]:
    """The shortest way to each sector. One that takes all the thrust is listed for each side of entry.

    A `shunned` sector is passed through only as the first of a move, when there is no choice.
    """
    first = step(start, facing)
    if not thrust or not chart.holds(first):
        return ()
    if thrust == 1:
        return (Route(first, (first,), (FACINGS.index(facing),)),)
    paths: dict[Sector, tuple[Sector, ...]] = {first: (first,)}
    found, frontier = [Route(first, (first,), ANY_FACING)], [first]
    for length in range(2, thrust + 1):
        last, reached = length == thrust, []
        for sector in frontier:
            for index, heading in enumerate(FACINGS):
                near = sector[0] + heading[0], sector[1] + heading[1]
                if near not in paths and chart.holds(near):
                    path = (*paths[sector], near)
                    found.append(Route(near, path, (index,) if last else ANY_FACING))
                    if not last:
                        paths[near] = path
                        reached += [] if near in shunned else [near]
        frontier = reached
    return tuple(found)


def carried(start: Sector, facing: Facing, path: tuple[Sector, ...], may_turn: bool) -> Route:
    """Along a path in which it has no say."""
    return Route((start, *path)[-1], path, staying(start, facing, may_turn).facings)


def ways_into(sector: Sector, known: tuple[Route, ...], thrust: int) -> list[Route]:
    """Every side from which a sector can be entered, since that settles the arcs within it."""
    sides = {step(sector, heading, -1): index for index, heading in enumerate(FACINGS)}
    return [
        Route(sector, (*route.path, sector), ANY_FACING if len(route.path) + 1 < thrust else (sides[route.end],))
        for route in known
        if route.end in sides and len(route.path) < thrust
    ]


def sprints(chart: Chart, start: Sector, facing: Facing, thrust: int) -> list[Route]:
    line = tuple(filter(chart.holds, (step(start, facing, count) for count in range(1, thrust + 1))))
    return [Route(end, line[:length], (FACINGS.index(facing),)) for length, end in enumerate(line, 1)]
