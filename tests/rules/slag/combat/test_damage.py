"""The rules under "Damage": the book's examples first, then each sentence."""

import pytest

from rules.slag.combat import events
from rules.slag.combat.attacks import attack_of
from rules.slag.combat.impact import strength
from rules.slag.combat.steps import PASS, FirstBox, Splash
from rules.slag.model import SlagHouseRules
from tests.rules.slag.targets import BOOK_SHIP, Target, design, in_play, ram, sized, weapon
from tests.ships import stock

MISSILE, MINE = weapon("M"), weapon("SM")
LAYERED = """
    .   C   C   C   .
    C   C  (C)  C   C
    C  (C) [H] (C)  C
    C   C  (C)  C   C
    .   C   PD  H   .
"""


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


def test_book_size_0_ramming_size_4_is_a_beam_of_6():
    assert ram(0).damage_to(4) == 6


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


def test_a_hit_finds_the_torch_fed_by_the_pod_that_it_takes():
    target = Target("C\nH\nFT\nFP").fire(MISSILE)
    assert target.events == [events.PodLost(3), events.Blast(attacker_picks=False, strikes_twice=False)]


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


def test_boarders_may_start_on_armor_that_is_wreckage():
    assert 3 in Target(BOOK_SHIP, gone=(3,)).fire(weapon("BP", 2)).choice[1]


def test_the_owner_sends_a_beam_only_into_intact_boxes():
    assert Target(BOOK_SHIP, gone=(7,)).fire(weapon("P", 6), None, 6).choice == ("owner", {4, 9})


def test_a_beams_last_point_is_not_wasted_on_wreckage():
    assert Target("C\nC\nC\nH", gone=(1,)).fire(weapon("P", 2), 2).choice == ("attacker", {3})


def test_a_beam_goes_in_only_one_layer_a_step():
    assert Target("C\n[C] (C)\nH").fire(weapon("P", 5), 1).choice == ("attacker", {3})


def test_boarders_take_as_many_boxes_as_their_strength_and_none_twice():
    # Size 4 takes 2 from the strength.
    target = Target(LAYERED).fire(weapon("BP", 6), 1, 2, 3)
    assert target.choice == ("attacker", {6, 7, 8})
    assert (target.pick(6).destroyed, target.choice) == ({1, 2, 3, 6}, None)
    assert Target(LAYERED).fire(weapon("BP", 9), 1, 2, 3).choice == ("attacker", {6, 7, 8})
    assert Target(LAYERED).fire(weapon("BP", 9), 2, 6).choice == ("attacker", {10, 11, 12})


def test_a_splash_takes_no_pod_and_no_more_than_its_count():
    assert Target("C FP\nC\nH\nPD\nFT FP").fire(MISSILE, 1).choice == ("owner", {2})
    assert Target(sized(4, "C", "C", "C", "AM", "AM")).fire(MISSILE, 2, 3).choice is None


def test_a_rammers_drive_strikes_once():
    assert Target(sized(4, *["A"] * 6)).fire(ram(0, antimatter=True), 1, 2).choice is None


def test_a_second_strike_finds_what_the_splash_laid_bare_and_only_what_lies_further_in():
    assert Target("C\nC\n(C)\nH").fire(MISSILE, 1, 2).choice == ("attacker", {3})
    # From an inner first box, the inner box beside it is not further in, and the first box is not struck again.
    assert Target("C\n(C)\n(C)\nH\nC", gone=(1,)).fire(MISSILE, 2, 3).choice == ("attacker", {2})
    assert Target("(C)\n(C)\n[C]\nH").fire(MISSILE, 1, 2).choice == ("attacker", {3})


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


def test_a_coup_de_grace_is_still_one_when_dampers_turn_its_missile_into_a_ram():
    hulk = Target("Q ND H C", running="dampers").fire(weapon("M", coup_de_grace=True), arc="front")
    assert hulk.choice == ("attacker", {1, 2, 3, 4})


def test_a_mine_that_bursts_a_field_and_wrecks_the_engines_does_not_spare_the_ship_the_rest():
    target = Target("AF PD C C H", running="field").fire(MINE).fire(MINE, 2, 3)
    assert target.destroyed == {1, 2, 3}
    assert target.fire(MINE).choice == ("owner", {4, 5})


def test_a_coup_de_grace_may_start_on_any_external_box_destroyed_or_not():
    hulk = Target(BOOK_SHIP, gone=(6, 10)).fire(weapon("P", 6, coup_de_grace=True), arc="front")
    assert hulk.choice == ("attacker", {1, 2, 5, 6, 9, 10})
    assert 7 in hulk.pick(6).choice[1]
