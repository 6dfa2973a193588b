"""A new ship or a filled fleet, with its verdicts."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from rules.model import Design
from rules.slag.advice.proof import Proved, prove
from rules.slag.verdict.gauntlet import Gauntlet
from rules.verdict import Spread, Verdict
from rules.wording import counted, listed

OFFERED = 3


class Proposal(NamedTuple):
    design: Design
    title: str
    # What it is, in a few sentences.
    details: tuple[str, ...]
    proofs: tuple[Proved, ...] = ()

    @property
    def about(self) -> str:
        return " ".join((f"{self.title}.", *self.details)).removesuffix(".")

    @property
    def verdicts(self) -> list[Verdict]:
        return [proved.verdict for proved in self.proofs]

    @property
    def merit(self) -> float:
        return fmean(fmean(proved.payoffs) for proved in self.proofs)

    @property
    def record(self) -> str:
        """Such as "Beats 9 of 14 opponents, and loses to 2"."""
        if len(self.proofs) == 1:
            return f"Against {self.verdicts[0].sides[1].title}: {self.verdicts[0].tally.headline}"
        results = Counter(verdict.tally.result for verdict in self.verdicts)
        opponents = counted(len(self.proofs), "opponent")
        return f"Beats {results['wins']} of {opponents}, and loses to {results['loses'] or 'none'}"

    @property
    def lines(self) -> list[str]:
        return [f"Against {verdict.sides[1].title}: {verdict.tally.headline}." for verdict in self.verdicts]


def tallied(counts: Iterable[tuple[str, int]]) -> str:
    """Such as "Halberd and 3 × Kestrel"."""
    return listed(name if count == 1 else f"{count} × {name}" for name, count in counts)


# Called with the progress out of 100, and with all the proposals so far whenever there is a new one.
Progress = Callable[[int, int, list[Proposal] | None], object]


def proved_in_turn(
    drafts: Sequence[Proposal],
    gauntlet: Gauntlet,
    seed: int,
    spread: Spread,
    progress: Progress,
    start: int,
    *,
    eager: bool = False,
) -> list[Proposal]:
    """The best first. Their proofs take the progress from `start` to its end.

    If it is `eager`, `progress` hears of them all at once and after every proof, always in the order given.
    """
    proposals = list(drafts)
    progress(start, 100, list(proposals) if eager else None)
    for number, draft in enumerate(drafts):
        matches = gauntlet.matches(draft.design)
        effort = [match.ships for match in matches]
        for index, match in enumerate(matches, 1):
            proposals[number] = draft._replace(proofs=(*proposals[number].proofs, prove(match, seed, spread)))
            share = (number + sum(effort[:index]) / sum(effort)) / len(drafts)
            proved = _best_first(proposals[: number + 1]) if index == len(matches) else None
            progress(start + int(share * (100 - start)), 100, list(proposals) if eager else proved)
    return _best_first(proposals)


def _best_first(proposals: list[Proposal]) -> list[Proposal]:
    return sorted(proposals, key=lambda proposal: -proposal.merit)
