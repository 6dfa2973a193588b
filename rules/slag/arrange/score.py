"""How long a ship stays able to move, and able to fire, under one hit after another."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import fmean

from rules.slag.combat.arcs import Arc
from rules.slag.combat.attacks import Attack
from rules.slag.combat.board import Board
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.ship import Ship
from rules.slag.tactics.barrage import Barrage
from rules.slag.tactics.box_picker import BoxPicker
from rules.slag.tactics.goals import Aim, Goal
from rules.slag.tactics.play import estimate, play

SCORED_ARCS: tuple[Arc, ...] = ("rear", "front", "side")
FORESIGHT_BOXES = 30


def lasting(ship: Ship, attacks: Sequence[Attack]) -> dict[Aim, float]:
    """In hits, by the weak-spot table's own estimates, or on a ship too large for those to be quick, rules of thumb."""
    aims = scored_aims(ShipInPlay(Board(ship)))
    if len(ship.body) > FORESIGHT_BOXES:
        by_aim = zip(*_played(ship, attacks), strict=True)
        return {aim: fmean(lengths) for aim, lengths in zip(aims, by_aim, strict=True)}
    return {
        aim: fmean(min(estimate(fight).hits, len(ship.parts)) for fight in scored_fights(ship, attacks, aim))
        for aim in aims
    }


def scored_fights(ship: Ship, attacks: Sequence[Attack], aim: Aim) -> Iterator[BoxPicker]:
    whole = ShipInPlay(Board(ship))
    for attack, arc in product(attacks, SCORED_ARCS):
        yield BoxPicker(Barrage(whole, attack, arc), Goal(whole, aim))


def fight_lengths(ship: Ship, attacks: Sequence[Attack]) -> Iterator[float]:
    """A figure for each arc and weapon, played once by rules of thumb."""
    return map(fmean, _played(ship, attacks))


def _played(ship: Ship, attacks: Sequence[Attack]) -> Iterator[list[int]]:
    """For each arc and weapon, the hits for each aim. "Never" counts as one hit for every box."""
    whole = ShipInPlay(Board(ship))
    first, goals = Goal(whole, "fight"), [Goal(whole, aim) for aim in scored_aims(whole)]
    for arc, attack in product(SCORED_ARCS, attacks):
        barrage = Barrage(whole, attack, arc)
        # The fights for the two goals are one and the same until the ship loses either power.
        opening = play(BoxPicker(barrage, first), whole)
        lengths = []
        for goal in goals:
            over = opening.never or goal.met(opening.end)
            rest = 0 if over else play(BoxPicker(barrage, goal), opening.end).hits
            lengths.append(min(opening.hits + rest, len(ship.parts)))
        yield lengths


def scored_aims(whole: ShipInPlay) -> list[Aim]:
    """A ship is scored on what it can do when whole, and one that can do neither on staying alive."""
    aims: tuple[Aim, ...] = ("move", "fire")
    return [aim for aim in aims if not Goal(whole, aim).met(whole)] or ["destroy"]
