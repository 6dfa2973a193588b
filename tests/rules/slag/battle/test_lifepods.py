"""A lost ship's lifepods."""

import pytest

from rules.slag.battle import events
from rules.slag.battle.orders import Move, Shot
from rules.slag.battle.score import score
from rules.slag.captains.survivors import steer
from rules.slag.replay.account import account
from tests.rules.slag.battle.staging import NE, OURS, THEIRS, N, Orders, S, Table, box, north, refused, ship, strip

OUT_AND_BACK = Orders(go=[N, S])


def shipwreck(*intact):
    """Their ship of Size 3 has just been lost, one sector north of our gunner."""
    table = Table()
    gunner, victim = table.ours(ship("L")), table.theirs(ship("LP", size=3), north(1), N)
    strip(victim, *intact)
    table.play({gunner: Orders(first=("L", victim))})
    assert victim.status == "lost"
    return table, gunner


@pytest.mark.parametrize("intact", [["LP"], []])
def test_a_lost_ships_lifepods_get_away_if_they_are_intact(intact):
    table, _ = shipwreck(*intact)
    assert [away.sector for away in table.told(events.LifepodsAway)] == [north(1)] * len(intact)


def adrift(tech="medium", **agreed):
    """The lifepods of their ship lie one sector north of our gunner, and face north."""
    table = Table(**agreed)
    gunner, victim = table.ours(ship("L")), table.theirs(ship("LP", size=3, thrust=0, tech=tech), north(1), N)
    strip(victim, "LP")
    table.play({gunner: Orders(first=("L", victim))})
    return table, victim, table.battle.lifepods[0]


def mine(table, side, sector, counters):
    layer = (table.ours, table.theirs)[side](ship("SM", size=4), sector)
    table.play({layer: Orders("still", drop=[("SM", sector, counters)])})
    layer.sector = north(-20)


@pytest.mark.parametrize(("tech", "sector"), [("medium", north(2)), ("low", north(2)), ("very-low", north(1))])
def test_lifepods_have_thrust_1_and_none_at_very_low_tech(tech, sector):
    table, victim, pods = adrift(tech)
    table.play({victim: Orders(go=[N])})
    assert pods.sector == sector


@pytest.mark.parametrize("orders", [Orders(go=[N, N]), Orders(go=[NE]), Orders(go=[N], face=S)])
def test_lifepods_go_one_sector_ahead_and_do_not_turn_after_it(orders):
    table, victim, _ = adrift()
    with refused():
        table.play({victim: orders})


def test_lifepods_that_stay_may_turn_and_are_picked_up_where_they_arrive():
    table, victim, _ = adrift()
    table.play({victim: Orders(face=S)})
    assert score(table.battle).rescued == (0, 0)
    table.play({victim: Orders(go=[S])})
    assert score(table.battle).rescued == (3, 0)


@pytest.mark.parametrize("side", [OURS, THEIRS])
@pytest.mark.parametrize(("counters", "hits"), [(1, []), (2, [0 + 2 - 1]), (3, [0 + 3 - 1])])
def test_the_mines_of_both_sides_strike_lifepods_as_a_size_0_craft(side, counters, hits):
    table, victim, pods = adrift()
    mine(table, side, north(2), counters)
    table.play({victim: Orders(go=[N])})
    assert [lost.hits for lost in table.told(events.LifepodsLost)] == hits
    assert table.battle.lifepods == ([] if hits else [pods])


def test_mines_spare_lifepods_that_do_not_move():
    table, victim, pods = adrift()
    mine(table, OURS, north(2), 3)
    pods.sector = north(2)
    table.play({victim: Orders(face=S)})
    assert table.battle.lifepods == [pods]


def shot_at_lifepods(design, code, sector, tech="medium"):
    table, _, pods = adrift(tech)
    gunner = table.ours(design, sector)
    table.play({gunner: Orders(first=(code, pods))})
    return table, gunner


@pytest.mark.parametrize(("tech", "thrust"), [("medium", 1), ("very-low", 0)])
@pytest.mark.parametrize("apart", [1, 2, 3])
def test_lifepods_are_a_target_of_size_0_with_their_thrust_and_one_hit_destroys_them(tech, thrust, apart):
    table, gunner = shot_at_lifepods(ship("L", size=3), "L", north(1 - apart), tech)
    hits = max(0, 3 + 0 - thrust - apart)
    assert table.hits(gunner) == [hits]
    assert [(it.by, it.hits) for it in table.told(events.LifepodsLost)] == [(gunner.id, hits)] * bool(hits)
    assert bool(table.battle.lifepods) == (not hits)


def test_a_hit_with_no_damage_spares_lifepods():
    table, gunner = shot_at_lifepods(ship("Gd", size=3), "G", north(0))
    assert (table.hits(gunner), len(table.battle.lifepods)) == ([3 + 2 - 1 - 1], 1)


def test_missiles_reach_lifepods_when_fire_is_over_and_before_they_are_picked_up():
    table, _, pods = adrift()
    launcher, gunner, rescuer = table.ours(ship("M", size=3)), table.ours(ship("L")), table.theirs(ship(), north(1))
    table.play({launcher: Orders(first=("M", pods)), gunner: Orders(second=[("L", rescuer)])})
    assert table.in_order((events.Fired, events.LifepodsLost)) == [launcher, gunner, pods.wreck]
    assert score(table.battle).rescued == (0, 0)


