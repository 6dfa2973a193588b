"""The opponents that a design is tried against, and a quick guess at how it would fare."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from rules.model import Design
from rules.slag.battle.setup import Setup
from rules.slag.captains.profile import Profile
from rules.slag.captains.sight import AHEAD, FRONT, SIDE
from rules.slag.captains.threat import Threat, threats
from rules.slag.combat.board import Board
from rules.slag.combat.dice import Dice
from rules.slag.verdict.match import Match
from rules.slag.verdict.obstacles import whole

# The bearings that a ship can expect to fire on, with how often, by whether it is the slower, equal or the faster.
BEARING_SHARES = {-1: ((FRONT, 0.6), (SIDE, 0.4)), 0: ((AHEAD, 0.4), (FRONT, 0.6)), 1: ((AHEAD, 0.7), (SIDE, 0.3))}
# How far the faster ship gets the range that it wants.
RANGE_CONTROL = 0.6
MISSILE_WEIGHT = 0.5
# As a share of a side's points a turn: harm much below this settles nothing.
TRIFLE = 0.06
# A winner needs thrust to catch its enemy in time. It has all that it needs at this much.
THRUST_TO_CATCH = 4


class Gauntlet(NamedTuple):
    opponents: tuple[Design, ...]
    setup: Setup = Setup()
    equal_points: bool = True

    def matches(self, design: Design) -> list[Match]:
        matches = [Match((design, opponent), setup=self.setup) for opponent in self.opponents]
        return [match.at_equal_points() for match in matches] if self.equal_points else matches


class Rival(NamedTuple):
    """One design among the opponents, with so many of ours against so many of it."""

    profile: Profile
    copies: tuple[int, int]
    weight: float
    dice: Dice


def rivals_in(matches: list[Match]) -> list[Rival]:
    """A fleet's designs each count by their share of its points, as if it were made of them alone."""
    rivals = []
    for match in matches:
        force = match.forces[1]
        for board in force.boards:
            cost, count = float(board.ship.cost), sum(entrant.board is board for entrant in force.ships)
            copies = match.copies[0], round(force.cost / cost)
            rivals.append(Rival(whole(board), copies, count * cost / force.cost / len(matches), match.setup.dice))
    return rivals


def prospects(board: Board, rivals: list[Rival]) -> float:
    """From -1 to 1, by the sums for undamaged ships alone."""
    own = whole(board)
    return sum(rival.weight * _edge(own, rival) for rival in rivals)


def _edge(own: Profile, rival: Rival) -> float:
    theirs, (ours, others) = rival.profile, rival.copies
    lead = (own.dodge > theirs.dodge) - (own.dodge < theirs.dodge)
    dealt, taken = threats(own, theirs, rival.dice, ours)[0], threats(theirs, own, rival.dice, others)[0]
    edge = _edge_of(dealt, taken, lead, ours / others / theirs.cost, others / ours / own.cost)
    return edge * (1 + min(own.dodge, THRUST_TO_CATCH) / THRUST_TO_CATCH) / 2 if edge > 0 else edge


@lru_cache(maxsize=1 << 13)
def _edge_of(dealt: Threat, taken: Threat, lead: int, their_share: float, our_share: float) -> float:
    """The shares turn points of harm into a part of the whole side."""
    places = [(distance, False) for distance in range(max(dealt.reach, taken.reach) + 1)] + [(0, True)] * bool(lead)
    gains = []
    for distance, close in places:
        ours = min(1, their_share * _harm(dealt, lead, distance, close))
        theirs = min(1, our_share * _harm(taken, -lead, distance, close))
        if ours or theirs:
            gains.append((ours - theirs) / (ours + theirs + TRIFLE))
    if not gains:
        return 0.0
    chosen = max(gains) if lead > 0 else min(gains) if lead < 0 else fmean(gains)
    return RANGE_CONTROL * chosen + (1 - RANGE_CONTROL) * fmean(gains)


def _harm(threat: Threat, lead: int, distance: int, close: bool) -> float:
    missiles = MISSILE_WEIGHT * threat.can_saturate
    return sum([share * threat.harm(bearing, distance, close, missiles) for bearing, share in BEARING_SHARES[lead]])
