"""What a captain does about lifepods: where its own go, and which of the enemy's are worth a shot."""

from collections.abc import Callable
from functools import partial
from math import inf

from rules.slag.battle.lifepods import can_pick_up, lifepods_in_play, mine_sums
from rules.slag.battle.orders import Move
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Lifepods
from rules.slag.combat.hexes import FACINGS, Sector, distance, step


def _gap_to_rescuer(battle: Battle, side: int, sector: Sector) -> float:
    return min((distance(sector, ship.sector) for ship in battle.afloat[side] if ship.ship.size), default=inf)


def _goal(battle: Battle, pods: Lifepods) -> Callable[[Sector], float]:
    """The nearest friend that can pick them up; or the edge, if both it and an enemy that can are nearer."""
    chart, here = battle.chart, pods.sector
    friend, enemy = (_gap_to_rescuer(battle, side, here) for side in (pods.side, 1 - pods.side))
    fleeing = chart.fixed and max(enemy, chart.steps_to_leave(here)) < friend
    return chart.steps_to_leave if fleeing else partial(_gap_to_rescuer, battle, pods.side)


def steer(battle: Battle, pods: Lifepods) -> Move:
    """They wait where every way that leads nearer has mines enough to hit them without dice."""
    gap = _goal(battle, pods)
    # A turn takes their whole move, so it is to the facing that serves longest.
    for facing in (pods.facing, *sorted(FACINGS, key=lambda way: gap(step(pods.sector, way, 2)))):
        ahead = step(pods.sector, facing)
        safe = all(total < 1 for total in mine_sums(battle, pods, ahead))
        if gap(ahead) < gap(pods.sector) and (battle.chart.holds(ahead) or not gap(ahead)) and safe:
            return Move((ahead,) if facing == pods.facing else (), facing)
    return Move((), pods.facing)


def worth_shooting(battle: Battle, side: int) -> list[Lifepods]:
    """The enemy's lifepods that would bring it points: it is about to pick them up, or is the nearer to them."""

    def theirs_first(pods: Lifepods) -> bool:
        if rescuer := next((ship for ship in battle.by_initiative() if can_pick_up(ship, pods)), None):
            return rescuer.side != side
        return _gap_to_rescuer(battle, pods.side, pods.sector) < _gap_to_rescuer(battle, side, pods.sector)

    return [
        pods for pods in lifepods_in_play(battle) if pods.side != side and pods.wreck.ship.size and theirs_first(pods)
    ]
