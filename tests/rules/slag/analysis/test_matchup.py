from rules.slag.analysis.matchup import Terms, match_up
from rules.slag.combat.gunnery import Combatant
from rules.slag.combat.in_play import Defence
from rules.slag.narration.conclusion import conclusion, note
from tests.rules.slag.targets import bits, design, in_play, placed, sized

# Size 3, sensors 3, thrust 0, armor 4, with a laser of damage 5.
BRUISER = sized(3, "L", "S", "B", "A", "A", "A", "A")
# Size 1, sensors 1, thrust 1, with two lasers of damage 3 and a missile rack.
RAIDER = sized(1, "L", "L", "M", "S", "B", "PD")


def match(you, other, **terms):
    return match_up(*(ship if isinstance(ship, Combatant) else placed(ship) for ship in (you, other)), Terms(**terms))


def test_hits_and_strength_both_ways():
    yours, theirs, _ = match(BRUISER, RAIDER)
    assert [(it.label, it.strength, it.hits) for it in yours.batteries] == [("L5", 5, (3, 2, 1))]
    assert [(it.label, it.weapons, it.strength, it.hits) for it in theirs.batteries] == [
        ("L3", 2, 3 - 1 - 4, (8, 6, 4, 2)),
        ("M", 1, None, (5, 4, 3, 2, 1)),
    ]


def test_the_conclusion_names_reach_who_fires_first_and_what_is_stopped():
    assert conclusion(match(BRUISER, RAIDER)) == [
        "You do harm from 2 sectors; it does harm from 1 sector.",
        "With both in range, you fire first: sensors 3 against 1.",
        "Its lasers cannot get through.",
        "Of its 5 missile hits at range 0 you stop 3; some get past from 1 sector.",
    ]


def test_nobody_fires_first_where_point_defence_stops_all_that_armor_does_not():
    armored = sized(3, "M", "L", "L", "L", "S", "B", *["A"] * 8)
    told = conclusion(match(armored, armored))
    assert told[0] == "A stalemate: neither ship’s fire gets through."
    assert "first" not in " ".join(told)


def test_the_order_of_fire_counts_the_arc_and_terrain_but_not_a_weapons_own_bonus():
    gunner, archer = sized(3, "L", "S", "B"), sized(3, "M", "M", "S", "B")
    assert "the initiative decides who fires first: each has sensors 3" in conclusion(match(gunner, archer))[1]
    assert match(placed(gunner, bearing="rear"), archer).ratings == (1, 3)
    assert match(placed(gunner, terrain="asteroids"), archer).ratings == (1, 3)


def test_a_damaged_ship_fights_as_it_stands():
    yours, theirs, _ = match(in_play(RAIDER, 1, 3), in_play(BRUISER, 2, 4, 5, 6, 7))
    assert [(it.weapons, it.strength) for it in yours.batteries] == [(1, 3 - 1)]
    assert theirs.reach is None


def test_weapons_that_fire_as_one_reach_further():
    assert match(RAIDER, BRUISER, as_one=True).yours.batteries[0].hits == (5, 4, 3, 2, 1)


def test_close_combat_adds_4_at_range_0_only():
    assert match(BRUISER, RAIDER, close=True).yours.batteries[0].hits == (7, 2, 1)


def test_ships_of_equal_thrust_get_no_close_combat():
    level = match(RAIDER, RAIDER, close=True)
    assert level.yours.batteries[0].hits == (2,)
    assert "With equal thrust, neither can force close combat." in conclusion(level)


def test_a_plasma_accelerator_has_its_bonus_in_close_combat_and_gets_through_the_screen_that_it_drops():
    chaser, screened = placed(sized(1, "(PA)", "S", "B", "PD"), bearing="astern"), sized(1, "FS", "AP", "A", "A")
    far, near = (match(chaser, screened, close=close).yours.batteries[0] for close in (False, True))
    assert (far.strength, near.strength, note(near)) == (1 - 2 - 1, 3 - 2, "drops a screen for the turn")


def test_the_arc_changes_the_hits():
    assert match(placed(BRUISER, bearing="astern"), RAIDER).yours.batteries[0].hits == (1,)


def test_with_a_die_the_reach_is_where_a_hit_is_an_even_chance():
    laser = match(BRUISER, RAIDER, dice="1d6").yours.batteries[0]
    assert (laser.reach, laser.hits[0], laser.hits[3]) == (3, 3.5, 1)


def test_screens_are_armor_or_stop_missiles_each_by_itself_and_are_down_when_silent():
    def against(screens=0, **fields):
        yours = match(RAIDER, in_play(sized(1, "FS", "FS", "AP"), defence=Defence("screens", screens), **fields)).yours
        return yours.batteries[0].strength, yours.target_defence.screens

    assert [against(), against(bits(1)), against(bits(1, 2)), against(motion="silent")] == [
        (1, 0),
        (2, 2),
        (3, 4),
        (3, 0),
    ]


def test_dampers_stop_missiles():
    missiles = match(RAIDER, in_play(sized(1, "ND", "AM"), running="dampers")).yours.batteries[1]
    assert (missiles.gets_through, note(missiles)) == (False, "dampers stop the warhead")


def test_point_defence_is_halved_for_another_ship_and_racks_are_counted_apart():
    defence = match(RAIDER, sized(3, "L", "M", "S", "B")).yours.target_defence
    assert (defence.guns, defence.for_another, defence.racks) == (3, 1, 5)


def test_a_kinetic_kill_missile_takes_two_hits_to_stop():
    yours = match(sized(1, "KK", "S", "B"), sized(3, "L", "S", "B")).yours
    assert yours.target_defence.stops(yours.missiles, 0) == 1


def test_point_defence_stops_mines_and_a_base_meets_none():
    # Size 2 drops two counters. The raider is Size 1 at thrust 1, and each of its lasers stops one.
    layer = sized(2, "SM", "SM")
    assert "Of your 4 mine hits it stops 2." in conclusion(match(layer, RAIDER))
    mines = match(layer, sized(1, role="base")).yours.batteries[0]
    assert (mines.hits, mines.gets_through) == ((0,), False)


def test_mine_hits_are_averaged_over_the_optional_dice():
    # Size 1, two counters and thrust 1 make a count of 2. Adding 1d6 − 3 gives 0, 1, 2, 3, 4 or 5 hits.
    layer = sized(2, "SM")
    assert match(layer, RAIDER, dice="1d6").yours.batteries[0].hits == (15 / 6,)
    assert match(layer, sized(1, role="base"), dice="1d6").yours.batteries[0].hits == (0,)


def test_boarding_parties_attack_together():
    (boarders,) = match(sized(4, "BP", *["C"] * 20, "BP"), sized(4, "ID")).yours.batteries
    assert (boarders.weapons, boarders.strength) == (2, 1)


def test_unarmed_and_empty_ships():
    assert conclusion(match(design(""), sized(1))) == ["A stalemate: neither ship’s fire gets through."]
    assert conclusion(match(BRUISER, sized(1))) == ["You do harm from 3 sectors; its fire does none."]
