"""The edge of a fixed map: who may not cross it, and what becomes of those that do."""

import json
from random import Random

import pytest

from rules.fleet.model import Fleet, Squadron
from rules.slag.battle import events
from rules.slag.battle.deployment import deploy
from rules.slag.battle.forces import force_of
from rules.slag.battle.harm import lose
from rules.slag.battle.score import score
from rules.slag.battle.setup import Setup
from rules.slag.combat.hexes import sector_at, step
from rules.slag.replay.frames import replay_of
from rules.slag.verdict.ending import game_after
from rules.slag.verdict.log import log_of
from rules.slag.verdict.match import Match
from tests.rules.slag.battle.random_battles import designs_by_id
from tests.rules.slag.battle.referee import review
from tests.rules.slag.battle.staging import NE, NW, OURS, N, Orders, S, Script, Table, left, refused, ship, wreck
from tests.rules.slag.targets import design

# Our own edge is the bottom one. Each is a sector on the edge, and the facing that leads off the map.
HOME, FAR, LEFT, RIGHT = EDGES = (
    (sector_at(5, 15), S),
    (sector_at(5, 0), N),
    (sector_at(0, 8), NW),
    (sector_at(11, 8), NE),
)
MIDDLE = sector_at(5, 8)
JUMPER = ship("JD AP", thrust=0)


def one_page(foe=None, **agreed):
    table = Table(map="one page", **{"drifting": True, **agreed})
    table.theirs(foe or ship(), MIDDLE)
    return table


def told(table):
    return [passage.text for passage in replay_of(table.battle).frames[-1].passages]


@pytest.mark.parametrize(("sector", "outward"), EDGES)
@pytest.mark.parametrize("way", ["manoeuvre", "sprint"])
def test_nobody_may_retreat_even_in_the_last_turn_of_the_agreed_length(sector, outward, way):
    table = one_page(turns=2)
    runner = table.ours(ship("JD AP"), step(sector, outward, -1), outward)
    table.play({runner: Orders(go=[outward])})
    assert runner.sector == sector
    with refused():
        table.play({runner: Orders(way, go=[outward])})


@pytest.mark.parametrize("way", ["drift", "silent"])
@pytest.mark.parametrize("drifting", [False, True])
def test_a_ship_that_drifts_by_choice_stops_at_the_edge(way, drifting):
    table = one_page(drifting=drifting)
    runner = table.ours(ship(), sector_at(5, 3))
    for orders in (Orders("sprint", go=[N, N]), Orders(way), Orders(way)):
        table.play({runner: orders})
    assert (runner.status, runner.sector) == ("afloat", sector_at(5, 0))
    with refused():
        table.play({runner: Orders(way, go=[N])})


@pytest.mark.parametrize(
    ("built", "drifting", "status"),
    [(JUMPER, True, "left"), (JUMPER, False, "afloat"), (ship("JD AP PD", thrust=0), True, "afloat")],
    ids=["a hulk", "without the option", "with an engine"],
)
def test_only_the_drifting_option_takes_a_ship_over_the_edge_and_only_one_with_no_engine(built, drifting, status):
    table = one_page(drifting=drifting)
    hulk = table.ours(built, *HOME)
    table.play()
    assert (hulk.status, hulk in table.battle.afloat[OURS]) == (status, status == "afloat")


@pytest.mark.parametrize(
    ("edge", "gone", "points"),
    [(HOME, "S", 0.6), (HOME, "JD", 9), (HOME, "AP", 9), (FAR, "S", 9), (LEFT, "S", 9), (RIGHT, "S", 9)],
)
def test_a_ship_that_leaves_is_safe_by_its_own_edge_if_it_can_jump_and_otherwise_counts_as_lost(edge, gone, points):
    table = one_page()
    wreck(table.ours(JUMPER, *edge), gone)
    table.play()
    assert score(table.battle).points_lost == (points, 0)


def test_the_other_sides_own_edge_is_the_far_one():
    table = one_page()
    hulks = [table.theirs(JUMPER, *edge) for edge in (FAR, HOME)]
    table.play()
    assert [hulk.status for hulk in hulks] == ["left", "lost"]


def test_a_jump_takes_an_ap_from_any_other_duty():
    table = one_page()
    hulk = table.ours(ship("JD (Ls:a) (AP:a)", thrust=0), *HOME)
    table.play()
    assert hulk.status == "left"


def test_a_ship_that_has_left_is_out_of_the_game_and_leaves_no_lifepods():
    table = one_page(ship("L", size=5))
    gunner, hulk = table.battle.units[0], table.ours(ship("L LP", thrust=0), *HOME)
    table.play({hulk: Orders(first=("L", gunner)), gunner: Orders(first=("L", hulk))})
    assert (table.told(events.Fired), table.battle.lifepods) == ([], [])


@pytest.mark.parametrize(
    ("carrier", "craft", "points"),
    [("JD AP", "", 0), ("", "", 16 + 4), ("", "JD AP", 16)],
    ids=["carrier", "neither", "craft"],
)
def test_a_craft_is_safe_aboard_a_ship_that_can_jump_or_if_it_can_itself(carrier, craft, points):
    table = one_page()
    hulk = table.ours(ship(f"HG {carrier}", size=3, thrust=0), *HOME)
    table.aboard(hulk, "HG", ship(craft, size=1))
    table.play()
    assert score(table.battle).points_lost == (points, 0)


