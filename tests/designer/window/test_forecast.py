"""An edit is shown before it is made."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from rules import limits, registry
from tests.player import LEFT
from tests.ships import PICKET, craft, slag
from tests.strategies import designs


def point_at_part(player, key):
    """Gives the place of its row."""
    palette = player.editor.parts
    palette.tree.scrollToItem(palette.items[key])
    place = palette.tree.visualItemRect(palette.items[key]).center()
    player.hover(palette.tree.viewport(), place)
    return place


def point_at_cell(player, cell):
    place = player.editor.grid.position_of(cell)
    player.hover(player.editor.grid.viewport(), place)
    return place


def said(player):
    return player.editor.forecast.accessibleDescription()


def aim(player, chance):
    """Holds some part over its place, and gives the widget and the point to click."""
    editor = player.editor
    key = chance.choice([key for key, offer in editor.parts.offers.items() if not offer.name.endswith("…")])
    if not hasattr(editor, "grid"):
        player.click(chance.choice(editor.list.rows), QPoint(3, 3))
        return editor.parts.tree.viewport(), point_at_part(player, key)
    player.pick(key)
    if chance.random() < 0.3:
        player.click(player.control("Mirror Drawing"))
    row, col = chance.choice([box.cell for box in player.design.boxes] or [(0, 0)])
    cell = row + chance.randint(0, 1), col
    editor.grid.keep_in_view(cell)
    return editor.grid.viewport(), point_at_cell(player, cell)


@pytest.mark.parametrize("kind", registry.GAMES)
def test_a_preview_always_equals_the_edit_that_follows_it(player, kind):
    @settings(max_examples=5)
    @given(designs(kind), st.integers(0, 1000))
    def run(design, seed):
        tab, chance = player.open(design), random.Random(seed)
        for _ in range(6):
            before = player.design
            target = aim(player, chance)
            shown, words = player.editor.forecast.shown, said(player)
            assert player.design == before and words
            player.click(*target)
            assert player.design == (shown.after.design if shown else before)
            assert not shown or shown.after.figures == player.report.figures
        tab.document.history.setIndex(0)
        player.press("Ctrl+W")

    run()


def test_the_preview_goes_when_the_pointer_leaves_the_grid(player):
    player.new("slag")
    player.pick("H")
    point_at_cell(player, (0, 0))
    assert player.editor.grid.ghost and said(player)
    QApplication.sendEvent(player.editor.grid.viewport(), QEvent(QEvent.Type.Leave))
    assert not player.editor.grid.ghost and not said(player)


def test_after_a_click_in_the_palette_the_next_click_is_previewed(player):
    player.new("tacship")
    place = point_at_part(player, next(key for key in player.editor.parts.offers if "missile" in key))
    player.click(player.editor.parts.tree.viewport(), place)
    previewed = player.editor.forecast.shown.after.design
    assert previewed != player.design
    player.click(player.editor.parts.tree.viewport(), place)
    assert player.design == previewed


def test_a_system_over_a_cell_names_the_error_that_it_brings_or_mends(player):
    player.open(slag(PICKET))
    player.pick("C")
    area = player.editor.grid.geometry()
    player.click(player.editor.grid.viewport(), point_at_cell(player, (4, 1)))
    assert said(player) == ""
    player.pick("H")
    point_at_cell(player, (4, 1))
    assert "Hull 1 → 2" in said(player) and "Mends: Size 1 with 1 engine needs 2 Hull" in said(player)
    player.press("Ctrl+Z")
    player.pick("C")
    point_at_cell(player, (4, 1))
    assert "Brings an error: Size 1 with 1 engine needs 2 Hull; this ship has 1." in said(player)
    assert player.editor.grid.geometry() == area
    player.press("Esc")
    assert said(player) == ""


def test_a_system_dragged_from_the_palette_or_carried_by_the_arrow_keys(player):
    player.open(slag("H"))
    palette, grid = player.editor.parts, player.editor.grid
    data = palette.tree.mimeData([palette.items["PD"]])
    player.hold_over(grid.viewport(), grid.position_of((1, 0)), data)
    assert "Thrust 0 → 2" in said(player)
    player.pick("L")
    player.press("Right")
    assert "Weapons +L2" in said(player)
    shown = player.editor.forecast.shown
    player.press("Return")
    assert player.design == shown.after.design == slag("H L")


def test_no_preview_outlives_a_change_of_mirror(player):
    player.open(slag("H H"))
    player.pick("L")
    point_at_cell(player, (1, 0))
    player.press("Ctrl+M")
    assert said(player) == ""
    point_at_cell(player, (1, 0))
    assert "Weapons +2 × L2" in said(player)


def test_a_box_being_dragged_shows_what_dropping_it_would_do(player):
    player.open(slag(PICKET))
    grid = player.editor.grid
    QTest.mousePress(grid.viewport(), LEFT, pos=grid.position_of((0, 1)))
    QTest.mouseMove(grid.viewport(), grid.position_of((0, 3)))
    shown = player.editor.forecast.shown
    assert "Brings an error" in said(player)
    QTest.mouseRelease(grid.viewport(), LEFT, pos=grid.position_of((0, 3)))
    assert player.design == shown.after.design and said(player) == ""


def test_the_palette_previews_under_the_mouse_and_the_keyboard_and_again_after_a_click(player):
    player.open(craft("destroyer"))
    mass, rows = player.report.stats["mass"], player.editor.parts.tree.viewport()
    place = point_at_part(player, "system fuel")
    assert f"Mass {mass} → {mass + 1}" in said(player)
    player.click(rows, place)
    assert f"Mass {mass + 1} → {mass + 2}" in said(player)
    QApplication.sendEvent(rows, QEvent(QEvent.Type.Leave))
    assert said(player) == ""
    player.press("Ctrl+F")
    player.type("laser")
    assert "Weapons +1-point Laser" in said(player)
    shown = player.editor.forecast.shown
    player.press("Return")
    assert player.design == shown.after.design and said(player) == ""
    point_at_part(player, "system laser")
    player.show_page("Record sheet")
    assert said(player) == ""


def test_an_edit_that_would_be_refused_says_why(player):
    player.open(slag(PICKET))
    player.pick("H")
    player.editor.grid.keep_in_view((limits.SLAG_REACH + 1, 0))
    point_at_cell(player, (limits.SLAG_REACH + 1, 0))
    assert said(player).startswith("Not possible") and player.editor.grid.ghost is None


def test_a_ship_is_previewed_before_it_joins_a_fleet(player):
    player.new("fleet")
    key = next(key for key, offer in player.editor.parts.offers.items() if offer.name == "Gnat")
    place = point_at_part(player, key)
    foreseen = player.editor.forecast.shown.after.design
    assert "Cost 0 → 1" in said(player) and "Brings an error: No Jump Drive" in said(player)
    player.click(player.editor.parts.tree.viewport(), place)
    assert player.design == foreseen
