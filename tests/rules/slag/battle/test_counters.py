"""Sensor drones and mines."""

import pytest

from rules.slag.battle import events
from rules.slag.battle.orders import Shot
from rules.slag.model import HouseSystem, SlagHouseRules
from tests.rules.slag.battle.staging import (
    HERE,
    NE,
    OURS,
    N,
    Orders,
    S,
    Table,
    box,
    left,
    north,
    refused,
    ship,
    strip,
    wreck,
)
from tests.rules.slag.targets import weapon

RACKS = pytest.mark.parametrize("rack", ["SD", "SM"])
FIELD = north(1)


def sown(rack="SM", counters=2, **agreed):
    """Their counters lie one sector north of here, and the ship that dropped them has gone on."""
    table = Table(**agreed)
    layer = table.theirs(ship(rack, size=4, thrust=4), FIELD, N)
    table.play({layer: Orders(go=[N] * 4, drop=[(rack, FIELD, counters)])})
    return table


def mine_hits(table, unit):
    return [struck.hits for struck in table.told(events.Struck, unit) if struck.attack.counts_as_missile]


@RACKS
def test_counters_are_dropped_only_in_sectors_that_the_ship_moves_through(rack):
    table = Table()
    layer = table.ours(ship(rack, size=6))
    table.play({layer: Orders(go=[N, N], drop=[(rack, north(count), 1) for count in range(3)])})
    assert [dropped.sector for dropped in table.told(events.Dropped)] == [HERE, north(1), north(2)]
    with refused():
        table.play({layer: Orders(go=[N], drop=[(rack, north(1), 1)])})


@RACKS
def test_a_rack_is_used_up_with_its_last_counter(rack):
    table = Table()
    layer = table.ours(ship(rack, size=4))
    table.play({layer: Orders(drop=[(rack, HERE, 2)])})
    assert left(layer, rack) == 1
    table.play({layer: Orders(drop=[(rack, HERE, 1)])})
    assert left(layer, rack) == 0
    with refused():
        table.play({layer: Orders(drop=[(rack, HERE, 1)])})


def test_a_house_rack_that_is_an_engine_too_takes_its_thrust_with_it():
    rack = HouseSystem(code="SM", thrust=2).with_value("acts_like", "SM")
    table = Table()
    layer = table.ours(ship("SM", thrust=1, house_rules=SlagHouseRules(systems=[rack])))
    gunner = table.theirs(ship("L"), north(9))
    for thrust in (1 + 2, 1):
        table.play({layer: Orders(drop=[("SM", HERE, 1)]), gunner: Orders(first=("L", layer))})
        assert table.told(events.Fired, gunner)[0].sum.thrust == -thrust


def test_drones_stay_and_serve_their_own_side_in_and_beside_their_sector():
    table = sown("SD", 1)
    target = table.ours(ship(), north(30))
    gunners = [table.theirs(ship("L"), north(count), N) for count in (1, 2, 3)] + [table.ours(ship("L"), FIELD)]
    foe = table.theirs(ship(), north(40))
    table.play({gunner: Orders(first=("L", target if gunner.side else foe)) for gunner in gunners})
    assert [table.told(events.Fired, gunner)[0].sum.sensors for gunner in gunners] == [3, 3, 2, 2]


@pytest.mark.parametrize(
    ("start", "go", "hits"),
    [(HERE, [N, N], [2]), (HERE, [N], [2]), (FIELD, [], [2]), (FIELD, [N], []), (north(-1), [N, NE], [])],
    ids=["passes through", "arrives", "stays under thrust", "leaves", "passes by"],
)
def test_mines_strike_an_enemy_that_passes_through_or_ends_its_move_among_them(start, go, hits):
    table = sown()
    victim = table.ours(ship(), start)
    table.play({victim: Orders(go=go)})
    assert mine_hits(table, victim) == hits


def test_mines_are_not_used_up_by_striking():
    table = sown()
    victims = [table.ours(ship()) for _ in range(2)]
    table.play(dict.fromkeys(victims, Orders(go=[N])))
    assert [mine_hits(table, victim) for victim in victims] == [[2 + 2 - 2]] * 2


def test_mines_spare_a_ship_that_declared_no_movement_whose_thrust_then_does_not_count():
    table = sown()
    lurker, gunner = table.ours(ship(), FIELD), table.theirs(ship("L"), north(9))
    table.play({lurker: Orders("still"), gunner: Orders(first=("L", lurker))})
    assert (mine_hits(table, lurker), table.told(events.Fired)[0].sum.thrust) == ([], 0)


