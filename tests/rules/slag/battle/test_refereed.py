"""Whole battles, checked event by event by a referee that knows only the log, the designs and the rules."""

import ast
import json
import re
from pathlib import Path

import pytest

from designer import api
from designer.cli.main import main
from rules.fleet.model import Fleet, Squadron
from tests.rules.slag.battle.random_battles import SAMPLE, charge, designs_by_id, seeded
from tests.rules.slag.battle.referee import JUDGES, review
from tests.ships import slag, stock

HERE = Path(__file__).parent
MANUAL = HERE.parents[3] / "docs" / "battle-log.md"


def sampled_events():
    return [event for battle in SAMPLE for event in seeded(*battle)[0]]


@pytest.mark.parametrize(("make_battle", "seed"), SAMPLE)
def test_every_move_and_shot_is_legal(make_battle, seed):
    review(*seeded(make_battle, seed))


def test_the_sample_shows_the_referee_the_whole_game():
    events = sampled_events()

    def seen(kind, field):
        return {event.get(field) for event in events if event["event"] == kind}

    assert {event["event"] for event in events} >= JUDGES.keys() - {"clear", "rescue"}
    assert seen("setup", "dice") == {"none", "1d6", "2d6"}
    assert seen("move", "mode") >= {None, "sprint", "drift", "still", "silent", "power-up", "burn", "launch"}
    assert seen("hits", "attack") == {"gun", "missile", "mine", "ram", "boarding"}
    assert seen("drop", "kind") == {"mines", "drones"}


def test_the_log_that_the_command_writes_is_legal(tmp_path):
    sides, files = (stock("Sensor God"), stock("Michael")), [tmp_path / "a.json", tmp_path / "b.json"]
    for side, file in zip(sides, files, strict=True):
        api.save(side, file)
    log = tmp_path / "log.jsonl"
    assert main(["battle", *map(str, files), "--runs", "1", "--cores", "1", "--log", str(log)]) == 0
    review([json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()], designs_by_id(sides))


def test_a_craft_with_no_hull_is_lost_before_it_can_be_launched():
    ships = [Squadron(design=stock("Rookery")), Squadron(design=slag("L S PD"))]
    log, designs = charge(Fleet(name="Fleet", ships=ships), stock("Gnat"))
    review(log, designs)
    assert [(event["turn"], event["event"]) for event in log if event.get("ship") == "A2"] == [(0, "lost")]


def test_a_ship_with_no_hull_loses_without_a_fight():
    log, designs = charge(slag("L S PD"), stock("Gnat"))
    review(log, designs)
    assert (log[-1]["turn"], log[-1]["winner"]) == (0, "B")


def test_the_manual_names_every_event_and_field():
    rows = re.findall(r"^\| `([a-z-]+)` \|(.*)$", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)
    described = {kind: set(re.findall(r"`(\w+)`", rest)) for kind, rest in reversed(rows)}
    assert described.keys() >= JUDGES.keys()
    for event in sampled_events():
        assert event.keys() - {"turn", "event", "ship"} <= described[event["event"]], event


@pytest.mark.parametrize("file", sorted(HERE.glob("referee*.py")), ids=lambda file: file.name)
def test_the_referee_takes_nothing_from_the_program_but_its_tables_of_systems(file):
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    modules = {f"{node.module}.{it.name}" for node in nodes if isinstance(node, ast.ImportFrom) for it in node.names}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    ours = {name for name in modules if name.split(".")[0] in ("catalog", "rules", "templates", "designer", "tests")}
    others = {name for name in ours if not name.startswith(("tests.rules.slag.battle.referee", "catalog.slag."))}
    assert others <= {"rules.slag.ruleset.systems_for"}
