import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile
from PySide6.QtWidgets import QApplication

from designer import api
from designer.files.json_writer import dumps
from designer.window import preferences
from designer.window.document import journal
from designer.window.shell import crashes
from designer.window.shell.open_tabs import OpenTabs
from tests.ships import slag, stock

ROOT = Path(__file__).parents[3]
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
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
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
    own = player.window.session.journal
    crashes.catch_for(player.window, own.flush)
    player.open(slag("H"))
    player.type("s")
    player.window.menuBar().addAction("Fail", lambda: 1 / 0).trigger()
    box = player.window.findChild(crashes.CrashDialog)
    player.click(player.control("Copy Details", box))
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert player.design == api.load(next(own.folder.glob("*.json"))) == slag("S")


def test_an_edited_new_tab_is_left_to_the_journal(player):
    player.new("slag")
    assert len(preferences.items("tabs", dict)) == 1
    player.type("h")
    assert preferences.items("tabs", dict) == []


def crashed(lock=b"", **entries):
    """The journal that a crash left."""
    folder = preferences.data_folder() / "recovery" / "dead"
    folder.mkdir(parents=True)
    folder.with_suffix(".lock").write_bytes(lock)
    for name, content in entries.items():
        (folder / f"{name}.json").write_bytes(content)
    return folder


@pytest.mark.parametrize("lock", [b"", bytes(60), b"4711\nhullwright\nanother-computer\nabc123\ndef456\n"])
def test_work_is_offered_whatever_became_of_the_lock(player, lock):
    folder = crashed(lock, work=dumps(stock("Gnat")))
    player.answers.append("Recover")
    restart(player)
    assert player.design == stock("Gnat") and not folder.exists()


def test_on_a_full_disk_work_is_offered_and_its_entry_kept(player, monkeypatch):
    def full(*_):
        raise api.DesignError("no space left on device")

    folder = crashed(work=dumps(stock("Gnat")))
    monkeypatch.setattr(journal, "write_file", full)
    monkeypatch.setattr(QLockFile, "tryLock", lambda *_: False)
    monkeypatch.setattr(QLockFile, "error", lambda _: QLockFile.LockError.UnknownError)
    player.answers.append("Recover")
    restart(player)
    assert player.design == stock("Gnat") and (folder / "work.json").exists()
    assert "not protected" in player.window.statusBar().currentMessage()


def test_an_unreadable_entry_is_told_of_once_and_kept(player):
    folder = crashed(good=dumps(stock("Gnat")), cut=dumps(stock("Needle"))[:90])
    player.answers.append("Recover")
    restart(player)
    assert player.design == stock("Gnat") and "cut off" in player.told[0]
    restart(player)
    assert len(player.told) == 1 and b"Needle" in folder.with_name("damaged-cut.json").read_bytes()


def test_one_tabs_failure_spares_the_rest(player, monkeypatch):
    for name in ("Gnat", "Quiver", "Needle"):
        player.open(stock(name))

    def add_document(tabs, document, add=OpenTabs.add_document):
        return add(tabs, document) if document.design.name != "Quiver" else 1 / 0

    monkeypatch.setattr(OpenTabs, "add_document", add_document)
    restart(player)
    assert [tab.document.design.name for tab in player.window.tabs.design_tabs()] == ["Gnat", "Needle"]
    assert player.window.statusBar().currentMessage() == "Could not reopen Quiver."


FINDER = """
import sys
from PySide6.QtGui import QFileOpenEvent
from designer.window.shell.application import Application

application = Application([])
application.sendEvent(application, QFileOpenEvent(sys.argv[1]))
window = application.start([])
application.processEvents()
application.sendEvent(application, QFileOpenEvent(sys.argv[2]))
print(*(tab.document.design.name for tab in window.tabs.design_tabs()))
"""


def test_files_from_finder_open_before_and_after_the_window_is_up():
    files = [ROOT / "catalog" / "slag" / "stock" / name for name in ("gnat.json", "needle.json")]
    done = subprocess.run([sys.executable, "-c", FINDER, *files], capture_output=True, cwd=ROOT)
    assert done.stdout.split() == [b"Gnat", b"Needle"]
