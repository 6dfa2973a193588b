"""The rules under "Fire": the book's examples first, then each term of the sum."""

from fractions import Fraction

import pytest

from rules.slag.proving import fire
from rules.slag.proving.fire import BEARINGS, Fighter, Stance
from rules.slag.ship import Ship
from tests.rules.slag.proving.ships import sized


def fighter(size, *codes, stance=None, **fields):
    return Fighter(Ship(sized(size, *codes, **fields)), Stance(**(stance or {})))


def hits(attacker, target, distance=0, close=False):
    """With the attacker's first box."""
    return fire.hits(attacker, attacker.ship.parts[0], target, distance, close)


HULK = fighter(2)


def test_book_sensors_0_against_size_4_thrust_1_at_range_1():
    assert hits(fighter(0, "L", "S"), fighter(4, "AM", "PD"), 1) == 2


def test_book_size_4_missiles_with_sensors_4_stop_6():
    defender = fighter(4, "M", "S", "B")
    assert fire.point_defence(defender, defender.ship.parts[0]) == 6


def test_book_two_ec_low_against_high():
    low, high = fighter(4, "EC", "EC", tech="low"), fighter(4, "EC", "EC", tech="high")
    assert (fire.apparent_size(low, high.ship), fire.apparent_size(high, low.ship)) == (4, 0)


def test_book_three_mine_counters_on_size_4_thrust_2():
    assert fire.mine_hits(fighter(4, "AM", "AM"), 3) == 5


def test_a_ship_with_no_ec_gains_none_from_tech():
    assert fire.apparent_size(fighter(4, tech="high"), fighter(4, tech="low").ship) == 4


def test_pods_count_toward_the_targets_size():
    podded = Fighter(Ship(sized(0).but(boxes=(*sized(0).boxes, {"row": 0, "col": 1, "system": "FP"}))))
    assert hits(fighter(0, "L", "S"), podded) == 1


def test_sensors_drones_and_missile_bonus_stop_at_the_maximum_but_an_array_goes_on_top():
    # Size 3: sensors 3, a bonus of 2, and a maximum of 8.
    assert hits(fighter(3, "M", "S", "B", stance={"drones": 1}), HULK) == 3 + 2 + 1 + 2
    assert hits(fighter(3, "M", "S", "B", stance={"drones": 9}), HULK) == 8 + 2
    assert hits(fighter(3, "Ld", "S", "B", stance={"drones": 9}), HULK, close=True) == 8 + 2 + 4 + 2


def test_drones_need_a_bridge_or_auxiliary_control():
    assert hits(fighter(0, "L", "S", stance={"drones": 1}), HULK) == 2


@pytest.mark.parametrize(
    ("codes", "fields", "penalties"),
    [
        (["L"], {}, [0, 0, 0, 2, 2]),
        (["C", "C", "C", "L"], {}, [2, 2, 0, 0, 0]),
        (["(Ls)"], {}, [0, 2, 4, 6, 6]),
        (["(Ls)"], {"role": "base"}, [2, 2, 2, 2, 2]),
        (["(PA)"], {}, [6, 6, 4, 2, 0]),
    ],
)
def test_arc_penalties(codes, fields, penalties):
    ship = fighter(0, *codes, **fields).ship
    assert [fire.arc_penalty(ship, ship.parts[len(codes) - 1], bearing) for bearing in BEARINGS] == penalties


def test_scout_sensors_serve_dead_ahead_only():
    found = [hits(fighter(0, "L", "SS", stance={"bearing": bearing}), HULK) for bearing in ("ahead", "front")]
    assert found == [2 + 2, -2 + 2]


@pytest.mark.parametrize(("terrain", "laser", "missile"), [("open", 2, 2), ("planet", 1, 2), ("asteroids", 0, 2)])
def test_terrain_hinders_all_but_missiles(terrain, laser, missile):
    target = fighter(2, stance={"terrain": terrain})
    assert [hits(fighter(0, code, "S"), target) for code in "LM"] == [laser, missile]


@pytest.mark.parametrize(("motion", "total"), [("manoeuvring", 2 - 1), ("sprinting", 2), ("silent", 2 - 5 - 1)])
def test_a_sprinting_or_silent_target_has_no_thrust(motion, total):
    assert hits(fighter(0, "L", "S"), fighter(2, "AM", stance={"motion": motion})) == total


def test_a_silent_attacker_has_half_its_sensors():
    assert hits(fighter(3, "L", "S", "B", stance={"motion": "silent"}), HULK) == 1 + 2


def test_railguns_and_dogfight_missiles_need_close_combat():
    assert [hits(fighter(2, code, "S", "B"), HULK) for code in ("R", "DM")] == [None, None]
    assert hits(fighter(2, "R", "S", "B"), HULK, close=True) == 2 + 1 + 4 + 2
    assert hits(fighter(2, "DM"), HULK, close=True) == 3 + 4 + 2


def test_atmosphere_stops_particle_beams_and_railguns_from_outside():
    below = fighter(2, stance={"atmosphere": True})
    assert [hits(fighter(0, code, "S"), below, close=True) for code in "LPR"] == [6, None, None]
    inside = [fighter(0, code, "S", stance={"atmosphere": True}) for code in ("P", "R", "AMR")]
    assert [hits(attacker, below, close=True) for attacker in inside] == [6, 6, None]


def test_one_die_adds_from_minus_2_to_3():
    sixth = Fraction(1, 6)
    assert fire.outcomes(1, "1d6") == {0: 2 * sixth, 1: sixth, 2: sixth, 3: sixth, 4: sixth}


def test_two_dice_are_rolled_against_hits_plus_7():
    # Against 7: a 7 scores one, 5 or 6 two, 3 or 4 three, and 2 four.
    ways = {0: 15, 1: 6, 2: 9, 3: 5, 4: 1}
    assert fire.outcomes(0, "2d6") == {count: Fraction(way, 36) for count, way in ways.items()}
    assert set(fire.outcomes(0, "2d6", defending=True)) == {0, 2, 4, 6, 8}
