"""Notices when the tab or the file that a fleet's ship came from has changed.

A source is known by the design's name and game, so a fleet's file holds no path and any fleet can be checked.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from designer.files.library import digest
from designer.files.reading import read_file
from designer.fleet.differences import differences
from designer.window import preferences
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.library.watcher import LibraryWatcher
from rules.checks import Finding, Fix
from rules.errors import DesignError
from rules.fleet import edits
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.model import Design

CODE = "fleet.changed-source"
MOST_NEIGHBOURS = 200
LARGEST_SHIP_FILE = 100_000
MOST_PASSED_OVER = 300


class Source(NamedTuple):
    modified: int
    where: str
    design: Design


@lru_cache(maxsize=2 * MOST_NEIGHBOURS)
def _design_in(path: Path, _modified: int, _length: int) -> Design | None:
    try:
        return read_file(path)[0].design
    except DesignError:
        return None


def _file_source(path: Path) -> Iterator[Source]:
    with suppress(OSError):
        about = path.stat()
        if about.st_size <= LARGEST_SHIP_FILE and (design := _design_in(path, about.st_mtime_ns, about.st_size)):
            yield Source(about.st_mtime_ns, path.name, design)


class Sources(QObject):
    """Looks in the other tabs first, and then at the newest file: beside the fleet, recent, or in the library."""

    def __init__(self, owner: QWidget, document: Document[Fleet, Roster], desk: Desk) -> None:
        super().__init__(owner)
        self.document, self.desk = document, desk
        self.library = LibraryWatcher(owner)
        self._files: list[Source] = []
        self._found: dict[tuple[str, str], Source | None] = {}
        self._passed_over: list[str] = []
        document.look_outside = self._findings
        self.library.changed.connect(self.look_again)
        desk.turned_to.connect(self._turned_to)

    def _turned_to(self, document: Document) -> None:
        if document is self.document:
            self.look_again()

    def look_again(self) -> None:
        near = [path for path in preferences.recent_files() if path.suffix.lower() == ".json"]
        if self.document.path:
            with suppress(OSError), os.scandir(self.document.path.parent) as items:
                near += islice((Path(item) for item in items if item.name.lower().endswith(".json")), MOST_NEIGHBOURS)
        self._files = [source for path in dict.fromkeys(near) for source in _file_source(path)]
        self._found, self._passed_over = {}, preferences.items("passed-over", str)
        self.document.look_again()

    def pass_over(self, version: Design) -> None:
        """The fleet's own ship is meant to differ from this version, on this computer."""
        preferences.store(
            "passed-over", list(dict.fromkeys([self._key(version), *self._passed_over]))[:MOST_PASSED_OVER]
        )
        self.look_again()

    def _key(self, version: Design) -> str:
        return f"{digest(version)[:20]} {self.document.design.name}"

    def changed(self, fleet: Fleet, index: int) -> Source | None:
        design = fleet.ships[index].design
        key = design.game, design.name
        if key not in self._found:
            self._found[key] = self._source_of(design)
        source = self._found[key]
        is_held = source is None or edits.squadron_for(fleet, source.design) < len(fleet.ships)
        return None if source is None or is_held or self._key(source.design) in self._passed_over else source

    def _source_of(self, design: Design) -> Source | None:
        def is_namesake(other: Design) -> bool:
            return (other.game, other.name) == (design.game, design.name)

        tabs = [other for other in self.desk.documents if other.whole is other and is_namesake(other.design)]
        if tabs:
            return Source(0, "its tab", max(reversed(tabs), key=lambda other: other.modified).design)
        files = [source for source in self._files if is_namesake(source.design)]
        if entry := self.library.index.newer_version(design):
            files += _file_source(entry.path)
        return max(files, key=lambda source: source.modified, default=None)

    def _findings(self, fleet: Fleet) -> list[Finding[Fleet]]:
        findings = []
        for index, squadron in enumerate(fleet.ships):
            if source := self.changed(fleet, index):
                design = squadron.design
                message = f"“{design.name}” is different in {source.where}: {differences(design, source.design)}."
                fix = Fix[Fleet]("Update the fleet's ship", partial(edits.replace, index=index, design=source.design))
                findings.append(Finding(CODE, "warning", message, (f"/ships/{index}",), "Out of date", fix))
        return findings
