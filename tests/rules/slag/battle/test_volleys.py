"""The two volleys, missiles, point defence and screens."""

import pytest

from rules.slag.battle import events
from rules.slag.battle.orders import Shot
from tests.rules.slag.battle.staging import (
    HERE,
    N,
    Orders,
    S,
    Table,
    box,
    boxes_lost,
    left,
    north,
    refused,
    ship,
    strip,
    wreck,
)
from tests.rules.slag.targets import design

# No gun in these tests gets through its armor.
WALL = ship("A A A A A", size=4, thrust=1)
# On a Size 2 ship of thrust 2, each rack scores 6 hits less the range: sensors 4, and 2 for missiles.
LAUNCHER = ship("M M L", size=4)


def volleys(table):
    return [(fired.volley, fired.hits) for fired in table.told(events.Fired)]


def missiles_on(table, target):
    """The hits counted, shot down and screened."""
    struck = [it for it in table.told(events.Struck, target) if it.attack.counts_as_missile]
    return tuple(sum(getattr(it, fate) for it in struck) for fate in ("hits", "shot_down", "screened"))


def test_a_ship_fires_one_weapon_in_the_first_volley_and_all_its_others_in_the_second():
    table = Table()
    gunner = table.ours(ship("L L P"))
    near, far = table.theirs(WALL, north(1)), table.theirs(WALL, north(3))
    table.play({gunner: Orders(first=("L", near), second=[("L", far), ("P", near)])})
    assert volleys(table) == [(1, 2 + 4 - 1 - 1), (2, 2 + 4 - 1 - 3), (2, 2 + 4 - 1 - 1)]


def test_a_weapon_is_used_once_a_turn():
    table = Table()
    gunner, target = table.ours(ship("L")), table.theirs(WALL, north(1))
    shot = Shot(target, 1 << box(gunner, "L"))
    table.play({gunner: Orders(first=shot)})
    table.play({gunner: Orders(second=[shot])})
    with refused():
        table.play({gunner: Orders(first=shot, second=[shot])})


def test_weapons_that_fire_as_one_wait_for_the_second_volley():
    table = Table()
    gunner, target = table.ours(ship("L L L")), table.theirs(WALL, north(5))
    table.play({gunner: Orders(second=[("L L L", target)])})
    assert volleys(table) == [(2, 2 + 4 - 1 - 5 + 2)]
    with refused():
        table.play({gunner: Orders(first=("L L", target))})


@pytest.mark.parametrize(
    ("gunner", "codes"), [(ship("L P"), "L P"), (ship("L", aft="L"), "L L")], ids=["two kinds", "two arcs"]
)
def test_only_identical_weapons_in_one_arc_fire_as_one(gunner, codes):
    table = Table()
    with refused():
        table.play({table.ours(gunner): Orders(second=[(codes, table.theirs(WALL, north(1)))])})


def test_identical_ships_of_size_0_or_1_in_one_sector_fire_as_one():
    def salvo(size, wingman_at):
        table = Table()
        leader, wingman = (table.ours(ship("L", size=size), at) for at in (HERE, wingman_at))
        laser = 1 << box(leader, "L")
        table.play({leader: Orders(second=[Shot(table.theirs(WALL, north(1)), laser, ((wingman, laser),))])})
        return volleys(table)

    assert salvo(1, HERE) == [(2, 1 + 4 - 1 - 1 + 1)]
    for size, wingman_at in ((2, HERE), (1, north(2))):
        with refused():
            salvo(size, wingman_at)


@pytest.mark.parametrize(("code", "replies"), [("L", False), ("M", True)])
def test_damage_lands_at_once_except_that_of_missiles(code, replies):
    table = Table()
    gunner, victim = table.ours(ship(f"{code} A A A A A", size=4)), table.theirs(ship("L L"), north(1))
    strip(victim, "L")
    table.play({gunner: Orders(first=(code, victim)), victim: Orders(first=("L", gunner), second=[("L", gunner)])})
    assert (victim.status, len(table.hits(victim))) == ("lost", 2 * replies)


def test_a_missiles_hits_are_counted_when_it_is_fired_and_land_though_its_ship_is_lost():
    table = Table()
    launcher, target = table.ours(ship("M", size=4)), table.theirs(ship("L H H H"), north(1))
    strip(launcher, "M", "B", "S")
    table.play({launcher: Orders(first=("M", target)), target: Orders(first=("L", launcher))})
    assert table.in_order(events.ShipLost)[0] is launcher
    assert missiles_on(table, target) == (5, 0, 0)


