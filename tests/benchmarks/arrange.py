"""How long Arrange takes, and how much better its ships score than random legal layouts of the same systems.

python -m tests.benchmarks.arrange
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import mean, median
from time import process_time

from rules.report import evaluate
from rules.slag.analysis.weak_spots import FULL_SEARCH
from rules.slag.arrange.arranger import arrange, first_layout
from rules.slag.arrange.score import scored_fights
from rules.slag.model import SlagDesign
from rules.slag.tactics.play import estimate, refine
from tests.rules.slag.arrange.lists import layout_of, random_layout, score, workable_list

TIMED_LISTS = 9
LISTS_PER_SIZE = 4
RANDOM_LAYOUTS = 7
EXACT_LISTS = 20


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def exact_score(design: SlagDesign) -> float:
    """The score under perfect play, which Arrange was not tuned against."""
    layout = layout_of(design)
    ship, attacks = layout.ship, layout.manifest.yardstick.attacks
    fights = (fight for aim in layout.lasting for fight in scored_fights(ship, attacks, aim))
    hits = mean(min(refine(fight, estimate(fight), FULL_SEARCH).hits, len(ship.parts)) for fight in fights)
    return hits * layout.readiness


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
        f"level for {level}; typically {more:.1f} more ({ratio - 1:.0%})"
    )


def against_random(random: Random, size: int, judge: Callable[[SlagDesign], float]) -> tuple[float, float]:
    design = workable_list(random, size)
    others = [random_layout(design, random) for _ in range(RANDOM_LAYOUTS)]
    return judge(arrange(design).alternatives[0].design), median(map(judge, others))


def quality(random: Random) -> None:
    print(f"Against {RANDOM_LAYOUTS} random legal layouts of each list:")
    sizes = [*range(2, 13)] * LISTS_PER_SIZE
    scored = [against_random(random, size, score) for size in sizes]
    compare("by the score, Size 2 to 12", scored)
    compare("by exact search, Size 2", [against_random(random, 2, exact_score) for _ in range(EXACT_LISTS)])


def main() -> None:
    timing(Random(1))
    quality(Random(2))


if __name__ == "__main__":
    main()
