"""Planets, moons, asteroids, gas giants and the alien base."""

import pytest

from rules.slag.battle import events
from rules.slag.replay.account import account
from tests.rules.slag.battle.staging import (
    HERE,
    NE,
    OURS,
    N,
    Orders,
    S,
    Table,
    boxes_lost,
    left,
    north,
    refused,
    ship,
    wreck,
)

STREAMLINED = ship("SR SR")


@pytest.mark.parametrize("sector", [HERE, north(2)], ids=["out of", "into"])
@pytest.mark.parametrize(
    ("feature", "laser", "missile"),
    [("planet", 1, 1), ("moon", 1, 1), ("asteroids", 2, 0), ("gas giant", 0, 0)],
)
def test_terrain_hinders_fire_into_or_out_of_it(sector, feature, laser, missile):
    table = Table({sector: feature})
    gunner, target = table.ours(ship("L M")), table.theirs(ship(size=4, thrust=1), north(2))
    table.play({gunner: Orders(first=("L", target), second=[("M", target)])})
    # Sensors 2 + Size 4 − thrust 1 − range 2, and 1 more for missiles.
    assert table.hits(gunner) == [3 - laser, 4 - missile]


def test_terrain_between_two_ships_hinders_nothing():
    table = Table({north(1): "asteroids"})
    gunner, target = table.ours(ship("L")), table.theirs(ship(size=4, thrust=1), north(2))
    table.play({gunner: Orders(first=("L", target))})
    assert table.hits(gunner) == [3]


def test_asteroids_do_not_hinder_mines():
    table = Table({HERE: "asteroids"})
    layer, victim = table.ours(ship("SM", thrust=1)), table.theirs(ship(), north(1))
    table.play({layer: Orders(drop=[("SM", HERE, 2)]), victim: Orders(go=[S])})
    assert [struck.hits for struck in table.told(events.Struck, victim)] == [2 + 2 - 2]


def test_entering_atmosphere_costs_a_further_point_of_movement():
    table = Table({north(1): "planet"})
    near, far = table.ours(STREAMLINED), table.ours(STREAMLINED, north(-1))
    table.play({near: Orders(go=[N], atmosphere=True)})
    assert near.atmosphere
    with refused():
        table.play({far: Orders(go=[N, N], atmosphere=True)})


def test_a_ship_at_a_planet_says_whether_it_is_inside():
    table = Table({north(1): "planet"})
    inside, outside = table.ours(STREAMLINED), table.ours(STREAMLINED)
    gunner = table.theirs(ship("P P"), north(2))
    moves = {inside: Orders(go=[N], atmosphere=True), outside: Orders(go=[N])}
    table.play({**moves, gunner: Orders(first=("P", outside))})
    assert (inside.atmosphere, outside.atmosphere) == (True, False)
    with refused():
        table.play({inside: Orders(atmosphere=True), gunner: Orders(first=("P", inside))})


def test_a_moon_has_no_atmosphere():
    table = Table({north(1): "moon"})
    with refused():
        table.play({table.ours(STREAMLINED): Orders(go=[N], atmosphere=True)})


def test_lifting_from_a_base_on_a_planet_costs_a_further_point():
    def lift(sectors):
        table = Table({HERE: "planet"})
        base = table.ours(ship("FB", thrust=0, role="base", site="planet"))
        base.atmosphere = True
        fighter = table.aboard(base, "FB", ship("SR", size=0, eyes=""))
        table.play({base: Orders(atmosphere=True, launch=[fighter])})
        table.play({base: Orders(atmosphere=True), fighter: Orders(go=[N] * sectors)})
        return fighter

    assert lift(1).sector == north(1)
    with refused():
        lift(2)


@pytest.mark.parametrize(("fitted", "toll"), [("", 3), ("SR", 2), ("SR SR SR", 0), ("FS AP", 0), ("FS", 3)])
def test_entering_with_no_screen_costs_a_box_for_each_streamlining_lacking(fitted, toll):
    table = Table({north(1): "planet"})
    lander = table.ours(ship(fitted, size=3))
    table.play({lander: Orders(go=[N], atmosphere=True)})
    assert boxes_lost(lander) == toll


