"""The rules under "Damage" for missiles, mines and antimatter. The book's examples come first."""

import pytest

from rules.slag.combat import events
from rules.slag.combat.steps import Splash
from tests.rules.slag.targets import BOOK_SHIP, LAYERED, MINE, MISSILE, Target, design, sized, weapon
from tests.ships import stock


def test_book_missile_on_the_nose():
    target = Target(BOOK_SHIP).fire(MISSILE, 1, 2)
    assert (target.destroyed, target.choice) == ({1, 2}, None)


def test_book_missile_strikes_twice_with_the_engine_gone():
    target = Target(BOOK_SHIP, gone=(10,)).fire(MISSILE)
    assert target.choice[0] == "attacker"
    assert target.pick(6, 3, 7).destroyed == {6, 7, 10}
    assert target.choice == ("attacker", {7})
    assert target.pick(7, 8, 4, 9).destroyed == {4, 6, 7, 9, 10}
    assert target.ship.destroyed


@pytest.mark.parametrize(("size", "splash"), [(0, 3), (1, 3), (2, 2), (3, 2), (4, 1), (5, 1), (6, 0), (9, 0)])
def test_splash_shrinks_with_size(size, splash):
    target = Target(design(". C .\nC C C\n. H ." + "\n. H ." * 5 * size)).fire(weapon("AMM"), 3)
    while isinstance(next(iter(target.state.steps), None), Splash):
        target.pick(min(target.choice[1]))
    assert len(target.destroyed) == 1 + splash


def test_from_size_2_splash_stays_on_one_layer():
    assert Target(LAYERED).fire(MISSILE, 2).choice == ("attacker", {1, 3})


def test_splash_crosses_a_gap_in_a_row_or_column_but_not_a_corner():
    assert Target("C . C\n. C .\nC . C\nC C C\nC H C\nC PD AM\n. C .").fire(MISSILE, 1).choice == ("owner", {2, 4})


def test_one_of_halberds_drives_explodes_into_the_other_across_the_gap():
    # Its last four boxes are H, EC, AM and AM; the Jump Drive is the 16th.
    target = Target(stock("Halberd")).fire(weapon("L", 9), 19)
    assert target.choice == ("owner", {16, 20})
    assert target.pick(16, 20, 18).destroyed == {16, 18, 19, 20}


def test_a_missile_destroys_armor_that_it_hits_and_armor_soaks_splash():
    assert Target(BOOK_SHIP).fire(MISSILE, 3, 4, 6).destroyed == {3, 4, 6}
    target = Target(". C .\nA C A\n. C .\n. H .\n. PD .").fire(MISSILE, 3, 2, 4, 1)
    assert (target.destroyed, target.choice) == ({1, 3}, None)


def test_a_mine_never_strikes_twice_and_leaves_the_owner_the_choice():
    target = Target(BOOK_SHIP).fire(MINE, 10, 9).fire(MINE)
    assert target.choice[0] == "owner"
    assert target.pick(6, 3, 7).choice is None


@pytest.mark.parametrize("mine", [MINE, weapon("GM", 4), weapon("FM", 4)])
def test_mines_strike_only_a_ship_that_moves_by_its_own_engines(mine):
    still = [
        Target(design(BOOK_SHIP, role="base")),
        Target(BOOK_SHIP, motion="drifting"),
        Target(BOOK_SHIP, motion="silent"),
        Target(BOOK_SHIP, gone=(10,)),
    ]
    assert [target.fire(mine).events for target in still] == [[events.Stopped("stillness")]] * 4
    assert Target(BOOK_SHIP, motion="sprinting").fire(mine).choice is not None


def test_engines_lost_to_a_gun_make_a_ship_safe_from_mines():
    assert Target(BOOK_SHIP).fire(weapon("L", 3), 10).fire(MINE).choice is None


@pytest.mark.parametrize(
    ("ship", "gone", "twice"),
    [
        (sized(1, "FT", "F"), (), False),
        (sized(1, "FT", "F"), (2,), True),
        (sized(1, "AG", "AP"), (2,), True),
        (sized(1, "FT", "F", "PD"), (2,), False),
        (sized(1, "(PA)", role="base", site="moon"), (), True),
    ],
)
def test_a_missile_strikes_twice_where_no_engine_is_usable(ship, gone, twice):
    assert Target(ship, gone=gone).fire(MISSILE).events[-1].strikes_twice == twice


def test_the_attacker_picks_for_any_missile_on_a_ship_that_cannot_move_but_not_for_a_gun():
    assert [Target(BOOK_SHIP, gone=(10,)).fire(weapon(code, 4)).choice[0] for code in ("KK", "R")] == [
        "attacker",
        "owner",
    ]
    assert Target(BOOK_SHIP).fire(weapon("KK", 4)).choice[0] == "owner"


