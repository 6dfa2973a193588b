"""Screens, Ablative Armor, fields, dampers, Orion Drives and Redundant Systems, each as its entry has it."""

import pytest

from rules.slag.combat import events, upkeep
from rules.slag.combat.impact import strength
from rules.slag.combat.in_play import Defence
from tests.rules.slag.targets import MINE, MISSILE, Target, bits, in_play, ram, sized, weapon

TWO_SCREENS = sized(1, "FS", "FS", "AP", "PD")


def against_missiles(*screens):
    return Defence("screens", bits(*screens))


def test_screens_need_an_ap_that_no_antigrav_drive_takes():
    assert Target(sized(1, "FS", "AP")).fire(weapon("L", 1)).choice is None
    assert Target(sized(1, "FS", "AP"), gone=(2,)).fire(weapon("L", 1)).choice is not None
    assert Target(sized(1, "FS", "AP", "AG")).fire(weapon("L", 1)).choice is not None
    assert Target(sized(1, "FS", "(AP:a)", "(Ls:a)")).fire(weapon("L", 1)).choice is not None


@pytest.mark.parametrize("attack", [MISSILE, MINE, weapon("KK", 4), weapon("GM", 4), weapon("K", -1)])
def test_a_screen_stops_size_plus_1_hits_of_any_missile_or_mine(attack):
    target = Target(TWO_SCREENS, defence=against_missiles(1))
    assert target.fire(attack).fire(attack).events == [events.Screened(2, 2)]
    assert target.fire(attack).choice is not None


def test_one_screen_may_be_armor_while_the_other_stops_missiles():
    ratings = [in_play(TWO_SCREENS, defence=against_missiles(*split)) for split in ((), (1,), (1, 2))]
    assert [(ship.screen_rating, ship.missile_screening) for ship in ratings] == [(2, 0), (1, 2), (0, 4)]
    target = Target(TWO_SCREENS, defence=against_missiles(1))
    assert target.fire(MISSILE).fire(weapon("L", 1)).choice is None
    assert target.fire(weapon("L", 2)).choice is not None


def test_the_split_is_screen_by_screen_and_a_destroyed_one_stops_nothing():
    damaged = [in_play(TWO_SCREENS, gone, defence=against_missiles(1)) for gone in (1, 2)]
    assert [(ship.screen_rating, ship.missile_screening) for ship in damaged] == [(1, 0), (0, 2)]


def test_a_plasma_accelerator_that_beats_the_screens_drops_one_a_turn():
    target = Target(sized(2, "FS", "FS", "AP", "A", "A", "A"))
    assert target.fire(weapon("PA", 2)).fire(weapon("P", 3)).ship.screen_rating == 2
    assert target.fire(weapon("PA", 3)).events == [events.Strength(3, -1, 3, 2), events.ScreenDropped()]
    assert target.fire(weapon("PA", 3)).ship.screen_rating == 1
    assert target.fire(weapon("PA", 3, source="another")).ship.screen_rating == 0
    assert target.fire(weapon("PA", 3, source="a third")).events == [events.Strength(3, -1, 3, 0)]
    assert upkeep.end_turn(target.ship).ship.screen_rating == 2
    assert target.ship.losing(bits(1)).screen_rating == 0


def test_a_plasma_accelerator_drops_no_screen_that_is_set_against_missiles():
    target = Target(sized(2, "FS", "AP", "A", "A"), defence=against_missiles(1)).fire(weapon("PA", 3))
    assert (target.events, target.ship.missile_screening) == ([events.Strength(3, -1, 2, 0)], 3)


def test_one_ablative_armor_goes_in_a_turn_when_armor_is_breached():
    target = Target(sized(1, "AA", "AA"))
    assert target.fire(weapon("L", 4)).destroyed == set()
    assert target.fire(weapon("L", 5), 5).choice == ("owner", {1, 2})
    assert target.pick(1).fire(weapon("L", 5), 6).choice is None
    assert Target(upkeep.end_turn(target.ship).ship).fire(weapon("L", 5), 7).choice == ("owner", {2})


def test_ablative_armor_may_soak_a_whole_missile_which_is_no_breach():
    target = Target(sized(1, "AA", "AA", "PD")).fire(MISSILE, 1)
    assert (target.destroyed, target.choice) == ({1}, None)
    assert target.fire(weapon("L", 5), 6).choice == ("owner", {2})


def test_a_missile_on_another_box_costs_an_ablative_armor_too():
    target = Target(sized(1, "AA", "AA", "PD")).fire(MISSILE, None, 6, 5, 7)
    assert target.choice == ("owner", {1, 2})
    assert target.pick(2).fire(MISSILE, None, 8, 9).choice is None


def test_an_ablative_armor_that_the_missile_itself_takes_is_the_turns_loss():
    assert Target(sized(1, "AA", "C", "AA", "PD")).fire(MISSILE, None, 1, 2).choice == ("owner", {1})


def test_boarders_breach_no_armor():
    assert Target(sized(1, "AA")).fire(weapon("BP", 1), 5).choice is None


def test_a_field_ignores_holds_and_bursts():
    target = Target(sized(1, "AF", "A", "PD", tech="high"), running="field")
    assert target.fire(weapon("L", 1)).events == [events.Stopped("field")]
    assert target.fire(MISSILE).fire(weapon("L", 2)).fire(weapon("P", 9)).events == [events.Absorbed(4, 4)]
    # It holds 4, and armor is 2 at High tech: two other boxes go, picked in turn.
    assert target.fire(weapon("L", 2)).choice == ("owner", set(range(3, 11)))
    assert target.pick(3).choice[0] == "attacker"
    assert (target.pick(9).destroyed, target.choice, target.ship.wear.field_load) == ({1, 3, 9}, None, 0)
    assert target.fire(weapon("L", 3)).choice is not None


