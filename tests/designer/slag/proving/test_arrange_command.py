import json

from designer import api
from designer.cli.main import main

HEAP = "Slag: Heap\n\nS . L . M . H . PD\n"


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
    assert "slag.hull-count" in capsys.readouterr().err
    assert not (tmp_path / "out.json").exists()
