"""Times a piece of work and its baseline turn about, so that both meet the same machine."""

import time
from statistics import median
from typing import NamedTuple


class Result(NamedTuple):
    work: str
    baseline: str
    figure: float
    baseline_figure: float
    target: str
    unit: str = "ms"


def milliseconds(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def medians(*works, rounds):
    """The first round warms caches and is not counted."""
    times = [[milliseconds(work) for work in works] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*times[1:], strict=True)]