def test_the_account_tells_of_fire_on_lifepods():
    table, _ = shot_at_lifepods(ship("L", size=3), "L", north(0))
    told = [passage.text for passage in account(table.battle, 2)]
    assert "A2 Test fires L5 at the lifepods of B1 Test: 1 hit." in told
    assert any(text.startswith("B1 Test loses its lifepods to the fire of A2 Test") for text in told)


def test_nobody_fires_on_their_own_sides_lifepods_or_closes_with_any():
    table, _, pods = adrift()
    with refused():
        table.play({table.theirs(ship("L")): Orders(first=("L", pods))})
    table, _, pods = adrift()
    with refused():
        table.play({table.ours(ship(), north(1)): Orders(close=pods)})


def test_lifepods_are_not_fired_on_in_the_turn_of_the_loss():
    table = Table()
    gunner, victim = table.ours(ship("L P")), table.theirs(ship("LP", size=3), north(1), N)
    strip(victim, "LP")

    def at_the_ship_and_then_its_pods(battle, unit, volley):
        target, code = (victim, "L") if volley == 1 else (battle.lifepods[0], "P")
        return [Shot(target, 1 << box(gunner, code))] * (unit is gunner)

    table.battle.captains[OURS].shots = at_the_ship_and_then_its_pods
    with refused():
        table.play()


@pytest.mark.parametrize(("rescuer", "shot"), [(north(1), True), (north(30), False)])
def test_the_captain_turns_a_spare_gun_on_lifepods_that_the_enemy_would_pick_up_first(rescuer, shot):
    table, _, pods = adrift("very-low")
    # Of our two, only the base is near, and the enemy's armor leaves its laser no other target.
    table.battle.afloat[OURS][0].sector = north(-40)
    table.ours(ship("L", size=3, thrust=0, role="base"))
    table.theirs(ship("A A A A A", size=4, thrust=0, role="base"), rescuer)
    table.hand_over(OURS)
    table.play()
    assert (pods.status == "lost") == shot


def test_the_captain_steers_lifepods_to_the_nearest_friend_of_size_1_up():
    table, _, pods = adrift()
    assert steer(table.battle, pods) == Move((), N)
    table.theirs(ship(size=0), north(2))
    table.theirs(ship(), north(9))
    assert steer(table.battle, pods) == Move((north(2),), N)
    table.theirs(ship(), north(-3))
    assert steer(table.battle, pods) == Move((), S)


def test_the_captain_keeps_lifepods_out_of_mines_that_would_hit():
    table, _, pods = adrift()
    mine(table, OURS, north(2), 2)
    table.theirs(ship(), north(4))
    assert steer(table.battle, pods) == Move((), N)


def test_lifepods_keep_no_side_in_the_game():
    table, _ = shipwreck("LP")
    assert not table.battle.afloat[THEIRS]


@pytest.mark.parametrize(("size", "points"), [(1, 3), (0, 0)])
def test_a_ship_of_size_1_up_that_starts_and_ends_its_move_there_gains_the_lost_ships_size(size, points):
    table, _ = shipwreck("LP")
    rescuer = table.ours(ship(size=size))
    table.play({rescuer: Orders(go=[N])})
    assert score(table.battle).rescued == (0, 0)
    table.play()
    table.play()
    assert score(table.battle).rescued == (points, 0)


def test_a_ship_that_goes_out_and_back_picks_lifepods_up():
    table, _ = shipwreck("LP")
    table.play({table.ours(ship(), north(1)): OUT_AND_BACK})
    assert score(table.battle).rescued == (3, 0)


def test_lifepods_are_not_picked_up_in_the_turn_of_the_loss():
    table = Table()
    gunner, victim = table.ours(ship("L")), table.theirs(ship("LP", size=3), north(1), N)
    table.ours(ship(), north(1))
    strip(victim, "LP")
    table.play({gunner: Orders(first=("L", victim))})
    assert score(table.battle).rescued == (0, 0)
    table.play()
    assert score(table.battle).rescued == (3, 0)


def test_no_lifepods_get_away_from_a_gas_giant():
    table = Table({north(1): "gas giant"})
    hulk = table.ours(ship("LP", thrust=0))
    table.play()
    assert (hulk.status, table.told(events.LifepodsAway)) == ("lost", [])


def test_a_rescuer_that_is_lost_gains_nothing():
    table, gunner = shipwreck("LP")
    rescuer = table.theirs(ship(), north(1))
    table.play()
    assert score(table.battle).rescued == (0, 3)
    strip(rescuer)
    table.play({gunner: Orders(first=("L", rescuer))})
    assert score(table.battle).rescued == (0, 0)


def test_a_rescuer_that_is_back_in_its_hangar_has_survived():
    table, _ = shipwreck("LP")
    carrier = table.ours(ship("HG", size=3))
    boat = table.aboard(carrier, "HG", ship(size=1))
    table.play({carrier: Orders(launch=[boat])})
    table.play({boat: Orders(go=[N], face=S)})
    table.play()
    table.play({boat: Orders(go=[S])})
    table.play({carrier: Orders(recover=[boat])})
    assert score(table.battle).rescued == (3, 0)
