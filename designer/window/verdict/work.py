"""Fights a design's opponents in a job: a quick answer for each, and then the full one. It needs no Qt."""

import pickle
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from designer.cores import sharing
from rules.errors import DesignError
from rules.model import Design
from rules.verdict import USUAL_RUNS, Spread, Verdict

QUICK_RUNS = 12
# The share of a line's work that its quick answer is, for the progress bar.
QUICK_SHARE = 0.4
STEPS = 1_000

# What the set-up form says, by the key of each term.
Terms = Mapping[str, Any]
Progress = Callable[[int, int, Verdict | None], object]


class Fight(NamedTuple):
    """The player's design comes first."""

    designs: tuple[Design, Design]
    terms: Terms


class Judge(NamedTuple):
    """Functions of a module that needs no Qt. Either may raise `DesignError`."""

    # The verdict of so many runs, always from the same seed.
    verdict: Callable[[Fight, int, Spread, Progress], Verdict]
    # Any positive number that grows with the time that a battle takes.
    effort: Callable[[Fight], float]


class Answer(NamedTuple):
    """What is known of a fight so far: a verdict, or the reason why there is none."""

    key: str
    verdict: Verdict | None
    refusal: str = ""

    @property
    def runs(self) -> int:
        return len(self.verdict.outcomes) if self.verdict else 0

    @property
    def final(self) -> bool:
        return bool(self.refusal) or self.runs >= USUAL_RUNS


def remembering(spread: Spread) -> Spread:
    """Plays nothing twice, so the full verdict goes on from where the quick one stopped."""
    known: dict[bytes, Any] = {}

    def spread_once(work: Callable[[Any], Any], tasks: Sequence[Any]) -> Iterator[Any]:
        keys = [pickle.dumps((work, task)) for task in tasks]
        new = {key: task for key, task in zip(keys, tasks, strict=True) if key not in known}
        results = iter(spread(work, list(new.values())))
        for key in keys:
            if key not in known:
                known[key] = next(results)
            yield known[key]

    return spread_once


def fight_all(judge: Judge, fights: Mapping[str, Fight], begun: Sequence[str], progress: Callable[..., object]) -> None:
    """Sends `progress` each `Answer`, the cheapest fights first. Those `begun` have had their quick answer."""
    efforts: dict[str, float] = {}
    for key, fight in fights.items():
        try:
            efforts[key] = judge.effort(fight)
        except DesignError as error:
            progress(0, STEPS, Answer(key, None, str(error)))
    order = sorted(efforts, key=efforts.__getitem__)
    stages = [(key, QUICK_RUNS, efforts[key] * QUICK_SHARE) for key in order if key not in begun]
    stages += [(key, USUAL_RUNS, efforts[key] * (1 - QUICK_SHARE)) for key in order]
    whole, behind = sum(weight for _, _, weight in stages), 0.0

    def report(key: str, weight: float, done: int, total: int, so_far: Verdict | None) -> None:
        progress(int(STEPS * (behind + weight * done / total) / whole), STEPS, so_far and Answer(key, so_far))

    with sharing() as cores:
        spread = remembering(cores)
        for key, runs, weight in stages:
            try:
                report(key, weight, 1, 1, judge.verdict(fights[key], runs, spread, partial(report, key, weight)))
            except DesignError as error:
                progress(int(STEPS * behind / whole), STEPS, Answer(key, None, str(error)))
            behind += weight
