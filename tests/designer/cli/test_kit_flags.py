from dataclasses import fields
from inspect import signature

import pypdfium2
import pytest
from PIL import Image

from designer import api
from designer.cli.kit_flags import HELP
from designer.cli.main import main
from designer.window.exchange.kit_dialog import ROWS
from rules.fleet.model import Fleet, Squadron
from templates.kit.choices import Kit
from tests.sheets import pdf_text
from tests.ships import stock

PAIR = Fleet(name="Pair", ships=[Squadron(count=2, design=stock("Kestrel"))])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    api.save(PAIR, "pair.json")


def test_the_dialog_the_flags_and_the_api_have_the_same_choices():
    names = [field.name for field in fields(Kit)]
    assert list(HELP) == names == list(signature(api.sheet).parameters)[2:]
    assert {name for rows in ROWS.values() for name in rows} == set(names)


def test_flags_and_arguments_give_the_same_pdf_which_reopens(tmp_path):
    flags = "--no-roster --ships pages --no-aid --map small --color --side 2 --counters-show known --counter-size 16"
    assert main(f"sheet pair.json -o flags.pdf --paper letter {flags}".split()) == 0
    choices = {"roster": False, "ships": "pages", "aid": False, "map": "small", "colour": True, "side": 2}
    api.sheet(PAIR, "script.pdf", "letter", **choices, counters_show="known", counter_size=16)
    content = (tmp_path / "flags.pdf").read_bytes()
    assert content == (tmp_path / "script.pdf").read_bytes() and api.load("flags.pdf") == PAIR
    assert "Red side" in pdf_text(content) and "ROSTER" not in pdf_text(content)


@pytest.mark.parametrize("colour", [False, True])
def test_a_lone_ships_sheet_is_in_colour_only_when_asked(colour):
    api.sheet(stock("Halberd"), "sheet.pdf", colour=colour)
    with pypdfium2.PdfDocument("sheet.pdf") as document:
        saturation = document[0].render(scale=0.5).to_pil().convert("HSV").getextrema()[1][1]
    assert (saturation > 0) == colour


@pytest.mark.parametrize("choice", [{"side": 9}, {"side": True}, {"ships": "tight"}, {"map": True}, {"roster": "no"}])
def test_an_unknown_choice_is_named(tmp_path, choice):
    with pytest.raises(api.DesignError, match=f"unknown {next(iter(choice))} .* The choices are"):
        api.sheet(PAIR, "out.pdf", **choice)
    assert not (tmp_path / "out.pdf").exists()


def test_counters_are_exported_and_replace_nothing_unasked(tmp_path, capsys):
    command = ["export", "pair.json", "--to", "counters", "-o", "tokens", "--side", "3"]
    first, second = (tmp_path / "tokens" / f"Green 0{number} Kestrel {number}.png" for number in (1, 2))
    assert main(command) == main(command) == 0
    with Image.open(first) as picture:
        assert picture.size == (280, 280)
    first.write_text("mine")
    second.unlink()
    assert main(command) == 2 and first.name in capsys.readouterr().err
    assert first.read_text() == "mine" and not second.exists()
    assert main([*command, "--replace"]) == 0 and second.exists() and first.read_bytes() != b"mine"


@pytest.mark.parametrize(
    ("words", "reason"),
    [("--to counters", "-o FOLDER"), ("--to counters -o pair.json", "cannot make"), ("--to png --side 2", "only with")],
)
def test_a_misuse_of_export_is_explained(capsys, words, reason):
    assert main(["export", "pair.json", *words.split()]) == 2
    assert reason in capsys.readouterr().err and api.load("pair.json") == PAIR
