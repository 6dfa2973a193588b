"""What a damaged ship answers for itself, and what it attacks with."""

import pytest

from catalog.slag import RAM, SYSTEMS, TECH_LEVELS
from rules.slag.combat.attacks import attack_of, attacks_of, ram_by, standard_attack
from rules.slag.combat.in_play import Defence, Wear, defences_of
from rules.slag.model import HouseSystem, SlagHouseRules
from tests.rules.slag.targets import bits, design, in_play, ram, sized, weapon


def test_thrust_counts_only_working_engines_and_size_stays():
    ship = sized(2, "AG", "AP", "PD", "FT", "F")
    assert [in_play(ship, *gone).thrust for gone in ((), (2,), (5,), (3, 5), (1, 4))] == [6, 3, 3, 1, 0]


def test_thrust_is_that_of_the_size_with_the_pods_that_are_left():
    ship = design("C\nC\nH\nFT FP\nF")
    assert [(it.size_with_pods, it.thrust) for it in (in_play(ship), in_play(ship, 6))] == [(1, 2), (0, 3)]
    assert [in_play(ship, *gone).engine_points for gone in ((5,), (5, 6))] == [3, 0]


def test_each_torch_and_antigrav_drive_needs_a_feed_of_its_own():
    assert in_play(sized(1, "FT", "FT", "F")).engine_points == 3
    assert in_play(sized(1, "AG", "AG", "AP")).engine_points == 3
    assert in_play(sized(1, "FT", options=["atmosphere-only"])).engine_points == 3
    assert in_play(sized(2, "FT", options=["atmosphere-only"])).engine_points == 0


def test_short_fuel_goes_to_orion_drives_and_then_to_the_strongest_torch():
    assert in_play(sized(3, "FT", "OD", "OD", "F", tech="very-low")).engine_points == 6
    assert in_play(sized(3, "FT", "OD", "OD", "F", "F", tech="very-low")).engine_points == 8
    assert in_play(sized(3, "FT", "OD", "F", tech="high")).engine_points == 3
    assert in_play(design("OD\nFT FP\nH", tech="very-low")).engine_points == 2
    mixed = sized(1, "FT", "FT", "FT", "F")
    boxes = [box.but(tech=tech) for box, tech in zip(mixed.boxes, ("low", "high"), strict=False)]
    assert in_play(mixed.but(boxes=(*boxes, *mixed.boxes[2:]))).engine_points == 4


def test_aps_that_power_nothing_else_go_to_antigrav():
    ship = sized(3, "AG", "AP", "AP", "AP", "FS")
    assert [in_play(ship, running=running).engine_points for running in ("screens", "none")] == [4, 5]
    assert in_play(sized(1, "PD", "AP")).engine_points == 2
    assert not in_play(sized(2, "PD", "AP")).can_move


def test_a_ship_can_move_if_lowering_its_screens_would_let_it():
    ship = in_play(sized(3, "AG", "AP", "AP", "FS"))
    assert (ship.thrust, ship.can_move, ship.losing(bits(3)).can_move) == (0, True, False)


def test_a_plasma_accelerator_is_no_engine_while_any_box_of_its_group_is_lost():
    ship = design("(PA:a)\n(AP:a)\nH")
    assert [in_play(ship, *gone).engine_points for gone in ((), (2,))] == [2, 0]


def test_a_base_has_no_thrust():
    base = in_play(sized(0, "(PA)", role="base"))
    assert (base.thrust, base.can_move) == (0, False)


@pytest.mark.parametrize(
    ("codes", "off", "on"),
    [
        (("PD", "FT", "F"), 7, 5),
        (("AM",), 4, 4),
        (("AG", "AP"), 4, 0),
        (("AG", "AP", "AP"), 5, 3),
        (("AG", "PD"), 3, 2),
    ],
)
def test_dampers_cost_an_ap_and_a_point_from_each_engine_but_antimatter(codes, off, on):
    ship = sized(0, *codes, "ND", tech="high")
    assert [in_play(ship, running=running).thrust for running in ("none", "dampers")] == [off, on]


def test_dampers_take_no_engine_below_0():
    assert in_play(sized(0, "(PA)", "AM", "ND", tech="low"), running="dampers").engine_points == 2


def test_sensors_and_armor_follow_the_damage():
    ship = sized(3, "S", "B", "A", "AA", "AI")
    assert [in_play(ship, *gone).sensors() for gone in ((), (1,), (2,), (5,))] == [3, -2, 1, 1]
    assert [in_play(ship, *gone).armor() for gone in ((), (3,), (4,))] == [3, 2, 1]
    backed_up = sized(3, "S", "B", "AC", "SS")
    assert [in_play(backed_up, *gone).sensors(spine=True) for gone in ((), (4,), (2, 4), (2, 3, 4))] == [5, 3, 2, 1]


def test_silence_halves_sensors_but_never_improves_them():
    assert [in_play(sized(5, "S", "B", "SS"), *gone, motion="silent").sensors() for gone in ((), (1,))] == [2, -2]


def test_a_spine_weapon_is_out_with_any_box_of_its_group():
    ships = [in_play("(Ps:a)\n(AP:a)\nH\nC", *gone) for gone in ((4,), (2,))]
    assert [(ship.can_fire, ship.weapons) for ship in ships] == [(True, [0]), (False, [])]
    assert in_play("P:a\n(AP:a)\nH", 2).can_fire


