"""How well a move serves the hunt, or the flight."""

from functools import lru_cache

from rules.slag.battle.chart import Chart
from rules.slag.captains.routes import Route
from rules.slag.captains.sight import bearings
from rules.slag.captains.situation import Aim
from rules.slag.combat.hexes import FACINGS, Sector, distance, step

# In sectors: what ending with the quarry at each bearing costs the next move.
TURNING = (0.0, 0.25, 0.9, 1.4, 1.5)
# The share of that which counts once it is in range.
TURNING_IN_RANGE = 0.1
FACING_THE_EDGE = 1.5

ByFacing = tuple[float, ...]
NOTHING: ByFacing = (0.0,) * len(FACINGS)


def lag_from(here: Sector, aim: Aim | None, chart: Chart) -> tuple[float, int, ByFacing]:
    """What a sector is worth, the sectors by which a ship here falls short of its aim, and what each facing adds."""
    if aim is None:
        return 0.0, 0, NOTHING
    foe, wanted, pull = aim
    there = foe.unit.sector
    apart, chasing, in_range, fleeing = _course(there[0] - here[0], there[1] - here[1])
    if pull > 0:
        return (pull, apart - wanted, chasing) if apart > wanted else (pull, 0, in_range)
    if edges := _edges(chart, here):
        fleeing = tuple([turning + edge for turning, edge in zip(fleeing, edges, strict=True)])
    return -pull, wanted - apart if wanted > apart else 0, fleeing


@lru_cache(maxsize=1 << 13)
def _course(across: int, down: int) -> tuple[int, ByFacing, ByFacing, ByFacing]:
    """The range of a ship at this offset, and the cost of turning to chase it, to stay with it, or to flee it."""
    return distance((0, 0), (across, down)), *_turning(bearings(across, down))


@lru_cache(maxsize=64)
def _turning(lies: tuple[int, ...]) -> tuple[ByFacing, ByFacing, ByFacing]:
    chasing = tuple(TURNING[bearing] for bearing in lies)
    return chasing, tuple(TURNING_IN_RANGE * it for it in chasing), tuple(TURNING[-1 - bearing] for bearing in lies)


@lru_cache(maxsize=1 << 12)
def _edges(chart: Chart, here: Sector) -> ByFacing | None:
    """None away from the edge."""
    costs = tuple([FACING_THE_EDGE * (not chart.holds(step(here, facing))) for facing in FACINGS])
    return costs if any(costs) else None


def shortfall(aim: Aim | None, apart: int) -> float:
    """What ending at this range costs, in the best of facings."""
    return max(0.0, aim.pull * (apart - aim.range)) if aim else 0.0


def ranges_to(sector: Sector, options: list[Route]) -> list[int]:
    """`distance`, written out: a call for each route would take longer than all that is done with it."""
    q, r = sector
    return [(abs(q - x) + abs(r - y) + abs(q + r - x - y)) // 2 for (x, y), _, _ in options]


def most_direct(aim: Aim | None, options: list[Route], thrust: int) -> list[Route]:
    """With no enemy in reach, a hunter need weigh only the routes that take it nearest."""
    if not (options and aim and aim.pull > 0):
        return options
    ranges = ranges_to(aim.foe.unit.sector, options)
    nearest = max(aim.range, min(ranges))
    furthest = nearest + (aim.foe.distance - nearest < thrust)
    return [route for route, apart in zip(options, ranges, strict=True) if apart <= furthest]
