"""Steers lifepods toward the nearest friend that can pick them up."""

from rules.slag.battle.lifepods import mine_sums
from rules.slag.battle.orders import Move
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Lifepods
from rules.slag.combat.hexes import FACINGS, Sector, distance, step


def steer(battle: Battle, pods: Lifepods) -> Move:
    """They wait where every way that leads nearer has mines enough to hit them without dice."""
    friends = [friend.sector for friend in battle.afloat[pods.wreck.side] if friend.ship.size]

    def gap(sector: Sector) -> int:
        return min((distance(sector, friend) for friend in friends), default=0)

    for facing in (pods.facing, *FACINGS):
        ahead = step(pods.sector, facing)
        safe = all(total < 1 for total in mine_sums(battle, pods, ahead))
        if gap(ahead) < gap(pods.sector) and battle.chart.holds(ahead) and safe:
            return Move((ahead,) if facing == pods.facing else (), facing)
    return Move((), pods.facing)
