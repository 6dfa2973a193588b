"""The score that Arrange tunes: how long a ship stays able to move, and able to fire."""

from collections.abc import Iterator, Sequence
from itertools import product

from catalog.slag import SYSTEMS
from rules.slag.combat.arcs import Arc
from rules.slag.combat.attacks import standard_attack
from rules.slag.combat.board import Board
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.ship import Ship
from rules.slag.tactics.barrage import Barrage
from rules.slag.tactics.box_picker import BoxPicker
from rules.slag.tactics.goals import Aim, Goal
from rules.slag.tactics.play import estimate, play

SCORED_WEAPONS = ("M", "P", "L")
SCORED_ARCS: tuple[Arc, ...] = ("rear", "front", "side")
FORESIGHT_BOXES = 30
SCORE_MEANING = (
    "The score is the mean of the hits until the ship cannot move and the hits until it cannot fire, under "
    "lasers, particle beams and missiles of its own Size and tech, from the front, side and rear."
)


def score(ship: Ship) -> float:
    """The weak-spot table's own estimates, or on a ship too large for those to be quick, rules of thumb alone."""
    if len(ship.body) > FORESIGHT_BOXES:
        return mean_of(list(fight_lengths(ship)))
    return mean_of([min(estimate(fight).hits, len(ship.parts)) for fight in scored_fights(ship)])


def scored_fights(ship: Ship) -> Iterator[BoxPicker]:
    whole = ShipInPlay(Board(ship))
    for code, arc, goal in product(SCORED_WEAPONS, SCORED_ARCS, scored_goals(whole)):
        yield BoxPicker(Barrage(whole, standard_attack(SYSTEMS[code], ship.size, ship.level), arc), goal)


def mean_of(lengths: Sequence[float]) -> float:
    return sum(lengths) / len(lengths)


def fight_lengths(ship: Ship) -> Iterator[float]:
    """A figure for each weapon and arc, played once by rules of thumb. "Never" counts as one hit for every box."""
    whole = ShipInPlay(Board(ship))
    first, goals = Goal(whole, "fight"), scored_goals(whole)
    for arc in SCORED_ARCS:
        for code in SCORED_WEAPONS:
            barrage = Barrage(whole, standard_attack(SYSTEMS[code], ship.size, ship.level), arc)
            # The fights for the two goals are one and the same until the ship loses either power.
            opening = play(BoxPicker(barrage, first), whole)
            lengths = []
            for goal in goals:
                over = opening.never or goal.met(opening.end)
                rest = 0 if over else play(BoxPicker(barrage, goal), opening.end).hits
                lengths.append(min(opening.hits + rest, len(ship.parts)))
            yield mean_of(lengths)


def scored_goals(whole: ShipInPlay) -> list[Goal]:
    """A ship is scored on what it can do when whole, and one that can do neither on staying alive."""
    aims: tuple[Aim, ...] = ("move", "fire")
    goals = [goal for aim in aims if not (goal := Goal(whole, aim)).met(whole)]
    return goals or [Goal(whole, "destroy")]
