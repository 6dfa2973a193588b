import json

import pytest

from designer import api
from designer.cli.main import main
from rules.fleet.model import Fleet, Squadron
from tests.ships import PICKET, craft, slag, stock


@pytest.fixture
def prove(tmp_path, capsys):
    def run(design, *words, status=0):
        api.save(design, tmp_path / "ship.json")
        assert main(["prove", str(tmp_path / "ship.json"), *words]) == status
        return capsys.readouterr()

    return run


def test_a_slag_ship_has_a_weak_spot_for_each_weapon_arc_and_goal(prove):
    spots = json.loads(prove(slag(PICKET), "--json").out)["weak_spots"]
    assert {"weapon": "L", "arc": "front", "goal": "destroyed", "hits": 7, "exact": True} in spots
    assert {"weapon": "R", "arc": "rear", "goal": "cannot-move", "hits": None, "exact": True} in spots
    assert len(spots) == 8 * 3 * 3 and {spot["goal"] for spot in spots} == {"cannot-move", "cannot-fire", "destroyed"}


def test_the_table_in_words_says_when_a_draft_is_not_legal(prove):
    lines = prove(slag("L / S / C / H")).out.splitlines()
    assert lines[0] == "Test (NOT LEGAL)"
    assert lines[3].split()[4:] == ["–", "–", "–", "2", "3", "2", "4", "4", "2"]


def test_a_terajoule_craft_has_ten_chances_of_losing_its_engine(prove):
    chances = json.loads(prove(craft("destroyer"), "--json").out)["engine_lost"]
    assert len(chances) == 10 and 0 < chances[0] < chances[1] < chances[9] <= 1


def test_a_fleet_proves_each_design(prove):
    fleet = Fleet(name="Pair", ships=[Squadron(design=stock("Gnat"), count=2), Squadron(design=craft("frigate"))])
    gnat, frigate = json.loads(prove(fleet, "--json").out)["designs"]
    assert (gnat["name"], "weak_spots" in gnat, "engine_lost" in frigate) == ("Gnat", True, True)


def test_another_game_is_refused_in_one_line(prove):
    out, err = prove(api.loads('{"version": 1, "game": "tacship", "name": "T"}'), status=2)
    assert not out and "only a Slag! ship or a Terajoule craft" in err and err.count("\n") == 1
