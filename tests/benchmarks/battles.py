"""What a verdict costs. Each is timed in a new process, so that it has nothing worked out from the one before."""

import time
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations_with_replacement
from multiprocessing import get_context
from statistics import mean, median

from designer.cores import sharing
from rules.report import evaluate
from rules.slag.verdict.judge import judge
from rules.slag.verdict.match import Match
from tests.benchmarks.timing import Result, milliseconds
from tests.ships import stock

SIZE_4 = ("Space Brick", "Sensor God", "Silent Runner", "CAM 117", "Michael")
FLEETS = "Battle Line", "Carrier Group"
RUNS = 100
# On a shared host the same work can take a third more from one minute to the next.
CORE_ROUNDS = 7


def afresh(work, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def _batch(names, runs):
    """The milliseconds of a whole verdict, its battles with the trials, and an evaluation of each design."""
    match = Match(tuple(map(stock, names)))
    evaluation = mean(
        median(milliseconds(lambda it=design: evaluate(it)) for _ in range(50)) for design in match.designs
    )
    played = []

    def counting(work, tasks):
        played.extend(map(len, tasks))
        return map(work, tasks)

    start = time.process_time()
    judge(match, runs, spread=counting)
    return (time.process_time() - start) * 1000, sum(played), evaluation


def duel_milliseconds():
    """For one duel of Size 4 ships in a batch; for the whole verdict over its 100 runs; and for an evaluation."""
    batches = [afresh(_batch, pair, RUNS) for pair in combinations_with_replacement(SIZE_4, 2)]
    each = mean(whole / battles for whole, battles, _ in batches)
    return each, mean(whole for whole, _, _ in batches) / RUNS, mean(evaluation for _, _, evaluation in batches)


def _waited(names, runs, cores):
    with sharing(cores) as spread:
        return milliseconds(lambda: judge(Match(tuple(map(stock, names))), runs, spread=spread))


def results(folder):
    duel, with_trials, evaluation = duel_milliseconds()
    yield Result("a Size 4 duel, in a batch of 100", "an evaluation of the ship", duel, evaluation, "40×")
    yield Result("the same, with the trials of doctrine charged to it", "the same", with_trials, evaluation, "40×")
    whole, battles, _ = afresh(_batch, FLEETS, 20)
    yield Result("a battle of the two stock fleets", "a Size 4 duel", whole / battles, duel, "100×")
    for name, names, runs in (("100 fleet battles", FLEETS, RUNS), ("3,000 duels", SIZE_4[1:3], 3_000)):
        rounds = [[afresh(_waited, names, runs, cores) for cores in (1, 2)] for _ in range(CORE_ROUNDS)]
        one, two = map(median, zip(*rounds, strict=True))
        yield Result(f"{name} on one core", "on two", one, two, "at least 1.7×")
