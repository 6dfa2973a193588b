"""`hullwright improve` and `hullwright propose`."""

import json
from pathlib import Path

import pytest

from designer import advising, api
from designer.cli.main import main
from designer.opponents import usual_opponents
from rules.fleet import edits
from rules.fleet.model import Fleet
from rules.slag.ship import Ship
from tests.ships import slag, stock

# It is too slow to catch the target, and has Cargo where an engine could be.
HAULER = slag(". S . / L H C / . PD .", name="Hauler")
JUMPER = slag("AP H JD / . PD .", name="Jumper")
TARGET = slag("H / PD", name="Target")
EMPTY = Fleet(name="Picket line")


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HULLWRIGHT_HOME", str(tmp_path / "home"))
    files = {"hauler": HAULER, "target": TARGET, "hulk": slag("S L PD"), "pike": stock("Pike"), "empty": EMPTY}
    for name, design in {**files, "fleet": edits.enlist(EMPTY.but(points=3), JUMPER), "jumper": JUMPER}.items():
        api.save(design, f"{name}.json")
    return lambda line: (main([*line.split(), "--cores", "1"]), *capsys.readouterr())


def test_improve_speeds_up_a_slow_ship_and_a_script_gets_the_same_answer(run):
    status, out, _ = run("improve hauler.json --against t*.json -o out.json --seed 2 --json")
    found, written = json.loads(out), api.load("out.json")
    assert status == 0 and written == api.loads(json.dumps(found[0]["design"]))
    assert api.evaluate(written).legal and Ship(written).cost == 1
    assert found[0]["before"][0]["wins"][0] < found[0]["battles"][0]["wins"][0]
    assert found == [it.to_data() for it in api.improve(HAULER, TARGET, seed=2)]


def test_when_nothing_helps_the_ship_is_written_unchanged(run):
    locked = HAULER.but(boxes=[box.but(locked=True) for box in HAULER.boxes])
    api.save(locked, "locked.json")
    status, out, _ = run("improve locked.json --against target.json -o out.json")
    assert (status, api.load("out.json")) == (0, locked)
    assert out == "No change was found that helps Hauler. out.json holds it unchanged.\n"


def test_propose_meets_the_must_haves_and_a_script_gets_the_same_ships(run):
    flags = "--points 4 --tech Medium --thrust 3 --no-missiles --no-jump --systems dc --without am"
    status, out, _ = run(f"propose {flags} --against target.json -o out.json")
    ship = Ship(api.load("out.json"))
    assert status == 0 and api.evaluate(ship.design).legal and ship.cost <= 4
    assert ship.thrust >= 3 and ship.count["DC"] and not ship.count["M"] + ship.count["JD"] + ship.count["AM"]
    found = api.propose(4, [TARGET], thrust=3, missiles=False, jump=False, systems="DC", without="AM")
    assert found[0].design.in_file_order() == ship.design
    assert all(f"{place}. {it.title}." in out for place, it in enumerate(found, 1))


def test_a_fleet_is_filled_in_place_from_files(run):
    status, out, _ = run("propose --fleet fleet.json --points 4 --from jumper.json --against target.json -o fleet.json")
    fleet = api.load("fleet.json")
    assert (status, fleet.points) == (0, 4) and out.startswith("1. Add 3 × Jumper.")
    assert [(it.design.name, it.count) for it in fleet.ships] == [("Jumper", 4)]


def test_a_fleet_is_filled_from_the_library_and_the_stock(run, monkeypatch):
    library = Path("home/library")
    library.mkdir(parents=True)
    api.save(JUMPER, library / "jumper.json")
    (library / "broken.json").write_text("{")
    offered, reinforce = [], advising.reinforce
    monkeypatch.setattr(advising, "reinforce", lambda *given: offered.extend(given[1]) or reinforce(*given))
    assert run("propose --fleet fleet.json --against target.json -o out.json")[0] == 0
    assert {"Jumper", "Gnat"} <= {design.name for design in offered}
    assert 2 < api.evaluate(api.load("out.json")).stats["cost"] <= 3


def test_the_usual_opponents_are_built_to_fight():
    assert {design.role for design in usual_opponents("slag", fleets=False)} == {"warship", "base"}
    assert {design.game for design in usual_opponents("slag", fleets=True)} == {"fleet"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("improve pike.json", "only a Slag! ship can be improved, and “Pike” is a Terajoule"),
        ("improve fleet.json", "only a Slag! ship can be improved"),
        ("improve hulk.json", "only a legal ship"),
        ("improve hauler.json --against pike.json", "“Pike” is a Terajoule"),
        ("improve hauler.json --against empty.json", "has no ships"),
        ("improve hauler.json --against missing.json", "missing.json"),
        ("propose", "give --points"),
        ("propose --points 0.5", "costs 1"),
        ("propose --points nan", "a number above 0"),
        ("propose --points 4 --fighters 2", "needs Size 2"),
        ("propose --points 4 --systems XX", "“XX”"),
        ("propose --points 4 --from jumper.json", "--fleet"),
        ("propose --fleet jumper.json", "only a fleet"),
        ("propose --fleet empty.json", "--points"),
        ("propose --fleet fleet.json --points 2.5", "whole number"),
        ("propose --fleet fleet.json --thrust 0", "must-have"),
        ("propose --fleet fleet.json --from pike.json", "no legal ship on offer"),
    ],
)
def test_what_cannot_be_done_is_named_and_nothing_is_written(run, line, words):
    status, out, err = run(f"{line} -o out.json")
    assert (status, out) == (2, "") and words in err and "[slag." not in err
    assert not Path("out.json").exists() and not list(Path().glob(".hullwright-*"))


@pytest.mark.parametrize("command", ["improve hauler.json", "propose --points 9", "propose --fleet fleet.json"])
@pytest.mark.parametrize(
    ("output", "words"), [("target.json", "being read"), ("no/out.json", "cannot write"), (".", "it is a folder")]
)
def test_the_output_is_checked_before_the_search(run, monkeypatch, command, output, words):
    monkeypatch.setattr(advising, "sharing", lambda _: pytest.fail("the search began"))
    status, _, err = run(f"{command} --against target.json -o {output}")
    assert status == 2 and words in err and api.load("target.json") == TARGET