@pytest.mark.parametrize("tech", ["very-low", "low"])
@pytest.mark.parametrize(("theirs", "status"), [("medium", "afloat"), ("low", "lost"), ("very-low", "lost")])
def test_very_low_and_low_tech_ships_cannot_leave_unless_both_sides_are_of_those_levels(tech, theirs, status):
    table = one_page(ship(thrust=0, role="base", tech=theirs))
    hulk = table.ours(ship(thrust=0, tech=tech), *HOME)
    table.play()
    assert hulk.status == status


def test_a_gas_giant_pulls_a_hulk_away_from_the_edge():
    table = Table({MIDDLE: "gas giant"}, map="one page", drifting=True)
    hulk = table.ours(JUMPER, *HOME)
    table.play()
    assert (hulk.status, hulk.sector) == ("afloat", sector_at(5, 14))


def test_the_replay_and_the_saved_game_tell_of_ships_that_have_left():
    table = one_page()
    table.ours(JUMPER, *HOME)
    table.ours(JUMPER, *FAR)
    table.play()
    words = {"A1 Test leaves the map by its own edge, and can jump to safety.", "A2 Test drifts off the map."}
    assert words | {"A2 Test counts as lost."} <= set(told(table))
    markers = replay_of(table.battle).frames[-1].markers
    assert [(markers[it].left, markers[it].lost) for it in ("A1", "A2")] == [(True, False), (False, True)]
    game = game_after(Match((JUMPER, JUMPER)), table.battle)
    assert {it.id: "lost" in it.marks for it in game.ships} == {"A1": False, "A2": True, "B1": False}


def lifepods_at(table, sector, facing):
    """Those of our ship of Size 3, which was lost in an earlier turn."""
    victim = table.ours(ship("LP", size=3), sector, facing)
    lose(table.battle, victim, "destroyed")
    return victim


@pytest.mark.parametrize("edge", EDGES)
def test_lifepods_may_leave_at_any_time_and_are_then_out_of_everyones_reach(edge):
    table = one_page()
    table.theirs(ship(), edge[0])
    table.play({lifepods_at(table, *edge): Orders(go=[edge[1]])})
    assert (table.battle.lifepods, score(table.battle).rescued) == ([], (0, 0))
    assert "A1 Test gets its lifepods off the map." in told(table)


@pytest.mark.parametrize(
    ("edge", "friend", "points"), [(HOME, JUMPER, 3), (HOME, ship(thrust=0), 0), (LEFT, JUMPER, 0)]
)
@pytest.mark.parametrize("pods_first", [True, False])
def test_lifepods_are_saved_if_a_friend_that_can_jump_leaves_by_that_edge(edge, friend, points, pods_first):
    table = one_page()
    victim = lifepods_at(table, *edge)
    table.ours(friend, sector_at(8, 15 - pods_first), S)
    for leaving in (pods_first, not pods_first):
        table.play({victim: Orders(go=[edge[1]] * leaving)})
    assert score(table.battle).rescued == (points, 0)


@pytest.mark.parametrize(("friend_row", "status"), [(2, "left"), (13, "aboard")])
def test_the_captain_takes_lifepods_off_the_map_if_the_enemy_is_nearer_than_any_friend(friend_row, status):
    table = one_page()
    victim = lifepods_at(table, sector_at(5, 14), N)
    table.ours(ship(thrust=0, role="base"), sector_at(5, friend_row))
    table.hand_over(OURS)
    [pods] = table.battle.lifepods
    for _ in range(3):
        table.play()
    assert (pods.wreck, pods.status) == (victim, status)


@pytest.mark.parametrize(("drifting", "fuel"), [(False, 0), (True, 1)])
def test_the_captain_keeps_its_last_fuel_where_it_would_otherwise_drift_off_the_map(drifting, fuel):
    table = Table(map="one page", drifting=drifting)
    hunter = table.ours(ship("L L L FT F", thrust=0), sector_at(5, 8), N)
    table.theirs(ship(thrust=0, role="base"), sector_at(5, 2))
    table.hand_over(OURS)
    table.play()
    assert left(hunter, "F") == fuel


def test_the_referee_passes_a_hulk_that_gets_home_and_saves_the_lifepods_there():
    # Hull shelters the Lifepods, so they outlast the ship.
    designs = ship("JD AP FT F", thrust=0), design("H (LP) JD PD C C")
    sides = (
        Fleet(name="Fleet", ships=[Squadron(design=it) for it in designs]),
        ship("L", size=20, thrust=0, role="base"),
    )
    setup, script = Setup("one page", drifting=True), Script()
    table = Table(battle=deploy(tuple(map(force_of, sides)), setup, (script, script), Random(0)))
    runner, boat, base = table.battle.units
    table.play({base: Orders(first=("L", boat))})
    table.play({boat: Orders(face=S)})
    table.play({boat: Orders(go=[S]), runner: Orders(doubled=1, face=S)})
    table.play()
    assert (runner.status, score(table.battle).rescued) == ("left", (1, 0))
    review(json.loads(json.dumps(list(log_of(table.battle)))), designs_by_id(sides))
