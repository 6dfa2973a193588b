"""What thrust and sensors become as boxes are lost."""

from collections import Counter
from typing import NamedTuple

from rules.slag import formulas
from rules.slag.ship import Ship


class ThrustStep(NamedTuple):
    """Thrust while `least` to `most` engine points still work."""

    most: int
    least: int
    thrust: int
    with_pods: int


def thrust_steps(ship: Ship) -> list[ThrustStep]:
    """For every total that some of the engines can give, from all of them down to none."""
    totals = {0}
    for engine in ship.engines:
        totals |= {total + ship.points_of(engine) for total in totals}
    steps: list[ThrustStep] = []
    for total in sorted(totals, reverse=True):
        thrusts = ship.thrust_from(total), formulas.thrust(total, ship.size_with_pods)
        most = steps.pop().most if steps and steps[-1][2:] == thrusts else total
        steps.append(ThrustStep(most, total, *thrusts))
    return steps


class SensorRow(NamedTuple):
    """Ratings with all the Sensors, then each fewer, down to none: all round, and in the spine arc."""

    command: str
    ratings: list[int]
    spine: list[int]


def sensor_rows(ship: Ship) -> list[SensorRow]:
    bridge, auxiliary = ship.count["B"], ship.count["AC"]
    states = [("As built", bridge, auxiliary)]
    if ship.size >= 1 and bridge:
        states.append(("Bridge lost", 0, auxiliary))
    if ship.size >= 1 and auxiliary:
        states.append(("B and AC lost" if bridge else "AC lost", 0, 0))
    rows = []
    for command, bridges, auxiliaries in states:
        left = [Counter(S=s, SS=ship.count["SS"], B=bridges, AC=auxiliaries) for s in range(ship.count["S"], -1, -1)]
        ratings = [ship.sensors_from(count) for count in left]
        rows.append(SensorRow(command, ratings, [ship.sensors_from(count, spine=True) for count in left]))
    return rows
