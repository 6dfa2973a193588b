"""Editing, and reopening the library, in a real main window."""

from itertools import cycle

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, QRectF, Qt, qInstallMessageHandler
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from designer import api
from designer.files import json_writer
from designer.files.library import entry_for, stamps
from designer.files.library_index import Index
from designer.terajoule.gestures import Resizing
from designer.window import preferences
from designer.window.controls import theme
from designer.window.document.document import Document
from designer.window.library.browser import Browser
from designer.window.library.model import _picture
from designer.window.shell.main_window import MainWindow
from rules.fleet.model import Fleet, Squadron
from rules.play import setup
from rules.slag import edits
from templates.slag.outline import _hull
from tests.benchmarks.timing import Result, medians
from tests.ships import stock


class PlainBoxes(QWidget):
    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(Qt.GlobalColor.white)
            for number in range(200):
                box = QRectF(number % 20 * 40 + 2, number // 20 * 40 + 2, 36, 36)
                painter.drawRect(box)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"L{number % 10}")


def settle():
    """Lays out and paints all that is pending."""
    for _ in range(2):
        QApplication.processEvents()


def opened(design):
    """A window, its tab, and the cell of a Hull."""
    window = MainWindow()
    window.showNormal()
    window.resize(1366, 768)
    return window, window.tabs.add_document(Document(design)), next(b.cell for b in design.boxes if b.system == "H")


def editing(design):
    """Each edit swaps a Hull for a laser or back, so that a finding comes or goes."""
    window, tab, cell = opened(design)
    document, codes = tab.document, cycle("LH")

    def edit(window=window):
        document.edit("Place", lambda current: edits.place(current, [cell], next(codes)))
        settle()

    return edit


def reshaping(design):
    """Each edit takes away the bow's box or puts it back, and the hull is traced as if it were new."""
    window, tab, _ = opened(design)
    bow = min(design.boxes, key=lambda box: box.cell)
    changes = cycle([lambda it: edits.delete(it, [bow.cell]), lambda it: edits.place(it, [bow.cell], bow.system)])

    def edit(window=window):
        _hull.cache_clear()
        tab.document.edit("Change", next(changes))
        settle()

    return edit


def previewing(design):
    """The same swap in two steps, each painted: the system is held over the cell, and then placed."""
    window, tab, cell = opened(design)
    editor, codes = tab.editor, cycle("LH")

    def preview(window=window):
        editor.workspace.stamp = next(codes)
        place, none = QPointF(editor.grid.position_of(cell)), Qt.MouseButton.NoButton
        move = QMouseEvent(QEvent.Type.MouseMove, place, place, none, none, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(editor.grid.viewport(), move)
        settle()
        assert editor.forecast.shown.changes

    def edit_with_preview():
        preview()
        tab.document.edit("Place", editor.workspace.placing(editor.workspace.stamp, cell))
        settle()

    return edit_with_preview


def dragging_an_edge(design):
    """A Terajoule laser loses a point or regains it, which moves all after it: the drag is painted, then the edit."""
    window = MainWindow()
    window.showNormal()
    window.resize(1366, 768)
    editor, steps = window.tabs.add_document(Document(design)).editor, cycle((-1, 1))
    workspace = editor.workspace
    workspace.reach(("systems", 0))

    def edit_with_preview(window=window):
        run = workspace.selected_run
        workspace.hold(Resizing(workspace, run))
        workspace.gesture.drag(run.end - 1 + next(steps) * run.step)
        settle()
        assert editor.forecast.shown.changes
        workspace.finish()
        settle()

    return edit_with_preview


def marking():
    """Clicks go round a dreadnought's boxes, crossing off each in turn and then clearing each."""
    ships = Fleet(name="Fifty", ships=(Squadron(count=50, design=stock("Sovereign")),))
    window = MainWindow()
    window.showNormal()
    window.resize(1366, 768)
    tab = window.tabs.add_document(Document(setup.started(ships, ships)))
    settle()
    view = tab.editor.view
    boxes = cycle(it for it in view.sheet.targets if it.key.startswith("box/"))

    def mark(window=window):
        before = tab.document.design
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.position_of(next(boxes)))
        settle()
        assert tab.document.design is not before

    return mark


def edit_results():
    plain = PlainBoxes()
    plain.resize(800, 400)
    plain.show()
    fifty = five_hundred = stock("Sovereign")
    for copy in range(1, 10):
        five_hundred = edits.paste(five_hundred, fifty.boxes, (copy // 5 * 12, copy % 5 * 7))
    small, large = editing(fifty), editing(five_hundred)
    times = medians(small, plain.repaint, rounds=200)
    yield Result("an edit to repainted findings, 50 boxes", "200 plain labelled boxes", *times, "2×")
    yield Result("the same at 500 boxes", "the 50-box edit", *medians(large, small, rounds=100), "10×")
    times = medians(previewing(fifty), plain.repaint, rounds=200)
    yield Result("an edit with its preview, 50 boxes", "200 plain labelled boxes", *times, "2×")
    times = medians(reshaping(fifty), plain.repaint, rounds=200)
    yield Result("an edit that reshapes the hull, 50 boxes", "200 plain labelled boxes", *times, "none")
    full = stock("Lighthouse")
    times = medians(dragging_an_edge(full.but(systems=full.systems[:-1])), plain.repaint, rounds=200)
    yield Result("an edit with its preview, Terajoule's 100 squares", "200 plain labelled boxes", *times, "2×")
    times = medians(dragging_an_edge(full), plain.repaint, rounds=200)
    yield Result("the same as it fills the ship, and bars every part", "200 plain labelled boxes", *times, "none")
    times = medians(marking(), plain.repaint, rounds=200)
    yield Result("a mark in a game of 100 ships", "200 plain labelled boxes", *times, "2×")


def reopening(folder, count):
    folder.mkdir()
    content = json_writer.dumps(stock("Resolute").but(name="NAME"))
    for number in range(count):
        (folder / f"{number}.json").write_bytes(content.replace(b"NAME", b"A ship %d" % number))
    Index(folder, preferences.cache_folder()).add([entry_for(stamp) for stamp in stamps(folder)])

    def reopen():
        preferences.store("library", str(folder))
        _picture.cache_clear()
        browser = Browser()
        browser.resize(1366, 700)
        browser.show()
        settle()
        assert browser.model.rowCount() >= count and api.load(browser.model.entry(0).path)
        browser.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    return reopen


def results(folder):
    _application = QApplication.instance() or QApplication([])
    qInstallMessageHandler(lambda *_: None)
    theme.apply("light")
    yield from edit_results()
    times = medians(reopening(folder / "large", 5000), reopening(folder / "small", 50), rounds=9)
    yield Result("reopening a library of 5,000", "one of 50", *times, "3×")