def test_mines_spare_a_ship_that_drifts_and_not_one_that_sprints():
    table = sown()
    drifter, sprinter = table.ours(ship(), north(-2)), table.ours(ship())
    table.play({drifter: Orders("sprint", go=[N, N])})
    table.play({drifter: Orders("drift"), sprinter: Orders("sprint", go=[N])})
    assert (drifter.sector, mine_hits(table, drifter), mine_hits(table, sprinter)) == (north(2), [], [2 + 2])


@pytest.mark.parametrize(
    ("size", "command", "struck"), [(1, "B", False), (1, "AC", False), (1, "", True), (0, "", False)]
)
def test_from_size_1_up_a_ship_with_no_bridge_or_auxiliary_control_is_an_enemy_to_all_mines(size, command, struck):
    table = sown(counters=3)
    friend = table.theirs(ship(size=size, eyes=command), HERE, N)
    table.play({friend: Orders(go=[N])})
    assert bool(mine_hits(table, friend)) == struck


def test_mines_dropped_this_turn_strike_only_ships_that_move_later():
    table = Table()
    layer = table.ours(ship("SM"))
    earlier, later = (table.theirs(ship(size=4, thrust=thrust), FIELD) for thrust in (1, 3))
    table.play({layer: Orders(drop=[("SM", HERE, 2)]), earlier: Orders(go=[S]), later: Orders(go=[S])})
    assert (mine_hits(table, earlier), mine_hits(table, later)) == ([], [4 + 2 - 3])


def test_mine_damage_is_immediate_and_never_shortens_a_move():
    table = sown(counters=1)
    victim, gunner = table.ours(ship("H", size=3, thrust=3)), table.theirs(ship("L"), north(30))
    strip(victim, "PD")
    table.play({victim: Orders(go=[N, N, N]), gunner: Orders(first=("L", victim))})
    assert left(victim, "PD") < 3
    assert victim.sector == north(3)
    assert table.in_order((events.Destroyed, events.Fired)) == [victim, gunner]