def test_missiles_may_find_their_target_already_gone():
    table = Table()
    launcher, target = table.ours(LAUNCHER), table.theirs(ship(), north(1))
    strip(target)
    table.play({launcher: Orders(first=("M", target), second=[("L", target)])})
    assert (target.status, left(launcher, "M"), missiles_on(table, target)) == ("lost", 1, (0, 0, 0))


# Once its front half is bare, a missile takes the two Cargo, and a second strike would take the Hull.
ONE_ENGINE = design("""
    A  A  PD  .   .    .
    .  .  .   C  (C)  [H]
""")


@pytest.mark.parametrize(("engine_lost_to", "status"), [("M", "afloat"), ("L", "lost")])
def test_whether_missiles_strike_twice_is_settled_before_the_first_lands(engine_lost_to, status):
    table = Table()
    launcher = table.ours(ship("M M L"))
    target = table.theirs(ONE_ENGINE, north(2 if engine_lost_to == "M" else 1))
    wreck(target, "A")
    table.play({launcher: Orders(first=(engine_lost_to, target), second=[("M", target)])})
    assert table.hits(launcher)[0] == 1
    assert (left(target, "PD"), left(target, "C"), target.status) == (0, 0, status)


@pytest.mark.parametrize(("engine_lost_to", "status"), [("M", "afloat"), ("L", "lost")])
def test_who_picks_a_missiles_box_is_settled_before_the_first_lands(engine_lost_to, status):
    """Only engines are left of its front half. Astern the owner would give up Cargo, and the attacker take the Hull."""
    table, apart = Table(), 6 if engine_lost_to == "M" else 5
    target = table.theirs(ship("PD PD PD PD", size=6, thrust=0, eyes=""), north(apart))
    ahead, astern = table.ours(ship("M L")), table.ours(ship("M"), north(apart + 6), S)
    target.ship = target.ship.losing(target.board.having("C") & target.board.front)
    table.play({ahead: Orders(first=(engine_lost_to, target)), astern: Orders(second=[("M", target)])})
    assert (table.hits(ahead), table.hits(astern), left(target, "PD"), target.status) == ([1], [1], 3, status)


def under_missile_fire(defender, orders=None, apart=1):
    table = Table()
    launcher, target = table.ours(LAUNCHER), table.theirs(defender, north(apart))
    table.play({launcher: Orders(first=("M", target)), target: orders(launcher) if orders else Orders()})
    return table, target


@pytest.mark.parametrize(("guns", "stopped"), [("", 0), ("L", 2), ("Ld", 3), ("L P", 4), ("L L L", 5)])
def test_each_weapon_that_has_not_fired_serves_as_point_defence(guns, stopped):
    assert missiles_on(*under_missile_fire(ship(guns))) == (5, stopped, 0)


@pytest.mark.parametrize(
    "orders", [lambda foe: Orders(first=("L", foe)), lambda foe: Orders(second=[("L", foe)])], ids=["first", "second"]
)
def test_a_weapon_fired_at_a_ship_does_no_point_defence(orders):
    assert missiles_on(*under_missile_fire(ship("L L"), orders)) == (5, 2, 0)


def test_point_defence_is_a_total_for_the_turn():
    table = Table()
    launcher, target = table.ours(LAUNCHER), table.theirs(ship("Ld"), north(4))
    table.play({launcher: Orders(first=("M", target), second=[("M", target)])})
    assert missiles_on(table, target) == (2 + 2, 3, 0)


@pytest.mark.parametrize(("lost_in", "stopped"), [(1, 0), (2, 2)])
def test_point_defence_works_all_turn_unless_the_weapon_is_lost_in_the_first_volley(lost_in, stopped):
    table = Table()
    launcher, target = table.ours(LAUNCHER), table.theirs(ship("L", eyes="", aft="B S"), north(3))
    strip(target, "L", "B", "S", "PD")
    laser, missile = ("L", target), ("M", target)
    opening, following = (laser, missile) if lost_in == 1 else (missile, laser)
    table.play({launcher: Orders(first=opening, second=[following])})
    assert table.told(events.Destroyed, target)[0].boxes == 1 << box(target, "L")
    assert missiles_on(table, target) == (3, stopped, 0)