@pytest.mark.parametrize(("attack", "load"), [(MINE, 2), (weapon("KK", 4), 2), (weapon("K", -1), 2), (ram(0), 1)])
def test_a_field_counts_missiles_and_mines_as_2(attack, load):
    assert Target(sized(1, "AF", "PD"), running="field").fire(attack).ship.wear.field_load == load


def test_a_bursting_field_takes_inner_boxes_only_next_to_it_and_none_past_thick_armor():
    target = Target("AF\n(C)\nC\n(C)\nH", running="field").fire(MISSILE).fire(MISSILE)
    assert target.choice == ("owner", {2, 3, 5})
    target = Target("AF\nA\nA\nA\nH", running="field").fire(MISSILE).fire(MISSILE)
    assert (target.events, target.destroyed, target.choice) == ([events.FieldBurst(0)], {1}, None)


def test_a_field_does_not_stop_boarders():
    assert Target(sized(1, "AF"), running="field").fire(weapon("BP", 1)).choice is not None


def test_a_silent_ship_has_no_screens_field_or_dampers():
    for code, running in (("FS", "screens"), ("AF", "field"), ("ND", "dampers")):
        ship, attack = sized(1, code, "AP", "AM"), MISSILE if code == "ND" else weapon("L", 1)
        assert Target(ship, running=running).fire(attack).choice is None
        assert Target(ship, running=running, motion="silent").fire(attack).choice is not None
        assert Target(ship, running="none").fire(attack).choice is not None
        assert Target(ship, running=running, gone=(1,)).fire(attack).choice is not None


@pytest.mark.parametrize(("code", "stopped"), [("M", True), ("SM", True), ("DM", True), ("AMM", False), ("KK", False)])
def test_dampers_stop_nuclear_warheads_and_no_others(code, stopped):
    target = Target(sized(1, "ND", "AM"), running="dampers").fire(weapon(code, 4))
    assert (target.events == [events.Stopped("dampers")], target.choice is None) == (stopped, stopped)


def test_with_dampers_on_a_missile_rams_a_ship_that_cannot_move():
    # The dampers cost the Plasma Drive a point, which leaves thrust 0. A body of Size −1 on Size 1 is 10 − 1 − 2.
    target = Target(sized(1, "ND", "PD"), running="dampers").fire(MISSILE)
    assert target.events == [events.WarheadDamped(), events.Strength(7, 0, 0)]
    assert target.pick(5).choice == ("owner", {4, 6})


def test_dampers_stop_the_mines_that_follow_those_which_wrecked_the_engine():
    target = Target(sized(1, "ND", "C", "C", "PD", "PD"), running="dampers").fire(weapon("FM", 4), 4)
    assert target.fire(MINE).events == [events.Stopped("dampers")]


@pytest.mark.parametrize(("arc", "armor"), [("front", 1), ("side", 5), ("rear", 5)])
def test_each_orion_drive_is_2_armor_to_the_side_and_rear(arc, armor):
    ship = sized(3, "OD", "OD", "F", "A", tech="very-low")
    assert strength(in_play(ship), weapon("L", 5), arc).armor == armor
    assert in_play(ship, 1, 2).armor(arc) == 1


@pytest.mark.parametrize("attack", [MISSILE, MINE, weapon("KK", 20)])
def test_an_orion_drive_in_use_keeps_missiles_and_mines_off_the_stern_alone(attack):
    ship = sized(3, "OD", "OD", "F", "AM", "AM", tech="very-low")
    assert [Target(ship).fire(attack, arc=arc).choice is None for arc in ("front", "side", "rear")] == [
        False,
        False,
        True,
    ]
    assert Target(ship, gone=(3,)).fire(attack, arc="rear").choice is not None
    assert Target(ship, motion="drifting").fire(MISSILE, arc="rear").choice is not None
    assert Target(ship).fire(weapon("L", 20), arc="rear").choice is not None


def test_redundant_systems_stand_in_once_a_hit():
    target = Target(sized(1, "RS", "RS")).fire(weapon("P", 2), 6)
    assert target.choice == ("owner", {1, 2})
    assert (target.pick(1, 7).destroyed, target.choice) == ({1, 7}, None)
    assert target.fire(weapon("L", 1), 9, None).destroyed == {1, 7, 9}


def test_redundant_systems_that_were_kept_may_stand_in_later_in_the_hit():
    assert Target(sized(1, "RS")).fire(weapon("P", 2), 6, None, 7).choice == ("owner", {1})


def test_redundant_systems_stand_in_neither_for_their_own_kind_nor_for_ablative_armor():
    assert Target(sized(1, "RS", "RS")).fire(weapon("L", 1), 1).choice is None
    assert Target(sized(1, "AA", "RS", "PD")).fire(MISSILE, 1).choice is None
    assert Target(sized(1, "AA", "RS")).fire(weapon("L", 3), 5, None, 1).choice is None


def test_the_attacker_still_picks_the_splash_of_a_drive_that_the_owner_did_not_save():
    assert Target(sized(1, "RS", "C", "AM")).fire(weapon("L", 1), None, 3, None).choice == ("attacker", {2, 4})


def test_ablative_armor_and_redundant_systems_that_are_lost_do_nothing():
    assert Target(sized(1, "AA", "PD"), gone=(1,)).fire(MISSILE, 5).destroyed == {1, 5}
    assert Target(sized(1, "AA", "AA", "PD"), gone=(1,)).fire(MISSILE).choice == ("owner", {2})
    assert Target(sized(1, "RS"), gone=(1,)).fire(weapon("L", 1), 5).destroyed == {1, 5}
    assert Target(sized(1, "RS", "RS"), gone=(1,)).fire(weapon("L", 1), 5).choice == ("owner", {2})
