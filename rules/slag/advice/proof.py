"""The figures behind advice. They come from seeds that the search has not seen, against each side's best doctrine."""

from math import sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from rules.slag.advice.race import payoffs
from rules.slag.verdict.judge import judge
from rules.slag.verdict.match import Match
from rules.verdict import Spread, Tally, Verdict
from rules.wording import counted

# An opponent gets about so many ships' worth of battles, within these bounds.
PROOF_SHIPS = 40
FEWEST_RUNS, MOST_RUNS = 6, 20
# In standard errors, and in wins a battle: a difference must be both to be told.
PAST_LUCK = 2.5
NOTICEABLE = 0.04


class Proved(NamedTuple):
    """A design against one opponent, with what each battle was worth to it."""

    verdict: Verdict
    payoffs: list[float]


def prove(match: Match, seed: int, spread: Spread) -> Proved:
    runs = max(FEWEST_RUNS, min(MOST_RUNS, PROOF_SHIPS // match.ships))
    verdict = judge(match, runs, f"{seed}/proof", spread, hasty=True)
    return Proved(verdict, payoffs(match, verdict.outcomes))


class Comparison(NamedTuple):
    """One opponent, before a change and after it."""

    before: Proved
    after: Proved

    @property
    def gain(self) -> float:
        return fmean(self.after.payoffs) - fmean(self.before.payoffs)

    @property
    def variance(self) -> float:
        return sum(pvariance(it.payoffs) / (len(it.payoffs) - 1) for it in self)

    @property
    def points(self) -> float:
        """How much better the margin in points is."""
        return _margin(self.after.verdict.tally) - _margin(self.before.verdict.tally)

    @property
    def trend(self) -> int:
        """1 for better, -1 for worse, and 0 where luck could account for it."""
        if abs(self.gain) < max(NOTICEABLE, PAST_LUCK * sqrt(self.variance)):
            return 0
        return 1 if self.gain > 0 else -1

    @property
    def opponent(self) -> str:
        return self.after.verdict.sides[1].title

    @property
    def words(self) -> str:
        """Such as "stand-off → wins 92%"."""
        before, after = (proved.verdict.tally.headline for proved in self)
        if not self.trend:
            return "unchanged"
        if before != after:
            return f"{before} → {after}"
        points = counted(round(abs(self.points), 1), "point")
        return f"still {after}, but {points} {'better' if self.points > 0 else 'worse'} off"


def _margin(tally: Tally) -> float:
    return tally.points_lost[1] - tally.points_lost[0]


def is_gain(comparisons: list[Comparison]) -> bool:
    """Whether it gains more than it gives up beyond luck, and also on the whole, in wins and in points."""
    sure = sum(it.gain for it in comparisons if it.trend)
    return sure > 0 and sum(it.gain for it in comparisons) > 0 and sum(it.points for it in comparisons) > 0
