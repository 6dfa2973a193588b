"""The map, and where everything stands before the first turn."""

from random import Random

import pytest

from rules.fleet import edits
from rules.fleet.model import Fleet, Squadron
from rules.slag.battle import events
from rules.slag.battle.deployment import deploy
from rules.slag.battle.forces import force_of
from rules.slag.battle.setup import Setup
from rules.slag.combat.hexes import column_and_row
from tests.rules.slag.battle.staging import HERE, OURS, N, Orders, S, Script, Table, north, refused, ship

BASE = ship(thrust=0, role="base")


def fleet(*designs):
    return Fleet.of(name="Fleet", ships=[Squadron(design=design) for design in designs])


def deployed(ours=None, theirs=None, *, script=None, seed=0, **agreed):
    forces, script = (force_of(ours or ship()), force_of(theirs or ship())), script or Script()
    return Table(battle=deploy(forces, Setup(**agreed), (script, script), Random(seed)))


def row(unit):
    return column_and_row(unit.sector)[1]


def test_any_number_of_ships_share_a_sector_and_pass_through_each_other():
    table = Table()
    runner, joiner = table.ours(ship()), table.ours(ship())
    crowd = [table.theirs(ship(), north(1)) for _ in range(3)]
    table.play({runner: Orders(go=[N, N]), joiner: Orders(go=[N])})
    assert runner.sector == north(2)
    assert {unit.sector for unit in [joiner, *crowd]} == {north(1)}


@pytest.mark.parametrize(
    ("kind", "size", "sectors"),
    [("by size", 3, (12, 16)), ("by size", 4, (24, 32)), ("one page", 4, (12, 16)), ("four pages", 1, (24, 32))],
)
def test_a_page_of_12_by_16_suits_ships_to_size_3_and_four_pages_larger_ones(kind, size, sectors):
    chart = deployed(ship(size=1), ship(size=size), map=kind).battle.chart
    assert (chart.columns, chart.rows) == sectors


def test_a_floating_map_has_no_edge():
    table = Table(map="floating")
    runner = table.ours(ship(), HERE)
    table.play({runner: Orders(go=[N, N])})
    assert (runner.afloat, row(runner)) == (True, -2)


@pytest.mark.parametrize("kind", ["one page", "floating"])
def test_the_sides_start_just_off_the_short_edges_facing_inward(kind):
    assert [(row(unit), unit.facing) for unit in deployed(map=kind).battle.units] == [(16, N), (-1, S)]


def test_entering_the_map_costs_a_point_of_thrust():
    table = deployed()
    ours = table.battle.units[0]
    table.play({ours: Orders(go=[N, N])})
    assert row(ours) == 14

    table = deployed()
    with refused():
        table.play({table.battle.units[0]: Orders(go=[N, N, N])})


def test_a_ship_may_not_wait_off_the_map():
    table = deployed()
    with refused():
        table.play({table.battle.units[0]: Orders()})


def test_a_ship_with_no_thrust_starts_on_its_edge_row():
    assert [row(unit) for unit in deployed(ship(thrust=0), ship(thrust=0)).battle.units] == [15, 0]


def test_bases_are_placed_first_and_then_ships_in_turn():
    table = deployed(fleet(ship("JD"), ship("JD"), BASE), fleet(ship("JD"), ship("JD")))
    base, *ships = table.in_order(events.Placed)
    assert base.id == "A3"
    assert [unit.side for unit in ships] in ([0, 1, 0, 1], [1, 0, 1, 0])


@pytest.mark.parametrize("seed", range(5))
def test_each_side_may_place_one_terrain_feature_in_its_own_half(seed):
    features = deployed(terrain=("moon", "asteroids"), seed=seed).battle.features
    places = {feature: column_and_row(sector) for sector, feature in features.items()}
    # Three eighths of 16 rows is the sixth from its edge, and the middle half of 12 columns is 3 to 8.
    assert {feature: place[1] for feature, place in places.items()} == {"moon": 10, "asteroids": 5}
    assert all(3 <= column <= 8 for column, _ in places.values())
    assert not deployed(seed=seed).battle.features


@pytest.mark.parametrize(
    ("site", "feature"), [("space", None), ("planet", "planet"), ("moon", "moon"), ("asteroids", "asteroids")]
)
def test_a_base_stands_on_its_terrain_or_in_open_space(site, feature):
    battle = deployed(ship(thrust=0, role="base", site=site)).battle
    base = battle.units[0]
    assert battle.chart.holds(base.sector)
    assert (battle.features.get(base.sector), base.atmosphere) == (feature, site == "planet")


@pytest.mark.parametrize("carrier", [ship("FB JD AP"), ship("FB", thrust=0, role="base")], ids=["ship", "base"])
def test_a_medium_tech_ship_with_no_jump_drive_starts_in_a_carrier_or_base(carrier):
    battle = deployed(fleet(carrier, ship(size=0, eyes="S"))).battle
    carrier, fighter, _ = battle.units
    assert (battle.afloat[0], carrier.aboard) == ([carrier], [fighter])


def test_a_ship_may_start_silent_drifting_at_up_to_its_sprint():
    table = deployed(script=Script(silent_speed=2))
    ours, theirs = table.battle.units
    table.play({ours: Orders("silent"), theirs: Orders("silent")})
    assert (row(ours), row(theirs), ours.ship.motion) == (14, 1, "silent")
    with refused():
        deployed(script=Script(silent_speed=3))


def test_a_base_in_open_space_does_not_get_another_bases_terrain():
    for seed in range(20):
        battle = deployed(fleet(BASE, BASE.but(site="moon")), seed=seed).battle
        assert battle.units[0].sector not in battle.features


def test_ships_and_their_carriers_go_by_the_numbers_that_their_fleet_keeps():
    kept = edits.keep_numbers(fleet(ship("JD"), ship("FB JD AP"), ship(size=0, eyes="S")), True)
    reordered = edits.move(edits.dismiss(kept, 0), 1, 0)
    script = Script()
    battle = deploy((force_of(reordered, 2), force_of(ship())), Setup(), (script, script), Random(0))
    berths = [(unit.id, unit.carrier and unit.carrier.id) for unit in battle.units]
    assert berths == [("A3", "A2"), ("A2", None), ("A1", "A4"), ("A4", None), ("B1", None)]


@pytest.mark.parametrize(("armor", "fires"), [("A A", True), ("A A A", False)])
def test_the_captain_knows_an_enemys_armor_before_it_has_hit_it(armor, fires):
    """Its laser has damage 4, less 1 for the target's Size."""
    table = Table()
    gunner = table.ours(ship("L", thrust=0, role="base"))
    table.theirs(ship(armor, thrust=0), north(1))
    table.hand_over(OURS)
    table.play()
    assert bool(table.hits(gunner)) == fires
