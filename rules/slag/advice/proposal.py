"""A new ship or a filled fleet, with its verdicts."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from rules.model import Design
from rules.slag.advice.proof import Proved, prove
from rules.slag.verdict.gauntlet import Gauntlet
from rules.verdict import Spread, Verdict
from rules.wording import counted

OFFERED = 3


class Proposal(NamedTuple):
    design: Design
    # What it is, in a line.
    about: str
    proofs: tuple[Proved, ...]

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
        return [f"{verdict.sides[1].title}: {verdict.tally.headline}." for verdict in self.verdicts]


# Called with the progress out of 100, and with all the proposals so far whenever there is a new one.
Progress = Callable[[int, int, list[Proposal] | None], object]


def proved_in_turn(
    designs: Sequence[tuple[Design, str]], gauntlet: Gauntlet, seed: int, spread: Spread, progress: Progress, start: int
) -> list[Proposal]:
    """The best first. Their proofs take the progress from `start` to its end."""
    proposals: list[Proposal] = []
    for number, (design, about) in enumerate(designs):
        matches, proofs = gauntlet.matches(design), []
        effort = [match.ships for match in matches]
        for index, match in enumerate(matches, 1):
            proofs.append(prove(match, seed, spread))
            share = (number + sum(effort[:index]) / sum(effort)) / len(designs)
            progress(start + int(share * (100 - start)), 100, None)
        proposals = sorted([*proposals, Proposal(design, about, tuple(proofs))], key=lambda it: -it.merit)
        progress(start + (number + 1) * (100 - start) // len(designs), 100, proposals)
    return proposals
