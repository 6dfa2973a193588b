"""The library's entries in a database. It is only a cache: one that fails is rebuilt, or else kept in memory."""

import hashlib
import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from catalog import loader
from catalog.registry import KINDS
from designer import __version__
from designer.files.library import LIBRARY, Entry, Stamp, digest, rating
from designer.files.searching import search_words
from rules.model import Design

T = TypeVar("T")

SORTS = {"name": "sort_name", "source": "-sources"} | {key: key for key in ("game", "kind", "cost", "size", "legal")}
MOST_WORDS = 20
# How long to wait for another running copy to finish writing.
LOCK_SECONDS = 1
# Nothing is worth waiting for the disk, since a damaged file is rebuilt.
_SET_UP = f"""PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS entry ({", ".join(Entry._fields)}, PRIMARY KEY (file));
    CREATE INDEX IF NOT EXISTS by_name ON entry (sort_name, file)"""


class Query(NamedTuple):
    """A game's rating goes by its place among them: in `least`, with its lowest value, and as a `sort`."""

    text: str = ""
    games: Collection[str] = ()
    source: int | None = None
    legal: bool | None = None
    most_cost: int | None = None
    most_size: int | None = None
    least: tuple[tuple[int, int], ...] = ()
    sort: str | int = "name"
    descending: bool = False

    @property
    def only_game(self) -> str | None:
        return next(iter(self.games)) if len(self.games) == 1 else None


class Index:
    """Nothing here raises. After a failure the index is simply empty, and `restarts` has gone up.

    With no `cache` folder it is kept in memory.
    """

    def __init__(self, folder: Path, cache: Path | None) -> None:
        self.folder = folder
        name = hashlib.sha256(os.fsencode(f"{folder}|{loader.ROOT}|{__version__}|{_SET_UP}")).hexdigest()[:20]
        self.file = cache / f"library-{name}.sqlite" if cache else None
        self.restarts = 0
        self._database: sqlite3.Connection | None = None

    def close(self) -> None:
        if self._database:
            with suppress(sqlite3.Error):
                self._database.close()
        self._database = None

    def _connect(self) -> sqlite3.Connection:
        """The file as it is, then a new file, and after that memory."""
        file = self.file if self.restarts < 2 else None
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            if self.restarts:
                file.unlink(missing_ok=True)
        self._database = sqlite3.connect(file or ":memory:", timeout=LOCK_SECONDS)
        self._database.create_function("rating", 2, rating)
        self._database.executescript(_SET_UP)
        return self._database

    def _surely(self, work: Callable[[sqlite3.Connection], T]) -> T:
        while True:
            try:
                with self._database or self._connect() as database:
                    return work(database)
            except (OSError, ValueError, TypeError, sqlite3.Error):
                if self.restarts >= 2:
                    raise
                self.close()
                self.restarts += 1

    def _rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return self._surely(lambda database: database.execute(sql, values).fetchall())

    def _entries(self, clauses: str, values: Sequence[object]) -> list[Entry]:
        sql = f"SELECT * FROM entry {clauses}"
        return self._surely(lambda database: [_checked(Entry(*row)) for row in database.execute(sql, values)])

    def known(self) -> set[Stamp]:
        return set(self._rows("SELECT file, modified, length FROM entry"))

    def add(self, entries: Sequence[Entry]) -> None:
        sql = f"REPLACE INTO entry VALUES ({', '.join('?' * len(Entry._fields))})"
        self._surely(lambda database: database.executemany(sql, entries))

    def remove(self, files: Iterable[bytes]) -> None:
        rows = [[file] for file in files]
        self._surely(lambda database: database.executemany("DELETE FROM entry WHERE file = ?", rows))

    def count(self, query: Query) -> int:
        where, values = _where(query)
        return int(self._rows(f"SELECT count(*) FROM entry {where}", values)[0][0])

    def entries(self, query: Query, start: int = 0, count: int = -1) -> list[Entry]:
        where, values = _where(query)
        first = SORTS[query.sort] if isinstance(query.sort, str) else f"rating(ratings, {query.sort})"
        keys = dict.fromkeys((first, "sort_name", "file"))
        order = ", ".join(f"{key} {'DESC' if query.descending else 'ASC'}" for key in keys)
        return self._entries(f"{where} ORDER BY {order} LIMIT ? OFFSET ?", [*values, count, start])

    def newer_version(self, design: Design) -> Entry | None:
        """The player's latest file of this name and game, if it differs from the design."""
        clauses = f"WHERE name = ? AND game = ? AND sources = {LIBRARY} ORDER BY modified DESC LIMIT 1"
        return next(
            (it for it in self._entries(clauses, (design.name, design.game)) if it.digest != digest(design)), None
        )


def _checked(entry: Entry) -> Entry:
    """SQLite notices damage to its own structure, but not to what a row holds."""
    texts = entry.name, entry.kind, entry.cost_text, entry.verdict, entry.notes
    if not (entry.game in ("", *KINDS) and isinstance(entry.file, bytes) and all(type(text) is str for text in texts)):
        raise ValueError("a damaged row")
    rating(entry.ratings, 0)
    return entry


def _where(query: Query) -> tuple[str, list[object]]:
    tests: list[tuple[str, object]] = [("instr(words, ?)", word) for word in search_words(query.text)[:MOST_WORDS]]
    tests += [("sources & ?", query.source), ("legal = ?", query.legal), ("cost <= ?", query.most_cost)]
    tests.append(("size <= ?", query.most_size))
    tests += [(f"rating(ratings, {place}) >= ?", value) for place, value in query.least]
    clauses = [clause for clause, value in tests if value is not None]
    clauses += [f"game IN ({', '.join('?' * len(query.games))})"] if query.games else []
    values = [value for _, value in tests if value is not None]
    return f"WHERE {' AND '.join(clauses)}" if clauses else "", [*values, *query.games]
