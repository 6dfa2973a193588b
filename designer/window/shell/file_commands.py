"""New, Open, Save and Close, with a prompt before anything is lost."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QMimeData

from designer.files.reading import is_plain_json, names_of, read, read_bytes
from designer.files.writing import file_stem
from designer.house.defaults import new_design
from designer.window import preferences
from designer.window.controls import dialogs
from designer.window.document.document import Document, fingerprint
from designer.window.exchange.transfer import readings_in, tell_remarks
from designer.window.shell.open_tabs import OpenTabs
from rules.errors import DesignError
from rules.game import Reading
from rules.model import Design
from rules.variants import as_variant
from rules.wording import printable, sentence


class FileCommands:
    def __init__(self, tabs: OpenTabs) -> None:
        self.tabs = tabs

    def new(self, kind: str) -> None:
        self.open_copy(new_design(kind))

    def open_copy(self, design: Design) -> None:
        self.tabs.add_document(Document(design))

    def open_unsaved(self, design: Design) -> None:
        self.tabs.add_document(Document(design)).document.mark_unsaved()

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
        if is_plain_json(content) and len(readings) == 1 and not readings[0].remarks:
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
        """The first is left in front: in a reply, that is the newest."""
        documents = [Document(reading.design) for reading in readings]
        for document in documents if unsaved else ():
            document.mark_unsaved()
        first, *_ = (self.tabs.add_document(document) for document in documents)
        self.tabs.setCurrentWidget(first)
        first.editor.setFocus()
        if len(readings) > 1:
            self.tabs.desk.said.emit(f"Opened {names_of(readings)}.")
        tell_remarks(self.tabs, "Opened, with remarks", readings)

    def new_variant(self, document: Document) -> None:
        variant = Document(as_variant(document.design, [other.design.name for other in self.tabs.desk.documents]))
        variant.mark_unsaved()
        self.tabs.add_document(variant).show_details()
        variant.said.emit(f"This is a copy. “{printable(document.design.name)}” stays as it is.")

    def save(self, document: Document) -> bool:
        document = document.whole
        if document.path is None:
            return self.save_as(document)
        content, file_name = document.file_content(), printable(document.path.name)
        if content and not document.is_as_left(content):
            text = f"{file_name} was changed by something else after you opened it."
            answer = dialogs.ask(self.tabs, "Changed on disk", text, "Save As…", "Overwrite")
        elif (old_name := _former_name(document)) is not None:
            text = (
                f"You renamed “{printable(old_name)}” to “{printable(document.design.name)}”. Is this a new variant?"
                f"\n\nA new variant gets a file of its own, and {file_name} stays as it is."
            )
            answer = dialogs.ask(self.tabs, "Renamed", text, "New Variant…", "Overwrite")
        else:
            answer = "Overwrite"
        if answer == "Overwrite":
            return self._write(document, document.path)
        return answer is not None and self.save_as(document)

    def save_as(self, document: Document, folder: Path | None = None) -> bool:
        """A ship inside a fleet is saved as a copy, by itself."""
        document = document if document.whole is document else Document(document.design)
        old = document.path
        stem = old.stem if old and _former_name(document) is None else file_stem(document.design.name)
        folder = folder or (old.parent if old and old.parent.is_dir() else preferences.folder_to("save"))
        path = dialogs.file_to_save(self.tabs, "Save As", folder / f"{stem}.json")
        if path:
            preferences.note_folder("save", path)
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
        self.tabs.desk.said.emit(f"Saved {path}")
        return True

    def may_discard(self, document: Document) -> bool:
        self.follow_disk(document)
        if not document.modified:
            return True
        text = f"Save your changes to “{printable(document.design.name)}”?"
        if document.path and _design_in(document.file_content()) is None:
            text = (
                f"{printable(document.path.name)} has been deleted or damaged, so this may be the last copy of "
                f"“{printable(document.design.name)}”. Save it?"
            )
        answer = dialogs.ask(self.tabs, "Unsaved changes", text, "Save", "Discard")
        return answer == "Discard" or (answer == "Save" and self.save(document))

    def follow_disk(self, document: Document) -> None:
        """Takes up an outside change as a step that can be undone. Failing that, the design counts as unsaved."""
        content = document.file_content()
        if document.path is None or document.is_as_left(content):
            return
        design, file_name = _design_in(content), printable(document.path.name)
        if design and design.game == document.design.game and not document.modified:
            document.edit("Reload", lambda _: design)
            document.matches_disk(content)
            document.said.emit(f"{file_name} was changed by something else, and has been reloaded.")
            return
        document.mark_unsaved()
        if content:
            document.said.emit(f"{file_name} was changed by something else. Saving will ask before replacing it.")
        else:
            document.said.emit(f"{file_name} has been deleted or emptied. Save to bring it back.")


def _design_in(content: bytes) -> Design | None:
    try:
        return read(content)[0].design
    except DesignError:
        return None


def _former_name(document: Document) -> str | None:
    """The name in the design's file, if the design has another now."""
    saved = _design_in(document.file_content())
    return saved.name if saved and saved.name != document.design.name else None
