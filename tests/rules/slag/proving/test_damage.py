"""The rules under "Damage": the book's examples first, then each sentence."""

import pytest

from catalog.slag import TECH_LEVELS
from rules.slag.proving.attacks import attacks_of, ram, standard_attack
from rules.slag.proving.condition import Wear
from rules.slag.ship import Ship
from tests.rules.slag.proving.ships import BOOK_SHIP, Target, design, sized, weapon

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
    assert target.lost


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
    ("attack", "strength"),
    [
        (weapon("L", 9), 9 - 2 - 3 - 2),
        (weapon("G", 9), 9 - 2 - 1 - 1),
        (weapon("R", 9), 9 - 2 - 3),
        (ram(4), 14 - 3),
        (weapon("BP", 9), 9 - 2),
    ],
)
def test_strength_against_size_4_with_armor_3_and_two_screens(attack, strength):
    target = Target(sized(4, "A", "A", "A", "FS", "FS", "AP")).fire(attack)
    assert target.hit.strength(target.state).total == strength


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


@pytest.mark.parametrize(("size", "splash"), [(0, 3), (1, 3), (2, 2), (3, 2), (4, 1), (5, 1), (6, 0), (9, 0)])
def test_splash_shrinks_with_size(size, splash):
    target = Target(design(". C .\nC C C\n. H ." + "\n. H ." * 5 * size)).fire(MINE, 3)
    while target.choice:
        target.pick(min(target.choice[1]))
    assert len(target.destroyed) == 1 + splash


def test_from_size_2_splash_stays_on_one_layer():
    assert Target(LAYERED).fire(MINE, 2).choice == ("owner", {1, 3})


def test_a_missile_destroys_armor_that_it_hits_and_armor_soaks_splash():
    assert Target(BOOK_SHIP).fire(MISSILE, 3, 4, 6).destroyed == {3, 4, 6}
    target = Target(". C .\nA C A\n. C .\n. H .\n. PD .").fire(MISSILE, 3, 2, 4, 1)
    assert (target.destroyed, target.choice) == ({1, 3}, None)


def test_a_mine_never_strikes_twice_and_leaves_the_owner_the_choice():
    target = Target(BOOK_SHIP, gone=(10,)).fire(MINE)
    assert target.choice[0] == "owner"
    assert target.pick(6, 3, 7).choice is None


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
    assert Target(BOOK_SHIP).fire(ram(2)).lost
    assert not Target(sized(2, *["A"] * 12)).fire(ram(3)).lost


def test_a_rammers_antimatter_drive_adds_a_missile_hit_on_the_first_box():
    target = Target(BOOK_SHIP).fire(ram(0, antimatter=True), 3, 2)
    assert target.pick(3, 4, 6).destroyed == {2, 3, 4, 6}


def test_boarders_go_from_the_outside_in_past_armor():
    target = Target(BOOK_SHIP).fire(weapon("BP", 3), 6, 7)
    assert target.choice == ("owner", {4})


def test_defenders_take_their_strength_off():
    # Size 1: Intruder Defense has strength 2, and Boarding Parties 1.
    assert Target(sized(1, "ID", "BP")).fire(weapon("BP", 3)).choice is None
    assert Target(sized(1, "ID", "BP")).fire(weapon("BP", 4), 5).choice is None


def test_a_destroyed_antimatter_drive_explodes_and_sets_off_the_next():
    target = Target("H\nC\nC\nAM\nAM").fire(weapon("L", 1), 5, 4, 3)
    assert (target.destroyed, target.choice) == ({3, 4, 5}, None)


def test_a_drive_that_was_shut_down_neither_pushes_nor_explodes():
    target = Target("H\nC\nAM")
    target.state = target.state._replace(wear=Wear(spent=0b100))
    assert target.thrust == 0
    assert target.fire(weapon("L", 1), 3).choice is None


def test_a_loaded_antimatter_rack_explodes_with_no_damage_modifier():
    assert Target(sized(6, "C", "AMM")).fire(weapon("L", 9), 2, 1, 3).destroyed == {1, 2, 3}
    assert Target(sized(6, "C", "AM")).fire(weapon("L", 9), 2).choice is None


def test_a_bay_explodes_only_with_an_antimatter_craft_in_it():
    assert Target("FB\nC\nH").fire(weapon("L", 1), 1).choice is None
    assert Target("FB\nC\nH").fire(weapon("L", 1), 1, armed_bays=True).choice == ("owner", {2})


def test_a_spine_weapon_is_out_with_any_box_of_its_group():
    condition = Target("(Ps:a)\n(AP:a)\nH").condition
    assert (condition.can_fire(0), condition.can_fire(0b10)) == (True, False)


def test_every_hit_takes_a_pod_and_an_unfed_torch_stops():
    target = Target("A\nH\nFT\nFP")
    assert target.thrust == 3
    assert target.fire(weapon("L", 1)).state.wear.pods_lost == 1
    assert target.thrust == 0


