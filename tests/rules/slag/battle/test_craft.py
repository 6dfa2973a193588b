"""Carried craft."""

from contextlib import nullcontext

import pytest

from rules.slag.battle import events
from rules.slag.replay.account import account
from rules.slag.verdict.ending import game_after
from rules.slag.verdict.match import Match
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


def test_each_launched_craft_may_keep_out_of_it():
    table, carrier, craft = carrying("FB", 2)
    foe = table.theirs(ship("A A A", thrust=1))
    table.play(
        {carrier: Orders(close=foe, launch=craft, aloof=craft[1:])} | dict.fromkeys(craft, Orders(first=("L", foe)))
    )
    assert [table.told(events.Fired, each)[0].sum.close_combat for each in craft] == [4, 0]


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


def test_a_craft_is_recovered_to_another_friendly_ships_bay_and_is_launched_from_there():
    table, carrier, [fighter] = carrying("FB", 1)
    tender = table.ours(ship("HG", size=3))
    table.play({carrier: Orders(launch=[fighter])})
    table.play({carrier: Orders(go=[N]), tender: Orders(recover=[fighter])})
    assert (carrier.aboard, tender.aboard) == ([], [fighter])
    assert "lands on A3" in " ".join(passage.text for passage in account(table.battle, 2))
    table.play({tender: Orders(go=[N, NE], launch=[fighter])})
    assert (fighter.status, fighter.sector) == ("afloat", tender.sector)


def test_a_craft_may_come_back_to_another_bay_of_its_own_carrier():
    table = Table()
    carrier = table.ours(ship("FB HG", size=3))
    fighter = table.aboard(carrier, "FB", FIGHTER)
    table.play({carrier: Orders(launch=[fighter])})
    wreck(carrier, "FB")
    table.play({carrier: Orders(recover=[fighter], bay="HG")})
    assert (fighter.status, fighter.bay) == ("aboard", box(carrier, "HG"))


@pytest.mark.parametrize(
    ("bay", "size", "occupants", "taken"),
    [
        ("FB", 0, 1, True),
        ("FB", 0, 2, False),
        ("FB", 1, 0, False),
        ("HG", 1, 0, True),
        ("HG", 1, 1, False),
        ("HG", 2, 0, False),
    ],
)
def test_recovery_needs_a_free_berth_that_is_large_enough(bay, size, occupants, taken):
    """At Size 3, a Fighter Bay has two berths and a Hangar one."""
    table = Table()
    tender, visitor = table.ours(ship(bay, size=3)), table.ours(ship(size=size, eyes="S"))
    for _ in range(occupants):
        table.aboard(tender, bay, FIGHTER)
    with nullcontext() if taken else refused():
        table.play({tender: Orders(recover=[visitor])})
    assert (visitor in tender.aboard) == taken


def test_no_enemy_is_recovered_nor_a_base_nor_a_craft_in_the_turn_of_its_launch():
    for visitor in ("enemy", "base", "launched"):
        table, carrier, [fighter] = carrying("FB", 1)
        tender = table.ours(ship("FB", thrust=3))
        others = {"enemy": table.theirs(FIGHTER), "base": table.ours(ship(size=0, thrust=0, role="base"))}
        with refused():
            table.play({carrier: Orders(launch=[fighter]), tender: Orders(recover=[others.get(visitor, fighter)])})


def test_a_craft_is_lost_with_the_ship_that_recovered_it_and_not_with_its_first_carrier():
    table, carrier, craft = carrying("FB", 2)
    tender, gunner = table.ours(ship("FB")), table.theirs(ship("L"), north(1))
    table.play({carrier: Orders(launch=craft)})
    table.play({carrier: Orders(recover=craft[:1]), tender: Orders(recover=craft[1:])})
    strip(tender)
    table.play({gunner: Orders(first=("L", tender))})
    assert statuses(craft) == ["aboard", "lost"]


def test_the_captain_takes_in_another_ships_craft_once_it_has_nothing_left_to_fire():
    table, carrier, craft = carrying("FB", 2)
    tender = table.ours(ship("FB", size=3))
    table.play({carrier: Orders(launch=craft)})
    wreck(craft[0], "L")
    assert table.hand_over(OURS).chores(table.battle, tender, (HERE,)).recover == ((craft[0], box(tender, "FB")),)


def test_in_the_saved_game_a_craft_has_the_berth_that_it_ended_in():
    table = Table()
    carrier, visitor = table.ours(ship("HG", size=3)), table.ours(FIGHTER)
    boat = table.aboard(carrier, "HG", FIGHTER)
    table.theirs(ship(), north(9))
    table.play({carrier: Orders(launch=[boat], recover=[visitor])})
    game = game_after(Match((ship(), ship())), table.battle)
    assert {it.id: it.carrier for it in game.ships} == {"A1": None, visitor.id: "A1", boat.id: None, "B1": None}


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
