"""The rules under "Damage" for guns and beams, and those that every hit shares. The book's examples come first."""

import pytest

from rules.slag.combat import events
from rules.slag.combat.impact import strength
from rules.slag.combat.steps import PASS, FirstBox
from rules.slag.model import SlagHouseRules
from tests.rules.slag.targets import BOOK_SHIP, LAYERED, MISSILE, Target, design, in_play, ram, sized, weapon


def test_book_particle_beam_3_destroys_the_box_picked():
    target = Target(BOOK_SHIP).fire(weapon("P", 3), 6)
    assert (target.destroyed, target.choice) == ({6}, None)


def test_book_particle_beam_3_picked_on_armor_lets_the_attacker_choose():
    target = Target(BOOK_SHIP).fire(weapon("P", 3), 3)
    assert (target.destroyed, target.choice) == (set(), ("attacker", {2, 6}))


def test_book_particle_beam_6_goes_in_and_comes_out():
    target = Target(BOOK_SHIP).fire(weapon("P", 6), 6)
    assert target.choice == ("attacker", {4, 7, 9})
    assert target.pick(7).choice == ("owner", {5, 9})
    assert (target.pick(9).destroyed, target.choice) == ({6, 7, 9}, None)


def test_externals_are_adjacent_across_a_gap_but_not_across_the_midline():
    target = Target("C . . C\nC C C C\nC . . H\n. . . .\nC . . C")
    assert target.adjacent((0, 0)) == {(0, 3), (1, 0), (1, 1)}
    assert target.adjacent((4, 0)) == {(4, 3), (2, 0)}
    assert Target("C\n.\nH").adjacent((0, 0)) == set()


def test_inner_boxes_are_not_adjacent_across_a_gap_and_pods_leave_one():
    assert Target("(C) . C\n.  .  .\nC  .  H").adjacent((0, 0)) == set()
    assert Target("C FP C\n. . .\nC . H").adjacent((0, 0)) == {(0, 2)}


@pytest.mark.parametrize(
    ("arc", "boxes"), [("front", {1, 2, 3, 5}), ("rear", {6, 8, 9, 10}), ("side", {1, 2, 3, 5, 6, 8, 9, 10})]
)
def test_the_first_box_is_external_and_faces_the_shot(arc, boxes):
    assert Target(BOOK_SHIP).fire(weapon("L", 3), arc=arc).choice == ("owner", boxes)


def test_the_other_half_opens_once_only_armor_is_left():
    target = Target(BOOK_SHIP, gone=(1, 2, 5)).fire(weapon("L", 3), arc="front")
    assert target.choice == ("owner", {3, 6, 8, 9, 10})
    assert Target(BOOK_SHIP, gone=(1, 2, 5)).fire(MISSILE, arc="front").choice == ("owner", {3, 6, 8, 9, 10})


def test_an_inner_box_is_first_only_when_all_round_it_is_destroyed():
    grid = ". C .\nC (H) C\n. C C"
    assert Target(grid, gone=(1, 2, 4, 5)).fire(weapon("L", 1)).choice == ("owner", {6})
    assert Target(grid, gone=(1, 2, 4, 5, 6)).fire(weapon("L", 1)).choice == ("owner", {3})


def test_the_attacker_may_pick_a_destroyed_box_and_the_owner_may_not():
    target = Target(BOOK_SHIP, gone=(6,)).fire(weapon("P", 6))
    assert 6 not in target.choice[1]
    assert target.pick(None, 6).choice == ("owner", {4, 7, 9})


def test_the_attacker_picking_armor_passes_the_choice_back():
    assert Target(BOOK_SHIP).fire(weapon("L", 3), None, 3).choice == ("owner", {2, 6})


def test_armor_with_nothing_intact_beside_it_cannot_waste_a_hit():
    assert 3 not in Target(BOOK_SHIP, gone=(2, 6)).fire(weapon("L", 3)).choice[1]


@pytest.mark.parametrize(
    ("attack", "total"),
    [
        (weapon("L", 9), 9 - 2 - 3 - 2),
        (weapon("G", 9), 9 - 2 - 1 - 1),
        (weapon("R", 9), 9 - 2 - 3),
        (ram(4), 14 - 3),
        (weapon("BP", 9), 9 - 2),
    ],
)
def test_strength_against_size_4_with_armor_3_and_two_screens(attack, total):
    assert strength(in_play(sized(4, "A", "A", "A", "FS", "FS", "AP")), attack, "side").total == total


def test_strength_0_does_nothing():
    target = Target(BOOK_SHIP).fire(weapon("L", 2))
    assert (target.destroyed, target.choice) == (set(), None)


