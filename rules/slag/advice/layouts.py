"""Arrange, aimed at chosen opponents and proved against them in battle. The search itself fights none."""

from collections.abc import Sequence

from rules.slag.advice.proof import NOTICEABLE_POINTS, Comparison, Proved, is_gain, points_in_all, prove
from rules.slag.advice.proposal import Proposal, proved_in_turn
from rules.slag.arrange.arranger import arrange
from rules.slag.arrange.choices import Arranged, Arrangement, Progress, ranked
from rules.slag.arrange.trade_offs import Remark
from rules.slag.model import SlagDesign
from rules.slag.verdict.gauntlet import Gauntlet
from rules.verdict import Spread

# The share of the progress bar, out of 100, that comes before the battles.
ARRANGED = 8
UNDER_WAY = "Trying the layouts in battle…"
UNTRIED = Remark(0, "Not yet tried in battle")


def arrange_against(
    design: SlagDesign, gauntlet: Gauntlet, seed: int = 0, spread: Spread = map, progress: Progress | None = None
) -> Arranged:
    """With no opponents, this is `arrange`."""
    if not gauntlet.opponents:
        return arrange(design, seed, progress=progress)
    tell = progress or (lambda *_: None)
    found = arrange(
        design, seed, gauntlet.opponents, progress=lambda done, total, early: tell(ARRANGED * done // total, 100, early)
    )
    tell(ARRANGED, 100, _so_far(found, ()))
    if found.present:
        return _Trial(found, found.present, gauntlet, seed, spread, tell).run()
    return _by_record(found, gauntlet, seed, spread, tell)


def _so_far(found: Arranged, tried: Sequence[Arrangement]) -> Arranged:
    """In the first order, so that nothing moves while the player reads."""
    by_name = {it.name: it for it in tried}
    shown = [by_name.get(it.name) or it._replace(remarks=(UNTRIED, *it.remarks)) for it in found.alternatives]
    return Arranged(shown, found.present, UNDER_WAY)


def _with_record(arrangement: Arrangement, proofs: Sequence[Proved]) -> Arrangement:
    fought = Proposal(arrangement.design, arrangement.name, (), tuple(proofs))
    return arrangement._replace(remarks=(Remark(0, fought.record), *arrangement.remarks), battles=(*fought.verdicts,))


def _by_record(found: Arranged, gauntlet: Gauntlet, seed: int, spread: Spread, tell: Progress) -> Arranged:
    """For a design that was not legal, and so gives nothing to compare with."""
    by_name = {it.name: it for it in found.alternatives}

    def recorded(proposals: Sequence[Proposal]) -> list[Arrangement]:
        return [_with_record(by_name[it.title], it.proofs) for it in proposals]

    def told(done: int, total: int, proposals: list[Proposal] | None) -> None:
        tell(done, total, _so_far(found, recorded(proposals)) if proposals else None)

    drafts = [Proposal(it.design, it.name, ()) for it in found.alternatives]
    tried = recorded(proved_in_turn(drafts, gauntlet, seed, spread, told, ARRANGED))
    return Arranged(tried, None, f"“{tried[0].name}” did best in battle; the old layout was not legal.")


class _Trial:
    """Sets each layout against the player's own, opponent by opponent."""

    def __init__(
        self, found: Arranged, present: Arrangement, gauntlet: Gauntlet, seed: int, spread: Spread, tell: Progress
    ) -> None:
        self.found, self.present, self.seed, self.spread, self.tell = found, present, seed, spread, tell
        self.matches = gauntlet.matches(present.design)
        self._proofs: dict[tuple[SlagDesign, int, bool], Proved] = {}
        self._effort, self._spent = len(found.alternatives) * sum(match.ships for match in self.matches), 0

    def run(self) -> Arranged:
        trials: list[tuple[Arrangement, list[Comparison]]] = []
        for other in self.found.alternatives:
            if other != self.present:
                comparisons = self._compared(other.design)
                trials.append((_judged(other, comparisons), comparisons))
                self._advance(_so_far(self.found, [self._own(), *(judged for judged, _ in trials)]))
        trials.sort(key=lambda trial: -sum(it.gain for it in trial[1]) if _does_better(trial[1]) else 0)
        result = ranked([judged for judged, _ in trials], self._own())
        if not trials:
            return result
        leader, comparisons = trials[0]
        if not _does_better(comparisons):
            return result._replace(summary=f"No layout proved better in battle. {result.summary}")
        cost = ", though it gives something up" if any(remark.trend < 0 for remark in leader.remarks) else ""
        return result._replace(summary=f"“{leader.name}” does better in battle than your layout{cost}.")

    def _own(self) -> Arrangement:
        """By the closest look that each opponent has had."""
        design, opponents = self.present.design, range(len(self.matches))
        return _with_record(
            self.present, [self._proved(design, it, (design, it, True) in self._proofs) for it in opponents]
        )

    def _proved(self, layout: SlagDesign, opponent: int, closely: bool) -> Proved:
        if (key := (layout, opponent, closely)) not in self._proofs:
            match = self.matches[opponent]
            match = match._replace(designs=(layout, match.designs[1]))
            self._proofs[key] = prove(match, self.seed, self.spread, closely=closely)
            self._spent += 0 if closely else match.ships
            self._advance()
        return self._proofs[key]

    def _compared(self, layout: SlagDesign) -> list[Comparison]:
        """Among so many comparisons a few will differ by luck, so whatever differs is fought again on other seeds."""

        def look(opponent: int, closely: bool) -> Comparison:
            return Comparison(*(self._proved(it, opponent, closely) for it in (self.present.design, layout)))

        opponents = range(len(self.matches))
        comparisons = [look(it, closely=look(it, closely=False).trend != 0) for it in opponents]
        return [look(it, closely=True) for it in opponents] if _slips(comparisons) else comparisons

    def _advance(self, so_far: Arranged | None = None) -> None:
        self.tell(ARRANGED + (100 - ARRANGED) * self._spent // self._effort, 100, so_far)


def _does_better(comparisons: list[Comparison]) -> bool:
    return is_gain(comparisons) and any(comparison.trend > 0 for comparison in comparisons)


def _slips(comparisons: list[Comparison]) -> bool:
    """Whether it is worse off on the whole, though no one opponent shows it."""
    return not any(it.trend for it in comparisons) and points_in_all(comparisons).sign(NOTICEABLE_POINTS) < 0


def _judged(arrangement: Arrangement, comparisons: list[Comparison]) -> Arrangement:
    """Battles overrule the other measures, either way."""
    told = [Remark(it.trend, f"Against {it.opponent}: {it.words}") for it in comparisons if it.trend]
    if _slips(comparisons):
        told = [Remark(-1, "A little worse off in battle, on the whole")]
    advised = _does_better(comparisons) or (arrangement.advised and all(remark.trend > 0 for remark in told))
    remarks = sorted((*told, *arrangement.remarks), key=lambda remark: -remark.trend)
    return arrangement._replace(
        remarks=tuple(remarks if told else [Remark(0, "No clear difference in battle"), *remarks]),
        advised=advised,
        battles=tuple(it.after.verdict for it in comparisons),
        before=tuple(it.before.verdict for it in comparisons),
    )
