"""The rules under "Fire": the book's examples first, then each term of the sum."""

from fractions import Fraction

import pytest

from rules.slag.combat import dice, gunnery
from rules.slag.combat.arcs import ARC_OF, BEARINGS, arc_penalty
from rules.slag.combat.gunnery import HitSum
from tests.rules.slag.targets import design, in_play, placed, sized


def ship(size, *codes, gone=(), motion="manoeuvring", running="screens", at=None, **fields):
    return placed(in_play(sized(size, *codes, **fields), *gone, motion=motion, running=running), **(at or {}))


def hits(attacker, target, distance=0, close=False):
    """With the attacker's first box."""
    summed = gunnery.hit_sum(attacker, 0, target, distance, close)
    return summed and summed.total


HULK = ship(2)
GUNNER = ship(0, "L", "S")
AIRBORNE = {"atmosphere": True}


def test_book_sensors_0_against_size_4_thrust_1_at_range_1():
    assert hits(GUNNER, ship(4, "AM", "PD"), 1) == 2


def test_book_size_4_missiles_with_sensors_4_stop_6():
    assert gunnery.point_defence(ship(4, "M", "S", "B"), 0) == 6


def test_book_two_ec_low_against_high():
    low, high = ship(4, "EC", "EC", tech="low"), ship(4, "EC", "EC", tech="high")
    assert (4 - gunnery.countermeasures(low, high.ship), 4 - gunnery.countermeasures(high, low.ship)) == (4, 0)


def test_book_three_mine_counters_on_size_4_thrust_2():
    assert gunnery.mine_hits(ship(4, "AM", "AM"), 3) == 5


def test_the_sum_is_given_term_by_term_and_the_rating_leaves_out_the_weapon_and_the_target():
    attacker = ship(3, "M", "S", "B", at={"bearing": "rear", "terrain": "planet", "drones": 1})
    far, near = (gunnery.hit_sum(attacker, 0, ship(2, "AM", "EC"), distance, True) for distance in (3, 0))
    assert far == HitSum(sensors=4, weapon=2, arc=-2, terrain=-1, size=2, countermeasures=-1, thrust=-1, distance=-3)
    assert (far.rating, near.rating) == (4 - 2 - 1, 4 - 2 + 4)


@pytest.mark.parametrize(
    ("target", "attackers_tech", "count"),
    [
        (ship(4, tech="high"), "low", 0),
        (ship(4, "EC", "EC", "EC"), "medium", 2),
        (ship(4, "EC", "EC", gone=(1,)), "medium", 1),
        (ship(4, "EC", tech="very-low"), "high", 0),
        (ship(1, "EC", "EC", "AI", "PD"), "medium", 3),
        (ship(1, "AI", "PD", gone=(1,)), "medium", 0),
        (ship(1, "AI", "PD", gone=(2,)), "medium", 0),
        (ship(1, "EC", "EC", "AI", "PD", motion="silent"), "medium", 3),
        (ship(1, motion="silent"), "low", 2),
    ],
)
def test_countermeasures(target, attackers_tech, count):
    assert gunnery.countermeasures(target, ship(0, tech=attackers_tech).ship) == count


def test_countermeasures_go_by_the_best_working_box_or_else_the_ai():
    plain = sized(1, "EC", "EC", "AI", "PD")
    levels = ("low", "high", "high")
    mixed = plain.but(
        boxes=(*(box.but(tech=tech) for box, tech in zip(plain.boxes, levels, strict=False)), *plain.boxes[3:])
    )
    counts = [gunnery.countermeasures(placed(in_play(mixed, *gone)), GUNNER.ship) for gone in ((), (2,), (1, 2))]
    assert counts == [3 + 1, 2 - 1, 1 + 1]


def test_pods_count_toward_the_targets_size_until_they_are_lost():
    podded = design("C FP\nC\nC\nC\nH")
    assert [hits(GUNNER, placed(in_play(podded, *gone))) for gone in ((), (6,))] == [1, 0]


def test_both_ships_are_taken_as_damaged():
    assert hits(ship(3, "L", "S", "B", gone=(3,)), ship(2, "AM", "PD", gone=(1,))) == 1 + 2
    assert hits(ship(3, "L", "S", "B", gone=(1,)), HULK) is None
    assert gunnery.point_defence(ship(3, "L", "S", "B", gone=(1,)), 0) is None