def test_mines_strike_as_from_the_side():
    table = sown("GM")
    victim = table.ours(ship("OD F", size=2, thrust=0, tech="very-low"))
    table.play({victim: Orders(go=[N])})
    # From the front its Orion Drive would be no armor, and from the rear it would stop every hit.
    struck = table.told(events.Struck)[0]
    assert (struck.strength.armor, struck.warded) == (2 // 2, 0)


def test_a_weapon_used_against_mines_can_do_only_point_defence_for_the_rest_of_the_turn():
    table = sown(counters=1)
    sweeper, launcher = table.ours(ship("Ld")), table.theirs(ship("M", size=4), north(4))
    table.play({sweeper: Orders(go=[N]), launcher: Orders(first=("M", sweeper))})
    assert [(it.against, it.stopped) for it in table.told(events.Defended)] == [("mines", 1), ("missiles", 3 - 1)]

    table = sown(counters=1)
    sweeper, foe = table.ours(ship("Ld")), table.theirs(ship(), north(4))
    with refused():
        table.play({sweeper: Orders(go=[N], first=Shot(foe, 1 << box(sweeper, "L")))})


def test_a_gun_that_is_held_back_from_mines_stops_none_and_may_fire():
    table = sown()
    runner, foe = table.ours(ship("L P")), table.theirs(ship(size=4, thrust=0), north(2))
    table.play({runner: Orders(go=[N], held_from_mines=["L"], first=("L", foe))})
    # The mines score 2 + 2 − 2, and the particle beam stops as many as its sensor rating.
    assert [(it.weapons, it.stopped) for it in table.told(events.Defended)] == [(1 << box(runner, "P"), 2)]
    assert table.hits(runner) == [2 + 4 - 1]


@pytest.mark.parametrize(("held", "stopped"), [((), [2 // 2]), (["L"], [])])
def test_a_friend_chooses_whether_to_turn_its_gun_on_the_mines_that_strike_another(held, stopped):
    table = sown()
    escort, runner = table.ours(ship("L"), FIELD), table.ours(ship())
    table.play({escort: Orders("still", held_from_mines=held), runner: Orders(go=[N, N])})
    assert [it.stopped for it in table.told(events.Defended, escort)] == stopped


@pytest.mark.parametrize(
    ("foe_at", "hits", "used"),
    [(north(30), 1, True), (north(1), 1, False), (north(1), 9, True)],
    ids=["no other target", "a better target", "the mines would kill"],
)
def test_the_captain_holds_a_gun_back_from_mines_for_a_shot_that_is_worth_more(foe_at, hits, used):
    table = Table()
    runner = table.ours(ship("L"))
    table.theirs(ship(size=4, thrust=0), foe_at)
    captain = table.hand_over(OURS)
    assert captain.turns_on_mines(table.battle, runner, box(runner, "L"), runner, weapon("SM"), hits) == used


def test_a_gun_that_can_stop_no_mine_is_still_free_to_fire():
    table = sown(counters=1)
    blind, foe = table.ours(ship("L H H", eyes="B")), table.theirs(ship(size=6, thrust=0), north(2))
    table.play({blind: Orders(go=[N], first=("L", foe))})
    sensors = -2 if left(blind, "B") else -4
    assert mine_hits(table, blind) == [1] and table.hits(blind) == [sensors + 6 - 1]


def counters(table):
    return FIELD in table.battle.mines or FIELD in table.battle.drones[1]


@pytest.mark.parametrize(("rack", "kind"), [("SD", "drones"), ("SM", "mines")])
@pytest.mark.parametrize(("fitted", "code"), [("R", "R"), ("Ld", "L")])
def test_a_ship_at_rest_clears_its_sector_with_a_railgun_or_an_array(rack, kind, fitted, code):
    table = sown(rack)
    sweeper = table.ours(ship(fitted), FIELD)
    table.play({sweeper: Orders("still")})
    assert counters(table)
    table.play({sweeper: Orders("still", clear=(code, kind))})
    assert not counters(table)


@pytest.mark.parametrize(("fitted", "start", "go"), [("L", FIELD, []), ("Ld", HERE, [N])], ids=["no array", "arriving"])
def test_no_other_weapon_clears_a_sector_nor_a_ship_that_has_just_arrived(fitted, start, go):
    table = sown("SD")
    with refused():
        table.play({table.ours(ship(fitted), start): Orders(go=go, clear=("L", "drones"))})


def test_a_ship_that_goes_out_and_back_clears_its_sector():
    table = sown("SD")
    table.play({table.ours(ship("Ld"), FIELD): Orders(go=[N, S], clear=("L", "drones"))})
    assert not counters(table)


def test_the_weapon_that_clears_a_sector_does_not_fire():
    table = sown("SD")
    sweeper, foe = table.ours(ship("Ld"), FIELD), table.theirs(ship(), north(2))
    with refused():
        table.play({sweeper: Orders(clear=("L", "drones"), second=[Shot(foe, 1 << box(sweeper, "L"))])})


def test_the_weapon_that_clears_a_sector_must_survive():
    table = sown("SD")
    sweeper, gunner = table.ours(ship("Ld"), FIELD), table.theirs(ship("L", size=4), north(4))
    strip(sweeper, "L", "PD")
    table.play({sweeper: Orders(clear=("L", "drones")), gunner: Orders(first=("L", sweeper))})
    assert (sweeper.afloat, left(sweeper, "L"), counters(table)) == (True, 0, True)


def test_a_ship_does_not_clear_its_own_sides_drones():
    table = sown("SD")
    table.play({table.theirs(ship("Ld"), FIELD): Orders(clear=("L", "drones"))})
    assert counters(table)


@pytest.mark.parametrize(("dice", "scores"), [("1d6", {1, 2, 3, 4, 5}), ("2d6", {1, 2, 3, 4})])
def test_mine_hits_are_rolled_for_with_the_dice_that_were_agreed(dice, scores):
    """Size 2, thrust 2 and two counters make a count of 2."""
    seen = set()
    for seed in range(60):
        table = sown(dice=dice)
        table.battle.rng.seed(seed)
        victim = table.ours(ship())
        table.play({victim: Orders(go=[N])})
        seen.update(mine_hits(table, victim))
    assert seen == scores


def test_a_repaired_rack_has_all_its_counters_again():
    table = Table()
    layer = table.ours(ship("SD DC", size=4))
    table.play({layer: Orders(drop=[("SD", HERE, 2)])})
    strip(layer, "DC")
    table.play({layer: Orders(repair=["SD"])})
    assert layer.counters_left(box(layer, "SD")) == 4 // 2 + 1


def test_a_repaired_rack_is_fully_loaded():
    table = Table()
    layer = table.ours(ship("SM DC", size=4))
    table.play({layer: Orders(drop=[("SM", HERE, 2)])})
    wreck(layer, "SM")
    table.play({layer: Orders(repair=["SM"])})
    assert layer.counters_left(box(layer, "SM")) == 3


def test_mine_hits_are_rolled_for_with_the_optional_dice():
    table = sown(dice="1d6")
    victims = [table.ours(ship()) for _ in range(40)]
    table.play(dict.fromkeys(victims, Orders(go=[N])))
    # 2 + 1d6 − 3, and a roll of 1 is no hit.
    assert {hits for victim in victims for hits in mine_hits(table, victim)} == {1, 2, 3, 4, 5}
