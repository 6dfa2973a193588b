"""Everything that a player may choose from, for one purpose: open tabs, recent files, the library and the stock."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from designer.files.library import RECENT, Entry, entry_for, entry_for_tab
from designer.files.library_index import Index, Query
from rules.errors import DesignError
from rules.model import Design


class OpenTab(NamedTuple):
    """`path` is its file, if it has one."""

    design: Design
    path: Path | None


class Shelf:
    """Its `index` holds only what is of the right kind, and suits."""

    def __init__(
        self,
        kinds: Collection[str],
        suits: Callable[[Design], bool] | None,
        tabs: Sequence[OpenTab],
        recent: Sequence[Path],
    ) -> None:
        self.kinds, self.suits = kinds, suits
        self.index = Index(Path(), None)
        self._tabs = {b"tab %d" % place: tab for place, tab in enumerate(tabs) if tab.design.game in kinds}
        self._tab_entries = [entry_for_tab(key, tab.design) for key, tab in self._tabs.items()]
        self._unread = list(recent)
        self._recent: list[Entry] = []
        self._suiting: dict[str, bool] = {}

    def design_of(self, entry: Entry) -> Design:
        return self._tabs[entry.file].design if entry.file in self._tabs else entry.load()

    def restock(self, library: Index) -> Iterator[None]:
        """A step at a time, since it may have many files to read."""
        while self._unread:
            path = self._unread.pop()
            with suppress(OSError, ValueError):
                about = path.stat()
                if path.is_file():
                    self._recent.append(entry_for((os.fsencode(path), about.st_mtime_ns, about.st_size), RECENT))
            yield
        entries = self._merged(library.entries(Query(games=self.kinds)))
        self.index.remove({file for file, _, _ in self.index.known()} - {entry.file for entry in entries})
        # Tabs and recent files come first, as they do in the table.
        for entry in sorted(entries, key=lambda entry: -entry.sources):
            if entry.game in self.kinds and self._suits(entry):
                self.index.add([entry])
            else:
                self.index.remove([entry.file])
            yield

    def _merged(self, library: Sequence[Entry]) -> list[Entry]:
        """A file is listed once, and a tab stands for its file until the two differ."""
        by_file = {entry.file: entry for entry in library}
        for entry in self._recent:
            known = by_file.get(entry.file, entry)
            by_file[entry.file] = known._replace(sources=known.sources | RECENT)
        for entry in self._tab_entries:
            path = self._tabs[entry.file].path
            saved = by_file.get(os.fsencode(path)) if path else None
            if saved and saved.digest == entry.digest:
                del by_file[saved.file]
                by_file[entry.file] = entry._replace(sources=entry.sources | saved.sources, words=saved.words)
            else:
                by_file[entry.file] = entry
        return list(by_file.values())

    def _suits(self, entry: Entry) -> bool:
        if self.suits and entry.digest not in self._suiting:
            try:
                design = self.design_of(entry)
                self._suiting[entry.digest] = design.game in self.kinds and self.suits(design)
            except DesignError:
                return False
        return self._suiting.get(entry.digest, True)
