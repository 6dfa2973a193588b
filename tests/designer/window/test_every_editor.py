"""What must hold in the window for every registered game."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from designer.files.stock import all_stock
from designer.window.controls.display import Display
from rules import registry
from rules.play import setup
from rules.report import evaluate
from tests.games import click
from tests.screen import alike, on_screen
from tests.ships import stock
from tests.strategies import designs

every_kind = pytest.mark.parametrize("kind", registry.KINDS)


def example(kind):
    return max(
        (design for design in all_stock() if design.game == kind),
        key=lambda d: len(repr(d)),
        default=registry.game(kind).new(),
    )


def assert_shows_a_fresh_evaluation(tab):
    fresh = evaluate(tab.document.design)
    if tab.editor.aside:
        # A game in play shows the ship in front, in place of its own figures.
        ship = tab.editor.seat.ship
        shown = {label: value for label, value, _ in tab.editor.aside.figures.shown}
        assert shown == (fresh.facts.by_id[ship.id].condition.figures if ship else {})
        return
    assert tab.status.badge.shown == (fresh.legal, fresh.verdict)
    figures = [readout.shown for readout in (*tab.status.tiles.readouts, *tab.status.lines.readouts)]
    assert sorted(figures) == sorted(fresh.figures)
    assert [readout.shown for readout in tab.status.meters.readouts] == list(fresh.meters)
    if not fresh.outlook:
        listed = [row.message.text() for row in tab.findings.rows]
        assert listed == [finding.message for finding in fresh.findings][: len(listed) or None]


def poke(player, chance):
    """One thing that a player might do."""
    tab = player.tab
    inputs = [
        widget
        for area in (tab.editor, tab.details)
        for widget in area.findChildren(QWidget)
        if isinstance(widget, QAbstractSpinBox | QComboBox) and widget.isVisibleTo(area) and widget.isEnabled()
    ]
    fixes = [row.fix for row in tab.findings.rows if row.finding.fix]
    keys = [key for key in getattr(tab.editor.parts, "items", ()) if "file" not in key and "library" not in key]
    roll = chance.random()
    if roll < 0.35 and keys:
        tab.editor.parts.entered.emit(chance.choice(keys))
        QTest.keyClick(tab.editor.focusWidget() or tab.editor, Qt.Key.Key_Right)
    elif roll < 0.55 and fixes:
        player.click(chance.choice(fixes))
    elif roll < 0.65:
        player.menu("Delete")
    elif inputs:
        QTest.keyClick(chance.choice(inputs), chance.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))


@every_kind
def test_undo_restores_exactly_and_the_window_always_shows_a_fresh_evaluation(player, kind):
    @settings(max_examples=6)
    @given(designs(kind), st.integers(0, 1000))
    def run(design, seed):
        tab = player.open(design)
        history, chance = tab.document.history, random.Random(seed)
        states = {0: design}
        for _ in range(8):
            tab.document.end_run()
            poke(player, chance)
            states[history.index()] = player.design
            assert_shows_a_fresh_evaluation(tab)
        for move, possible in ((history.undo, history.canUndo), (history.redo, history.canRedo)):
            while possible():
                move()
                assert player.design == states.get(history.index(), player.design)
                assert_shows_a_fresh_evaluation(tab)
        history.setIndex(0)
        assert player.design == design and not tab.document.modified
        player.press("Ctrl+W")

    run()


@pytest.fixture
def still_caret(qapp):
    usual = qapp.cursorFlashTime()
    qapp.setCursorFlashTime(0)
    yield
    qapp.setCursorFlashTime(usual)


def assert_nothing_is_stale(window):
    # A request for layout climbs one panel with each pass.
    for _ in range(30):
        QApplication.processEvents()
    patched = on_screen(window)
    for display in window.findChildren(Display):
        display.redraw()
    window.repaint()
    assert alike(patched, on_screen(window))


@pytest.mark.parametrize("kind", [*registry.GAMES, "fleet"])
def test_after_any_edit_the_window_looks_as_if_it_were_painted_afresh(player, kind, still_caret):
    tab, chance = player.open(example(kind)), random.Random(1)
    for _ in range(12):
        poke(player, chance)
        tab.findings._preview.stop()
        assert_nothing_is_stale(player.window)
    assert tab.document.history.count() > 2


def test_after_any_mark_the_window_looks_as_if_it_were_painted_afresh(player, still_caret):
    view = player.open(setup.started(stock("Carrier Group"), stock("Kestrel"))).editor.view
    boxes = [target.mark for target in view.sheet.targets if target.key.startswith("box/")]
    for mark in random.Random(1).choices(boxes, k=15):
        click(player, mark)
        assert_nothing_is_stale(player.window)


@every_kind
def test_every_page_fits_a_laptop_names_its_controls_and_keeps_text_plain(player, kind):
    tab = player.open(example(kind).but(name="<img src='x'> " + "W" * 180))
    for index in range(tab.pages.count()):
        tab.pages.setCurrentIndex(index)
        QApplication.processEvents()
    needed = player.window.minimumSizeHint()
    assert needed.width() <= 960 and needed.height() <= 500, "a full HD screen at 200%"
    controls = QAbstractButton | QAbstractSpinBox | QComboBox | QLineEdit | QPlainTextEdit | QAbstractItemView
    for widget in tab.findChildren(QWidget):
        built_in = widget.objectName().startswith(("qt_", "Scroll")) or isinstance(widget, QHeaderView)
        nested = isinstance(widget.parent(), controls) or widget.window() is not player.window
        if isinstance(widget, controls) and not (built_in or nested):
            assert (
                widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()) or widget.isHidden()
            ), widget
        if isinstance(widget, QLabel) and "<img" in widget.text():
            assert widget.textFormat() == Qt.TextFormat.PlainText
