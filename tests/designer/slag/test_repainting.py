"""The grid repaints only what has changed, and the player cannot tell."""

import random

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from designer.slag.proving.ship_view import ShipView
from designer.window.controls import theme
from tests.player import LEFT
from tests.screen import alike, on_screen
from tests.ships import PICKET, slag, stock

KEYS = ["Del", "Ctrl+Z", "Ctrl+Y", "Esc", "Left", "Down", "Shift+Up", "Ctrl+Right", "Ctrl+Up", "[", "]", "Ctrl+A"]


def do_something(player, chance):
    editor, grid = player.editor, player.editor.grid
    cells = [box.cell for box in player.design.boxes] or [(0, 0)]

    def somewhere():
        return grid.position_of(tuple(value + chance.randint(-1, 1) for value in chance.choice(cells)))

    def hold_a_drag():
        QTest.mousePress(grid.viewport(), LEFT, pos=somewhere())
        QApplication.processEvents()
        QTest.mouseMove(grid.viewport(), somewhere() + QPoint(3, 5))

    if grid.gesture:
        if chance.random() < 0.3:
            player.press("Esc")
        QTest.mouseRelease(grid.viewport(), Qt.MouseButton.LeftButton, pos=somewhere())
        return
    chance.choice(
        [
            lambda: player.pick(chance.choice(["H", "L", "P spine", "AP", "FP", "PD", "B"])),
            lambda: player.hover(grid.viewport(), somewhere()),
            lambda: player.hover(grid.viewport(), somewhere()),
            lambda: player.click(grid.viewport(), somewhere()),
            lambda: player.click(grid.viewport(), somewhere()),
            lambda: player.press(chance.choice(KEYS)),
            lambda: player.press(chance.choice(KEYS)),
            lambda: player.press("Esc"),
            hold_a_drag,
            hold_a_drag,
            chance.choice([editor.grid_commands.mirror, editor.grid_commands.cover]).trigger,
            chance.choice(editor.grid_commands.zooming).trigger,
        ]
    )()


@pytest.mark.parametrize("seed, design", [(0, stock("Sovereign")), (1, slag(PICKET)), (2, slag("H"))])
def test_after_any_step_the_grid_looks_as_if_it_were_painted_afresh(player, seed, design):
    player.open(design)
    player.press("F6")
    chance, looks = random.Random(seed), set()
    for step in range(80):
        do_something(player, chance)
        patched = on_screen(player.editor.grid.viewport())
        player.editor.grid.scene.start_afresh()
        assert alike(patched, on_screen(player.editor.grid.viewport())), step
        looks.add(hash(patched))
    assert len(looks) > 25


def test_a_swap_repaints_its_own_cell_and_no_other(player):
    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    player.open(slag(". S .\nC H M\n. AM ."))
    grid, painted, watcher = player.editor.grid, [], Watcher()
    player.click(grid.viewport(), grid.position_of((1, 0)))
    grid.viewport().installEventFilter(watcher)
    player.editor.workspace.place("A", (1, 0))
    QApplication.processEvents()
    (area,) = painted
    assert area.contains(grid.position_of((1, 0))) and area.width() == area.height() == grid.pitch


def test_the_ship_and_its_tooltips_move_with_the_scroll_bars(player):
    player.open(slag(". S .\nC H M\n. AM ."))
    grid = player.editor.grid
    before = grid.position_of((1, 0))
    for bar, pixels in ((grid.horizontalScrollBar(), 70), (grid.verticalScrollBar(), -60)):
        bar.setValue(bar.value() + pixels)
    assert grid.position_of((1, 0)) == before - QPoint(70, -60)
    assert "Cargo" in player.tooltip_at(grid.viewport(), before - QPoint(70, -60))


@pytest.mark.parametrize("choice", ["light", "dark"])
def test_the_hull_follows_the_boxes(player, choice):
    def ink_astern(view):
        """Half a cell behind the ship, where an engine's nozzle would be."""
        return view.viewport().grab().toImage().pixelColor(view.position_of((3, 1)) - QPoint(0, 5))

    theme.apply(choice)
    player.open(slag(". S .\nM H M\n. A ."))
    grid = player.editor.grid
    assert ink_astern(grid) != theme.color("nozzle")
    player.pick("AM")
    player.click(grid.viewport(), grid.position_of((2, 1)))
    assert ink_astern(grid) == theme.color("nozzle")
    assert ink_astern(player.show_page("Arrange").findChild(ShipView)) == theme.color("nozzle")
