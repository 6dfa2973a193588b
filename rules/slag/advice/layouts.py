"""Arrange, aimed at chosen opponents and proved against them in battle."""

from collections.abc import Callable
from functools import cache

from rules.slag.advice.proof import Comparison, Proved, is_gain, points_in_all, prove
from rules.slag.arrange.arranger import arrange
from rules.slag.arrange.choices import Arranged, Arrangement, ranked
from rules.slag.arrange.trade_offs import Remark
from rules.slag.model import SlagDesign
from rules.slag.verdict.gauntlet import Gauntlet
from rules.verdict import Spread

# The share of the progress bar, out of 100, that comes before the battles.
ARRANGED = 15


def arrange_against(
    design: SlagDesign,
    gauntlet: Gauntlet,
    seed: int = 0,
    spread: Spread = map,
    progress: Callable[..., object] | None = None,
) -> Arranged:
    """As `arrange`. No battle is fought without opponents, or without a legal layout to compare the others with."""
    if not gauntlet.opponents:
        return arrange(design, seed, progress=progress)
    tell = progress or (lambda *_: None)
    found = arrange(
        design,
        seed,
        gauntlet.opponents,
        progress=lambda done, total, *draft: tell(ARRANGED * done // total, 100, *draft),
    )
    if not found.present or len(found.alternatives) == 1:
        return found
    others = [it for it in found.alternatives if it != found.present]
    matches = gauntlet.matches(design)
    effort, spent = len(others) * sum(match.ships for match in matches), 0

    @cache
    def proved(layout: SlagDesign, opponent: int, closely: bool) -> Proved:
        match = matches[opponent]
        return prove(match._replace(designs=(layout, match.designs[1])), seed, spread, closely=closely)

    def compared(layout: SlagDesign, opponent: int) -> Comparison:
        """Among so many comparisons a few will differ by luck, so each that does is fought again on other seeds."""
        nonlocal spent
        for closely in (False, True):
            comparison = Comparison(proved(design, opponent, closely), proved(layout, opponent, closely))
            if not comparison.trend:
                break
        spent += matches[opponent].ships
        tell(ARRANGED + (100 - ARRANGED) * spent // effort, 100)
        return comparison

    trials = [(it, [compared(it.design, opponent) for opponent in range(len(matches))]) for it in others]
    trials.sort(key=lambda trial: not _does_better(trial[1]))
    judged = [_judged(*trial) for trial in trials]
    if _does_better(trials[0][1]):
        return ranked(judged, found.present, f"“{judged[0].name}” does better in battle than your layout.")
    result = ranked(judged, found.present)
    return result._replace(summary=f"No layout proved better in battle. {result.summary}")


def _does_better(comparisons: list[Comparison]) -> bool:
    return is_gain(comparisons) and any(comparison.trend > 0 for comparison in comparisons)


def _judged(arrangement: Arrangement, comparisons: list[Comparison]) -> Arrangement:
    told = [Remark(it.trend, f"{it.opponent}: {it.words}") for it in comparisons if it.trend]
    if not told and points_in_all(comparisons).sign(0) < 0:
        told = [Remark(-1, "A little worse off in battle, on the whole")]
    advised = _does_better(comparisons) or (arrangement.advised and all(remark.trend > 0 for remark in told))
    told = sorted(told, key=lambda remark: -remark.trend) or [Remark(0, "No clear difference in battle")]
    return arrangement._replace(remarks=(*told, *arrangement.remarks), advised=advised)
