"""Sorts designs by a few battles each, spending more on those that lead. Its figures are never reported."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from rules import limits
from rules.model import Design
from rules.slag.captains.doctrine import CLOSE_IN, STAND_OFF
from rules.slag.verdict.gauntlet import Gauntlet
from rules.slag.verdict.match import Bout, Match
from rules.slag.verdict.runs import Run, play_batch
from rules.slag.verdict.strategy import payoff
from rules.verdict import Outcome, Spread

# Each design meets the same seeds and doctrines, so that the differences between them are their own.
DOCTRINES = [(STAND_OFF, STAND_OFF), (STAND_OFF, CLOSE_IN), (CLOSE_IN, STAND_OFF), (STAND_OFF, STAND_OFF)]


class Heat(NamedTuple):
    """So many designs go into it, and each fights every opponent so many times."""

    designs: int
    runs: int
    # Opponents that make for a battle of more ships than this are left out, unless all do.
    most_ships: int = limits.FLEET_SHIPS


def payoffs(match: Match, outcomes: Sequence[Outcome]) -> list[float]:
    points = fmean(force.cost for force in match.forces)
    return [payoff(outcome, points) for outcome in outcomes]


def race(
    designs: Sequence[Design],
    gauntlet: Gauntlet,
    heats: Sequence[Heat],
    seed: int,
    spread: Spread,
    tick: Callable[[float], object],
) -> list[int]:
    """Indexes into `designs`, the best first. `tick` hears what share of the race is run."""
    order, results = list(range(len(designs))), [list[float]() for _ in designs]
    matches = [gauntlet.matches(design) for design in designs[: heats[0].designs]]
    total, done, first_run = sum(min(heat.designs, len(designs)) * heat.runs for heat in heats), 0.0, 0
    for heat in heats:
        runs, first_run = range(first_run, first_run + heat.runs), first_run + heat.runs
        bouts = [Bout(_doctrines(run), f"{seed}/search/{run}") for run in runs]
        small = [place for place, match in enumerate(matches[0]) if match.ships <= heat.most_ships]
        places = small or range(len(gauntlet.opponents))
        entries = [(index, matches[index][place]) for index in order[: heat.designs] for place in places]
        for (index, match), batch in zip(entries, spread(_played, [(it, bouts) for _, it in entries]), strict=True):
            results[index] += payoffs(match, [run.outcome for run in batch])
            done += heat.runs / len(places)
            tick(done / total)
        order[: heat.designs] = sorted(order[: heat.designs], key=lambda index: -fmean(results[index]))
    return order


def _played(task: tuple[Match, Sequence[Bout]]) -> list[Run]:
    return play_batch(*task)


def _doctrines(run: int) -> tuple[str, str]:
    ours, theirs = DOCTRINES[run % len(DOCTRINES)]
    return ours.name, theirs.name