def test_thrust_counts_only_working_engines_and_size_stays():
    ship = sized(2, "AG", "AP", "PD", "FT", "F")
    assert [Target(ship, gone=gone).thrust for gone in ((), (2,), (5,), (3, 5), (1, 4))] == [6, 3, 3, 1, 0]


def test_sensors_and_armor_follow_the_damage():
    condition = Target(sized(3, "S", "B", "A", "AA", "AI")).condition
    assert [condition.sensors(dead) for dead in (0, 0b1, 0b10, 0b10000)] == [3, -2, 1, 1]
    assert [condition.armor(dead) for dead in (0, 0b100, 0b1000)] == [3, 2, 1]


def test_screens_need_an_ap():
    assert Target(sized(1, "FS", "AP")).fire(weapon("L", 1)).choice is None
    assert Target(sized(1, "FS", "AP"), gone=(2,)).fire(weapon("L", 1)).choice is not None


def test_a_screen_stops_size_plus_1_missiles_and_is_then_no_armor():
    target = Target(sized(1, "FS", "AP", "PD"), defence="missile-screens")
    assert target.fire(MISSILE).fire(MISSILE).choice is None
    assert target.fire(MISSILE).choice is not None
    assert Target(sized(1, "FS", "AP"), defence="missile-screens").fire(weapon("L", 1)).choice is not None


def test_one_ablative_armor_goes_in_a_turn_when_armor_is_breached():
    target = Target(sized(1, "AA", "AA"))
    assert target.fire(weapon("L", 4)).destroyed == set()
    assert target.fire(weapon("L", 5), 5).choice == ("owner", {1, 2})
    assert target.pick(1).fire(weapon("L", 5), 6).choice is None


def test_ablative_armor_may_soak_a_whole_missile():
    assert (Target(sized(1, "AA", "PD")).fire(MISSILE, 1).destroyed) == {1}
    assert Target(sized(1, "AA", "PD")).fire(MISSILE, None, 5, 4, 6).destroyed == {4, 5, 6}


def test_a_field_ignores_holds_and_bursts():
    target = Target(sized(1, "AF", "A", tech="high"), defence="field")
    assert target.fire(weapon("L", 1)).state.wear.field_load == 0
    assert target.fire(MISSILE).fire(weapon("L", 2)).fire(weapon("P", 9)).state.wear.field_load == 4
    # It holds 4, and armor is 2 at High tech: two other boxes go, picked in turn.
    assert target.fire(weapon("L", 2)).choice == ("owner", set(range(3, 11)))
    assert target.pick(3).choice[0] == "attacker"
    assert (target.pick(9).destroyed, target.choice) == ({1, 3, 9}, None)


def test_dampers_stop_nuclear_warheads_but_not_antimatter():
    ship = sized(1, "ND", "AM")
    assert Target(ship, defence="dampers").fire(MISSILE).choice is None
    assert Target(ship, defence="dampers").fire(weapon("AMM")).choice is not None


def test_with_dampers_on_a_missile_rams_a_ship_that_cannot_move():
    # The dampers cost the Plasma Drive a point, which leaves thrust 0.
    target = Target(sized(1, "ND", "PD"), defence="dampers").fire(MISSILE, 5)
    assert target.choice == ("owner", {4, 6})


def test_orion_drives_armor_the_side_and_rear_and_keep_missiles_off_the_stern():
    ship = sized(3, "OD", "OD", "F", tech="very-low")
    assert Target(ship).fire(weapon("L", 5), arc="front").choice is not None
    assert Target(ship).fire(weapon("L", 5), arc="side").choice is None
    assert Target(ship).fire(MISSILE, arc="rear").choice is None
    assert Target(ship, gone=(3,)).fire(MISSILE, arc="rear").choice is not None


def test_redundant_systems_stand_in_once_a_hit():
    target = Target(sized(1, "RS", "RS")).fire(weapon("P", 2), 6)
    assert target.choice == ("owner", {1, 2})
    assert (target.pick(1, 7).destroyed, target.choice) == ({1, 7}, None)
    assert target.fire(weapon("L", 1), 9, None).destroyed == {1, 7, 9}


def test_a_plasma_accelerator_that_beats_the_screens_drops_one():
    target = Target(sized(2, "FS", "FS", "AP", "A", "A"))
    assert target.fire(weapon("PA", 2)).state.wear.screens_down == 0
    assert target.fire(weapon("PA", 3)).state.wear.screens_down == 1


@pytest.mark.parametrize(
    ("code", "mount", "damage"),
    [
        ("L", "standard", 7),
        ("P", "spine", 8),
        ("G", "array", 2),
        ("R", "spine", 1),
        ("KK", "standard", 4),
        ("K", "standard", 5),
    ],
)
def test_weapons_of_a_size_4_high_tech_attacker_against_size_3(code, mount, damage):
    assert standard_attack(code, 4, TECH_LEVELS["high"], mount).damage_to(3) == damage


def test_a_house_weapon_hits_as_a_laser():
    ship = Ship(design("ZAP\nH", house_rules={"systems": [{"code": "ZAP", "damage": 4}]}))
    assert [(attack.effect, attack.power) for attack in attacks_of(ship)] == [("laser", 4), ("ram", 0)]
