import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from designer import api
from designer.window import preferences
from designer.window.shell import crashes
from tests.ships import slag, stock

# A Hullwright that is typed in without a pause, and reports when two seconds have passed since the first key.
RUNNING_COPY = """
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from designer.window.shell.application import Application

application = Application([])
window = application.start([])
window.files.new("slag")
QTest.keyClicks(window.tabs.current.editor.grid, "pd")
typing = QTimer(interval=100)
typing.timeout.connect(lambda: QTest.keyClicks(window.tabs.current.details.widget_for(("author",)), "x"))
typing.start()
QTimer.singleShot(2000, lambda: print("edited", flush=True))
application.exec()
"""


@pytest.fixture
def other_copy():
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[3])}
    with subprocess.Popen([sys.executable, "-c", RUNNING_COPY], stdout=subprocess.PIPE, env=environment) as process:
        try:
            assert process.stdout.readline().strip() == b"edited"
            yield process
        finally:
            process.kill()


def restart(player):
    player.leave()
    player.start()


def test_edits_come_back_after_a_kill_but_not_from_a_copy_still_running(other_copy, player):
    assert not player.asked and player.tab is None
    other_copy.kill()
    other_copy.wait()
    player.answers += [None, "Recover"]
    restart(player)
    assert player.tab is None
    restart(player)
    assert "“New ship”" in player.asked[1]
    assert player.design.boxes == slag("PD").boxes and player.tab.document.modified
    assert len(list(player.window.session.journal.root.glob("*/*.json"))) == 1


def test_tabs_and_layout_come_back(player, tmp_path):
    api.save(stock("Quiver"), tmp_path / "quiver.json")
    player.window.files.open_paths([tmp_path / "quiver.json"])
    player.open(stock("Gnat"))
    player.press("Ctrl+Shift+Tab")
    player.tab.moveSplitter(333, 1)
    sizes = player.tab.sizes()
    assert player.window.close()
    restart(player)
    assert [tab.document.design.name for tab in player.window.tabs.design_tabs()] == ["Quiver", "Gnat"]
    assert player.design.name == "Quiver" and player.tab.sizes()[0] == sizes[0] and not player.asked


def test_an_unexpected_exception_shows_details_and_the_design_survives(player, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    journal = player.window.session.journal
    crashes.catch_for(player.window, journal.flush)
    player.open(slag("H"))
    player.type("s")
    player.window.menuBar().addAction("Fail", lambda: 1 / 0).trigger()
    box = player.window.findChild(crashes.CrashDialog)
    player.click(player.control("Copy Details", box))
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert player.design == api.load(next(journal.folder.glob("*.json"))) == slag("S")


def test_an_edited_new_tab_is_left_to_the_journal(player):
    player.new("slag")
    assert len(preferences.items("tabs", dict)) == 1
    player.type("h")
    assert preferences.items("tabs", dict) == []