def test_the_owner_picks_the_boxes_and_staying_inside_costs_no_more():
    table = Table({north(1): "planet"})
    lander = table.ours(ship("L"))
    cargo = left(lander, "C")
    table.play({lander: Orders(go=[N], atmosphere=True)})
    table.play({lander: Orders(atmosphere=True)})
    assert (boxes_lost(lander), left(lander, "C")) == (2, cargo - 2)


def test_one_ablative_armor_pays_for_entering_instead():
    table = Table({north(1): "planet"})
    lander = table.ours(ship("AA AA", size=3))
    table.play({lander: Orders(go=[N], atmosphere=True)})
    assert (boxes_lost(lander), left(lander, "AA")) == (1, 1)


def coasting(design, planet):
    """It has sprinted two sectors north, to this one."""
    table = Table({planet: "planet"})
    unit = table.ours(design, north(-2))
    table.play({unit: Orders("sprint", go=[N, N])})
    return table, unit


@pytest.mark.parametrize(("way", "toll"), [("drift", 0), ("silent", 2)])
@pytest.mark.parametrize("sectors", [0, 1])
def test_a_drifting_ship_may_spend_a_point_of_its_drift_on_entering_and_drifts_no_more(way, toll, sectors):
    """A silent ship's screen is down."""
    table, lander = coasting(ship("FS AP"), north(sectors))
    table.play({lander: Orders(way, go=[N] * sectors, atmosphere=True)})
    assert any("enters the planet’s atmosphere" in passage.text for passage in account(table.battle, 2))
    table.play({lander: Orders(way, atmosphere=True)})
    assert (lander.sector, lander.atmosphere, lander.speed, boxes_lost(lander)) == (north(sectors), True, 0, toll)
    assert not any("enters" in passage.text for passage in account(table.battle, 3))


def test_a_drifting_ship_that_does_not_enter_goes_on_past():
    table, drifter = coasting(STREAMLINED, north(1))
    table.play({drifter: Orders("drift")})
    assert (drifter.sector, drifter.atmosphere) == (north(2), False)


@pytest.mark.parametrize(
    ("planet", "orders"),
    [
        (north(2), Orders("drift", go=[N, N], atmosphere=True)),
        (north(1), Orders("drift", go=[N])),
        (north(2), Orders("drift", go=[N], atmosphere=True)),
    ],
    ids=["no point left", "stopping outside", "no planet"],
)
def test_a_drift_is_cut_short_only_by_an_atmosphere_that_it_has_a_point_left_to_enter(planet, orders):
    table, drifter = coasting(STREAMLINED, planet)
    with refused():
        table.play({drifter: orders})


def test_with_the_drifting_option_a_hulk_may_enter_from_the_planets_own_sector_and_stay():
    table = Table({north(1): "planet"}, drifting=True)
    hulk = table.ours(ship("SR", thrust=0))
    for orders in (Orders(), Orders(atmosphere=True), Orders(atmosphere=True)):
        table.play({hulk: orders})
    assert (hulk.sector, hulk.atmosphere, boxes_lost(hulk)) == (north(1), True, 2 - 1)


def test_the_drifting_option_does_not_lift_a_craft_from_a_planet():
    table = Table({HERE: "planet"}, drifting=True)
    base = table.ours(ship("FB", thrust=0, role="base", site="planet"))
    base.atmosphere = True
    hulk = table.aboard(base, "FB", ship(size=0, thrust=0))
    table.play({base: Orders(atmosphere=True, launch=[hulk])})
    with refused():
        table.play({base: Orders(atmosphere=True), hulk: Orders(go=[N])})


@pytest.mark.parametrize(("fitted", "inside"), [("SR SR", True), ("", False)])
def test_the_captain_hides_a_drifting_hulk_from_particle_beams_if_entering_costs_no_box(fitted, inside):
    table = Table({HERE: "planet"}, drifting=True)
    hulk = table.ours(ship(fitted, thrust=0))
    table.theirs(ship("P P", size=4), north(3))
    table.hand_over(OURS)
    table.play()
    assert hulk.atmosphere == inside


def test_no_mines_are_laid_inside_an_atmosphere():
    table = Table({HERE: "planet"})
    layer = table.ours(ship("SM SR SR"))
    table.play({layer: Orders(drop=[("SM", HERE, 1)])})
    assert HERE in table.battle.mines
    with refused():
        table.play({layer: Orders(atmosphere=True, drop=[("SM", HERE, 1)])})


