"""Brings back the last run's window and tabs, and any work that a crash left unsaved."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QObject, Qt
from PySide6.QtWidgets import QMainWindow

from designer.files import share_code
from designer.files.reading import read
from designer.window import preferences
from designer.window.controls import dialogs
from designer.window.document.document import Document
from designer.window.document.journal import Journal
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
        """A tab with no file, such as an untouched stock ship, is kept as its share code."""
        if not self._restored:
            return
        tabs = [
            {"path": str(tab.document.path or ""), "current": tab is self.tabs.current}
            | ({} if tab.document.path else {"code": share_code.encode(tab.document.design)})
            for tab in self.tabs.design_tabs()
            if tab.document.path or not tab.document.modified
        ]
        preferences.store("tabs", tabs)
        preferences.store("geometry", self.window.saveGeometry().toBase64().toStdString())

    def restore(self, files: Sequence[Path] = ()) -> None:
        self._offer_recovery()
        current, lost = self.tabs.current, []
        for entry in preferences.items("tabs", dict):
            try:
                self._reopen(entry)
            except DesignError:
                lost.append(Path(str(entry.get("path"))).name)
            else:
                current = current or (self.tabs.current if entry.get("current") else None)
        self.tabs.setCurrentIndex(self.tabs.indexOf(current) if current else 0)
        if lost:
            self.window.statusBar().showMessage(f"Could not reopen {listed(lost)}.")
        self._restored = True
        self.files.open_paths(files)

    def _reopen(self, entry: dict[str, object]) -> None:
        if entry.get("path"):
            self.files.load(Path(str(entry["path"])))
        else:
            with suppress(DesignError):
                self.tabs.add_document(Document(read(str(entry.get("code")).encode())[0].design))

    def _offer_recovery(self) -> None:
        orphans = list(self.journal.orphans())
        found = [item for orphan in orphans for item in orphan.designs.values()]
        names = listed(f"“{printable(item.design.name)}”" for item in found)
        text = f"Hullwright did not close properly, but it kept your unsaved work on {names}."
        answer = dialogs.ask(self.window, "Recover unsaved work", text, "Recover", "Discard", "Later") if found else ""
        for item in found if answer == "Recover" else ():
            document = Document(*item)
            document.mark_unsaved()
            self.tabs.add_document(document)
        # The old journal goes only once the new one holds its work.
        settled = answer is not None and self.journal.flush()
        for orphan in orphans:
            (orphan.discard if settled else orphan.release)()
