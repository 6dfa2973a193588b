"""How far the weak-spot table's figures are from those of a deep search, and how long the table takes.

python -m tests.benchmarks.estimates
"""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import mean, median
from time import process_time

from designer.files.stock import stock_of
from rules.slag.analysis.weak_spots import AIMS, pickers, weak_spots
from rules.slag.arrange.arranger import first_layout
from rules.slag.combat.arcs import ARCS
from rules.slag.combat.board import Board
from rules.slag.ship import Ship
from rules.slag.tactics.play import estimate, play
from rules.slag.tactics.search import NEVER, Search
from tests.rules.slag.arrange.lists import workable_list
from tests.rules.slag.targets import weapon
from tests.ships import stock

RANDOM_SHIPS = 4
SAMPLED_FIGURES = 20
DEEP_SEARCH = 1_500_000


def ships(size):
    random = Random(size)
    stocked = [design for design in stock_of("slag") if design.game == "slag" and Ship(design).size == size]
    return stocked + [first_layout(workable_list(random, size)) for _ in range(RANDOM_SHIPS)]


def deep_bounds(board, attack, arc, aim):
    """With the owner's best defence."""
    found = []
    for picker in pickers(board, attack, arc, aim):
        ship = picker.barrage.ship
        found.append(Search(picker, DEEP_SEARCH).bounds(picker.barrage.begin(ship), ship, estimate(picker).hits))
    return max(bounds.least for bounds in found), max(bounds.most for bounds in found)


def measure(design):
    """The table's time and its share of estimates, and for a sample of those, each with its deep search's bounds."""
    start = process_time()
    table = weak_spots(design)
    seconds, board = process_time() - start, Board(Ship(design))
    figures = list(product(table.attacks, ARCS, AIMS))
    estimated = [it for it in figures if not table.spots[it[0].system.code, *it[1:]].exact]
    sample = Random(0).sample(estimated, min(SAMPLED_FIGURES, len(estimated)))
    checked = [(table.spots[it[0].system.code, *it[1:]].hits or NEVER, *deep_bounds(board, *it)) for it in sample]
    return seconds, len(estimated) / len(figures), checked


def microseconds_a_hit():
    (picker,) = pickers(Board(Ship(stock("Halberd"))), weapon("P", 7), "side", "destroy")
    start = process_time()
    hits = sum(play(picker, picker.barrage.ship).hits for _ in range(2_000))
    return (process_time() - start) / hits * 1e6


def main():
    print(f"One particle beam on Halberd, with both players' picks: {microseconds_a_hit():.0f} µs.")
    for size in (2, 3, 4):
        with ProcessPoolExecutor() as pool:
            times, shares, samples = zip(*pool.map(measure, ships(size)), strict=True)
        print(f"Size {size}, {len(times)} ships: median {median(times):.1f} s, worst {max(times):.1f} s for the table.")
        checked = [figure for sample in samples for figure in sample]
        if errors := [hits - least for hits, least, most in checked if least == most]:
            right, near = (mean(abs(error) <= allowed for error in errors) for allowed in (0, 1))
            print(f"  {mean(shares):.0%} are estimates. Deep search settled {len(errors)} of {len(checked)}:")
            print(f"  {right:.0%} right, {near:.0%} within one hit, from {min(errors):+} to {max(errors):+}.")
            short = [max(0, least - hits) for hits, least, most in checked if least != most]
            print(f"  The rest fall short of what it proved by {max(short, default=0)} at most.", flush=True)


if __name__ == "__main__":
    main()
