"""The steps of a turn, and who goes first in each."""

from random import Random

import pytest

from rules.slag.battle import events
from rules.slag.battle.forces import force_of
from rules.slag.battle.play import play
from rules.slag.battle.setup import Setup
from tests.rules.slag.battle.staging import (
    HERE,
    NE,
    OURS,
    SE,
    THEIRS,
    N,
    Orders,
    S,
    Script,
    Table,
    boxes_lost,
    left,
    north,
    ship,
    strip,
    wreck,
)

VOLLEYS = pytest.mark.parametrize("volley", [1, 2])
INITIATIVE = pytest.mark.parametrize("initiative", [OURS, THEIRS])
# No gun in these tests gets through its armor.
WALL = ship("A A A A A", size=4, thrust=1)


def fire(volley, code, target, **more):
    return Orders(first=(code, target), **more) if volley == 1 else Orders(second=[(code, target)], **more)


def test_a_coin_gives_the_initiative_each_turn():
    battle = play((force_of(ship()),) * 2, Setup(turns=200), (Script(), Script()), Random(1))
    tosses = [event.side for turn in battle.log for event in turn if isinstance(event, events.Initiative)]
    assert len(tosses) == 200
    assert 75 < tosses.count(OURS) < 125


def test_the_steps_are_vent_move_drop_two_volleys_missiles_rams_boarding_and_repair():
    table = Table()
    raider, rammer = table.ours(ship("L L M BP SD DC F", size=3, thrust=3)), table.ours(ship(size=1, thrust=3))
    target = table.theirs(ship("A A A A A H H H H H H H", size=6, thrust=1), north(1))
    attack = {"first": ("M", target), "second": [("L", target)], "board": target, "repair": ["M"]}
    table.play(
        {
            raider: Orders(vent="F", go=[N], close=target, drop=[("SD", HERE, 1)], **attack),
            rammer: Orders(go=[N], close=target, ram=target),
        }
    )
    kinds = events.UsedUp, events.Moved, events.Dropped, events.Fired, events.Struck, events.Boarded, events.Repaired
    steps = [getattr(it, "use", None) or getattr(it, "label", None) or type(it).__name__ for it in table.told(kinds)]
    assert steps == [
        *["vented", "Moved", "Moved", "Dropped", "Moved"],
        *["Fired", "fired", "Fired", "L5", "M"],
        *["ram", "Boarded", "boarding", "BP", "Repaired", "repair"],
    ]


def test_fuel_vented_before_moving_is_armor_for_that_turn_alone():
    table = Table()
    gunner, target = table.ours(ship("L")), table.theirs(ship("F A", thrust=0), north(3))
    table.play({gunner: Orders(first=("L", target)), target: Orders(vent="F")})
    assert table.told(events.Struck)[0].strength.total == 4 - 1 - (1 + 2)
    table.play({gunner: Orders(first=("L", target))})
    assert table.told(events.Struck)[0].strength.total == 4 - 1 - 1


@pytest.mark.parametrize(("running", "thrust"), [("screens", 3 - 2), ("none", 4 - 2)])
def test_an_ap_may_be_shifted_to_antigrav_before_moving(running, thrust):
    table = Table()
    table.play({table.ours(ship("AG AP AP FS", thrust=0)): Orders(running=running)})
    assert table.told(events.Moved)[0].thrust == thrust


@pytest.mark.parametrize(("running", "thrust", "harmed"), [("dampers", 2 * 2 - 2, False), ("none", 2 * 3 - 2, True)])
def test_dampers_are_switched_on_before_moving(running, thrust, harmed):
    table = Table()
    gunner, target = table.ours(ship("M", size=4)), table.theirs(ship("ND AP", tech="high"), north(1))
    table.play({gunner: Orders(first=("M", target)), target: Orders(running=running)})
    assert (table.told(events.Moved, target)[0].thrust, bool(boxes_lost(target))) == (thrust, harmed)


@INITIATIVE
def test_lowest_thrust_moves_first_and_at_equal_thrust_the_larger(initiative):
    table = Table()
    fast, small = table.ours(ship(size=3, thrust=3)), table.theirs(ship(size=2))
    large, slow = table.ours(ship(size=3)), table.theirs(ship(size=1, thrust=1))
    table.play(initiative=initiative)
    assert table.in_order(events.Moved) == [slow, large, small, fast]


def test_drifting_ships_move_before_all_others():
    table = Table()
    slow, drifter = table.theirs(ship(size=4, thrust=1)), table.ours(ship(thrust=4))
    table.play({drifter: Orders("sprint", go=[N, N])})
    assert table.in_order(events.Moved) == [slow, drifter]
    table.play({drifter: Orders("drift")})
    assert table.in_order(events.Moved) == [drifter, slow]


@INITIATIVE
def test_ships_still_tied_move_alternately_from_the_side_that_lost_the_initiative(initiative):
    table = Table()
    for place in (table.ours, table.ours, table.theirs, table.theirs):
        place(ship())
    table.play(initiative=initiative)
    assert [unit.side for unit in table.in_order(events.Moved)] == [1 - initiative, initiative] * 2


@VOLLEYS
@INITIATIVE
def test_the_highest_sensor_rating_fires_first(volley, initiative):
    table = Table()
    dull, keen = table.ours(ship("L A A A")), table.theirs(ship("L A A A S S"), north(1))
    table.play({dull: fire(volley, "L", keen), keen: fire(volley, "L", dull)}, initiative=initiative)
    assert table.in_order(events.Fired) == [keen, dull]


