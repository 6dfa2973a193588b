import ctypes
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pypdfium2
import pytest

from designer import api
from designer.cli.main import main
from designer.window.shell.launch import explain_failure
from rules.house.model import RuleSet
from rules.slag.model import SlagHouseRules
from tests.ships import PICKET, slag, stock

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    api.save(slag(PICKET), "legal.json")
    api.save(slag("S PD"), "illegal.json")
    Path("broken.json").write_text("{")


def python(code, **environment):
    inherited = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and not key.startswith("QT_")}
    environment = {**inherited, "PYTHONPATH": str(ROOT), **environment}
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=environment)


@pytest.mark.parametrize(
    ("names", "status"), [("legal", 0), ("legal illegal", 1), ("illegal broken", 2), ("missing", 2)]
)
def test_check_exit_status(names, status, capsys):
    assert main(["check", *(f"{name}.json" for name in names.split())]) == status
    assert all(f"{name}.json" in capsys.readouterr().out for name in names.split()[:1])


def test_check_json(capsys):
    main(["check", "--json", "illegal.json", "broken.json"])
    report, unread = json.loads(capsys.readouterr().out)
    assert {key: report[key] for key in ("file", "game", "name", "legal")} == {
        "file": "illegal.json",
        "game": "slag",
        "name": "Test",
        "legal": False,
    }
    assert report["stats"]["cost"] == 1.0
    assert (
        report["findings"][0].items()
        >= {"code": "slag.hull-count", "severity": "error", "targets": ["/boxes/1"]}.items()
    )
    assert set(unread) == {"file", "error"}


def test_check_under_house_rules(capsys):
    api.save(
        RuleSet(name="Lenient", games={"slag": SlagHouseRules(waived=("slag.hull-count",), max_size=0)}), "club.json"
    )
    assert main(["check", "--house-rules", "club.json", "illegal.json"]) == 0
    assert "under house rules (Lenient)" in capsys.readouterr().out
    assert main(["check", "--house-rules", "club.json", "legal.json"]) == 1
    assert main(["check", "--house-rules", "legal.json", "legal.json"]) == 2


def test_check_loads_neither_qt_nor_reportlab():
    code = "import sys; from designer.cli.main import main; main(['check', 'legal.json']); print(*sys.modules)"
    output = python(code).stdout
    assert "Test: legal" in output and "PySide6" not in output and "reportlab" not in output


def test_sheet_takes_ships_and_fleets_on_either_paper():
    api.save(stock("Battle Line"), "fleet.json")
    assert main(["sheet", "legal.json", "fleet.json", "-o", "out.pdf", "--paper", "letter"]) == 0
    assert pypdfium2.PdfDocument("out.pdf").get_page_size(0) == (612, 792)
    assert main(["check", "out.pdf"]) == 0


@pytest.mark.parametrize("form", ["json", "text", "code", "png", "svg"])
def test_every_export_opens_again_whatever_it_is_called(form):
    assert main(["export", "legal.json", "--to", form, "-o", "out.dat"]) == 0
    assert api.load("out.dat") == slag(PICKET)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("sheet broken.json -o out.pdf", "broken.json: line 1"),
        ("sheet legal.json -o legal.json", "would replace"),
        ("export legal.json --to svg -o no/such/out.svg", "cannot write"),
    ],
)
def test_a_failure_is_one_line_and_changes_nothing(command, message, capsys):
    assert main(command.split()) == 2
    assert message in capsys.readouterr().err
    assert api.load("legal.json") == slag(PICKET) and not Path("out.pdf").exists()


def test_schema(capsys):
    assert main(["schema"]) == 0
    assert "layer" in json.loads(capsys.readouterr().out)["$defs"]["Box"]["properties"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
@pytest.mark.parametrize(
    ("environment", "advice"), [({}, "no display"), ({"QT_QPA_PLATFORM": "missing"}, "apt install")]
)
def test_without_a_window_it_says_what_to_do(environment, advice):
    done = python("import sys; from designer.cli.main import main; sys.exit(main([]))", **environment)
    assert done.returncode == 2 and advice in done.stderr and "Traceback" not in done.stderr


def command(*words, **how):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), **how.pop("env", {})}
    return subprocess.run([sys.executable, "-m", "designer", *words], stderr=subprocess.PIPE, env=environment, **how)


def test_wildcards_are_expanded_where_the_shell_leaves_them(capsys):
    api.save(slag(PICKET), "[old] legal.json")
    main(["check", "--json", "*legal.json", "[old]*", "none*"])
    files = [result["file"] for result in json.loads(capsys.readouterr().out)]
    assert files == ["[old] legal.json", "illegal.json", "legal.json", "[old] legal.json", "none*"]


def test_redirected_output_is_utf8():
    api.save(slag(PICKET, name="Дым 煙"), "smoke.json")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "Дым 煙: legal" in command("check", "smoke.json", stdout=subprocess.PIPE, env=ascii_only).stdout.decode()


@pytest.mark.parametrize("words", ["check legal.json", "export legal.json --to png", "schema", "--help", "--version"])
def test_a_closed_pipe_gives_one_line(words):
    reading, writing = os.pipe()
    os.close(reading)
    done = command(*words.split(), stdout=writing)
    os.close(writing)
    assert done.returncode == 2 and done.stderr.count(b"\n") == 1 and b"standard output" in done.stderr


@pytest.mark.parametrize("words", ["check legal.json", "export legal.json --to png", "--help"])
def test_with_no_streams_at_all_a_command_just_fails(monkeypatch, words):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(words.split()) == 2


def test_the_advice_on_windows_is_for_windows_and_needs_no_console(monkeypatch):
    shown = []
    user32 = SimpleNamespace(MessageBoxW=lambda _owner, text, *_: shown.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stderr", None)
    explain_failure("DLL load failed")
    assert "DLL load failed" in shown[0] and "Visual C++" in shown[0] and "sudo" not in shown[0]


def test_of_several_designs_a_command_names_the_one_it_takes(capsys):
    Path("post.txt").write_text("Slag: One\nH\nSlag: Two\nS\n")
    main(["export", "post.txt", "--to", "json"])
    output = capsys.readouterr()
    assert json.loads(output.out)["name"] == "One" and "“One” and “Two”; using the first" in output.err
    assert main(["export", "post.txt", "--to", "json", "-o", "post.txt"]) == 2
