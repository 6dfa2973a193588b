"""The search against plain brute force, which tries every pick and prunes nothing."""

from functools import cache
from math import inf
from random import Random

import pytest

from rules.slag.combat import hit
from rules.slag.combat.arcs import ARCS
from rules.slag.combat.impact import impact
from rules.slag.combat.in_play import defences_of
from rules.slag.geometry import edge_neighbours
from rules.slag.model import Box, SlagDesign
from rules.slag.tactics.barrage import Barrage
from rules.slag.tactics.box_picker import BoxPicker
from rules.slag.tactics.goals import Goal
from rules.slag.tactics.play import estimate, refine
from rules.slag.tactics.search import Search
from tests.rules.slag.targets import BOOK_SHIP, in_play, ram, weapon

ATTACKS = [
    *(weapon(code, power) for code, power in [("L", 4), ("G", 3), ("P", 3), ("P", 7), ("BP", 3), ("M", 0), ("SM", 0)]),
    ram(0, antimatter=True),
]
SYSTEMS = ["H", "L", "M", "A", "A", "PD", "AM", "FT", "F", "FP", "AG", "AP", "FS", "AA", "RS", "AF", "ND", "AMM", "ID"]


GOALS = {
    "destroy": lambda ship: ship.destroyed,
    "move": lambda ship: ship.destroyed or not ship.can_move,
    "fire": lambda ship: ship.destroyed or not ship.can_fire,
}


def brute_force(ship, attack, arc, aim):
    @cache
    def between_hits(ship):
        return 0 if GOALS[aim](ship) else 1 + within_hit(hit.begin(impact(ship, attack, arc)), ship)

    def within_hit(state, before):
        if not state.steps:
            return inf if state.ship == before else between_hits(state.ship)
        best = max if state.prompt.player == "owner" else min
        return best(within_hit(hit.choose(state, pick), before) for pick in state.prompt.picks)

    return between_hits(ship)


def small_ship(random, systems=SYSTEMS, most=7):
    cells = {(0, 0): None}
    for _ in range(random.randint(most - 3, most)):
        free = [near for cell in cells for near in edge_neighbours(cell) if near not in cells]
        cells[random.choice(free)] = None
    codes = ["H", "L", random.choice(["PD", "AM"]), *random.choices(systems, k=most - 2)][: len(cells)]
    random.shuffle(codes)
    layers = random.choices(["external", "internal", "core"], [10, 3, 1], k=len(cells))
    boxes = [
        Box(row=row, col=col, system=code, layer="external" if code in ("A", "AA") else layer)
        for (row, col), code, layer in zip(cells, codes, layers, strict=True)
    ]
    return SlagDesign(name="Small", boxes=boxes)


def picker_for(ship, attack, arc, aim):
    return BoxPicker(Barrage(ship, attack, arc), Goal(ship, aim))


def agree(*fight):
    expected, picker = brute_force(*fight), picker_for(*fight)
    found = refine(picker, estimate(picker), 10**7)
    assert (inf if found.never else found.hits, found.exact) == (expected, True)
    assert found.never or len(found.losses) == expected


@pytest.mark.parametrize("seed", range(30))
def test_the_search_agrees_with_brute_force_on_random_small_ships(seed):
    random = Random(seed)
    ship = in_play(small_ship(random))
    for attack in ATTACKS:
        defended = ship._replace(defence=random.choice(defences_of(ship.board)))
        agree(defended, attack, random.choice(ARCS), random.choice(list(GOALS)))


@pytest.mark.parametrize("attack", [weapon("L", 3), weapon("P", 6), weapon("M")], ids=lambda it: it.system.code)
@pytest.mark.parametrize("arc", ARCS)
def test_the_search_agrees_with_brute_force_on_the_books_ship(attack, arc):
    for aim in GOALS:
        agree(in_play(BOOK_SHIP), attack, arc, aim)


@pytest.mark.parametrize("steps", [5, 40, 150, 400])
def test_a_search_that_runs_out_of_steps_proves_only_what_is_true_and_the_estimate_keeps_to_that(steps):
    fight = in_play(BOOK_SHIP), weapon("P", 6), "side", "destroy"
    picker, ship = picker_for(*fight), fight[0]
    guess = estimate(picker)
    least, most = Search(picker, steps).bounds(picker.barrage.begin(ship), ship, guess.hits)
    assert least <= brute_force(*fight) <= most
    found = refine(picker, guess, steps)
    assert least <= found.hits <= most and found.exact == (least == most)


@pytest.mark.parametrize("seed", range(30))
def test_the_impacts_that_a_barrage_keeps_are_the_cores_own(seed):
    random = Random(seed)
    whole = in_play(small_ship(random, [*SYSTEMS, "OD", "F", "FS", "AP", "BP"], 14))
    for attack in ATTACKS:
        ship = whole._replace(defence=random.choice(defences_of(whole.board)))
        barrage = Barrage(ship, attack, random.choice(ARCS))
        for _ in range(8):
            worn = ship.losing(random.getrandbits(len(ship.board.parts)) & ~ship.board.hull)
            assert barrage.begin(worn) == hit.begin(impact(worn, attack, barrage.arc))


def test_each_hit_of_a_barrage_takes_another_pod():
    ship = in_play("A . .\nH . .\nFT FP FP")
    barrage = Barrage(ship, weapon("L", 1), "side")
    assert barrage.begin(barrage.begin(ship).ship).ship.lost == ship.board.pods
