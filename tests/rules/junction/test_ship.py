"""A ship's ratings, morale, stations and checks. Expected values are worked by hand from the rules."""

from typing import get_args

import pytest

from catalog.junction import ships
from designer import api
from rules.errors import DesignError
from rules.junction.ship import model
from rules.junction.ship.figures import energy_budget, rating_text
from rules.report import evaluate

MIND = [{"type": "shipmind", "volume": 1}]
DART = {"name": "Dart", "size": "light", "guidance": "remote", "payload": "kinetic", "propulsion": "solid"}
RATED = {
    "power_plants": [{"output": 50, "count": 2}],
    "drives": [{"acceleration": 2}],
    "tanks": [{"delta_v": 10, "count": 3}],
    "sensors": [{"rating": 5}],
    "ecm": [{"rating": 3}],
}


def ship(**fields):
    return model.ShipDesign.of(**{"name": "Test", "command": MIND, **fields})


def manning(*stations, **crew):
    return ship(morale=6, crew=crew, stations=[{"station": name, "level": level} for name, level in stations])


def findings(design):
    return {finding.code.removeprefix("junction."): finding for finding in evaluate(design).findings}


def test_the_model_names_everything_in_the_catalog():
    tables = {
        model.CommandModule: ships.COMMAND,
        model.Gun: ships.WEAPONS,
        model.JumpDrive: ships.JUMPS,
        model.Tank: ships.PROPELLANTS,
    }
    for kind, table in tables.items():
        assert list(get_args(kind.model_fields["type"].annotation)) == list(table)
    assert list(get_args(model.StationId)) == list(ships.STATIONS)
    assert list(model.Crew.model_fields) == list(ships.CREW)
    assert set(ships.SECTIONS) <= set(model.ShipDesign.model_fields)


@pytest.mark.parametrize(
    ("command", "station", "level", "ratings"),
    [
        ("cic", "medbay", 1, [100, 2, 30, 5, 3]),
        ("shipmind", "medbay", 1, [100, 3, 30, 7, 5]),
        ("cic", "engineering", 1, [100, 3, 30, 5, 3]),
        ("cic", "engineering", 3, [100, 2, 30, 5, 3]),
        ("cic", "engineering", 4, [110, 3, 33, 5, 3]),
        ("cic", "nerve-center", 2, [100, 2, 30, 5, 3]),
        ("cic", "nerve-center", 3, [100, 2, 30, 8, 6]),
        ("shipmind", "nerve-center", 4, [100, 3, 30, 11, 9]),
    ],
)
def test_ratings_include_the_bonuses_that_leave_no_choice(command, station, level, ratings):
    stats = evaluate(ship(command=[{"type": command}], stations=[{"station": station, "level": level}], **RATED)).stats
    assert [stats[key] for key in ("energy_made", "acceleration", "delta_v", "sensors", "ecm")] == ratings


def test_no_acceleration_bonus_applies_below_acceleration_1():
    slow = ship(drives=[{"acceleration": 0.5}], stations=[{"station": "engineering"}])
    assert evaluate(slow).stats["acceleration"] == 0.5


def test_a_shipmind_makes_more_shots_miss_with_morale():
    assert [evaluate(ship(morale=morale)).facts.extra_misses for morale in (-2, 0, 3)] == [10, 10, 25]


@pytest.mark.parametrize(
    ("situation", "crew", "morale"),
    [
        ({}, {"bio": 5}, 1),
        ({"cause": "just", "pay": "bad"}, {"bio": 5}, 2),
        ({"cause": "unjust", "pay": "double"}, {"bio": 5}, -1),
        ({"stance": "defending"}, {"bio": 5}, 5),
        ({"stance": "defending-outmatched"}, {"bio": 5}, 9),
        ({"stance": "attacking-outmatched"}, {"bio": 5}, -3),
        ({"friendly_territory": True}, {"bio": 5, "automaton": 5}, 3),
        ({"depleted": True}, {"info": 5}, -1),
        ({"brainwashed_in_fleet": True}, {"bio": 5}, -1),
        ({"brainwashed_in_fleet": True}, {"bio": 5, "brainwashed": 1}, -3),
        ({"cause": "unjust"}, {"automaton": 5}, 2),
        ({"cause": "just"}, {"brainwashed": 5}, 0),
    ],
)
def test_morale_from_a_base_of_1(situation, crew, morale):
    assert evaluate(ship(morale=1, situation=situation, crew=crew)).stats["morale"] == morale


