"""Brings back the last run's window and tabs, and any work that a crash left unsaved."""

import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, Qt
from PySide6.QtWidgets import QMainWindow

from designer.files import share_code
from designer.files.reading import read
from designer.window import preferences
from designer.window.controls import dialogs
from designer.window.document.document import Document
from designer.window.document.journal import Journal, Recovered
from designer.window.shell.file_commands import FileCommands
from designer.window.shell.open_tabs import OpenTabs
from rules.errors import DesignError
from rules.wording import listed, printable


class Session(QObject):
    def __init__(self, window: QMainWindow, tabs: OpenTabs, files: FileCommands) -> None:
        super().__init__(window)
        self.window, self.tabs, self.files = window, tabs, files
        self.journal = Journal(preferences.data_folder() / "recovery", window)
        self.journal.failed.connect(window.statusBar().showMessage)
        self._restored = False
        tabs.opened.connect(self._opened)
        tabs.closed.connect(self._closed)
        if not window.restoreGeometry(QByteArray.fromBase64(preferences.text("geometry").encode())):
            room, wanted = window.screen().availableSize(), window.sizeHint()
            window.resize(wanted.boundedTo(room * 0.9))
            if window.size() != wanted:
                window.setWindowState(Qt.WindowState.WindowMaximized)

    def _opened(self, document: Document) -> None:
        self.journal.watch(document)
        # Once edited, a tab with no file is the journal's to bring back.
        document.file_changed.connect(self.remember)
        self.remember()

    def _closed(self, document: Document) -> None:
        self.journal.forget(document)
        self.remember()

    def remember(self) -> None:
        if not self._restored:
            return
        in_front = self.tabs.current and self.tabs.current.document.whole
        tabs = [
            _whereabouts(tab.document) | {"current": tab.document is in_front}
            for tab in self.tabs.whole_tabs()
            if tab.document.path or not tab.document.modified
        ]
        preferences.store("tabs", tabs)
        preferences.store("geometry", self.window.saveGeometry().toBase64().toStdString())

    def restore(self) -> None:
        self._offer_recovery()
        current, lost = self.tabs.current, []
        for entry in preferences.items("tabs", dict):
            if not _succeeds(partial(self._reopen, entry)):
                lost.append(Path(str(entry.get("path") or entry.get("name") or "a design with no file")).name)
            elif entry.get("current"):
                current = current or self.tabs.current
        self.tabs.setCurrentIndex(self.tabs.indexOf(current) if current else 0)
        if lost:
            self.window.statusBar().showMessage(printable(f"Could not reopen {listed(lost)}."))
        self._restored = True

    def _reopen(self, entry: dict[str, object]) -> None:
        if entry.get("path"):
            self.files.load(Path(str(entry["path"])))
        else:
            self.files.open_copy(read(str(entry.get("code")).encode())[0].design)

    def _offer_recovery(self) -> None:
        orphans = list(self.journal.orphans())
        for file, error in (item for orphan in orphans for item in orphan.unreadable.items()):
            text = f"Some unsaved work from before a crash cannot be read: {error}\n\nWhat there is of it is in {file}"
            dialogs.tell(self.window, "Not recovered", text)
        found = {file: item for orphan in orphans for file, item in orphan.designs.items()}
        names = listed(f"“{printable(item.design.name)}”" for item in found.values())
        text = f"Hullwright did not close properly, but it kept your unsaved work on {names}."
        answer = dialogs.ask(self.window, "Recover unsaved work", text, "Recover", "Discard", "Later") if found else ""
        settled = set(found) if answer == "Discard" else set()
        if answer == "Recover":
            opened = {file for file, item in found.items() if _succeeds(partial(self._recover, item))}
            for file in found.keys() - opened:
                text = f"“{printable(found[file].design.name)}” could not be opened. It is still in {file}"
                dialogs.tell(self.window, "Not recovered", text)
            # An old entry goes only once the new journal holds its work.
            settled = opened if self.journal.flush() else set()
        for orphan in orphans:
            orphan.discard(settled & orphan.designs.keys())
            orphan.release()

    def _recover(self, item: Recovered) -> None:
        document = Document(*item)
        document.mark_unsaved()
        self.tabs.add_document(document)


def _whereabouts(document: Document) -> dict[str, object]:
    """A tab with no file, such as an untouched stock ship, is kept as its share code."""
    if document.path:
        return {"path": str(document.path)}
    return {"path": "", "name": document.design.name, "code": share_code.encode(document.design)}


def _succeeds(open_tab: Callable[[], None]) -> bool:
    """One tab's failure, of whatever kind, spares the rest."""
    try:
        open_tab()
    except DesignError:
        return False
    except Exception:
        traceback.print_exc()
        return False
    return True
