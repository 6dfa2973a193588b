"""The battles behind a verdict, as a list to choose from."""

from rules.verdict import Verdict
from rules.wording import counted, number


def _typical_of(verdict: Verdict, result: str) -> str:
    """The verdict's means take in the other results too, so no one battle need be near them."""
    share = dict(zip(("won", "lost", "drawn", "stand-off"), verdict.tally.shares, strict=True))[result]
    return "typical" if share == 100 else f"typical of the {share}% {result.replace('stand-off', 'stood off')}"


def run_choices(verdict: Verdict) -> list[tuple[int, str]]:
    """The typical one comes first."""
    typical, choices = verdict.typical_run, []
    for run, outcome in enumerate(verdict.outcomes):
        result = "stand-off" if outcome.stand_off else {0: "won", 1: "lost", None: "drawn"}[outcome.winner]
        lost = f"{verdict.unit[1]} lost {' against '.join(number(points) for points in outcome.points_lost)}"
        name = f"Battle {run + 1}" + f" ({_typical_of(verdict, result)})" * (run == typical)
        choices.append((run, f"{name}: {result} in {counted(outcome.turns, 'turn')}, {lost}"))
    return sorted(choices, key=lambda choice: choice[0] != typical)