@pytest.mark.parametrize(
    ("station", "level", "enough", "too_few"),
    [
        ("damage-control", 1, {"info": 10}, {"info": 9}),
        ("medbay", 2, {"info": 20, "automaton": 5}, {"info": 24}),
        ("damage-control", 3, {"bio": 20, "const": 30}, {"bio": 49, "info": 99}),
        ("damage-control", 4, {"bio": 50, "const": 50}, {"bio": 99, "const": 49}),
        ("engineering", 3, {"const": 25, "info": 25}, {"const": 99, "info": 24}),
        ("engineering", 4, {"bio": 25, "const": 25, "info": 50}, {"bio": 49, "info": 99}),
        ("nerve-center", 3, {"info": 25, "const": 25}, {"info": 49, "bio": 99}),
        ("nerve-center", 4, {"info": 100}, {"info": 99, "const": 99}),
        ("medbay", 3, {"bio": 25, "info": 25}, {"bio": 24, "const": 99, "info": 25}),
        ("medbay", 4, {"bio": 50, "info": 50}, {"bio": 99, "info": 49}),
        ("medevac", 3, {"bio": 92, "const": 4, "info": 4}, {"bio": 93, "const": 4, "info": 5}),
        ("medevac", 4, {"bio": 84, "const": 8, "info": 8}, {"bio": 993, "info": 207}),
    ],
)
def test_each_station_takes_its_kinds_of_crew(station, level, enough, too_few):
    assert findings(manning((station, level), **enough)) == {}
    short = manning((station, level), **too_few)
    assert findings(findings(short)["station-crew"].fix.apply(short)) == {}


def test_medevac_takes_a_share_of_the_crew_rounded_up():
    assert [evaluate(manning(("medevac", level), bio=101)).stats["crew_needed"] for level in (1, 2)] == [3, 5]


def test_no_one_serves_at_two_posts():
    stations = ("damage-control", 3), ("nerve-center", 3)
    assert findings(manning(*stations, bio=30, const=40, info=30)) == {}
    finding = findings(manning(*stations, bio=30, const=39, info=30, automaton=99))["station-crew"]
    assert "take 100 Bio, Const or Info; the ship has 99" in finding.message
    assert finding.targets == ("/stations/0", "/stations/1", "/crew")
    commanded = manning(("medbay", 1), bio=29).but(command=[{"type": "cic"}])
    assert "and command take 30 crew; the ship has 29" in findings(commanded)["station-crew"].message


def test_further_teams_repair_and_heal_more():
    def outputs(station):
        rows = [{"station": station, "level": level, "teams": 2} for level in (1, 2, 3, 4)]
        return [post.output for post in evaluate(ship(stations=rows)).facts.posts]

    assert outputs("damage-control") == [2, 6, 14, 30]
    assert outputs("medbay") == [10, 28, 64, 150]


@pytest.mark.parametrize(("level", "needed"), [(2, 2), (3, 4), (4, 6)])
def test_higher_levels_need_morale(level, needed):
    design = manning(("nerve-center", level), info=100)
    assert findings(design.but(morale=needed)) == {}
    low = design.but(morale=needed - 1)
    finding = findings(low)["station-morale"]
    assert f"needs morale {needed}; the ship has {needed - 1}" in finding.message
    assert finding.fix.apply(low).stations[0].level == level - 1


def test_level_1_needs_no_morale():
    assert findings(manning(("medbay", 1), bio=10).but(morale=-5)) == {}


@pytest.mark.parametrize(("module", "crew"), [("civilian-bridge", 6), ("cic", 20)])
def test_a_command_module_needs_its_crew(module, crew):
    short = ship(command=[{"type": module, "volume": 1}], crew={"const": crew - 1})
    finding = findings(short)["command-crew"]
    assert finding.message == f"Command takes {crew} crew; the ship has {crew - 1}."
    assert finding.fix.apply(short) == short.but(crew={"const": crew})
    assert findings(short.but(crew={"const": crew})) == {}


@pytest.mark.parametrize("command", [[], [{"type": "cic", "count": 0}]])
def test_a_ship_needs_a_command_module(command):
    design = ship(command=command, crew={"bio": 20})
    assert evaluate(findings(design)["command"].fix.apply(design)).legal


