import math
from itertools import product

from rules.slag.combat.hexes import FACINGS, NORTH, bearing, centre, column_and_row, distance, label, sector_at


def test_of_six_neighbours_three_are_front_two_side_and_one_rear():
    assert [bearing(NORTH, near) for near in FACINGS] == ["ahead", "front", "side", "astern", "side", "front"]


def test_arcs_go_by_the_angle_to_the_other_sectors_centre():
    for facing, toward in product(FACINGS, set(product(range(-7, 8), repeat=2)) - {(0, 0)}):
        turned = math.degrees(math.atan2(*centre(toward)) - math.atan2(*centre(facing)))
        angle = round(abs((turned + 180) % 360 - 180), 6)
        arc = "front" if angle <= 60 else "rear" if angle > 120 else "side"
        assert bearing(facing, toward) == {0: "ahead", 180: "astern"}.get(angle, arc)


def test_sectors_are_numbered_by_column_and_row():
    assert [label(sector_at(*place)) for place in ((0, 0), (11, 15))] == ["0101", "1216"]
    assert column_and_row(sector_at(7, 3)) == (7, 3)
    assert distance(sector_at(0, 0), sector_at(0, 15)) == 15 and distance(sector_at(0, 0), sector_at(11, 0)) == 11
