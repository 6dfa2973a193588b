"""How long Arrange takes, and how much longer its ships last than random legal layouts of the same systems.

python -m tests.benchmarks.arrange
"""

from collections.abc import Callable
from functools import partial
from itertools import product
from random import Random
from statistics import mean, median
from time import process_time

from rules.report import evaluate
from rules.slag.arrange.arranger import arrange, first_layout
from rules.slag.arrange.score import SCORED_ARCS, SCORED_WEAPONS, score, scored_goals
from rules.slag.model import SlagDesign
from rules.slag.proving.attacks import standard_attack
from rules.slag.proving.board import Board
from rules.slag.proving.condition import Condition
from rules.slag.proving.hit import Hit
from rules.slag.proving.instinct import Instinct
from rules.slag.proving.play import estimate
from rules.slag.proving.weak_spots import weak_spots
from rules.slag.ship import Ship
from tests.rules.slag.arrange.lists import random_layout, workable_list

TIMED_LISTS = 9
LISTS_PER_SIZE = 4
RANDOM_LAYOUTS = 7
# Foresight is too slow to judge every large ship.
LARGEST_REJUDGED = 5


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def rejudged(design: SlagDesign) -> float:
    """The score again, by the stronger players of the weak-spot table, whom Arrange was not tuned against."""
    ship = Ship(design)
    condition = Condition(Board(ship))
    fights = product(SCORED_WEAPONS, SCORED_ARCS, scored_goals(condition))
    hits = [
        estimate(Instinct(Hit(condition, standard_attack(code, ship.size, ship.level), arc), goal)).hits
        for code, arc, goal in fights
    ]
    return mean(min(count, len(ship.parts)) for count in hits)


def timing(random: Random) -> None:
    lists = [workable_list(random, 8) for _ in range(TIMED_LISTS)]
    baseline = seconds(lambda: [evaluate(design) for design in lists * 20]) / (20 * len(lists))
    print(f"Size 8, {len(lists)} lists. One evaluation of the rules takes {baseline * 1000:.1f} ms.")
    for name, work in (("first legal layout", first_layout), ("tuned alternatives", arrange)):
        times = [seconds(partial(work, design)) for design in lists]
        middle = median(times)
        print(f"  {name}: median {middle:.3f} s ({middle / baseline:,.0f} evaluations), worst {max(times):.3f} s")


def compare(name: str, pairs: list[tuple[float, float]]) -> None:
    above = sum(ours > theirs for ours, theirs in pairs)
    level = sum(ours == theirs for ours, theirs in pairs)
    more, ratio = median(ours - theirs for ours, theirs in pairs), median(ours / theirs for ours, theirs in pairs)
    print(
        f"  {name}: above their median for {above} of {len(pairs)} lists ({above / len(pairs):.0%}), "
        f"level for {level}; typically {more:.1f} more hits ({ratio - 1:.0%})"
    )


def quality(random: Random) -> None:
    scored, checked = [], []
    for size, _ in product(range(2, 13), range(LISTS_PER_SIZE)):
        design = workable_list(random, size)
        best = arrange(design).alternatives[0]
        others = [random_layout(design, random) for _ in range(RANDOM_LAYOUTS)]
        scored.append((best.score, median(score(Ship(other)) for other in others)))
        if size <= LARGEST_REJUDGED:
            checked.append((rejudged(best.design), median(map(rejudged, others))))
    print(f"Against {RANDOM_LAYOUTS} random legal layouts of each list:")
    compare("by the score, Size 2 to 12", scored)
    compare(f"by the weak-spot estimates, Size 2 to {LARGEST_REJUDGED}", checked)


def estimates(random: Random) -> None:
    errors, times = [], []
    for _ in range(6):
        design = first_layout(workable_list(random, 2))
        guessed, start = weak_spots(design, search=False).spots, process_time()
        exact = weak_spots(design).spots
        times.append(process_time() - start)
        errors += [abs((guessed[key].hits or 999) - spot.hits) for key, spot in exact.items() if spot.hits]
    right, near = (sum(error <= most for error in errors) / len(errors) for most in (0, 1))
    print(f"Weak spots at Size 2: median {median(times):.1f} s, worst {max(times):.1f} s, for the exact table.")
    print(f"  Of {len(errors)} estimates, {right:.0%} are exact and {near:.0%} within one hit.")
    large = first_layout(workable_list(random, 8))
    print(f"Weak spots at Size 8: {seconds(partial(weak_spots, large)):.1f} s.")


def main() -> None:
    timing(Random(1))
    quality(Random(2))
    estimates(Random(3))


if __name__ == "__main__":
    main()
