from itertools import combinations, product

import pytest

from rules.errors import DesignError
from rules.slag import edits
from rules.slag.model import Midline
from tests.ships import slag


def test_a_box_dropped_on_another_swaps_with_it():
    assert edits.move(slag("S H B"), {(0, 0)}, 0, 2) == slag("B H S")
    assert edits.move(slag("S H B"), {(0, 0), (0, 1)}, 0, 1) == slag("B S H")


def test_rows_and_columns_carry_the_midline():
    ship = slag("S A / H B", midline=Midline(row=1, front_cols=(1,)))
    wider = edits.insert_line(edits.insert_line(ship, "row", 1), "col", 1)
    assert wider == slag("S . A / . / H . B", midline=Midline(row=2, front_cols=(2,)))
    assert edits.remove_line(edits.remove_line(wider, "row", 1), "col", 1) == ship


def test_a_spine_mount_goes_inside_and_takes_its_power_without_a_letter():
    ship = edits.set_mount(slag("L AP AP . AP"), {(0, 0)}, "spine")
    powered = edits.set_dedicated_power(ship, (0, 0), 3)
    assert powered == slag("(Ls:a) (AP:a) (AP:a) . AP")
    assert edits.set_dedicated_power(powered, (0, 0), 1) == slag("(Ls:a) (AP:a) (AP) . AP")
    assert edits.set_mount(powered, {(0, 0)}, "array") == slag("LD (AP) (AP) . AP")
    assert edits.delete(powered, {(0, 0)}) == slag(". (AP) (AP) . AP")


@pytest.mark.parametrize(
    ("code", "mount", "result"),
    [
        ("P", "spine", "(Ps:a) (AP:a) (AP:a)"),
        ("PA", "standard", "(PA:a) (AP:a) (AP:a)"),
        ("P", "standard", "P (AP) (AP)"),
        ("H", "standard", "(H) (AP) (AP)"),
    ],
)
def test_a_spine_weapon_keeps_the_power_of_one_that_it_replaces(code, mount, result):
    assert edits.place(slag("(Ls:a) (AP:a) (AP:a)"), [(0, 0)], code, mount) == slag(result)


def test_a_spine_weapon_put_on_an_ap_does_not_join_its_group():
    assert edits.place(slag("(Ls:a) (AP:a) (AP:a)"), [(0, 2)], "P", "spine") == slag("(Ls:a) (AP:a) (Ps)")


def test_twins_move_in_mirror_image_and_give_way_on_the_axis():
    ship, one, both = slag("L A H A L"), {(0, 0)}, {(0, 0), (0, 4)}
    assert edits.move(ship, one, 0, 1, both) == slag("A L H L A")
    assert edits.move(ship, one, 0, 2, both) == slag("H A L A L")
    assert edits.move(ship, one, 0, 4, both) == ship
    assert edits.move(slag("L H L"), {(0, 0), (0, 2)}, 1, 1, {(0, 0), (0, 2)}) == slag(". H / . L . L")


def test_no_mirrored_move_loses_a_box():
    ship = slag("L A S / H B M")
    cells = [box.cell for box in ship.boxes]
    for chosen, rows, cols in product(combinations(cells, 2), range(-1, 2), range(-3, 4)):
        moved = edits.move(ship, chosen, rows, cols, {(row, 2 - col) for row, col in chosen})
        assert sorted(box.system for box in moved.boxes) == sorted("LASHBM")


def test_a_pasted_group_is_a_group_of_its_own():
    ship = slag("(Ls:a) (AP:a)")
    assert edits.paste(ship, ship.boxes, (1, 0)) == slag("(Ls:a) (AP:a) / (Ls:b) (AP:b)")
    assert edits.paste(ship, ship.boxes[1:], (1, 0)) == slag("(Ls:a) (AP:a) / (AP)")


def test_a_new_box_suits_its_cell_and_its_tech_group():
    ship = slag("(H) (H) S@H")
    assert edits.place(edits.place(ship, [(0, 0)], "B"), [(0, 1)], "A") == slag("(B@H) A S@H")


def test_the_midline_moves_a_box_at_a_time():
    ship = slag("H H / H H")
    assert edits.nudge_midline(ship, 1).midline == Midline(row=1, front_cols=(0,))
    assert edits.switch_half(ship, (1, 1)).midline == Midline(row=1, front_cols=(1,))


def test_edits_keep_to_the_limits():
    with pytest.raises(DesignError, match="1,000 cells"):
        edits.move(slag("H"), {(0, 0)}, 1001, 0)
    with pytest.raises(DesignError, match="1,000 boxes"):
        edits.place(slag("H " * 1000), [(1, 0)], "H")