@VOLLEYS
@INITIATIVE
def test_tied_ships_fire_alternately_from_the_side_that_won_the_initiative(volley, initiative):
    table = Table()
    ours = [table.ours(ship("L")) for _ in range(2)]
    theirs = [table.theirs(ship("L"), north(9)) for _ in range(2)]
    orders = dict.fromkeys(ours, fire(volley, "L", theirs[0])) | dict.fromkeys(theirs, fire(volley, "L", ours[0]))
    table.play(orders, initiative=initiative)
    assert [unit.side for unit in table.in_order(events.Fired)] == [initiative, 1 - initiative] * 2


def fires_before_a_rating_of(rating, table, gunner, orders):
    """A tie goes to the rival."""
    rival = table.theirs(ship("L", size=rating), north(40))
    far_off = table.ours(ship(), north(20))
    table.play({gunner: orders, rival: Orders(first=("L", far_off))}, initiative=THEIRS)
    return table.in_order(events.Fired) == [gunner, rival]


@pytest.mark.parametrize(("facing", "sooner"), [(N, True), (NE, False)])
def test_scout_sensors_count_in_the_order_of_fire_for_a_shot_dead_ahead(facing, sooner):
    table = Table()
    gunner, target = table.ours(ship("L SS"), facing=facing), table.theirs(WALL, north(2))
    assert fires_before_a_rating_of(3, table, gunner, Orders(first=("L", target))) == sooner


@pytest.mark.parametrize(("drop", "sooner"), [([("SD", HERE, 1)], True), ([], False)])
def test_drones_count_in_the_order_of_fire(drop, sooner):
    table = Table()
    gunner, target = table.ours(ship("L SD")), table.theirs(WALL, north(2))
    assert fires_before_a_rating_of(2, table, gunner, Orders(drop=drop, first=("L", target))) == sooner


@pytest.mark.parametrize("close", [True, False])
def test_close_combat_counts_in_the_order_of_fire(close):
    table = Table()
    gunner, target = table.ours(ship("L")), table.theirs(WALL, north(1))
    orders = Orders(go=[N], close=target if close else None, first=("L", target))
    assert fires_before_a_rating_of(5, table, gunner, orders) == close


@pytest.mark.parametrize(("terrain", "sooner"), [({}, True), ({north(2): "moon"}, False)])
def test_terrain_counts_in_the_order_of_fire(terrain, sooner):
    table = Table(terrain)
    gunner, target = table.ours(ship("L", size=3)), table.theirs(WALL, north(2))
    assert fires_before_a_rating_of(2, table, gunner, Orders(first=("L", target))) == sooner


@pytest.mark.parametrize(("facing", "sooner"), [(SE, True), (S, False)])
def test_the_arc_penalty_counts_in_the_order_of_fire(facing, sooner):
    table = Table()
    gunner, target = table.ours(ship("L", size=3), facing=facing), table.theirs(WALL, north(2))
    assert fires_before_a_rating_of(2, table, gunner, Orders(first=("L", target))) == sooner


@pytest.mark.parametrize(("fitted", "code"), [("M", "M"), ("Ld", "L")])
def test_a_weapons_own_bonus_does_not_count_in_the_order_of_fire(fitted, code):
    table = Table()
    gunner, target = table.ours(ship(fitted)), table.theirs(WALL, north(9))
    assert not fires_before_a_rating_of(2, table, gunner, Orders(first=(code, target)))


@pytest.mark.parametrize("later_volley", [1, 2])
@pytest.mark.parametrize(("apart", "blinded"), [(3, True), (4, False)])
def test_ships_are_ranked_again_as_their_sensors_are_shot_away(later_volley, apart, blinded):
    table = Table()
    sniper, bystander = table.ours(ship("L", size=4)), table.ours(ship("L"), north(20), S)
    # Its Sensors are all that is left of the half that faces the sniper.
    victim = table.theirs(ship("S", size=3, thrust=3, eyes="", aft="L B"), north(apart))
    strip(victim, "S", "L", "B", "PD")
    replies = {bystander: fire(later_volley, "L", victim), victim: fire(later_volley, "L", bystander)}
    table.play({sniper: Orders(first=("L", victim)), **replies})
    assert table.in_order(events.Fired) == [sniper, *([bystander, victim] if blinded else [victim, bystander])]


@pytest.mark.parametrize(("repair", "mended"), [(["L"], 1), (["L", "M"], 2), (["L", "M", "B"], 2)])
def test_each_damage_control_may_be_used_up_on_one_system(repair, mended):
    table = Table()
    patient = table.ours(ship("L M DC DC"))
    wreck(patient, "L", "M", "B")
    table.play({patient: Orders(repair=repair)})
    assert (sum(left(patient, code) for code in ("L", "M", "B")), left(patient, "DC")) == (mended, 2 - mended)


def test_damage_control_reloads_a_rack_for_the_next_turn():
    table = Table()
    gunner, target = table.ours(ship("M DC")), table.theirs(WALL, north(9))
    for _ in range(2):
        table.play({gunner: Orders(first=("M", target), second=[("M", target)], repair=["M"])})
        assert len(table.hits(gunner)) == 1
    assert left(gunner, "M") == 0


def test_an_absorption_field_sheds_as_the_turn_ends():
    table = Table()
    gunner, target = table.ours(ship("L", size=4)), table.theirs(ship("AF", thrust=0, tech="high"), north(1))
    table.play({gunner: Orders(first=("L", target)), target: Orders(running="field")})
    assert table.hits(gunner) == [4 + 2 - 1]
    assert (target.ship.wear.field_load, boxes_lost(target)) == (5 - 3, 0)


def test_a_ship_that_the_drifting_option_carries_on_moves_with_the_drifting_ones():
    table = Table(drifting=True)
    base, hulk = table.ours(ship(size=4, thrust=0, role="base")), table.ours(ship(thrust=0))
    table.play()
    assert table.in_order(events.Moved) == [hulk, base]
