"""Close combat, rams, boarding and the coup de grace."""

import pytest

from rules.slag.battle import events
from tests.rules.slag.battle.staging import (
    HERE,
    OURS,
    THEIRS,
    N,
    Orders,
    S,
    Table,
    boxes_lost,
    left,
    north,
    refused,
    ship,
    strip,
    wreck,
)
from tests.rules.slag.targets import design

ARMED = "L A A A"
RAIDER = ship("BP BP", size=3, thrust=3)


def bonus(table, unit):
    return table.told(events.Fired, unit)[0].sum.close_combat


def test_a_ship_may_close_with_a_slower_one_in_its_sector_and_both_gain_4():
    table = Table()
    fast, slow = table.ours(ship(ARMED, thrust=3)), table.theirs(ship(ARMED), north(1))
    table.play({fast: Orders(go=[N], close=slow, first=("L", slow)), slow: Orders(first=("L", fast))})
    assert (bonus(table, fast), bonus(table, slow)) == (4, 4)


@pytest.mark.parametrize(("thrust", "at"), [(2, HERE), (1, HERE), (3, north(1))], ids=["equal", "slower", "apart"])
def test_it_may_not_close_with_an_enemy_as_fast_or_in_another_sector(thrust, at):
    table = Table()
    with refused():
        table.play({table.ours(ship(thrust=thrust)): Orders(close=table.theirs(ship(thrust=2), at))})


def test_close_combat_lasts_one_turn_and_sharing_a_sector_is_not_enough():
    table = Table()
    fast, slow = table.ours(ship(ARMED, thrust=3)), table.theirs(ship(ARMED))
    table.play({fast: Orders(close=slow)})
    table.play({fast: Orders(first=("L", slow))})
    assert bonus(table, fast) == 0


@pytest.mark.parametrize("joins", [True, False])
def test_a_ship_that_closes_with_a_friend_is_in_close_combat_with_all_that_are_linked(joins):
    table = Table()
    slowest, fastest = table.ours(ship(ARMED, thrust=1)), table.ours(ship(ARMED, thrust=4))
    foe, aloof = table.theirs(ship(ARMED, thrust=3)), table.theirs(ship(ARMED, thrust=2))
    table.play(
        {
            slowest: Orders(close=fastest if joins else None, first=("L", foe)),
            fastest: Orders(close=foe, first=("L", aloof)),
        }
    )
    assert (bonus(table, slowest), bonus(table, fastest)) == (4 * joins, 0)


def test_a_drifting_ship_may_close_with_a_friend_and_with_no_enemy():
    def drift_into(side):
        table = Table()
        drifter, friend = table.ours(ship(ARMED), north(-2)), table.ours(ship(thrust=3))
        foe = table.theirs(ship(thrust=0))
        table.play({drifter: Orders("sprint", go=[N])})
        closing = Orders("drift", close=(friend, foe)[side], first=("L", foe))
        table.play({drifter: closing, friend: Orders(close=foe)})
        return bonus(table, drifter)

    assert drift_into(OURS) == 4
    with refused():
        drift_into(THEIRS)


def test_a_ship_does_not_close_with_itself():
    table = Table()
    loner = table.ours(ship())
    with refused():
        table.play({loner: Orders(close=loner)})


def test_close_combat_lapses_if_the_other_ship_then_moves_away():
    table = Table()
    chaser, sprinter = table.ours(ship(ARMED)), table.theirs(ship(thrust=3))
    chase = Orders(close=sprinter, first=("L", sprinter), ram=sprinter)
    table.play({chaser: chase, sprinter: Orders("sprint", go=[S])})
    assert (bonus(table, chaser), table.told(events.Rammed)) == (0, [])


ASSAULTS = pytest.mark.parametrize(("assault", "event"), [("ram", events.Rammed), ("board", events.Boarded)])


@ASSAULTS
@pytest.mark.parametrize("close", [True, False])
def test_a_ram_or_a_boarding_needs_close_combat(assault, event, close):
    table = Table()
    raider, target = table.ours(RAIDER), table.theirs(ship())
    table.play({raider: Orders(close=target if close else None, **{assault: target})})
    assert bool(table.told(event)) == close


@pytest.mark.parametrize("order", ["rams", "boards"])
def test_an_order_to_ram_or_board_a_ship_that_is_not_in_close_combat_is_refused(order):
    table = Table()
    raider, near, aloof = table.ours(RAIDER), table.theirs(ship()), table.theirs(ship())
    setattr(table.battle.captains[OURS], order, lambda battle, unit, targets: aloof)
    with refused():
        table.play({raider: Orders(close=near)})


@ASSAULTS
def test_the_slower_ship_in_a_close_combat_can_neither_ram_nor_board(assault, event):
    table = Table()
    raider, fast = table.ours(RAIDER), table.theirs(ship(thrust=4))
    table.play({fast: Orders(close=raider), raider: Orders(**{assault: fast})})
    assert not table.told(event)


@ASSAULTS
def test_equal_thrust_is_not_enough_to_ram_or_board(assault, event):
    table = Table()
    raider, friend, equal = table.ours(RAIDER), table.ours(ship(thrust=4)), table.theirs(ship(thrust=3))
    table.play({friend: Orders(close=equal), raider: Orders(close=friend, **{assault: equal})})
    assert not table.told(event)


