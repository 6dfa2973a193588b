"""Carried craft."""

import pytest

from rules.slag.battle import events
from tests.rules.slag.battle.staging import (
    HERE,
    N,
    Orders,
    S,
    Table,
    left,
    north,
    refused,
    ship,
    strip,
    wreck,
)
from tests.rules.slag.targets import design

FIGHTER = ship("L", size=0, thrust=4, eyes="S")
OUT_AND_BACK = Orders(go=[N, S])


def carrying(bay, count, craft=FIGHTER):
    table = Table()
    carrier = table.ours(ship(f"{bay} DC", size=4))
    return table, carrier, [table.aboard(carrier, bay, craft) for _ in range(count)]


def statuses(units):
    return [unit.status for unit in units]


def test_a_fighter_bay_launches_or_recovers_all_its_craft_in_a_turn():
    table, carrier, craft = carrying("FB", 3)
    table.play({carrier: Orders(launch=craft)})
    assert statuses(craft) == ["afloat"] * 3
    table.play({carrier: Orders(recover=craft)})
    assert statuses(craft) == ["aboard"] * 3


def test_a_fighter_bay_does_not_launch_and_recover_in_one_turn():
    table, carrier, craft = carrying("FB", 2)
    table.play({carrier: Orders(launch=craft[:1])})
    with refused():
        table.play({carrier: Orders(recover=craft[:1], launch=craft[1:])})


def test_a_hangar_launches_one_and_recovers_one_in_a_turn():
    table, carrier, craft = carrying("HG", 2)
    table.play({carrier: Orders(launch=craft[:1])})
    table.play({carrier: Orders(recover=craft[:1], launch=craft[1:])})
    assert statuses(craft) == ["aboard", "afloat"]


def test_a_hangar_does_not_launch_two():
    table, carrier, craft = carrying("HG", 2)
    with refused():
        table.play({carrier: Orders(launch=craft)})


def test_a_hangar_does_not_recover_two():
    table, carrier, craft = carrying("HG", 2)
    for each in craft:
        table.play({carrier: Orders(launch=[each])})
    with refused():
        table.play({carrier: Orders(recover=craft)})


def test_launched_craft_stay_where_the_carriers_move_ended_and_may_fire_and_dodge():
    table, carrier, [fighter] = carrying("FB", 1)
    foe = table.theirs(ship("L A A A", size=3, thrust=1), north(3))
    sortie = Orders(go=[N], first=("L", foe))
    table.play({carrier: Orders(go=[N, N], launch=[fighter]), fighter: sortie, foe: Orders(first=("L", fighter))})
    assert fighter.sector == north(2)
    assert table.hits(fighter) == [0 + 3 - 1 - 1]
    assert table.told(events.Fired, foe)[0].sum.thrust == -4


def test_launched_craft_drop_nothing_until_the_next_turn():
    table, carrier, [layer] = carrying("FB", 1, ship("SM", size=0, eyes=""))
    laying = Orders(drop=[("SM", HERE, 1)])
    table.play({carrier: Orders(launch=[layer]), layer: laying})
    assert not table.battle.mines
    table.play({layer: laying})
    assert HERE in table.battle.mines


def test_craft_aboard_neither_fire_nor_are_fired_on():
    table, _, [fighter] = carrying("FB", 1)
    foe = table.theirs(ship("L"), north(1))
    table.play({fighter: Orders(first=("L", foe))})
    assert not table.told(events.Fired)
    assert fighter not in table.battle.enemies(foe)


@pytest.mark.parametrize("close", [True, False])
def test_craft_may_join_their_carriers_close_combat(close):
    table, carrier, [fighter] = carrying("FB", 1)
    foe = table.theirs(ship("A A A", thrust=1))
    table.play({carrier: Orders(close=foe if close else None, launch=[fighter]), fighter: Orders(first=("L", foe))})
    assert table.told(events.Fired)[0].sum.close_combat == 4 * close


@pytest.mark.parametrize(
    ("apart", "then"), [([N], [S]), ([N], []), ([], [N])], ids=["it arrives", "it is elsewhere", "it leaves"]
)
def test_recovery_needs_the_carrier_to_start_and_end_its_move_in_the_crafts_sector(apart, then):
    table, carrier, craft = carrying("FB", 1)
    table.play({carrier: Orders(launch=craft)})
    table.play({carrier: Orders(go=apart, face=S if apart else N)})
    with refused():
        table.play({carrier: Orders(go=then, recover=craft)})


def test_a_carrier_that_goes_out_and_back_may_recover():
    table, carrier, craft = carrying("FB", 1)
    table.play({carrier: Orders(launch=craft)})
    table.play({carrier: OUT_AND_BACK._replace(recover=craft)})
    assert statuses(craft) == ["aboard"]


def test_craft_in_a_destroyed_bay_are_out_of_use_until_it_is_repaired():
    def launch(repair):
        table, carrier, craft = carrying("FB", 2)
        wreck(carrier, "FB")
        table.play({carrier: Orders(repair=repair)})
        table.play({carrier: Orders(launch=craft)})
        return statuses(craft)

    assert launch(["FB"]) == ["afloat"] * 2
    with refused():
        launch([])


# The bay is all that is left of its front half. At Size 4 each explosion there splashes one of the Cargo beside it.
BARE_BAY = design("""
    Q Q Q Q Q Q Q Q
    Q Q Q FB C Q Q Q
    Q Q Q C Q Q Q H
""")
ANTIMATTER = ship("AM", size=0, thrust=0, eyes="")


@pytest.mark.parametrize("drives", [0, 1, 2])
def test_if_any_craft_in_a_destroyed_bay_has_antimatter_all_are_lost_and_each_drive_explodes(drives):
    table = Table()
    carrier, gunner = table.ours(BARE_BAY), table.theirs(ship("L"), north(5))
    craft = [table.aboard(carrier, "FB", each) for each in [ANTIMATTER] * drives + [FIGHTER]]
    wreck(carrier, "Q")
    table.play({gunner: Orders(first=("L", carrier))})
    assert (left(carrier, "FB"), left(carrier, "C")) == (0, 2 - drives)
    assert set(statuses(craft)) == {"lost" if drives else "aboard"}


def test_craft_aboard_a_lost_ship_are_lost():
    table, carrier, craft = carrying("FB", 2)
    gunner = table.theirs(ship("L"), north(1))
    strip(carrier, "FB")
    table.play({carrier: Orders(launch=craft[:1]), gunner: Orders(first=("L", carrier))})
    assert statuses([carrier, *craft]) == ["lost", "afloat", "lost"]


def test_craft_join_a_close_combat_that_their_carrier_is_drawn_into():
    table, carrier, [fighter] = carrying("FB", 1)
    foe = table.theirs(ship("A A A", thrust=3))
    table.play({carrier: Orders(launch=[fighter]), foe: Orders(close=carrier), fighter: Orders(first=("L", foe))})
    assert table.told(events.Fired)[0].sum.close_combat == 4
    assert [move.close for move in table.told(events.Moved, fighter)] == [carrier.id]


def test_a_craft_that_is_recovered_before_its_turn_to_move_still_has_a_move():
    table, carrier, [fighter] = carrying("FB", 1)
    table.play({carrier: Orders(launch=[fighter])})
    table.play({carrier: Orders(recover=[fighter])})
    assert [(move.mode, move.path) for move in table.told(events.Moved, fighter)] == [("recover", (HERE,))]
