"""The score that Arrange tunes: how long a ship stays able to move, and able to fire."""

from collections.abc import Iterator, Sequence
from itertools import product

from rules.slag.proving.attacks import standard_attack
from rules.slag.proving.board import Arc, Board
from rules.slag.proving.condition import Condition
from rules.slag.proving.goals import Aim, Goal
from rules.slag.proving.hit import Hit, State
from rules.slag.proving.instinct import Instinct
from rules.slag.proving.play import estimate, play
from rules.slag.ship import Ship

SCORED_WEAPONS = ("M", "P", "L")
SCORED_ARCS: tuple[Arc, ...] = ("rear", "front", "side")
FORESIGHT_BOXES = 30
SCORE_MEANING = (
    "The score is the mean of the hits until the ship cannot move and the hits until it cannot fire, under "
    "lasers, particle beams and missiles of its own Size and tech, from the front, side and rear."
)


def score(ship: Ship) -> float:
    """The weak-spot table's own estimates, or on a ship too large for those to be quick, plain instinct's."""
    if len(ship.body) > FORESIGHT_BOXES:
        return mean_of(list(fight_lengths(ship)))
    return mean_of([min(estimate(fight).hits, len(ship.parts)) for fight in scored_fights(ship)])


def scored_fights(ship: Ship) -> Iterator[Instinct]:
    condition = Condition(Board(ship))
    for code, arc, goal in product(SCORED_WEAPONS, SCORED_ARCS, scored_goals(condition)):
        yield Instinct(Hit(condition, standard_attack(code, ship.size, ship.level), arc), goal)


def mean_of(lengths: Sequence[float]) -> float:
    return sum(lengths) / len(lengths)


def fight_lengths(ship: Ship) -> Iterator[float]:
    """A figure for each weapon and arc, played once by instinct. "Never" counts as one hit for every box."""
    condition = Condition(Board(ship))
    first, goals = Goal(condition, "fight"), scored_goals(condition)
    for arc in SCORED_ARCS:
        for code in SCORED_WEAPONS:
            hit = Hit(condition, standard_attack(code, ship.size, ship.level), arc)
            # The fights for the two goals are one and the same until the ship loses either power.
            opening = play(Instinct(hit, first), State())
            lengths = []
            for goal in goals:
                over = opening.never or goal.met(opening.end.dead, opening.end.wear)
                rest = 0 if over else play(Instinct(hit, goal), opening.end).hits
                lengths.append(min(opening.hits + rest, len(ship.parts)))
            yield mean_of(lengths)


def scored_goals(condition: Condition) -> list[Goal]:
    """A ship is scored on what it can do when whole, and one that can do neither on staying alive."""
    aims: tuple[Aim, ...] = ("move", "fire")
    goals = [goal for aim in aims if not (goal := Goal(condition, aim)).met(*State()[:2])]
    return goals or [Goal(condition, "destroy")]