def test_a_laser_takes_one_box_however_strong():
    assert Target(BOOK_SHIP).fire(weapon("L", 20), 6).choice is None


def test_a_graser_takes_a_second_box_at_strength_2_and_never_a_third():
    assert Target(BOOK_SHIP).fire(weapon("G", 2), 6).choice is None
    assert Target(BOOK_SHIP).fire(weapon("G", 3), 6).choice == ("attacker", {4, 7, 9})
    assert Target(BOOK_SHIP).fire(weapon("G", 20), 6, 7).choice is None


def test_a_beam_on_the_surface_takes_two_boxes_at_most():
    assert Target(BOOK_SHIP).fire(weapon("P", 20), 6, 9).choice is None


def test_a_beam_goes_down_to_the_core_and_out_a_layer_a_step():
    target = Target(LAYERED).fire(weapon("P", 20), 2, 6)
    assert target.choice == ("owner", {1, 3, 5, 7, 11})
    assert target.pick(11).choice == ("attacker", {10, 12, 16})
    assert target.pick(16).choice == ("owner", {15, 17, 19, 20, 21})
    assert (target.pick(20).destroyed, target.choice) == ({2, 6, 11, 16, 20}, None)


def test_a_beam_that_is_leaving_cannot_turn_inward_again():
    two_cores = "C C C C C C\nC (C) [C] (C) [C] C\nC C C C C H"
    assert Target(two_cores).fire(weapon("P", 20), 7, 8, 9, 10).choice == ("owner", {3, 4, 5, 15, 16, 17})


def test_a_beam_stops_when_its_strength_is_spent_and_never_takes_a_box_twice():
    # Size 4 takes 2 from the damage.
    assert Target(LAYERED).fire(weapon("P", 4), 2, 6).choice is None
    assert Target(LAYERED).fire(weapon("P", 5), 2, 6, 11).choice is None
    assert 2 not in Target(LAYERED, gone=(1, 3, 5, 7, 11)).fire(weapon("P", 20), 2, 6).choice[1]


def test_only_the_attacker_sends_a_beam_through_wreckage_and_only_if_it_can_go_on():
    assert Target(BOOK_SHIP, gone=(7, 9)).fire(weapon("P", 5), 6).choice == ("attacker", {4, 7})
    assert Target(BOOK_SHIP, gone=(7, 9)).fire(weapon("P", 4), 6).choice == ("attacker", {4})
    assert Target(LAYERED, gone=(1, 3, 5, 6, 7)).fire(weapon("P", 9), None, 2).choice == ("attacker", {6})
    assert Target(BOOK_SHIP, gone=(6,)).fire(weapon("L", 3), None).choice == ("attacker", {1, 2, 3, 5, 8, 9, 10})
    assert Target(BOOK_SHIP, gone=(6,)).fire(weapon("P", 4), 3).choice == ("attacker", {2, 6})
    assert Target(BOOK_SHIP, gone=(6,)).fire(weapon("L", 3), 3).choice == ("attacker", {2})


def test_armor_that_is_destroyed_is_wreckage_like_any_other():
    assert Target(BOOK_SHIP, gone=(3,)).fire(weapon("P", 3), None, 3).choice == ("owner", {2, 4, 6, 7})


def test_armor_shelters_an_inner_box_only_from_an_explosion():
    assert 4 in Target(BOOK_SHIP, gone=(2, 5, 6)).fire(weapon("L", 3)).choice[1]
    assert 4 in Target(BOOK_SHIP, gone=(2, 5, 6)).fire(ram(0)).choice[1]
    assert 4 not in Target(BOOK_SHIP, gone=(2, 5, 6)).fire(MISSILE).choice[1]


def test_a_core_box_is_sheltered_by_both_layers_outside_it():
    assert 11 not in Target(LAYERED, gone=(6, 10, 12, 16)).fire(weapon("L", 3)).choice[1]
    assert 11 in Target(LAYERED, gone=(5, 6, 7, 10, 12, 15, 16, 17)).fire(weapon("L", 3)).choice[1]


def test_a_hit_finds_the_torch_fed_by_the_pod_that_it_takes():
    target = Target("C\nH\nFT\nFP").fire(MISSILE)
    assert target.events == [events.PodLost(3), events.Blast(attacker_picks=False, strikes_twice=False)]


def test_a_hit_ends_when_the_last_hull_goes():
    target = Target("C\nH\nC").fire(weapon("P", 5), 2)
    assert (target.choice, target.events[-1]) == (None, events.ShipDestroyed())


