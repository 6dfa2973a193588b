"""The battles behind a verdict, as a list to choose from."""

from rules.verdict import Verdict
from rules.wording import counted, number


def run_choices(verdict: Verdict) -> list[tuple[int, str]]:
    """The typical one comes first."""
    typical, choices = verdict.typical_run, []
    for run, outcome in enumerate(verdict.outcomes):
        result = "stand-off" if outcome.stand_off else {0: "won", 1: "lost", None: "drawn"}[outcome.winner]
        lost = f"{verdict.unit[1]} lost {' against '.join(number(points) for points in outcome.points_lost)}"
        name = f"Battle {run + 1}{' (typical)' * (run == typical)}"
        choices.append((run, f"{name}: {result} in {counted(outcome.turns, 'turn')}, {lost}"))
    return sorted(choices, key=lambda choice: choice[0] != typical)
