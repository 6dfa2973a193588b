from rules.slag.proving.conclusion import conclusion
from rules.slag.proving.fire import Stance
from rules.slag.proving.matchup import Terms, match_up
from tests.rules.slag.proving.ships import design, sized

# Size 3, sensors 3, thrust 0, armor 4, with a laser of damage 5.
BRUISER = sized(3, "L", "S", "B", "A", "A", "A", "A")
# Size 1, sensors 1, thrust 1, with two lasers of damage 3 and a missile rack.
RAIDER = sized(1, "L", "L", "M", "S", "B", "PD")


def test_hits_and_strength_both_ways():
    yours, theirs = match_up(BRUISER, RAIDER)
    assert [(it.label, it.strength, it.hits) for it in yours.batteries] == [("L5", 5, (3, 2, 1))]
    assert [(it.label, it.weapons, it.strength, it.hits) for it in theirs.batteries] == [
        ("L3", 2, 3 - 1 - 4, (8, 6, 4, 2)),
        ("M", 1, None, (5, 4, 3, 2, 1)),
    ]


def test_the_conclusion_names_reach_who_fires_first_and_what_is_stopped():
    assert conclusion(match_up(BRUISER, RAIDER)) == [
        "You hit from 2 sectors, it from 4.",
        "It fires first, by 2 sectors.",
        "Its lasers cannot get through.",
        "Of its 5 missile hits at range 0 you stop 3; some get past from 1 sector.",
    ]


def test_weapons_that_fire_as_one_reach_further():
    assert match_up(RAIDER, BRUISER, terms=Terms(as_one=True)).yours.batteries[0].hits == (5, 4, 3, 2, 1)


def test_close_combat_adds_4_at_range_0_only():
    assert match_up(BRUISER, RAIDER, terms=Terms(close=True)).yours.batteries[0].hits == (7, 2, 1)


def test_the_arc_changes_the_hits():
    assert match_up(BRUISER, RAIDER, Stance(bearing="astern")).yours.batteries[0].hits == (1,)


def test_with_a_die_the_reach_is_where_a_hit_is_an_even_chance():
    laser = match_up(BRUISER, RAIDER, terms=Terms(dice="1d6")).yours.batteries[0]
    assert (laser.reach, laser.hits[0], laser.hits[3]) == (3, 3.5, 1)


def test_screens_are_armor_or_stop_missiles_and_are_down_when_silent():
    screened = sized(1, "FS", "AP")

    def against(**stance):
        yours = match_up(RAIDER, screened, their_stance=Stance(**stance)).yours
        return yours.batteries[0].strength, yours.target_cover.screens

    assert [against(), against(defence="missile-screens"), against(motion="silent")] == [(2, 0), (3, 2), (3, 0)]


def test_point_defence_is_halved_for_another_ship_and_racks_are_counted_apart():
    cover = match_up(RAIDER, sized(3, "L", "M", "S", "B")).yours.target_cover
    assert (cover.guns, cover.for_another, cover.racks) == (3, 1, 5)


def test_a_kinetic_kill_missile_takes_two_hits_to_stop():
    assert match_up(sized(1, "KK", "S", "B"), sized(3, "L", "S", "B")).yours.missiles_stopped(0) == 1


def test_unarmed_and_empty_ships():
    assert conclusion(match_up(design(""), sized(1))) == ["Neither ship can harm the other."]
    assert conclusion(match_up(BRUISER, sized(1))) == ["You hit from 3 sectors; it cannot harm you."]