@pytest.mark.parametrize("feature", ["planet", "moon", "asteroids"])
def test_antigrav_gains_a_point_with_terrain_astern(feature):
    table = Table({north(-3): feature})
    leaving, coming = (table.ours(ship("AG AP", thrust=0), facing=facing) for facing in (N, S))
    table.play()
    assert [table.told(events.Moved, unit)[0].thrust for unit in (leaving, coming)] == [4 - 2, 3 - 2]


def test_a_gas_giant_pulls_a_ship_with_no_working_engine_a_sector_a_turn_and_destroys_it():
    table = Table({north(2): "gas giant"})
    hulk, sound = table.ours(ship(), facing=NE), table.theirs(ship())
    wreck(hulk, "PD")
    table.play()
    assert (hulk.sector, hulk.afloat) == (north(1), True)
    table.play()
    assert (hulk.sector, hulk.status, sound.sector) == (north(2), "lost", HERE)


def test_a_gas_giant_spares_a_ship_with_an_engine_though_it_has_no_thrust_and_a_base():
    table = Table({HERE: "gas giant"})
    spared = [table.ours(ship("PD", thrust=0)), table.ours(ship(thrust=0, role="base"), north(1))]
    table.play()
    assert [(unit.afloat, unit.sector) for unit in spared] == [(True, HERE), (True, north(1))]


def test_the_alien_base_fires_a_graser_6_with_sensors_4_at_each_of_the_largest_ships_within_a_sector():
    table = Table({HERE: "alien base"})
    within, beside = table.ours(ship(size=3, thrust=5)), table.theirs(ship(size=3, thrust=5), north(1))
    table.ours(ship(size=2), north(1))
    table.theirs(ship(size=4), north(2))
    table.play()
    struck = [(it.ship, it.attack.system.code, it.attack.power, it.hits) for it in table.told(events.Struck)]
    assert struck == [(within.id, "G", 6, 4 + 3 - 5), (beside.id, "G", 6, 4 + 3 - 5 - 1)]


def test_the_alien_base_fires_once_in_the_first_volley_in_its_place_by_sensors():
    table = Table({HERE: "alien base"})
    victim = table.theirs(ship(size=3, thrust=5), north(1))
    keen, dull = (table.ours(ship("L L", size=size), north(-20)) for size in (5, 3))
    table.play({gunner: Orders(first=("L", victim), second=[("L", victim)]) for gunner in (keen, dull)})
    assert table.in_order((events.Fired, events.Struck)) == [keen, victim, dull, keen, dull]


@pytest.mark.parametrize(("size", "sent", "shut_down"), [(3, True, True), (2, True, False), (3, False, False)])
def test_boarders_of_strength_3_shut_the_alien_base_down_if_they_are_sent(size, sent, shut_down):
    table = Table({HERE: "alien base"})
    raider = table.ours(ship("BP", size=size, thrust=5))
    table.play({raider: Orders(boards_alien_base=sent)})
    assert left(raider, "BP") == (0 if shut_down else 1)
    table.play()
    assert bool(table.told(events.Struck)) != shut_down


@pytest.mark.parametrize(("turns", "sent"), [(2, True), (1, False)])
def test_the_captain_keeps_its_boarders_from_an_alien_base_that_will_not_fire_again(turns, sent):
    table = Table({HERE: "alien base"}, turns=turns)
    raider = table.ours(ship("BP", size=3, thrust=5))
    table.play()
    assert table.hand_over(OURS).boards_alien_base(table.battle, raider) == sent


def test_a_ship_may_not_turn_if_entering_the_atmosphere_took_its_last_point():
    table = Table({north(1): "planet"})
    with refused():
        table.play({table.ours(STREAMLINED): Orders(go=[N], face=NE, atmosphere=True)})


def test_a_ship_may_not_turn_after_its_last_sector_if_entering_atmosphere_took_the_rest_of_its_thrust():
    table = Table({north(1): "planet"})
    fast, slow = table.ours(ship("SR SR", thrust=3)), table.ours(STREAMLINED)
    landing = Orders(go=[N], face=S, atmosphere=True)
    table.play({fast: landing})
    assert fast.facing == S
    with refused():
        table.play({slow: landing})
