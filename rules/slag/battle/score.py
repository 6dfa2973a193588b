"""Who is ahead, and who has won."""

from typing import NamedTuple

from rules.slag.battle.state import Battle
from rules.slag.combat.points import tenths_lost, whole_tenths


class Score(NamedTuple):
    """`winner` is a side, or None for a draw. The points for lifepods that are `rescued` count in a side's favour."""

    winner: int | None
    points_lost: tuple[float, float]
    rescued: tuple[int, int]
    # Neither side harmed the other. One that had no Hull to start with is simply beaten.
    stand_off: bool


def _tenths_lost(battle: Battle) -> list[int]:
    lost = [0, 0]
    for unit in battle.units:
        if unit.status == "lost":
            lost[unit.side] += whole_tenths(unit.board)
        elif unit.ship.lost:
            lost[unit.side] += tenths_lost(unit.ship)
    return lost


def _rescued(battle: Battle) -> tuple[int, int]:
    points = [0, 0]
    for unit in battle.units:
        if unit.rescued and unit.status != "lost":
            points[unit.side] += unit.rescued
    return points[0], points[1]


def lead_of(battle: Battle, side: int) -> int:
    """In tenths of a point; below 0 if it is behind."""
    lost, rescued = _tenths_lost(battle), _rescued(battle)
    return lost[1 - side] - lost[side] + 10 * (rescued[side] - rescued[1 - side])


def score(battle: Battle) -> Score:
    lost, lead = _tenths_lost(battle), lead_of(battle, 0)
    stand_off = battle.turn > 0 and not any(battle.drew_blood)
    winner = None if stand_off or not lead else int(lead < 0)
    return Score(winner, (lost[0] / 10, lost[1] / 10), _rescued(battle), stand_off)
