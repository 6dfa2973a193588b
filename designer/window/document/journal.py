"""Keeps unsaved edits on disk, to offer back after a crash.

Each running Hullwright writes to a folder of its own and holds a lock beside it. A folder whose lock no
process holds open belongs to one that died.
"""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from designer.files import json_writer
from designer.files.reading import read_file
from designer.files.writing import write_file
from designer.window.document.document import Document
from rules.errors import DesignError, TooNewError
from rules.model import Design

DELAY_MILLISECONDS = 700


class Recovered(NamedTuple):
    design: Design
    path: Path | None
    on_disk: str


def _lock_for(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder.with_suffix(".lock")))
    # Only a dead owner makes a lock stale, never its age.
    lock.setStaleLockTime(0)
    return lock


def _owner_is_dead(lock: QLockFile) -> bool:
    """Takes the lock too, if the disk allows."""
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return True
    # Qt cannot judge a lock that is empty or names another computer, but it removes only one that nobody holds open.
    if lock.removeStaleLockFile():
        return lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError
    return not os.access(Path(lock.fileName()).parent, os.W_OK)


class Orphan:
    """The journal of a process that died, locked while the player decides."""

    def __init__(self, folder: Path, lock: QLockFile) -> None:
        self.folder, self.lock = folder, lock
        self.designs: dict[Path, Recovered] = {}
        self.unreadable: dict[Path, DesignError] = {}
        for file in sorted(folder.glob("*.json")):
            try:
                self.designs[file] = Recovered(read_file(file)[0].design, *_origin(file))
            except DesignError as error:
                self.unreadable[_set_aside(file, error)] = error

    def discard(self, files: Iterable[Path]) -> None:
        with suppress(OSError):
            for file in files:
                file.unlink()
            if not any(self.folder.glob("*.json")):
                shutil.rmtree(self.folder)

    def release(self) -> None:
        self.lock.unlock()


def _set_aside(file: Path, error: DesignError) -> Path:
    """A damaged entry moves out of the journal, to be told of once. A later version's stays for that version."""
    if not isinstance(error, TooNewError):
        with suppress(OSError):
            return file.rename(file.parent.with_name(f"damaged-{file.name}"))
    return file


def _origin(file: Path) -> tuple[Path | None, str]:
    try:
        path, on_disk = json.loads(file.with_suffix(".origin").read_text())
        return Path(path) if path else None, str(on_disk)
    except (OSError, ValueError, TypeError):
        return None, ""


class Journal(QObject):
    failed = Signal(str)

    def __init__(self, root: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.root, self.folder = root, root / uuid4().hex
        self._lock = _lock_for(self.folder)
        self._written: dict[Document, object] = {}
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MILLISECONDS)
        self._timer.timeout.connect(self.flush)

    def watch(self, document: Document) -> None:
        self._written[document] = None
        document.changed.connect(self._schedule)
        document.file_changed.connect(self._schedule)
        self._schedule()

    def forget(self, document: Document) -> None:
        del self._written[document]
        self._erase(document)

    def _schedule(self) -> None:
        # Not restarted by each edit, or steady typing would put it off for ever.
        if not self._timer.isActive():
            self._timer.start()

    def flush(self) -> bool:
        """Whether everything unsaved is now in the journal."""
        failures = [error for document in self._written if (error := self._bring_up_to_date(document))]
        if failures:
            self.failed.emit(f"Unsaved edits are not protected against a crash: {failures[0]}")
        return not failures

    def _bring_up_to_date(self, document: Document) -> Exception | None:
        state = (document.design, document.path, document.on_disk) if document.modified else None
        try:
            if state != self._written[document]:
                (self._write if state else self._erase)(document)
        except (DesignError, OSError) as error:
            return error
        self._written[document] = state
        return None

    def _write(self, document: Document) -> None:
        if not self._lock.isLocked():
            self.root.mkdir(parents=True, exist_ok=True)
            self._lock.tryLock(0)
        self.folder.mkdir(parents=True, exist_ok=True)
        origin = json.dumps([str(document.path or ""), document.on_disk])
        write_file(self.folder / f"{document.id}.origin", origin.encode())
        write_file(self.folder / f"{document.id}.json", json_writer.dumps(document.design))

    def _erase(self, document: Document) -> None:
        for suffix in (".json", ".origin"):
            with suppress(OSError):
                (self.folder / f"{document.id}{suffix}").unlink()

    def orphans(self) -> Iterator[Orphan]:
        for folder in sorted(self.root.glob("*")):
            if folder.is_dir() and folder != self.folder and _owner_is_dead(lock := _lock_for(folder)):
                yield Orphan(folder, lock)

    def close(self) -> None:
        self._timer.stop()
        self._written.clear()
        shutil.rmtree(self.folder, ignore_errors=True)
        self._lock.unlock()
