"""The search against plain brute force, which tries every pick and prunes nothing."""

from functools import cache
from math import inf
from random import Random

import pytest

from rules.slag.geometry import edge_neighbours
from rules.slag.model import Box, SlagDesign
from rules.slag.proving.attacks import ram
from rules.slag.proving.board import ARCS, Board
from rules.slag.proving.condition import Condition, defences_of
from rules.slag.proving.goals import Goal
from rules.slag.proving.hit import Hit, State, picks
from rules.slag.proving.instinct import Instinct
from rules.slag.proving.play import estimate, solve
from rules.slag.ship import Ship
from tests.rules.slag.proving.ships import BOOK_SHIP, design, weapon

ATTACKS = [
    *(weapon(code, power) for code, power in [("L", 4), ("G", 3), ("P", 3), ("P", 7), ("BP", 3), ("M", 0), ("SM", 0)]),
    ram(0, antimatter=True),
]
SYSTEMS = ["H", "L", "M", "A", "A", "PD", "AM", "FT", "F", "FP", "AG", "AP", "FS", "AA", "RS", "AF", "ND", "AMM", "ID"]


def brute_force(hit, goal):
    @cache
    def between_hits(state):
        return 0 if goal.met(state.dead, state.wear) else 1 + within_hit(hit.begin(state), state)

    def within_hit(state, before):
        if not state.steps:
            return inf if state == before else between_hits(state)
        choose = max if state.offer.player == "owner" else min
        return choose(within_hit(hit.choose(state, pick), before) for pick in picks(state.offer))

    return between_hits(State())


def small_ship(random):
    cells = {(0, 0): None}
    for _ in range(random.randint(4, 7)):
        free = [near for cell in cells for near in edge_neighbours(cell) if near not in cells]
        cells[random.choice(free)] = None
    codes = ["H", "L", random.choice(["PD", "AM"]), *random.choices(SYSTEMS, k=5)][: len(cells)]
    random.shuffle(codes)
    layers = random.choices(["external", "internal", "core"], [10, 3, 1], k=len(cells))
    boxes = [
        Box(row=row, col=col, system=code, layer="external" if code in ("A", "AA") else layer)
        for (row, col), code, layer in zip(cells, codes, layers, strict=True)
    ]
    return SlagDesign(name="Small", boxes=boxes)


def agree(hit, goal):
    expected = brute_force(hit, goal)
    line = solve(Instinct(hit, goal), 10**7, estimate(Instinct(hit, goal)).hits)
    assert (inf if line.never else line.hits) == expected
    assert line.never or len(line.losses) == expected


@pytest.mark.parametrize("seed", range(30))
def test_the_search_agrees_with_brute_force_on_random_small_ships(seed):
    random = Random(seed)
    board = Board(Ship(small_ship(random)))
    for attack in ATTACKS:
        condition = Condition(board, random.choice(defences_of(board)))
        agree(Hit(condition, attack, random.choice(ARCS)), Goal(condition, random.choice(["move", "fire", "destroy"])))


@pytest.mark.parametrize("attack", [weapon("L", 3), weapon("P", 6), weapon("M")], ids=lambda it: it.code)
@pytest.mark.parametrize("arc", ARCS)
def test_the_search_agrees_with_brute_force_on_the_books_ship(attack, arc):
    condition = Condition(Board(Ship(design(BOOK_SHIP))))
    for aim in ("move", "fire", "destroy"):
        agree(Hit(condition, attack, arc), Goal(condition, aim))


def test_a_search_that_runs_out_of_steps_gives_no_answer():
    condition = Condition(Board(Ship(design(BOOK_SHIP))))
    assert solve(Instinct(Hit(condition, weapon("M"), "side"), Goal(condition, "destroy")), 5) is None