def test_the_second_strike_is_on_the_nearest_box_laid_bare_by_this_missile():
    grid = "C C C C\nC (C) (C) C\nC C C H"
    assert Target(grid).fire(MISSILE, 2, 1, 3).choice == ("attacker", {6})
    assert Target(grid).fire(MISSILE, 4, 3, 8).choice == ("attacker", {7})
    assert Target("C C C\n(C) C (C)\nC C H\nC C C").fire(MISSILE, 2, 1, 3).choice == ("attacker", {4, 6})
    assert Target("C\nC\nC\nC\n(C)\nH", gone=(4,)).fire(MISSILE, 1, 2).choice == ("attacker", {1})
    assert Target("C\n(C)\nC\nH", gone=(1, 2)).fire(MISSILE, 1).choice == ("attacker", {2})


def test_a_ship_too_slow_to_move_loses_the_choice_but_is_struck_once():
    target = Target(sized(2, "PD")).fire(MISSILE)
    assert target.choice[0] == "attacker"
    assert target.pick(5, 4, 6).choice is None


def test_with_nothing_laid_bare_the_second_strike_is_on_the_same_spot():
    target = Target(BOOK_SHIP, gone=(10, 2)).fire(MISSILE, 1)
    assert target.choice == ("attacker", {1})


def test_a_destroyed_antimatter_drive_explodes_and_sets_off_the_next():
    target = Target("H\nC\nC\nAM\nAM").fire(weapon("L", 1), 5, 4, 3)
    assert (target.destroyed, target.choice) == ({3, 4, 5}, None)


def test_an_explosion_follows_the_rest_of_the_hit_and_is_picked_by_whoever_picked_the_box():
    target = Target("H\nC\nAM\nC\nC").fire(weapon("P", 2), 3)
    assert target.choice == ("attacker", {2, 4})
    assert target.pick(4).choice == ("owner", {2})


def test_a_loaded_antimatter_rack_explodes_with_no_damage_modifier():
    assert Target(sized(6, "C", "AMM")).fire(weapon("L", 9), 2, 1, 3).destroyed == {1, 2, 3}
    assert Target(sized(6, "C", "AM")).fire(weapon("L", 9), 2).choice is None
    assert Target(sized(6, "C", "AMR")).fire(weapon("L", 9), 2).choice is None
    assert Target(sized(1, "C", "AMR")).fire(weapon("L", 9), 2).choice == ("owner", {1, 3})


def test_an_antimatter_rack_splashes_three_boxes_on_any_layer():
    target = Target(LAYERED.replace("C   C   C   .", "C   AMM C   .", 1)).fire(weapon("L", 9), 2)
    assert target.choice == ("owner", {1, 3, 6})


def test_a_bay_explodes_only_with_an_antimatter_craft_in_it():
    assert Target("FB\nC\nH").fire(weapon("L", 1), 1).choice is None
    assert Target("FB\nC\nH", armed_bays=0b1).fire(weapon("L", 1), 1).choice == ("owner", {2})


def test_a_splash_takes_no_pod_and_no_more_than_its_count():
    assert Target("C FP\nC\nH\nPD\nFT FP").fire(MISSILE, 1).choice == ("owner", {2})
    assert Target(sized(4, "C", "C", "C", "AM", "AM")).fire(MISSILE, 2, 3).choice is None


def test_a_second_strike_finds_what_the_splash_laid_bare_and_only_what_lies_further_in():
    assert Target("C\nC\n(C)\nH").fire(MISSILE, 1, 2).choice == ("attacker", {3})
    # From an inner first box, the inner box beside it is not further in, and the first box is not struck again.
    assert Target("C\n(C)\n(C)\nH\nC", gone=(1,)).fire(MISSILE, 2, 3).choice == ("attacker", {2})
    assert Target("(C)\n(C)\n[C]\nH").fire(MISSILE, 1, 2).choice == ("attacker", {3})


def test_a_coup_de_grace_is_still_one_when_dampers_turn_its_missile_into_a_ram():
    hulk = Target("Q ND H C", running="dampers").fire(weapon("M", coup_de_grace=True), arc="front")
    assert hulk.choice == ("attacker", {1, 2, 3, 4})


def test_a_mine_that_bursts_a_field_and_wrecks_the_engines_does_not_spare_the_ship_the_rest():
    target = Target("AF PD C C H", running="field").fire(MINE).fire(MINE, 2, 3)
    assert target.destroyed == {1, 2, 3}
    assert target.fire(MINE).choice == ("owner", {4, 5})
