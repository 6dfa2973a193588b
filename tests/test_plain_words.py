"""What a player reads has no check codes, grid coordinates or wrong plurals."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QLabel, QWidget

from designer import manual
from designer.files.stock import all_stock
from rules import registry
from rules.report import evaluate
from rules.slag.places import place_words
from rules.wording import ordinal
from templates.shapes import Text
from tests.sheets import pages_of, placed_shapes
from tests.ships import slag
from tests.strategies import designs

NOUNS = (
    "ship|box|point|engine|turn|hit|burn|step|square|weapon|missile|hex|berth|pod|design|kind|error|warning|capacitor|"
    "sink|hardpoint|rating|gun|bomb|day|system|screen|volley|drive|torch|row|column|mine|decoy|laser|bank"
)
KINDS = "more|other|engine|damage|external|internal|core|light|heavy|antimatter|repair|missile|guided|plain kinetic"
# A 1 that is a rating, or the end of a range or a sum, counts nothing.
ONE = r"(?<![\w.,/+−–-])(?<!Size )(?<!class )(?<!level )(?<!to )(?<!Laser )(?<!\+ )(?<!GM )1"
FAULT = re.compile(
    rf"{ONE} (?:(?:{KINDS}) )?(?:{NOUNS})e?s\b"
    r"|\b(?:slag|terajoule|tacship|pentagon-war|junction|fleet|house|file)\.[a-z]+-?[a-z]+"
    r"|\b(?:row|column) -\d",
    re.IGNORECASE,
)


def assert_plain(texts, design=None):
    """What a player typed into the design is not ours to judge."""
    typed = re.sub(r'"waived":\[.*?\]', "", design.model_dump_json()).lower() if design else ""
    assert not [text for text in texts if (fault := FAULT.search(text)) and fault[0].lower() not in typed]


def words_of(design):
    report = evaluate(design)
    yield from (report.verdict, report.cost_text)
    for finding in (*report.findings, *report.planned_findings):
        yield from (finding.message, finding.fix.label if finding.fix else "")
    for figure in report.figures:
        yield from (figure.value, figure.working)
    yield from (meter.working for meter in report.meters)


def printed(design):
    return [shape.text for page in pages_of(design) for shape, _ in placed_shapes(page) if isinstance(shape, Text)]


def shown(window):
    for widget in window.findChildren(QWidget):
        if widget.isVisible():
            yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
            yield widget.text() if isinstance(widget, QLabel) else ""


@pytest.mark.parametrize("text", ["1 ships", "has 1 more boxes.", "slag.hull-count", "row -1, column -2"])
def test_the_sweep_knows_a_fault(text):
    assert FAULT.search(text)


@pytest.mark.parametrize("kind", registry.KINDS)
@given(data=st.data())
def test_reports(kind, data):
    design = data.draw(designs(kind))
    assert_plain(words_of(design), design)


@pytest.mark.parametrize("kind", registry.KINDS)
@settings(max_examples=10)
@given(data=st.data())
def test_sheets(kind, data):
    design = data.draw(designs(kind))
    assert_plain(printed(design), design)


def test_the_stock():
    assert_plain(text for design in all_stock() for text in (*words_of(design), *printed(design)))


def test_help():
    assert_plain(line for page in manual.pages().values() for line in page.markdown.splitlines())
    assert "\n| If broken | The rule | Section |\n|---|---|---|\n| error |" in manual.pages()["slag"].markdown


@pytest.mark.parametrize("kind", registry.GAMES)
def test_the_window(player, kind):
    @settings(max_examples=4)
    @given(designs(kind))
    def run(design):
        player.open(design)
        assert_plain(shown(player.window))
        player.press("Ctrl+W")

    run()


def test_a_cell_is_counted_from_the_nose_and_the_left(player):
    player.open(slag("H PD"))
    player.editor.grid.setFocus()
    player.press("Up", "Left", "Left")
    assert player.editor.grid.accessibleDescription().startswith("1 row ahead of the nose, 2 columns left of the ship.")
    assert place_words((-1, -2), [(-2, -4), (-1, -2)]) == "2nd row, 3rd column"
    assert [ordinal(place) for place in (1, 11, 22, 113)] == ["1st", "11th", "22nd", "113th"]
