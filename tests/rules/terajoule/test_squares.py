from itertools import pairwise

import pytest

from rules.terajoule import upkeep
from rules.terajoule.craft import Craft
from rules.terajoule.squares import die_for, pieces, squares_of
from tests.ships import craft


def worths(design):
    return {piece.system: piece.worths for piece in pieces(Craft(design))}


def test_a_full_ship_answers_to_every_roll_of_the_d100():
    squares = squares_of(Craft(craft("destroyer", "laser:15")))
    assert sorted(square.roll for square in squares) == [f"{roll:02}" for roll in range(100)]
    assert {square.roll for square in squares if square.piece.code == "ENG"} == {f"9{col}" for col in range(10)}


@pytest.mark.parametrize("extra", [0, 1, 27, 61, 165])
def test_each_square_has_its_own_roll_and_touches_the_one_before(extra):
    squares = squares_of(Craft(craft("destroyer", f"armor:{extra}")))
    assert len({(square.grid, square.roll) for square in squares}) == 40 + extra
    for one, other in pairwise(squares):
        assert one.grid != other.grid or abs(one.row - other.row) + abs(one.col - other.col) == 1


@pytest.mark.parametrize(("mass", "die"), [(1, 6), (6, 6), (7, 10), (11, 20), (20, 20), (21, 100)])
def test_a_munition_rolls_the_smallest_die_that_reaches_its_squares(mass, die):
    assert die_for(Craft(craft("missile", f"nuke:{mass - 1}"))) == die


def test_each_unit_is_worth_its_share_of_the_figure():
    assert worths(craft("torpedo-3", "fuel:1"))["fuel"] == (5, 5, 5)
    # Twelve points of power make 1 each, and 10 more each at 50% antimatter.
    assert worths(craft("destroyer", "generator:8", antimatter=50, bank_size=5))["generator"] == (66, 66)
    assert worths(craft("frigate", "heat-sink:1"))["heat-sink"] == (1, 1)


def test_point_defense_follows_its_option():
    (usual,) = upkeep.defences(Craft(craft("destroyer", "point-defense:3")))
    (harder,) = upkeep.defences(Craft(craft("destroyer", "point-defense:3", options=["point-defense-on-6"])))
    assert (usual.value, usual.use[:2], harder.use[:2]) == (3, "4+", "6 ")
