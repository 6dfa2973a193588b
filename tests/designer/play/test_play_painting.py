from functools import reduce
from random import Random

import pytest

from designer.window.controls import theme
from rules.play import edits
from tests.games import click, marked
from tests.screen import alike, on_screen
from tests.ships import stock


@pytest.mark.parametrize(("name", "log_lines"), [("Resolute", 0), ("Resolute", 40), ("Trebuchet", 15)])
def test_marks_leave_nothing_stale_on_the_sheet_or_in_the_log(player, name, log_lines):
    notes = (f"Note {number}" for number in range(log_lines))
    player.open(reduce(edits.noted, notes, marked(stock(name))))
    view, rng = player.editor.view, Random(3)
    marks = [target.mark for target in view.sheet.targets if target.spot.kind != "text"]
    for mark in rng.choices(rng.sample(marks, 15), k=25):
        click(player, mark)
        for part in (view.viewport(), player.editor.panel.log.lines.viewport()):
            patched = on_screen(part)
            part.repaint()
            assert alike(patched, on_screen(part)), mark


@pytest.mark.parametrize(("marks", "struck"), [((), False), (("lost",), True)])
def test_a_lost_ship_is_struck_through_in_the_strip(player, marks, struck):
    player.open(marked(stock("Resolute"), *marks))
    view = player.editor.strip.lists[0]
    picture, ink = view.viewport().grab().toImage(), theme.color("muted")
    rows = (
        "".join("-" if picture.pixelColor(x, y) == ink else " " for x in range(picture.width()))
        for y in range(picture.height())
    )
    assert any("-" * view.fontMetrics().horizontalAdvance("A1 Resolute") in row for row in rows) == struck
