"""`hullwright battle` takes its game from its files."""

import json

import pytest

from designer import api
from designer.cli.main import main
from designer.registry import ARENAS, REFEREES
from rules.terajoule.battle.setup import Setup
from tests.ships import stock


@pytest.fixture
def battle(tmp_path, capsys):
    def run(first, second, *words):
        for side, name in (("a", first), ("b", second)):
            api.save(stock(name), tmp_path / f"{side}.json")
        status = main(["battle", str(tmp_path / "a.json"), str(tmp_path / "b.json"), *words])
        return status, *capsys.readouterr()

    return run


def test_terajoule_craft_and_fleets_fight_on_their_own_terms(battle, tmp_path):
    log = tmp_path / "log.jsonl"
    words = "--json", "--runs", "5", "--range", "40", "--closing", "0", "--log", str(log)
    status, out, _ = battle("Mercury", "Task Force", *words)
    result, events = json.loads(out), [json.loads(line) for line in log.read_text().splitlines()]
    assert (status, result["runs"], result["wins"], result["draws"]) == (0, 5, [0, 5], 0)
    assert (result["points_lost"], result["points_are"]) == ([100, 0], "mass")
    assert result["setup"] == {"range": 40, "closing": 0, "turns": 20, "spacing": 3}
    assert {"setup", "move", "launch", "detonate", "damage", "end"} <= {event["event"] for event in events}


def test_a_seed_repeats_on_any_number_of_cores(battle):
    one, two = (battle("Lighthouse", "Mastiff", "--json", "--runs", "1000", "--cores", cores) for cores in "12")
    assert one == two


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (("Quiver", "Halberd"), "“Quiver” is a Terajoule craft and “Halberd” is a Slag! ship"),
        (("Bulldog", "Bulldog"), "only Slag! and Terajoule designs can fight"),
        (("Quiver", "Quiver", "--dice", "none"), "--dice is for a Slag! battle"),
        (("Halberd", "Halberd", "--range", "0"), "--range is for a Terajoule battle"),
    ],
)
def test_what_cannot_be_fought_is_refused_with_the_cause(battle, words, reason):
    status, out, err = battle(*words)
    assert (status, out) == (2, "")
    assert reason in err


def test_the_help_gives_the_real_defaults(capsys):
    with pytest.raises(SystemExit):
        main(["battle", "--help"])
    help, usual = " ".join(capsys.readouterr().out.split()), Setup()
    assert f"at the start; by default, {usual.range}" in help and f"a turn; by default, {usual.closing}" in help
    assert f"fleet; by default, {usual.spacing}" in help and f"{usual.turns} in Terajoule" in help


def test_every_game_with_a_verdict_page_has_the_command():
    assert ARENAS.keys() <= REFEREES.keys()
