"""An index of the stock and of the player's folder. It is only a cache: deleting it loses nothing."""

import hashlib
import os
import sqlite3
import tempfile
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from catalog import loader
from catalog.registry import FOLDERS
from designer import __version__
from designer.files.reading import read_file
from rules.errors import DesignError
from rules.model import Design
from rules.report import evaluate
from rules.wording import printable

SUFFIXES = (".json", ".txt", ".csv", ".tsv")
BATCH = 200
SORTS = ("name", "game", "kind", "cost", "size", "legal", "stock")
_TABLE = """CREATE TABLE IF NOT EXISTS entry (file BLOB PRIMARY KEY, modified INT, length INT, stock INT,
    name TEXT COLLATE NOCASE, game TEXT, kind TEXT, cost REAL, cost_text TEXT, size INT, legal INT, verdict TEXT,
    notes TEXT, digest TEXT, words TEXT);
    CREATE INDEX IF NOT EXISTS by_name ON entry (name, file)"""

Stamp = tuple[bytes, int, int]


class Entry(NamedTuple):
    """A file that cannot be read has no game, and its `verdict` says why."""

    file: bytes
    modified: int
    length: int
    stock: bool
    name: str
    game: str = ""
    kind: str = ""
    cost: float | None = None
    cost_text: str = ""
    size: int | None = None
    legal: bool | None = None
    verdict: str = ""
    notes: str = ""
    digest: str = ""
    words: str = ""

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.file))

    def load(self) -> Design:
        return read_file(self.path)[0].design


class Query(NamedTuple):
    text: str = ""
    games: Collection[str] = ()
    stock: bool | None = None
    legal: bool | None = None
    most_cost: int | None = None
    most_size: int | None = None
    sort: str = "name"
    descending: bool = False


def digest(design: Design) -> str:
    return hashlib.sha256(design.in_file_order().model_dump_json().encode()).hexdigest()


def stamps(folder: Path) -> Iterator[Stamp]:
    """Each design file's path, time and length: the stock's, then the folder's at any depth."""
    folders = [*(str(loader.ROOT / name / "stock") for name in FOLDERS), str(folder)]
    for directory in folders:
        with suppress(OSError), os.scandir(directory) as items:
            for item in items:
                with suppress(OSError):
                    if item.name.startswith("."):
                        continue
                    if item.is_dir(follow_symlinks=False):
                        folders.append(item.path)
                    elif item.name.lower().endswith(SUFFIXES) and item.is_file():
                        about = item.stat()
                        yield os.fsencode(item.path), about.st_mtime_ns, about.st_size


def _entry(stamp: Stamp) -> Entry:
    path = Path(os.fsdecode(stamp[0]))
    stock, file_name = path.is_relative_to(loader.ROOT), os.fsencode(path.name).decode(errors="replace")
    try:
        design = read_file(path)[0].design
    except DesignError as error:
        return Entry(*stamp, stock, file_name, verdict=f"Cannot be read: {error}", words=file_name.casefold())
    report = evaluate(design)
    kind, cost, size, _ = report.summary
    words = " ".join((design.name, design.author, design.notes[:2000], kind, report.game.title, file_name)).casefold()
    return Entry(*stamp, stock, design.name, design.game, kind)._replace(
        cost=None if cost is None else float(cost),
        cost_text=report.cost_text,
        size=size,
        legal=report.legal,
        verdict=report.verdict,
        notes=design.notes[:300],
        digest=digest(design),
        words=printable(words),
    )


class Index:
    def __init__(self, folder: Path, cache: Path) -> None:
        self.folder = folder
        name = hashlib.sha256(os.fsencode(f"{folder}|{loader.ROOT}|{__version__}")).hexdigest()[:20]
        self.file = cache / f"library-{name}.sqlite"
        try:
            self.database = self._open()
        except (OSError, sqlite3.Error):
            with suppress(OSError):
                self.file.unlink()
            if not os.access(cache, os.W_OK):
                self.file = Path(tempfile.mkdtemp(prefix="hullwright-")) / self.file.name
            self.database = self._open()

    def _open(self) -> sqlite3.Connection:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self.file)
        try:
            # Write-ahead logging lets the window read while another process indexes.
            database.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; {_TABLE}")
        except sqlite3.Error:
            database.close()
            raise
        return database

    def close(self) -> None:
        self.database.close()

    def known(self) -> set[Stamp]:
        return set(self.database.execute("SELECT file, modified, length FROM entry"))

    def update(self, progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        found, known = list(stamps(self.folder)), self.known()
        gone = {stamp[0] for stamp in known} - {stamp[0] for stamp in found}
        with self.database:
            self.database.executemany("DELETE FROM entry WHERE file = ?", ([file] for file in gone))
        fresh = [stamp for stamp in found if stamp not in known]
        for start in range(0, len(fresh), BATCH):
            entries = [_entry(stamp) for stamp in fresh[start : start + BATCH]]
            with self.database:
                self.database.executemany(f"REPLACE INTO entry VALUES ({', '.join('?' * len(Entry._fields))})", entries)
            progress(start + len(entries), len(fresh))

    def _where(self, query: Query) -> tuple[str, list[object]]:
        tests: list[tuple[str, object]] = [("instr(words, ?)", word) for word in query.text.casefold().split()[:20]]
        tests += [("stock = ?", query.stock), ("legal = ?", query.legal), ("cost <= ?", query.most_cost)]
        tests.append(("size <= ?", query.most_size))
        clauses = [clause for clause, value in tests if value is not None]
        clauses += [f"game IN ({', '.join('?' * len(query.games))})"] if query.games else []
        values = [value for _, value in tests if value is not None]
        return f"WHERE {' AND '.join(clauses)}" if clauses else "", [*values, *query.games]

    def count(self, query: Query) -> int:
        where, values = self._where(query)
        return int(self.database.execute(f"SELECT count(*) FROM entry {where}", values).fetchone()[0])

    def entries(self, query: Query, start: int, count: int) -> list[Entry]:
        where, values = self._where(query)
        keys = dict.fromkeys((SORTS[SORTS.index(query.sort)], "name", "file"))
        order = ", ".join(f"{key} {'DESC' if query.descending else 'ASC'}" for key in keys)
        rows = self.database.execute(
            f"SELECT * FROM entry {where} ORDER BY {order} LIMIT ? OFFSET ?", [*values, count, start]
        )
        return [Entry(*row) for row in rows]

    def newer_version(self, design: Design) -> Entry | None:
        """The player's latest file of this name and game, if it differs from the design."""
        sql = "SELECT * FROM entry WHERE name = ? AND game = ? AND NOT stock ORDER BY modified DESC LIMIT 1"
        row = self.database.execute(sql, (design.name, design.game)).fetchone()
        return Entry(*row) if row and Entry(*row).digest != digest(design) else None


def update_index(folder: Path, cache: Path, progress: Callable[[int, int], None]) -> None:
    with closing(Index(folder, cache)) as index:
        index.update(progress)
