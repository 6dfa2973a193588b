"""Keeps unsaved edits on disk, to offer back after a crash.

Each running Hullwright writes to a folder of its own and holds a lock beside it. A folder whose lock can be
taken belongs to a process that died.
"""

import json
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from designer.files import json_writer
from designer.files.reading import read_file
from designer.files.writing import write_file
from designer.window.document.document import Document
from rules.errors import DesignError
from rules.model import Design

DELAY_MILLISECONDS = 700


class Recovered(NamedTuple):
    design: Design
    path: Path | None
    on_disk: str


def _lock(folder: Path) -> QLockFile | None:
    lock = QLockFile(str(folder.with_suffix(".lock")))
    # Only a dead owner makes a lock stale, never its age.
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) else None


class Orphan:
    """The journal of a process that died, locked while the player decides."""

    def __init__(self, folder: Path, lock: QLockFile) -> None:
        self.folder, self.lock = folder, lock
        self.designs: dict[Path, Recovered] = {}
        for file in sorted(folder.glob("*.json")):
            # A file that cannot be read, such as a later version's, stays for a Hullwright that can.
            with suppress(DesignError):
                self.designs[file] = Recovered(read_file(file)[0].design, *_origin(file))

    def discard(self) -> None:
        with suppress(OSError):
            for file in self.designs:
                file.unlink()
            if not any(self.folder.glob("*.json")):
                shutil.rmtree(self.folder)
        self.release()

    def release(self) -> None:
        self.lock.unlock()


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
        self._lock: QLockFile | None = None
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
        try:
            for document, written in self._written.items():
                state = (document.design, document.path, document.on_disk) if document.modified else None
                if state != written:
                    (self._write if state else self._erase)(document)
                    self._written[document] = state
        except (DesignError, OSError) as error:
            self.failed.emit(f"Unsaved edits are not protected against a crash: {error}")
            return False
        return True

    def _write(self, document: Document) -> None:
        if self._lock is None:
            self.root.mkdir(parents=True, exist_ok=True)
            self._lock = _lock(self.folder)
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
            if folder.is_dir() and folder != self.folder and (lock := _lock(folder)):
                yield Orphan(folder, lock)

    def close(self) -> None:
        self._timer.stop()
        self._written.clear()
        shutil.rmtree(self.folder, ignore_errors=True)
        if self._lock:
            self._lock.unlock()
