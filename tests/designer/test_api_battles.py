"""Battles and advice from a script."""

import json
import subprocess
import sys

import pytest

from designer import api
from designer.cli.main import main
from tests.ships import stock


@pytest.mark.parametrize(
    ("names", "terms", "flags"),
    [
        (("Gnat", "Needle"), {"turns": 4, "terrain": ("gas-giant", "none")}, "--turns 4 --terrain gas-giant none"),
        (("Mercury", "Pike"), {"range": 40}, "--range 40"),
    ],
)
def test_a_battle_is_the_commands_battle(tmp_path, capsys, names, terms, flags):
    files = [str(tmp_path / f"{name}.json") for name in names]
    for name, file in zip(names, files, strict=True):
        api.save(stock(name), file)
    main(["battle", *files, "--runs", "5", "--seed", "3", "--json", "--cores", "1", *flags.split()])
    result = api.battle(*map(stock, names), runs=5, seed=3, **terms)
    assert result.to_data() == json.loads(capsys.readouterr().out)
    assert (result.sides, sum(result.wins) + result.draws) == (names, 5)


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"runs": 0}, "runs: give a whole number"),
        ({"cores": 0}, "cores: give a whole number"),
        ({"turns": "3"}, "turns: give a whole number"),
        ({"range": 4}, "no term “range”"),
        ({"equalpoints": True}, "Did you mean “equal_points”"),
        ({"dice": "3d6"}, "1d6"),
        ({"terrain": "moon"}, "give 2 of these"),
        ({"drifting": "no"}, "True or False"),
    ],
)
def test_a_bad_term_is_named(terms, words):
    with pytest.raises(api.DesignError, match=words):
        api.battle(stock("Gnat"), stock("Gnat"), **terms)


def test_a_bad_brief_is_named():
    with pytest.raises(api.DesignError, match="Did you mean “medium”"):
        api.propose(9, tech="mediun")
    with pytest.raises(api.DesignError, match="no opponent"):
        api.propose(9, [])


def test_a_script_needs_no_guard_and_loads_battles_only_when_it_asks(tmp_path):
    api.save(stock("Needle"), tmp_path / "ship.json")
    (tmp_path / "script.py").write_text(
        "import sys\nfrom designer import api\n"
        "print('rules.slag.verdict' in sys.modules)\n"
        "ship = api.load(sys.argv[1])\n"
        "print(api.battle(ship, ship, runs=40).runs, 'PySide6' in sys.modules)\n"
    )
    run = f"import runpy; runpy.run_path({str(tmp_path / 'script.py')!r}, run_name='__main__')"
    done = subprocess.run([sys.executable, "-c", run, tmp_path / "ship.json"], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("False\n40 False\n", "")