def test_a_ship_dodges_with_the_thrust_that_its_dampers_leave():
    assert [ship(0, "AG", "AP", "ND", "B", tech="high", running=running).dodge for running in ("none", "dampers")] == [
        4,
        0,
    ]


def test_sensors_drones_and_missile_bonus_stop_at_the_maximum_but_an_array_goes_on_top():
    # Size 3: sensors 3, a bonus of 2, and a maximum of 8.
    assert hits(ship(3, "M", "S", "B", at={"drones": 1}), HULK) == 3 + 2 + 1 + 2
    assert [hits(ship(3, "M", "S", "B", at={"drones": drones}), HULK) for drones in (4, 7)] == [8 + 2] * 2
    assert hits(ship(3, "Ld", "S", "B", at={"drones": 7}), HULK, close=True) == 8 + 2 + 4 + 2


@pytest.mark.parametrize(
    ("size", "codes", "gone", "gain"),
    [(0, (), (), 1), (1, (), (), 0), (1, ("B",), (), 1), (1, ("AC",), (), 1), (1, ("B", "AI"), (4,), 0)],
)
def test_drones_need_a_bridge_or_auxiliary_control_but_not_at_size_0(size, codes, gone, gain):
    without, helped = (ship(size, "L", "S", *codes, gone=gone, at={"drones": drones}) for drones in (0, 1))
    assert hits(helped, HULK) - hits(without, HULK) == gain
    assert gunnery.point_defence(helped, 0) - gunnery.point_defence(without, 0) == gain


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
    built = in_play(sized(0, *codes, **fields)).board.ship
    assert [arc_penalty(built, built.parts[len(codes) - 1], bearing) for bearing in BEARINGS] == penalties


def test_the_spine_arc_is_part_of_the_front():
    assert [ARC_OF[bearing] for bearing in BEARINGS] == ["front", "front", "side", "rear", "rear"]


def test_scout_sensors_serve_dead_ahead_only():
    assert [hits(ship(0, "L", "SS", at={"bearing": bearing}), HULK) for bearing in ("ahead", "front")] == [
        2 + 2,
        -2 + 2,
    ]


def test_a_laser_out_of_asteroids_and_a_missile_into_a_planets_sector():
    laser, missile = (ship(2, code, "S", "B", at={"terrain": "asteroids"}) for code in "LM")
    assert hits(laser, ship(4, "AM", "PD"), 1) == 2
    assert hits(missile, ship(4, "AM", "PD", at={"terrain": "planet"}), 1) == 4


@pytest.mark.parametrize(("terrain", "laser", "missile"), [("open", 0, 0), ("planet", 2, 2), ("asteroids", 4, 0)])
def test_terrain_at_both_ends_adds_up_and_within_one_sector_does_not_count(terrain, laser, missile):
    attackers, target = [ship(0, code, "S", at={"terrain": terrain}) for code in "LM"], ship(2, at={"terrain": terrain})
    assert [hits(attacker, target, 1) for attacker in attackers] == [1 - laser, 1 - missile]
    assert [hits(attacker, target) for attacker in attackers] == [2, 2]


@pytest.mark.parametrize(
    ("motion", "total", "mines"),
    [("manoeuvring", 2 - 1, 2 + 1 - 1), ("sprinting", 2, 2 + 1), ("drifting", 2, 0), ("silent", 2 - 5 - 1, 0)],
)
def test_only_a_manoeuvring_ship_has_its_thrust_and_only_a_moving_one_meets_mines(motion, total, mines):
    target = ship(2, "AM", motion=motion)
    assert (hits(GUNNER, target), gunnery.mine_hits(target, 1)) == (total, mines)


def test_mines_never_strike_a_base_or_a_ship_too_quick_for_them():
    assert [gunnery.mine_hits(target, 1) for target in (ship(2, role="base"), HULK, ship(0, "AM"))] == [0, 0, 0]


def test_a_silent_attacker_has_half_its_sensors():
    assert hits(ship(3, "L", "S", "B", motion="silent"), HULK) == 1 + 2


def test_railguns_dogfight_missiles_and_boarders_need_close_combat():
    for code in ("R", "AMR", "DM", "KM", "BP"):
        assert gunnery.obstacle(ship(2, code), 0, HULK, 0, False) == "close combat only"
    assert hits(ship(2, "R", "S", "B"), HULK, close=True) == 2 + 1 + 4 + 2
    assert hits(ship(2, "R", "S", "B"), HULK, 1, close=True) is None
    assert hits(ship(2, "DM", at={"bearing": "rear"}), HULK, close=True) == 3 - 2 + 4 + 2


