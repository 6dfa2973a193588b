"""The figures behind advice. They come from seeds that the search has not seen, against each side's best doctrine."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from rules.slag.advice.race import payoffs
from rules.slag.verdict.judge import judge
from rules.slag.verdict.match import Match
from rules.verdict import Spread, Verdict
from rules.wording import counted

# An opponent gets about so many ships' worth of battles, within these bounds.
PROOF_SHIPS = 40
FEWEST_RUNS, MOST_RUNS = 6, 20
CLOSE_LOOK = 4
# In standard errors: what a difference must come to, against one opponent and against them all.
PAST_LUCK, PAST_LUCK_IN_ALL = 2.5, 2.0
# A smaller difference is not worth telling, in wins a battle and in points.
NOTICEABLE, NOTICEABLE_POINTS = 0.04, 0.3


class Proved(NamedTuple):
    """A design against one opponent, with what each battle was worth to it."""

    verdict: Verdict
    payoffs: list[float]

    @property
    def margins(self) -> list[float]:
        return [outcome.points_lost[1] - outcome.points_lost[0] for outcome in self.verdict.outcomes]

    @property
    def words(self) -> str:
        """Where neither side wins clearly, a change shows in the shares of the battles that each takes."""
        tally = self.verdict.tally
        wins, losses, *_ = tally.shares
        rest = [f"{word} {share}%" for word, share in (("wins", wins), ("loses", losses)) if share]
        if tally.result == "even" and rest:
            return ", ".join(rest)
        return ", ".join([tally.headline, *(rest if tally.result == "stand-off" else ())])


def prove(match: Match, seed: int, spread: Spread, *, closely: bool = False) -> Proved:
    """A close look has more battles, and seeds of its own."""
    runs = max(FEWEST_RUNS, min(MOST_RUNS, PROOF_SHIPS // match.ships))
    if closely:
        verdict = judge(match, CLOSE_LOOK * runs, f"{seed}/proof/again", spread)
    else:
        verdict = judge(match, runs, f"{seed}/proof", spread, hasty=True)
    return Proved(verdict, payoffs(match, verdict.outcomes))


class Difference(NamedTuple):
    mean: float
    variance: float

    @classmethod
    def between(cls, before: list[float], after: list[float]) -> "Difference":
        return cls(fmean(after) - fmean(before), sum(pvariance(it) / (len(it) - 1) for it in (before, after)))

    def sign(self, least: float, errors: float = PAST_LUCK) -> int:
        """0 if it is too small to matter, or luck could account for it."""
        return 0 if abs(self.mean) < max(least, errors * sqrt(self.variance)) else 1 if self.mean > 0 else -1


class Comparison(NamedTuple):
    """One opponent, before a change and after it."""

    before: Proved
    after: Proved

    @property
    def gain(self) -> float:
        return fmean(self.after.payoffs) - fmean(self.before.payoffs)

    @property
    def points(self) -> Difference:
        """How much better the margin in points is."""
        return Difference.between(self.before.margins, self.after.margins)

    @property
    def trend(self) -> int:
        """1 for better and -1 for worse: in battles won, or else in points if the battles do not say otherwise."""
        in_points = self.points.sign(NOTICEABLE_POINTS)
        in_battles = Difference.between(self.before.payoffs, self.after.payoffs).sign(NOTICEABLE)
        return in_battles or (in_points if in_points * self.gain > 0 else 0)

    @property
    def opponent(self) -> str:
        return self.after.verdict.sides[1].title

    @property
    def words(self) -> str:
        """Such as "stand-off → wins 92%"."""
        before, after = (proved.words for proved in self)
        if not self.trend:
            return "unchanged"
        if before != after:
            return f"{before} → {after}"
        points = counted(round(abs(self.points.mean), 1), "point")
        return f"still {after}, but {points} {'better' if self.points.mean > 0 else 'worse'} off"


def points_in_all(comparisons: Sequence[Comparison]) -> Difference:
    """The mean over the opponents."""
    each = [comparison.points for comparison in comparisons]
    return Difference(fmean(it.mean for it in each), sum(it.variance for it in each) / len(each) ** 2)


def is_gain(comparisons: Sequence[Comparison]) -> bool:
    """Whether it does better on the whole, in battles and in points, and by more than luck in one of the two."""
    points = points_in_all(comparisons)
    sure = sum(it.gain for it in comparisons if it.trend) > 0 or points.sign(NOTICEABLE_POINTS, PAST_LUCK_IN_ALL) > 0
    return sure and sum(it.gain for it in comparisons) > 0 and points.mean > 0
