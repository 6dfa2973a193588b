"""New, Open, Save and Close, with a prompt before anything is lost."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData

from designer.files.reading import is_plain_json, read, read_bytes
from designer.files.writing import file_stem
from designer.house.defaults import new_design
from designer.window import preferences
from designer.window.controls import dialogs
from designer.window.document.document import Document, fingerprint
from designer.window.exchange.transfer import readings_in
from designer.window.shell.open_tabs import OpenTabs
from rules.errors import DesignError
from rules.game import Reading
from rules.model import Design
from rules.wording import printable, sentence


class FileCommands:
    def __init__(self, tabs: OpenTabs) -> None:
        self.tabs = tabs

    def new(self, kind: str) -> None:
        self.open_copy(new_design(kind))

    def open_copy(self, design: Design) -> None:
        self.tabs.add_document(Document(design))

    def open_paths(self, paths: Iterable[Path]) -> None:
        for path in paths:
            try:
                self.load(path)
            except DesignError as error:
                dialogs.tell_unreadable(self.tabs, path, error)

    def load(self, path: Path) -> None:
        path = path.resolve()
        for tab in self.tabs.design_tabs():
            if tab.document.path == path:
                self.tabs.setCurrentWidget(tab)
                return
        content = read_bytes(path)
        readings = read(content)
        preferences.note_recent(path)
        if is_plain_json(content):
            self.tabs.add_document(Document(readings[0].design, path, fingerprint(content)))
        else:
            # Saving must never turn a sheet or a spreadsheet into JSON, so these open with no file.
            self._open_readings(readings, unsaved=False)

    def open_mime(self, data: QMimeData | None, source: str) -> None:
        """Opens what was pasted or dropped."""
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open_paths(files)
            return
        try:
            self._open_readings(readings_in(data), unsaved=True)
        except DesignError as error:
            dialogs.tell(
                self.tabs,
                "Nothing opened",
                f"{source} holds no design that can be opened.\n\n{sentence(error)}",
            )

    def _open_readings(self, readings: Sequence[Reading], *, unsaved: bool) -> None:
        for reading in readings:
            document = Document(reading.design)
            if unsaved:
                document.mark_unsaved()
            self.tabs.add_document(document)
            if reading.remarks:
                dialogs.tell(self.tabs, "Opened, with remarks", "\n\n".join(reading.remarks[:12]))

    def save(self, document: Document) -> bool:
        if document.path is None:
            return self.save_as(document)
        try:
            changed = document.changed_outside() is not None
        except DesignError:
            changed = False
        if changed:
            text = f"{printable(document.path.name)} was changed by something else after you opened it."
            answer = dialogs.ask(self.tabs, "Changed on disk", text, "Save As…", "Overwrite")
            if answer != "Overwrite":
                return answer is not None and self.save_as(document)
        return self._write(document, document.path)

    def save_as(self, document: Document, folder: Path | None = None) -> bool:
        stem = document.path.stem if document.path else file_stem(document.design.name)
        folder = folder or (document.path.parent if document.path else None)
        path = dialogs.file_to_save(self.tabs, "Save As", stem, ".json", folder)
        return path is not None and self._write(document, path)

    def save_to_library(self, document: Document) -> None:
        folder = preferences.library_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            dialogs.tell(self.tabs, "Not saved", f"The library folder {folder} cannot be made: {error.strerror}.")
        else:
            self.save_as(document, folder)

    def _write(self, document: Document, path: Path) -> bool:
        try:
            document.save(path)
        except DesignError as error:
            advice = "The design is still open. Try Save As, to another place."
            dialogs.tell(self.tabs, "Not saved", f"{sentence(error)}\n\n{advice}")
            return False
        preferences.note_recent(path.resolve())
        document.said.emit(f"Saved {path}")
        return True

    def may_discard(self, document: Document) -> bool:
        if not document.modified:
            return True
        text = f"Save your changes to “{printable(document.design.name)}”?"
        answer = dialogs.ask(self.tabs, "Unsaved changes", text, "Save", "Discard")
        return answer == "Discard" or (answer == "Save" and self.save(document))

    def follow_disk(self, document: Document) -> None:
        """Takes up an outside change as a step that can be undone, unless there are unsaved edits."""
        try:
            content = document.changed_outside()
            design = read(content)[0].design if content and not document.modified else None
        except DesignError:
            content, design = b"unreadable", None
        if content and design and design.game == document.design.game:
            document.edit("Reload", lambda _: design)
            document.matches_disk(content)
            document.said.emit("The file was changed by something else, and has been reloaded.")
        elif content:
            document.said.emit("The file was changed by something else. Saving will ask before replacing it.")