def test_every_hit_takes_a_pod_even_one_that_armor_stops_but_boarders_take_none():
    target = Target("A . .\nH . .\nFT FP FP")
    assert target.fire(weapon("L", 1)).destroyed == {5}
    assert target.fire(weapon("BP", 0)).destroyed == {5}
    assert target.fire(weapon("L", 1)).fire(weapon("L", 1)).destroyed == {4, 5}


def test_each_pick_reports_what_it_did():
    def picks(target):
        return [(it.player, it.box, it.forced, it.spared) for it in target.events if isinstance(it, events.Picked)]

    target = Target("A\nAM\nRS\nH").fire(weapon("L", 3), 1, 2, None)
    assert picks(target) == [("owner", 0, False, "unharmed"), ("attacker", 1, True, None), ("owner", PASS, False, None)]
    assert (type(target.events[1].step), target.events[-1]) == (FirstBox, events.BoxDestroyed(1, explodes=True))
    target = Target(BOOK_SHIP, gone=(6,)).fire(weapon("P", 4), None, 6, 7)
    assert picks(target)[1:] == [("attacker", 5, False, "already lost"), ("owner", 6, False, None)]
    assert target.events[-1] == events.BoxDestroyed(6, explodes=False)


def test_events_tell_one_box_from_those_after_it():
    target = Target("A\nC\nC\nAM\nH", gone=(3,)).fire(weapon("L", 3), 1, 2)
    assert (target.events[1].spared, target.events[-1]) == ("unharmed", events.BoxDestroyed(1, explodes=False))
    target = Target("RS\nC\nH").fire(weapon("L", 3), 2, 1)
    assert [it.spared for it in target.events[1:3]] == [None, None]
    assert Target(BOOK_SHIP).fire(weapon("BP", 1)).events == [events.Strength(1, 0, 0, boarding=True)]


def test_an_inner_box_is_bared_whatever_else_is_lost():
    assert 4 in Target(BOOK_SHIP, gone=(1, 2, 5, 6, 10)).fire(weapon("L", 3)).choice[1]


def test_armor_hands_a_hit_on_only_to_what_is_not_armor_and_only_in_the_half_that_faces_it():
    assert Target("A\nA\nC\nH").fire(weapon("L", 3)).choice == ("owner", {2, 3, 4})
    assert Target("A\nA\nC\nH").fire(weapon("L", 3), 2).choice == ("attacker", {3})
    assert Target("A\nA\nC\nH").fire(weapon("L", 3), arc="rear").choice == ("owner", {3, 4})
    assert Target("C\nA\nC\nH", gone=(1,)).fire(weapon("L", 3), 2).choice == ("attacker", {3})


def test_the_owner_sends_a_beam_only_into_intact_boxes():
    assert Target(BOOK_SHIP, gone=(7,)).fire(weapon("P", 6), None, 6).choice == ("owner", {4, 9})


def test_a_beams_last_point_is_not_wasted_on_wreckage():
    assert Target("C\nC\nC\nH", gone=(1,)).fire(weapon("P", 2), 2).choice == ("attacker", {3})


def test_a_beam_goes_in_only_one_layer_a_step():
    assert Target("C\n[C] (C)\nH").fire(weapon("P", 5), 1).choice == ("attacker", {3})


def armored_hull(grid):
    house = SlagHouseRules.of(systems=[{"code": "AH", "acts_like": "H", "armor": 1}])
    return Target(design(grid, house_rules=house))


def test_a_house_hull_with_armor_stops_weak_guns_and_falls_to_strong_ones():
    assert armored_hull("AH").fire(weapon("L", 1)).choice is None
    assert armored_hull("AH").fire(weapon("L", 2), 1).ship.destroyed


def test_a_house_hull_with_armor_is_no_armor_to_a_beam_or_a_splash():
    assert armored_hull("C AH").fire(weapon("P", 3), 1, 2).ship.destroyed
    assert armored_hull("C AH").fire(weapon("M"), 1, 2).ship.destroyed


def test_the_next_hit_finds_the_rating_that_a_house_hull_took_with_it():
    target = armored_hull("AH H C").fire(weapon("L", 2), 1)
    assert target.fire(weapon("L", 1), 3).destroyed == {1, 3}


def test_a_coup_de_grace_may_start_on_any_external_box_destroyed_or_not():
    hulk = Target(BOOK_SHIP, gone=(6, 10)).fire(weapon("P", 6, coup_de_grace=True), arc="front")
    assert hulk.choice == ("attacker", {1, 2, 5, 6, 9, 10})
    assert 7 in hulk.pick(6).choice[1]
