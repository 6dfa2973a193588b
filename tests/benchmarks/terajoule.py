"""What a Terajoule fight costs in a batch, with its share of the verdict, for every pair of stock ships."""

import time
from itertools import combinations_with_replacement
from statistics import mean, median

from rules.report import evaluate
from rules.terajoule.verdict.judge import judge
from rules.terajoule.verdict.match import Match
from tests.benchmarks.battles import afresh
from tests.benchmarks.timing import Result
from tests.ships import stock

SHIPS = ("Lighthouse", "Mastiff", "Quiver", "Trebuchet", "Buckler", "Mercury")
RUNS = 100
ROUNDS = 5


def _each(work):
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000 / RUNS


def _pair(names):
    """The milliseconds of one fight, and of one evaluation, which is the mean of the two ships'."""
    match = Match(tuple(map(stock, names)))

    def evaluations():
        for run in range(RUNS):
            evaluate(match.designs[run % 2])

    evaluations()
    rounds = [(_each(lambda it=seed: judge(match, RUNS, it)), _each(evaluations)) for seed in range(ROUNDS)]
    return tuple(map(median, zip(*rounds, strict=True)))


def results(folder):
    pairs = {names: afresh(_pair, names) for names in combinations_with_replacement(SHIPS, 2)}
    fight, evaluation = map(mean, zip(*pairs.values(), strict=True))
    yield Result("100 Terajoule fights, stock ships", "100 evaluations", fight * RUNS, evaluation * RUNS, "40×")
    worst = max(pairs, key=lambda names: pairs[names][0] / pairs[names][1])
    yield Result(f"the dearest pair, {' and '.join(worst)}", "the same", *(ms * RUNS for ms in pairs[worst]), "40×")
