"""Fights a match many times over, and gives the verdict."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import sqrt

from rules.report import evaluate
from rules.terajoule.battle.state import Fight
from rules.terajoule.verdict.match import Match, fight
from rules.terajoule.verdict.reasons import reasons
from rules.terajoule.verdict.runs import Ledger, play_all
from rules.verdict import USUAL_RUNS, Outcome, Side, Spread, Tally, Verdict
from rules.wording import counted

CAVEAT = (
    "Each fight is one pass along one line, flown by the program’s crews. It leaves out turning aside, altitude, "
    "a second pass, and ships that ram or blow themselves up. A good player may do better."
)
# Standard errors either side, for 19 times in 20.
CONFIDENCE = 1.96
# Called with the fights played, the fights in all, and the verdict so far, which is None: fights are quick.
Progress = Callable[[int, int, Verdict | None], object]


def judge(
    match: Match, runs: int = USUAL_RUNS, seed: int = 0, spread: Spread = map, progress: Progress | None = None
) -> Verdict:
    forces, outcomes = match.forces, list[Outcome]()
    ledger: Ledger = Counter()
    for batch in play_all(match, runs, seed, spread):
        outcomes += batch.outcomes
        ledger.update(batch.ledger)
        if progress:
            progress(len(outcomes), runs, None)
    tally = Tally.of(outcomes)
    first, second = (
        Side(design.name, 1, force.mass, evaluate(design).legal)
        for design, force in zip(match.designs, forces, strict=True)
    )
    interval = win_interval(tally.wins[0], runs)
    details = {
        "points_are": "mass",
        "setup": match.setup._asdict(),
        "win_interval": [round(end, 4) for end in interval],
    }
    said = reasons(forces, tally, ledger), tuple(_notes(match, tally, ledger, interval))
    return Verdict((first, second), tuple(outcomes), *said, details, unit=("mass", "mass"))


def win_interval(wins: int, runs: int) -> tuple[float, float]:
    """Where the true chance lies, 19 times in 20. Wilson's interval stays honest at none and at all."""
    square = CONFIDENCE**2
    middle = (wins + square / 2) / (runs + square)
    half = CONFIDENCE * sqrt(wins * (runs - wins) / runs + square / 4) / (runs + square)
    return max(0.0, middle - half), min(1.0, middle + half)


def _notes(match: Match, tally: Tally, ledger: Ledger, interval: Sequence[float]) -> Iterator[str]:
    setup, forces = match.setup, match.forces
    start = f"From {counted(setup.range, 'hex', 'hexes')} apart, closing at {setup.closing}"
    yield f"{start}, your chance of winning is {interval[0]:.0%} to {interval[1]:.0%}, allowing for luck."
    if 2 * ledger[0, "unfinished", ""] > tally.runs:
        yield f"Most fights were not over after {counted(setup.turns, 'turn')}."
    if len({frozenset(layout.craft.design.options) for force in forces for layout in force.layouts}) > 1:
        yield "The designs have different options, and each plays by its own."


def replay(match: Match, seed: int, run: int) -> Fight:
    """One of the runs behind a verdict, played again in full. Its `units` are every craft as the fight left it."""
    return fight(match.forces, match.setup, seed, run)
