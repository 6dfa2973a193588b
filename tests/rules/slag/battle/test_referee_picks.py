"""The referee's own search for picks, held to the book's example ship, whose boxes are numbered from 1."""

import pytest

from catalog.slag import SYSTEMS
from tests.rules.slag.battle.referee_hits import Blow, Hit
from tests.rules.slag.battle.referee_map import Foul
from tests.rules.slag.battle.referee_ships import Account
from tests.rules.slag.targets import BOOK_SHIP, design

ARMOR = 2


def pointers(numbers):
    return {f"/boxes/{number - 1}" for number in numbers}


def allowed(code, strength, boxes, arc="side", gone=(), grid=BOOK_SHIP):
    ship, gunner = Account("A1", design(grid)), Account("B1", design(code))
    ship.gone = pointers(gone)
    ship.turn.footing = ship.can_move, bool(ship.engines())
    blow = Blow(gunner, ship, SYSTEMS[code].delivery, 1, gunner.boxes["/boxes/0"], arc, strength + ARMOR)
    try:
        return Hit(blow, ship, pointers(boxes), {}).land() == "through"
    except Foul:
        return False


@pytest.mark.parametrize(
    ("arc", "boxes"), [("front", {1, 2, 5, 6}), ("rear", {5, 6, 9, 10}), ("side", {1, 2, 5, 6, 9, 10})]
)
def test_a_laser_takes_an_external_box_of_the_facing_half_or_one_beside_its_armor(arc, boxes):
    assert {box for box in range(1, 11) if allowed("L", 1, [box], arc)} == boxes


def test_a_laser_takes_one_box_and_no_fewer():
    assert [allowed("L", 3, boxes) for boxes in ([], [1], [1, 2])] == [False, True, False]


@pytest.mark.parametrize(("gone", "bare"), [((2, 5), False), ((2, 5, 6), True)])
def test_an_inner_box_is_first_only_when_nothing_but_armor_shelters_it(gone, bare):
    assert allowed("L", 1, [4], gone=gone) == bare


@pytest.mark.parametrize(
    ("boxes", "legal"),
    [([6, 7, 9], True), ([6, 7, 5], True), ([6, 9], True), ([6, 7], False), ([6, 7, 9, 10], False), ([6, 1], False)],
)
def test_a_particle_beam_goes_in_comes_out_and_leaves(boxes, legal):
    assert allowed("P", 4, boxes) == legal


@pytest.mark.parametrize(("boxes", "legal"), [([1, 2], True), ([1], False), ([1, 10], False), ([6, 7], True)])
def test_a_missile_splashes_its_row_and_column_and_armor_soaks_it(boxes, legal):
    assert allowed("M", 0, boxes) == legal


@pytest.mark.parametrize(("gone", "twice"), [((), False), ((10,), True)])
def test_a_missile_strikes_twice_only_on_a_ship_with_no_engine(gone, twice):
    assert allowed("M", 0, [6, 7, 4, 9], gone=gone) == twice


@pytest.mark.parametrize(("boxes", "legal"), [([1, 2], True), ([1], False)])
def test_an_antimatter_drive_explodes(boxes, legal):
    assert allowed("L", 1, boxes, grid="AM C C H") == legal