@pytest.mark.parametrize("arms", [{"weapons": [{"type": "laser"}]}, {"ecm": [{}]}, {"vls": [{}]}, {"catapults": [{}]}])
def test_a_civilian_bridge_runs_no_weapon_or_ecm(arms):
    design = ship(command=[{"type": "civilian-bridge"}], crew={"bio": 20}, **arms)
    assert evaluate(findings(design)["civilian-bridge"].fix.apply(design)).legal
    assert evaluate(design.but(command=[*design.command, *MIND])).legal


def test_room_is_counted_by_size_and_a_racks_load_takes_none():
    rack = {**DART, "size": "heavy", "payload": "missile-rack", "load": [{"count": 4, "design": DART}]}
    stores = {"vls": [{"count": 2, "light_room": 2}], "magazines": [{"light_room": 1, "heavy_room": 1}]}
    full = ship(load=[{"design": rack}, {"count": 5, "design": DART}], **stores)
    assert evaluate(full).legal and evaluate(full).cost_text == "at least 6.8"
    over = full.but(load=[{"design": rack}, {"count": 7, "design": DART}])
    finding = findings(over)["room"]
    assert finding.message == "The VLS and magazines hold 5 light weapons; the ship carries 7."
    assert finding.targets == ("/load/1",) and finding.fix.apply(over) == full


def test_the_weapons_aboard_are_checked_too():
    bad = {**DART, "load": [{"design": DART}]}
    assert {"rack", "house-limit"} <= set(findings(ship(load=[{"design": bad}], house_rules={"max_weapon_price": 0.3})))


def test_more_energy_demanded_than_made_is_a_warning():
    design = ship(others=[{"energy": 50, "count": 2}], **RATED)
    assert "energy" not in findings(design)
    finding = findings(design.but(uplinks=[{"energy": 1}]))["energy"]
    assert (finding.severity, finding.message) == (
        "warning",
        "Everything at once takes 101 energy; the ship makes 100.",
    )


def test_slips_in_entering_are_pointed_out():
    design = ship(weapons=[{"type": "laser", "precision": 9, "guaranteed": 2, "probable": 5}])
    found = findings(design)
    assert found["no-volume"].targets == ("/weapons/0",)
    gun = found["ranges"].fix.apply(design).weapons[0]
    assert (gun.precision, gun.guaranteed, gun.probable) == (2, 5, 9)


@pytest.mark.parametrize(
    ("section", "unit", "words"),
    [
        ("uplinks", {"volume": 3}, "assists 15 allies"),
        ("weapons", {"type": "laser", "count": 3, "attack": 20, "precision": 4}, "60 together within 4"),
        ("jump_drives", {"type": "tactical", "energy": 45}, "away in 1 turn; charges slowly on 4.5 energy"),
        ("jump_drives", {"type": "interdictor"}, "away in 5 turns"),
        ("tanks", {"type": "dissolved-fissiles"}, "hazardous"),
    ],
)
def test_what_a_component_does(section, unit, words):
    facts = evaluate(ship(**{section: [unit]})).facts
    assert words in rating_text(facts, facts.fitted(section)[0])


def test_components_are_bounded_in_total():
    with pytest.raises(DesignError, match="20,001 components; the limit is 20,000"):
        api.evaluate(ship(tanks=[{"count": 20_000}]))


@pytest.mark.parametrize(
    ("command", "energy", "demand"), [("cic", 100, 110), ("shipmind", 100, 100), ("shipmind", 25, 32.5)]
)
def test_a_shipmind_takes_a_tenth_off_a_combat_jump_and_off_nothing_else(command, energy, demand):
    design = ship(
        command=[{"type": command}],
        jump_drives=[{"type": "standard", "energy": energy}],
        sensors=[{"energy": 10}],
        power_plants=[{"output": 100}],
    )
    report = evaluate(design)
    assert report.stats["energy_demand"] == energy_budget(report.facts).used == demand
    assert ("energy" in findings(design)) == (demand > 100)
    assert f"slowly on {energy / 10:g} energy" in rating_text(report.facts, *report.facts.fitted("jump_drives"))


@pytest.mark.parametrize(("hull", "warned"), [(0, False), (100.99, True), (101, False)])
def test_components_larger_than_their_hull_are_a_warning(hull, warned):
    design = ship(volume=str(hull), tanks=[{"volume": 50, "count": 2}])
    assert evaluate(design).legal and ("hull-volume" in findings(design)) == warned
    if warned:
        assert findings(design)["hull-volume"].message == "The components take 101 volume; the hull has 100.99."