@pytest.mark.parametrize("tech", ["medium", "very-low"])
def test_boarders_of_size_0_have_no_strength_and_never_less(tech):
    assert in_play(sized(0, "BP", tech=tech)).strength_of("BP") == 0


@pytest.mark.parametrize(("code", "fires"), [("L", True), ("M", True), ("SM", True), ("BP", False), ("SD", False)])
def test_guns_and_racks_count_as_firing(code, fires):
    assert in_play(sized(0, code)).can_fire == fires


def test_a_ship_runs_one_defence_and_may_split_its_screens_any_way():
    splits = [Defence("screens", screens) for screens in (0, bits(1), bits(1, 2))]
    assert defences_of(in_play(sized(2, "FS", "FS", "AF", "ND")).board) == [
        *splits,
        Defence("field"),
        Defence("dampers"),
    ]
    assert defences_of(in_play(sized(0)).board) == [Defence("none")]


@pytest.mark.parametrize(
    ("code", "mount", "damage"),
    [
        ("L", "standard", 7),
        ("P", "spine", 8),
        ("G", "array", 2),
        ("R", "spine", 1),
        ("PA", "spine", 5),
        ("KK", "standard", 4),
        ("K", "standard", 5),
        ("KM", "standard", 3),
        ("BP", "standard", 5),
        ("M", "standard", 0),
    ],
)
def test_weapons_of_a_size_4_high_tech_attacker_against_size_3(code, mount, damage):
    assert standard_attack(SYSTEMS[code], 4, TECH_LEVELS["high"], mount).damage_to(3) == damage
    ship = sized(4, code + {"standard": "", "spine": "s", "array": "d"}[mount], tech="high")
    assert attack_of(in_play(ship), 0).damage_to(3) == damage


def test_a_ram_is_by_the_attackers_size():
    assert standard_attack(RAM, 4, TECH_LEVELS["high"]) == ram(4)


def test_a_plasma_accelerator_gains_2_damage_in_close_combat_and_no_other_weapon_does():
    ship = in_play(sized(2, "(PA:a)", "(AP:a)", "P"))
    assert [attack_of(ship, box, close=close).power for box in (0, 2) for close in (False, True)] == [3, 5, 3, 3]
    assert attack_of(ship, 0).power == 3


def test_only_a_working_antimatter_drive_adds_to_a_ram():
    ship = in_play(sized(1, "AM"))
    rammers = ship, ship.losing(bits(1)), ship._replace(wear=Wear(shut_down=bits(1)))
    assert [ram_by(rammer) for rammer in rammers] == [ram(1, True), ram(1), ram(1)]


def test_a_ships_attacks_are_those_of_its_working_weapons():
    ship = sized(1, "L", "L", "M", "BP", "BP", "PD")
    assert attacks_of(in_play(ship)) == [weapon("L", 3), weapon("M"), weapon("BP", 2), ram(1)]
    assert attacks_of(in_play(ship, 3, 4, 6)) == [weapon("L", 3), weapon("BP", 1)]
    assert [attack.power for attack in attacks_of(in_play(sized(2, "(PA)", "(PA)")))] == [2, 4, 2, 4]


def test_a_house_weapon_hits_as_a_laser():
    ship = in_play(design("ZAP\nH", house_rules={"systems": [{"code": "ZAP", "damage": 4}]}))
    assert [(attack.system.effect, attack.power) for attack in attacks_of(ship)] == [("laser", 4)]


@pytest.mark.parametrize(
    ("codes", "delivery", "effect"),
    [
        ("L", "gun", "laser"),
        ("G", "gun", "graser"),
        ("P PA", "gun", "particle"),
        ("R AMR", "gun", "railgun"),
        ("M AMM DM", "missile", "blast"),
        ("K KM", "missile", "ram"),
        ("KK", "missile", "railgun"),
        ("SM", "mine", "blast"),
        ("GM", "mine", "graser"),
        ("FM", "mine", "railgun"),
        ("ID TB SD", None, None),
    ],
)
def test_the_catalog_says_how_each_weapon_hits(codes, delivery, effect):
    assert {(SYSTEMS[code].delivery, SYSTEMS[code].effect) for code in codes.split()} == {(delivery, effect)}


def test_only_kinetic_kill_missiles_and_mines_take_two_hits_to_stop():
    assert {code: it.hits_to_stop for code, it in SYSTEMS.items() if it.hits_to_stop != 1} == {"KK": 2, "FM": 2}


@pytest.mark.parametrize(("tanks", "points"), [(["F"], 3 + 1), (["F", "F"], 3 + 1 + 2)])
def test_orion_drives_of_two_kinds_share_one_fuel(tanks, points):
    ship = sized(3, "FT", "OD", "OD", *tanks, tech="very-low")
    boxes = list(ship.boxes)
    orion = next(index for index, box in enumerate(boxes) if box.system == "OD")
    boxes[orion] = boxes[orion].but(system="ZZ")
    weaker = HouseSystem(code="ZZ").with_value("acts_like", "OD").but(thrust=1)
    assert in_play(ship.but(boxes=boxes, house_rules=SlagHouseRules.of(systems=[weaker]))).engine_points == points