def test_point_defence_ignores_terrain():
    table = Table({north(1): "asteroids"})
    launcher, target = table.ours(LAUNCHER), table.theirs(ship("L"), north(1))
    table.play({launcher: Orders(first=("M", target))})
    assert missiles_on(table, target) == (5, 2, 0)


def test_close_combat_does_not_change_point_defence():
    table = Table()
    launcher, target = table.ours(ship("M", thrust=3)), table.theirs(ship("L"), north(1))
    table.play({launcher: Orders(go=[N], close=target, first=("M", target))})
    assert missiles_on(table, target) == (2 + 1 + 4, 2, 0)


@pytest.mark.parametrize(("willing", "stopped", "racks"), [(True, 3, 0), (False, 0, 1)])
def test_a_rack_that_stops_missiles_is_spent(willing, stopped, racks):
    table = Table()
    launcher, target = table.ours(LAUNCHER), table.theirs(ship("M"), north(3))
    table.play({launcher: Orders(first=("M", target)), target: Orders(racks_defend=willing)})
    assert missiles_on(table, target) == (3, stopped, 0)
    assert len(table.told(events.UsedUp, target)) == 1 - racks


@pytest.mark.parametrize(("apart", "stopped"), [(1, 2), (2, 0)], ids=["same sector", "next sector"])
def test_a_friend_in_the_sector_stops_half_as_many(apart, stopped):
    table = Table()
    launcher, target = table.ours(LAUNCHER), table.theirs(ship(), north(1))
    table.theirs(ship("L", size=5), north(apart))
    table.play({launcher: Orders(first=("M", target))})
    assert missiles_on(table, target) == (5, stopped, 0)


def test_point_defence_acts_before_screens():
    defended = under_missile_fire(ship("L FS AP"), lambda foe: Orders(screens_against_missiles=1), apart=3)
    assert missiles_on(*defended) == (3, 2, 1)


@pytest.mark.parametrize("against_missiles", [0, 1, 2])
def test_screens_are_split_one_by_one_when_first_targeted_and_the_split_holds(against_missiles):
    table = Table()
    launcher, target = table.ours(ship("M P", size=4, tech="very-low")), table.theirs(ship("FS FS AP A A A"), north(1))
    orders = Orders(screens_against_missiles=against_missiles)
    table.play({launcher: Orders(first=("P", target), second=[("M", target)]), target: orders})
    assert table.in_order((events.ScreensSplit, events.Fired)) == [target, launcher, launcher]
    assert table.told(events.Struck)[0].strength.screens == 2 - against_missiles
    assert missiles_on(table, target) == (4, 0, min(4, 3 * against_missiles))


def test_screens_are_split_afresh_each_turn():
    table = Table()
    launcher, target = table.ours(LAUNCHER), table.theirs(ship("FS AP"), north(3))
    table.play({launcher: Orders(first=("M", target)), target: Orders(screens_against_missiles=1)})
    assert (missiles_on(table, target), boxes_lost(target)) == ((3, 0, 3), 0)
    table.play({launcher: Orders(first=("M", target))})
    assert missiles_on(table, target) == (3, 0, 0)


def test_a_screen_that_has_been_destroyed_stops_nothing():
    table = Table()
    launcher, target = table.ours(LAUNCHER), table.theirs(ship("FS", aft="AP"), north(3))
    strip(target, "FS", "AP", "PD")
    orders = Orders(screens_against_missiles=1)
    table.play({launcher: Orders(first=("M", target), second=[("L", target)]), target: orders})
    assert missiles_on(table, target) == (3, 0, 0)


@pytest.mark.parametrize(("dice", "scores"), [("none", {2}), ("1d6", {0, 1, 2, 3, 4, 5}), ("2d6", {0, 1, 2, 3, 4})])
def test_hits_are_rolled_for_with_the_dice_that_were_agreed(dice, scores):
    table, seen = Table(dice=dice), set()
    gunner, target = table.ours(ship("L")), table.theirs(WALL, north(3))
    for _ in range(80):
        table.play({gunner: Orders(first=("L", target))})
        seen.update(table.hits(gunner))
    assert seen == scores


def test_plasma_accelerators_fire_as_one():
    table = Table()
    gunner, target = table.ours(ship(aft="PA PA", thrust=0)), table.theirs(ship(thrust=0))
    table.play({gunner: Orders(second=[("PA PA", target)])})
    [fired] = table.told(events.Fired)
    assert (fired.weapons.bit_count(), fired.hits) == (2, 2 + 2 - 4 + 1)