def test_two_ships_of_equal_thrust_cannot_force_close_combat():
    slow, fast = ship(1, "PD"), ship(1, "AM")
    assert [gunnery.may_close(*pair) for pair in ((slow, fast), (fast, slow), (fast, fast))] == [True, True, False]


@pytest.mark.parametrize("code", ["(PA)", "SM"])
def test_a_plasma_accelerator_and_mines_reach_their_own_sector_only(code):
    assert [gunnery.obstacle(ship(2, code), 0, HULK, distance, False) for distance in (0, 1)] == [
        None,
        "own sector only",
    ]


@pytest.mark.parametrize(
    ("code", "outside_in", "inside_out", "both_inside"),
    [
        ("L", None, None, None),
        ("KK", None, None, None),
        ("R", "across atmosphere", "across atmosphere", None),
        *((code, "atmosphere", "atmosphere", "atmosphere") for code in ("P", "(PA)", "AMR", "SM")),
    ],
)
def test_atmosphere(code, outside_in, inside_out, both_inside):
    outside, inside, below = ship(0, code), ship(0, code, at=AIRBORNE), ship(2, at=AIRBORNE)
    pairs = (outside, below), (inside, HULK), (inside, below)
    assert [gunnery.obstacle(one, 0, other, 0, True) for one, other in pairs] == [outside_in, inside_out, both_inside]


def test_in_atmosphere_a_particle_beam_stops_only_missiles_aimed_at_its_own_ship():
    def stops(code, at):
        return [gunnery.point_defence(ship(1, code, "S", "B", at=at), 0, for_another=other) for other in (False, True)]

    assert [stops(code, AIRBORNE) for code in ("P", "L", "AMR")] == [[1, None], [1, 1], [None, None]]
    assert [stops(code, {}) for code in ("P", "AMR")] == [[1, 1], [2, 2]]
    assert gunnery.point_defence(ship(1, "P", "S", "B", at=AIRBORNE), 0) == 1


@pytest.mark.parametrize(
    ("size", "codes", "gone", "dodge"),
    [
        (2, (), (), 1),
        (2, ("SR",), (), 1),
        (2, ("SR", "SR"), (), 4),
        (2, ("SR", "SR"), (3,), 1),
        (2, ("FS", "AP"), (), 4),
        (2, ("FS", "AP"), (4,), 1),
        (2, (), (1, 2), 0),
        (0, (), (), 1),
        (0, ("SR",), (), 6),
    ],
)
def test_in_atmosphere_a_ship_with_neither_streamlining_nor_a_screen_dodges_at_1(size, codes, gone, dodge):
    assert ship(size, "AM", "AM", *codes, gone=gone, at=AIRBORNE).dodge == dodge


def test_point_defence_is_side_arc_fire_that_ignores_terrain_and_is_halved_for_another_ship():
    at = {"terrain": "asteroids", "bearing": "astern"}
    defenders = [ship(5, code, "S", "SS", "B", at=at) for code in ("L", "Ld", "(Ls)", "SM", "BP")]
    assert [gunnery.point_defence(defender, 0) for defender in defenders] == [5, 5 + 3, 5 - 4, None, None]
    assert [gunnery.guarding(count) for count in (4, 5)] == [2, 2]


def test_each_extra_weapon_that_fires_as_one_adds_a_hit():
    assert [gunnery.firing_as_one(total, weapons) for total, weapons in ((2, 1), (2, 3), (-1, 3))] == [2, 4, 1]


def test_one_die_adds_from_minus_2_to_3():
    sixth = Fraction(1, 6)
    assert dice.outcomes(1, "1d6") == {0: 2 * sixth, 1: sixth, 2: sixth, 3: sixth, 4: sixth}
    assert (dice.average_hits(3, "1d6"), dice.average_hits(3, "none"), dice.average_hits(-1, "none")) == (3.5, 3, 0)


def test_two_dice_are_rolled_against_hits_plus_7():
    # Against 7: a 7 scores one, 5 or 6 two, 3 or 4 three, and 2 four.
    ways = {0: 15, 1: 6, 2: 9, 3: 5, 4: 1}
    assert dice.outcomes(0, "2d6") == {count: Fraction(way, 36) for count, way in ways.items()}
    assert set(dice.outcomes(0, "2d6", defending=True)) == {0, 2, 4, 6, 8}
    assert (dice.average_hits(20, "2d6"), dice.average_hits(20, "2d6", defending=True)) == (4, 8)
