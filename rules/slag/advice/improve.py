"""Improve: the few changes that do most for a ship against the chosen opponents, at no more cost."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from rules.errors import DesignError
from rules.report import evaluate
from rules.slag.advice.changes import Change, Changes
from rules.slag.advice.locks import keeps_locks
from rules.slag.advice.proof import Comparison, Proved, is_gain, points_in_all, prove
from rules.slag.advice.race import Heat, race
from rules.slag.advice.rating import rater
from rules.slag.advice.words import changed_cells, describe
from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Ship
from rules.slag.verdict.gauntlet import Gauntlet
from rules.verdict import Spread
from rules.wording import counted, listed

OFFERED = 3
MOST_PROVED = 7
# If none proves itself, so many of the likeliest get a closer look.
LOOKED_AT_AGAIN = 3
# The search fights only a panel of the opponents, of about so many ships on both sides in all.
PANEL_SHIPS = 8
MOST_SOUNDED = 5
# An opponent that it beats by this much already teaches the search little.
WON_ALREADY = 1.35
# For each place in a race, so many of the changes that look best against the panel are rated against every opponent.
SHORTLISTED = 3
MOST_OF_AN_IDEA = 2
FIRST_RACE = Heat(14, 1), Heat(7, 2), Heat(3, 3)
# The last resort, for a gain that the sums cannot see or that the panel cannot show.
WIDER_RACE = Heat(48, 1), Heat(12, 2), Heat(5, 3)
# The shares of the progress bar: sounding the opponents, rating changes, the two races, and the proofs.
SOUNDED, RATED, RACED, RACED_AGAIN, PROVED = 5, 12, 25, 80, 100


class Advice(NamedTuple):
    title: str
    design: SlagDesign
    # The cells that it changes.
    cells: frozenset[Cell]
    # For each opponent that it has been proved against so far, in the gauntlet's order.
    comparisons: tuple[Comparison, ...]

    @property
    def gain(self) -> float:
        return fmean(comparison.gain for comparison in self.comparisons)

    @property
    def told(self) -> list[tuple[int, str]]:
        """What it gains, then what it gives up, and then what stays as it was, each with its trend."""
        changed = sorted((it for it in self.comparisons if it.trend), key=lambda it: (-it.trend, -abs(it.gain)))
        same = [it.opponent for it in self.comparisons if not it.trend]
        if not changed:
            gained = counted(round(points_in_all(self.comparisons).mean, 1), "point")
            return [(1, f"No result changes, but it is {gained} a battle better off.")]
        unchanged = [(0, f"{listed(same, most=4)}: unchanged.")] if same else []
        return [*((it.trend, f"Against {it.opponent}: {it.words}.") for it in changed), *unchanged]

    @property
    def lines(self) -> list[str]:
        return [words for _, words in self.told]

    @property
    def in_brief(self) -> list[tuple[int, str]]:
        """Whom it does better against, and whom worse."""
        ranked = sorted(self.comparisons, key=lambda it: -abs(it.gain))
        return [
            (trend, f"{word} against {listed(names, most=2)}.")
            for trend, word in ((1, "Better"), (-1, "Worse"))
            if (names := [it.opponent for it in ranked if it.trend == trend])
        ]


# Called with the progress out of 100, and with all the advice so far whenever that has changed.
Progress = Callable[[int, int, list[Advice] | None], object]


def improve(
    design: SlagDesign, gauntlet: Gauntlet, seed: int = 0, spread: Spread = map, progress: Progress | None = None
) -> list[Advice]:
    """The best first. There is none if nothing helps."""
    if errors := [finding.message for finding in evaluate(design).findings if finding.severity == "error"]:
        raise DesignError(f"only a legal ship can be improved. {errors[0]}")
    if not gauntlet.opponents:
        raise DesignError("there is no opponent to improve it against.")
    return _Search(design, gauntlet, seed, spread, progress or (lambda *_: None)).run()


def _faults(design: SlagDesign) -> set[tuple[str, str]]:
    """Advice brings no new warning either."""
    return {(it.code, it.severity) for it in evaluate(design).findings if it.severity != "advice"}


class _Search:
    def __init__(self, design: SlagDesign, gauntlet: Gauntlet, seed: int, spread: Spread, progress: Progress) -> None:
        self.design, self.gauntlet, self.seed, self.spread, self.progress = design, gauntlet, seed, spread, progress
        self.matches = gauntlet.matches(design)
        self.everyone = sorted(range(len(self.matches)), key=lambda index: self.matches[index].ships)
        self._proofs: dict[tuple[SlagDesign, int], Proved] = {}
        # The opponents that are being given a close look.
        self._closely: list[int] = []
        self._old_faults = _faults(design)
        self._offered: list[Advice] = []
        self._done = 0.0

    def _tell(self, done: float, changed: bool = False) -> None:
        self._done = max(self._done, min(done, PROVED - 1))
        self.progress(int(self._done), PROVED, list(self._offered) if changed else None)

    def _proved(self, design: SlagDesign, opponent: int) -> Proved:
        if (design, opponent) not in self._proofs:
            match = self.matches[opponent]
            match = match._replace(designs=(design, match.designs[1]))
            self._proofs[design, opponent] = prove(match, self.seed, self.spread, closely=opponent in self._closely)
        return self._proofs[design, opponent]

    def run(self) -> list[Advice]:
        panel = self._panel()
        finalists = self._leaders(panel, FIRST_RACE, set(), until=RACED)[:MOST_PROVED]
        self._prove_in_turn(finalists, panel)
        if not self._offered:
            self._look_again(finalists, panel)
        if not self._offered:
            others = self._leaders(self._closely, WIDER_RACE, set(finalists), until=RACED_AGAIN)
            self._prove_in_turn(others[:LOOKED_AT_AGAIN], self._closely)
        return self._offered

    def _leaders(
        self, opponents: list[int], heats: Sequence[Heat], tried: set[SlagDesign], until: int
    ) -> list[SlagDesign]:
        """The best of each idea in a race against these opponents, in their order at the finish."""
        gauntlet = self.gauntlet._replace(opponents=tuple(self.gauntlet.opponents[index] for index in opponents))
        changes = self._promising(gauntlet, heats[0].designs, tried)
        if not changes:
            return []
        designs, start = [change.design for change in changes], max(self._done, RATED)
        order = race(
            designs, gauntlet, heats, self.seed, self.spread, lambda share: self._tell(start + share * (until - start))
        )
        leaders = {changes[index].idea: index for index in reversed(order)}
        return [designs[index] for index in order if index in leaders.values()]

    def _prove_in_turn(self, designs: list[SlagDesign], panel: list[int]) -> None:
        queue = iter(designs)
        while self._offer_more(queue, panel):
            for advice in [it for it in self._offered if len(it.comparisons) < len(self.matches)]:
                self._prove_fully(advice, panel)

    def _look_again(self, designs: list[SlagDesign], panel: list[int]) -> None:
        """A small gain takes more battles to tell from luck."""
        looks = [(points_in_all(self._advice(design, panel).comparisons).mean, design) for design in designs]
        likeliest = [design for points, design in sorted(looks, key=lambda look: -look[0]) if points > 0]
        self._closely = sorted({*panel, *self.everyone[:MOST_SOUNDED]})
        self._proofs.clear()
        self._prove_in_turn(likeliest[:LOOKED_AT_AGAIN], self._closely)

    def _panel(self) -> list[int]:
        """The opponents that are quickest to fight, among those against which there is something to gain."""
        panel: list[int] = []
        for count, opponent in enumerate(self.everyone[:MOST_SOUNDED], 1):
            if panel and sum(self.matches[index].ships for index in (*panel, opponent)) > PANEL_SHIPS:
                break
            if fmean(self._proved(self.design, opponent).payoffs) < WON_ALREADY:
                panel.append(opponent)
            self._tell(SOUNDED * count / MOST_SOUNDED)
        return panel or self.everyone[MOST_SOUNDED : MOST_SOUNDED + 1] or self.everyone[:1]

    def _promising(self, panel: Gauntlet, most: int, tried: set[SlagDesign]) -> list[Change]:
        """The legal changes that look best by the sums."""
        quickly, fully = rater(self.design, panel), rater(self.design, self.gauntlet)
        changes = {change.design: change for change in Changes(self.design, quickly) if change.design not in tried}
        self._tell((SOUNDED + RATED) / 2)
        ranked = sorted(changes.values(), key=lambda change: -quickly(change.design))
        allowed = (change for change in ranked if self._is_allowed(change.design))
        shortlist = list(islice(allowed, SHORTLISTED * most))
        shortlist.sort(key=lambda change: -quickly(change.design) - fully(change.design))
        seen: Counter[object] = Counter()
        varied = []
        for change in shortlist:
            seen[change.idea] += 1
            varied += [change] if seen[change.idea] <= MOST_OF_AN_IDEA else []
        return varied[:most]

    def _is_allowed(self, design: SlagDesign) -> bool:
        old, new = Ship(self.design), Ship(design)
        within = new.size == old.size and new.cost <= old.cost and keeps_locks(self.design, design)
        return within and _faults(design) <= self._old_faults

    def _advice(self, design: SlagDesign, opponents: list[int]) -> Advice:
        comparisons = (Comparison(self._proved(self.design, it), self._proved(design, it)) for it in sorted(opponents))
        return Advice(describe(self.design, design), design, changed_cells(self.design, design), tuple(comparisons))

    def _offer_more(self, queue: Iterator[SlagDesign], panel: list[int]) -> bool:
        """Fills the list with changes that prove themselves against the panel. False if it has found none."""
        before = len(self._offered)
        while len(self._offered) < OFFERED and (design := next(queue, None)):
            advice = self._advice(design, panel)
            if helps := is_gain(advice.comparisons):
                self._offered.append(advice)
            self._tell(self._done + 2, helps)
        self._offered.sort(key=lambda it: -it.gain)
        return len(self._offered) > before

    def _prove_fully(self, advice: Advice, panel: list[int]) -> None:
        """Against the other opponents too. It is withdrawn if it gives up more there than it gains."""
        place, opponents = self._offered.index(advice), list(panel)
        for opponent in (opponent for opponent in self.everyone if opponent not in panel):
            opponents.append(opponent)
            self._offered[place] = self._advice(advice.design, opponents)
            self._tell(self._done + (PROVED - RACED) / (OFFERED + 1) / len(self.matches), True)
        if not is_gain(self._offered[place].comparisons):
            del self._offered[place]
            self._tell(self._done, True)
