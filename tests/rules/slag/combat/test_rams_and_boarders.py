"""The rules under "Damage" for rams and boarding parties. The book's example comes first."""

import pytest

from rules.slag.combat import events
from rules.slag.combat.attacks import attack_of
from tests.rules.slag.targets import BOOK_SHIP, LAYERED, Target, in_play, ram, sized, weapon


def test_book_size_0_ramming_size_4_is_a_beam_of_6():
    assert ram(0).damage_to(4) == 6


def test_a_ram_picked_on_armor_uses_up_a_point():
    target = Target(sized(4, "A", "C", "A", "A", "A")).fire(ram(0))
    assert target.choice[0] == "attacker"
    assert target.pick(1).choice == ("owner", {2})
    assert (target.pick(2).destroyed, target.choice) == ({2}, None)


def test_a_larger_rammer_kills_if_anything_gets_through():
    assert Target(BOOK_SHIP).fire(ram(2)).ship.destroyed
    assert not Target(sized(2, *["A"] * 12)).fire(ram(3)).ship.destroyed


def test_a_rammers_antimatter_drive_adds_a_missile_hit_on_the_first_box():
    target = Target(BOOK_SHIP).fire(ram(0, antimatter=True), 3, 2)
    assert target.pick(3, 4, 6).destroyed == {2, 3, 4, 6}


def test_a_rammers_antimatter_drive_does_harm_though_armor_stops_the_ram():
    target = Target(sized(4, *["A"] * 6)).fire(ram(0, antimatter=True), 1)
    assert (target.destroyed, target.choice) == ({1}, ("attacker", {2}))
    assert Target(sized(4, *["A"] * 6)).fire(ram(0)).choice is None
    assert 9 in Target(sized(4, *["A"] * 5), gone=(9,)).fire(ram(0, antimatter=True)).choice[1]


@pytest.mark.parametrize(
    ("rammer", "reply"), [(0, None), (1, ram(1, True)), (2, ram(1, True)._replace(owner_picks=True))]
)
def test_a_smaller_rammer_dies_and_any_other_takes_the_targets_ram_drive_and_all(rammer, reply):
    target = Target(sized(1, "AM")).fire(ram(rammer))
    assert target.events[-1] == events.RammerHarmed(reply)
    assert target.ship.destroyed == (rammer == 2)


def test_a_larger_rammer_needs_only_strength_1():
    assert Target(sized(2, *["A"] * 11)).fire(ram(3)).ship.destroyed


def test_two_size_4_boarding_parties_take_one_box_of_the_attackers_choice_past_intruder_defense():
    raider = in_play(sized(4, "BP", "BP"))
    target = Target(sized(4, "ID")).fire(attack_of(raider, 0))
    assert (target.events[0].total, target.choice[0]) == (4 + 4 - 5 - 2, "attacker")
    assert (target.pick(7).destroyed, target.choice) == ({7}, None)


def test_the_attacker_picks_every_box_for_boarders_from_the_outside_in_and_never_armor():
    target = Target(BOOK_SHIP).fire(weapon("BP", 4))
    assert target.choice == ("attacker", {1, 2, 5, 6, 9, 10})
    assert target.pick(6).choice == ("attacker", {4, 7, 9})
    assert target.pick(7).choice == ("attacker", {4})
    assert (target.pick(4).destroyed, target.choice) == ({4, 6, 7}, None)
    assert Target(LAYERED).fire(weapon("BP", 9), 5).choice == ("attacker", {1, 2, 4, 6, 9, 10})


def test_boarders_pass_through_wreckage_at_a_point_a_box():
    assert Target(BOOK_SHIP, gone=(7,)).fire(weapon("BP", 3), 6).choice == ("attacker", {4, 7, 9})
    assert Target(BOOK_SHIP, gone=(7,)).fire(weapon("BP", 2), 6).choice == ("attacker", {4, 9})
    assert Target(BOOK_SHIP, gone=(3,)).fire(weapon("BP", 3), 2).choice == ("attacker", {1, 3, 4, 5})


def test_defenders_take_their_strength_off_while_they_work():
    # Size 1: Intruder Defense has strength 2, and Boarding Parties 1.
    assert Target(sized(1, "ID", "BP")).fire(weapon("BP", 3)).choice is None
    assert Target(sized(1, "ID", "BP")).fire(weapon("BP", 4), 5).choice is None
    assert Target(sized(1, "ID", "BP"), gone=(2,)).fire(weapon("BP", 3)).choice is not None
    assert Target(sized(0, "BP", tech="very-low")).fire(weapon("BP", 0)).choice is None


def test_boarders_may_start_on_armor_that_is_wreckage():
    assert 3 in Target(BOOK_SHIP, gone=(3,)).fire(weapon("BP", 2)).choice[1]


def test_boarders_take_as_many_boxes_as_their_strength_and_none_twice():
    # Size 4 takes 2 from the strength.
    target = Target(LAYERED).fire(weapon("BP", 6), 1, 2, 3)
    assert target.choice == ("attacker", {6, 7, 8})
    assert (target.pick(6).destroyed, target.choice) == ({1, 2, 3, 6}, None)
    assert Target(LAYERED).fire(weapon("BP", 9), 1, 2, 3).choice == ("attacker", {6, 7, 8})
    assert Target(LAYERED).fire(weapon("BP", 9), 2, 6).choice == ("attacker", {10, 11, 12})


def test_a_rammers_drive_strikes_once():
    assert Target(sized(4, *["A"] * 6)).fire(ram(0, antimatter=True), 1, 2).choice is None