@ASSAULTS
@pytest.mark.parametrize("shoots", [True, False])
def test_it_is_the_thrust_left_once_fire_is_over_that_counts(assault, event, shoots):
    table = Table()
    raider = table.ours(ship("BP L", size=3, thrust=3))
    # The laser's 3 + 2 + 4 − 6 hits take three of its four engines, which leaves thrust 0.
    fast = table.theirs(ship(thrust=6))
    strip(fast, "PD")
    orders = Orders(first=("L", fast) if shoots else None, **{assault: fast})
    table.play({fast: Orders(close=raider, arcs=("astern", "ahead")), raider: orders})
    assert bool(table.told(event)) == shoots


@pytest.mark.parametrize(
    ("size", "rammer_after", "target_after"), [(1, "lost", "afloat"), (2, "afloat", "afloat"), (3, "afloat", "lost")]
)
def test_a_smaller_rammer_dies_equals_damage_each_other_and_a_larger_one_kills(size, rammer_after, target_after):
    table = Table()
    rammer, target = table.ours(ship("H H", size=size, thrust=3)), table.theirs(ship("H H"))
    table.play({rammer: Orders(close=target, ram=target)})
    assert (rammer.status, target.status) == (rammer_after, target_after)
    assert all(boxes_lost(unit) for unit in (rammer, target) if unit.afloat)


def boarded(defenders, *, fires=False, size=2):
    """The boxes that boarders of strength 6 take."""
    table = Table()
    raider = table.ours(ship("BP BP A A A A", size=3, thrust=3))
    target = table.theirs(ship(f"{defenders} H H H H H H", size=size))
    table.play({raider: Orders(close=target, board=target), target: Orders(first=fires and ("L", raider))})
    assert left(raider, "BP") == 0
    return table.told(events.Struck, target)[0].strength.total


def test_boarding_parties_attack_together_and_are_used_up():
    assert boarded("") == 6 - 1


@pytest.mark.parametrize(("guns", "size", "stopped"), [("L", 2, 1), ("L", 3, 1), ("L L", 3, 3)])
def test_two_point_defence_hits_take_1_from_the_strength_of_boarders(guns, size, stopped):
    assert boarded(guns, size=size) == 6 - 1 - stopped


def test_a_weapon_that_has_fired_does_not_shoot_at_boarders():
    assert boarded("L", fires=True) == 6 - 1


def test_only_the_hits_not_used_on_missiles_shoot_at_boarders():
    table = Table()
    raider, target = table.ours(RAIDER), table.theirs(ship("L", size=4))
    launcher = table.ours(ship("M"), north(-3))
    table.play({raider: Orders(close=target, board=target), launcher: Orders(first=("M", target))})
    # Of the laser's 4 hits, the missiles take 2 + 1 + 4 − 2 − 3.
    assert [(it.against, it.stopped) for it in table.told(events.Defended)] == [("missiles", 2), ("boarders", 1)]


def test_in_a_coup_de_grace_each_weapon_hits_once_whatever_the_count():
    table = Table()
    killer, blind = table.ours(ship("L L")), table.ours(ship("L", eyes=""))
    hulk = table.theirs(ship("A A A EC EC", thrust=0))
    coup = Orders("still", close=hulk, first=("L", hulk), second=[("L", hulk)])
    table.play({killer: coup, blind: coup})
    # With neither Sensors nor a Bridge, the rating is −4.
    assert [fired.sum.total for fired in table.told(events.Fired)] == [6, -4 + 2 + 4 - 2, 6]
    assert (table.hits(killer), table.hits(blind)) == ([1, 1], [1])


@pytest.mark.parametrize(("way", "status"), [("still", "lost"), ("manoeuvre", "afloat")])
def test_a_coup_de_grace_strikes_an_external_box_of_the_attackers_choosing(way, status):
    table = Table()
    killer, hulk = table.ours(ship("L")), table.theirs(ship(thrust=0))
    table.play({killer: Orders(way, close=hulk, first=("L", hulk))})
    assert hulk.status == status


def test_a_coup_de_grace_does_not_start_on_an_inner_box_though_it_is_laid_bare():
    table = Table()
    killer, hulk = table.ours(ship("L")), table.theirs(design("Q (H) Q C"))
    wreck(hulk, "Q")
    table.play({killer: Orders("still", close=hulk, first=("L", hulk))})
    assert (hulk.status, left(hulk, "C")) == ("afloat", 0)


def test_the_giver_of_a_coup_de_grace_has_no_thrust_against_fire():
    table = Table()
    killer, hulk = table.ours(ship(ARMED)), table.theirs(ship(ARMED, thrust=0))
    table.play({killer: Orders("still", close=hulk, first=("L", hulk)), hulk: Orders(first=("L", killer))})
    assert table.hits(hulk) == [2 + 2 + 4]


def test_there_is_no_coup_de_grace_on_a_ship_with_a_usable_engine_though_it_has_no_thrust():
    table = Table()
    with refused():
        table.play({table.ours(ship("L")): Orders("still", close=table.theirs(ship("PD", thrust=0)))})


def test_a_base_counts_as_having_no_engine():
    table = Table()
    killer, base = table.ours(ship("L")), table.theirs(ship("(PA) A A A", thrust=0, role="base", site="moon"))
    table.play({killer: Orders("still", close=base, first=("L", base))})
    assert table.hits(killer) == [1]
