"""Fights a match many times over, and gives the verdict."""

from collections.abc import Callable, Sequence

from rules.memory import collecting_seldom
from rules.report import evaluate
from rules.slag.battle.state import Battle
from rules.slag.verdict.match import Match, fight
from rules.slag.verdict.notes import hinge, notes, unused_systems
from rules.slag.verdict.reasons import reasons
from rules.slag.verdict.runs import Run, play_all
from rules.slag.verdict.strategy import Strategy, find_strategy, trial_count
from rules.verdict import USUAL_RUNS, Side, Spread, Tally, Verdict

# Called with the battles played, the battles in all, and the verdict so far once there is one.
Progress = Callable[[int, int, Verdict | None], object]
# The verdict so far is worked out anew when the runs have grown by this factor, or by so many.
GROWTH, MOST_UNTOLD = 1.5, 1_000


@collecting_seldom()
def judge(
    match: Match,
    runs: int = USUAL_RUNS,
    seed: int | str = 0,
    spread: Spread = map,
    progress: Progress | None = None,
    *,
    hasty: bool = False,
) -> Verdict:
    """The runs that count use other seeds than the trials by which the sides chose their doctrines."""
    total, done = trial_count(match, hasty) + runs, 0

    def played(battles: int, so_far: Verdict | None = None) -> None:
        nonlocal done
        done += battles
        if progress:
            progress(done, total, so_far)

    strategy = find_strategy(match, seed, spread, played, hasty)
    results: list[Run] = []
    told = 0
    for batch in play_all(match, [strategy.bout(seed, run) for run in range(runs)], spread):
        results += batch
        due = progress and len(results) >= min(told * GROWTH, told + MOST_UNTOLD)
        told = len(results) if due else told
        played(len(batch), verdict_of(match, strategy, results) if due else None)
    return verdict_of(match, strategy, results)


def verdict_of(match: Match, strategy: Strategy, runs: Sequence[Run]) -> Verdict:
    forces, outcomes = match.forces, tuple(run.outcome for run in runs)
    tally = Tally.of(outcomes)
    first, second = (
        Side(design.name, copies, force.cost, evaluate(design).legal)
        for design, copies, force in zip(match.designs, match.copies, forces, strict=True)
    )
    details = {
        "doctrines": list(strategy.mixes),
        "hangs_on_doctrine": hinge(strategy, tally.result) is not None,
        "unused": [unused_systems(force) for force in forces],
    }
    said = reasons(forces, match.setup, runs), tuple(notes(forces, strategy, tally))
    return Verdict((first, second), outcomes, *said, details)


def replay(match: Match, verdict: Verdict, seed: int | str, run: int) -> Battle:
    """One of the runs behind a verdict, played again in full."""
    first, second = verdict.details["doctrines"]
    return fight(match.forces, match.setup, Strategy((first, second), {}).bout(seed, run))
