import json

import pytest

from designer import api
from designer.cli.main import main
from rules.slag.advice.locks import with_locks
from tests.rules.slag.targets import design
from tests.ships import stock

HEAP = "Slag: Heap\n\nS . L . M . H . PD\n"
STERN_CHASER = design(". S .\nH PD A\n. M .")


def arranged(tmp_path, text, *words):
    (tmp_path / "in.txt").write_text(text)
    return main(["arrange", str(tmp_path / "in.txt"), "-o", str(tmp_path / "out.json"), *words])


def test_it_writes_a_legal_layout_and_a_seed_repeats(tmp_path, capsys):
    assert arranged(tmp_path, HEAP, "--seed", "3") == 0
    first = (tmp_path / "out.json").read_bytes()
    assert api.evaluate(api.loads(first)).legal
    assert sorted(box["system"] for box in json.loads(first)["boxes"]) == ["H", "L", "M", "PD", "S"]
    assert "the old layout was not legal" in capsys.readouterr().out
    assert arranged(tmp_path, HEAP, "--seed", "3") == 0
    assert (tmp_path / "out.json").read_bytes() == first


def test_it_names_the_broken_rule_and_writes_nothing(tmp_path, capsys):
    assert arranged(tmp_path, "Slag: Hulk\n\nS L PD\n") == 2
    error = capsys.readouterr().err
    assert "needs 1 Hull" in error and "slag." not in error
    assert not (tmp_path / "out.json").exists()


def test_it_lists_gains_and_keeps_a_lock_that_was_saved(tmp_path, capsys):
    api.save(ship := with_locks(STERN_CHASER, [(0, 1)], True), tmp_path / "ship.json")
    assert main(["arrange", str(tmp_path / "ship.json"), "-o", str(tmp_path / "ship.json")]) == 0
    assert ship.boxes[0] in api.load(tmp_path / "ship.json").boxes
    said = capsys.readouterr().out
    assert "Gain: Missiles to the front half: 2 more hits ahead." in said
    assert "Moving weapons forward costs 2 hits astern." in said
    assert "Your layout, unchanged." in said


def test_the_command_and_the_api_agree_against_an_opponent(tmp_path, capsys):
    api.save(STERN_CHASER, ship := tmp_path / "ship.json")
    api.save(stock("Needle"), foe := tmp_path / "foe.json")
    words = ["arrange", str(ship), "--against", str(foe), "--seed", "2", "--json", "--cores", "1", "-o"]
    assert main([*words, str(tmp_path / "out.json")]) == 0
    found = api.arrange(STERN_CHASER, stock("Needle"), seed=2)
    assert json.loads(capsys.readouterr().out) == [it.to_data() for it in found]
    assert api.load(tmp_path / "out.json") == found[0].design
    assert all(it.battles[0].sides[1] == "Needle" for it in found)
    assert main([*words, str(foe)]) == 2 and api.load(foe) == stock("Needle")


def test_the_api_fights_no_battle_unasked_and_refuses_other_games():
    assert not any(it.battles for it in api.arrange(STERN_CHASER))
    other = api.loads('{"version": 1, "game": "tacship", "name": "Other"}')
    with pytest.raises(api.DesignError, match="only a Slag! ship can be arranged"):
        api.arrange(other)
    with pytest.raises(api.DesignError, match="only Slag! ships and fleets"):
        api.arrange(STERN_CHASER, other)
