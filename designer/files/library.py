"""The designs in the stock and in the player's folder, each summed up as an entry of the library."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from catalog import loader
from catalog.registry import FOLDERS
from designer.files import json_writer
from designer.files.reading import read, read_file
from designer.files.searching import searchable, sort_key
from rules.errors import DesignError
from rules.model import Design
from rules.report import evaluate
from rules.wording import printable

SUFFIXES = (".json", ".txt", ".csv", ".tsv")
BATCH = 200
# Where a design is found, a bit for each. A file may be in the library, recent and open, all at once.
STOCK, LIBRARY, RECENT, TAB = 1, 2, 4, 8

Stamp = tuple[bytes, int, int]


class Entry(NamedTuple):
    """A file that cannot be read has no game, and its `verdict` says why."""

    file: bytes
    modified: int
    length: int
    sources: int
    name: str
    sort_name: str
    words: str
    game: str = ""
    kind: str = ""
    cost: float | None = None
    cost_text: str = ""
    size: int | None = None
    legal: bool | None = None
    verdict: str = ""
    notes: str = ""
    digest: str = ""
    # The values of the game's ratings, as a JSON list.
    ratings: str = "[]"
    # The design itself, for one that is in no file.
    content: bytes = b""

    @property
    def stock(self) -> bool:
        return bool(self.sources & STOCK)

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.file))

    def load(self) -> Design:
        return (read(self.content) if self.content else read_file(self.path))[0].design


def rating(ratings: str, place: int) -> float | None:
    return next((float(value) for value in json.loads(ratings)[place:]), None)


def is_stock(path: Path) -> bool:
    return path.is_relative_to(loader.ROOT)


def digest(design: Design) -> str:
    """The same for designs that differ only in their locks."""
    return hashlib.sha256(design.without_locks().in_file_order().model_dump_json().encode()).hexdigest()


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


def designs_under(folder: Path, *, stock: bool) -> Iterator[Design]:
    """In a fixed order, so that a seed repeats. A file that cannot be read is passed over."""
    for path in (Path(os.fsdecode(file)) for file, _, _ in sorted(stamps(folder))):
        if stock or not is_stock(path):
            with suppress(DesignError):
                yield read_file(path)[0].design


def entry_for(stamp: Stamp, source: int = LIBRARY) -> Entry:
    path = Path(os.fsdecode(stamp[0]))
    file_name = printable(os.fsencode(path.name).decode(errors="replace"))
    unread = Entry(*stamp, STOCK if is_stock(path) else source, file_name, sort_key(file_name), searchable(file_name))
    try:
        return _summed_up(unread, read_file(path)[0].design)
    except DesignError as error:
        return unread._replace(verdict=f"Cannot be read: {printable(str(error))}")
    except Exception as error:
        # One file must not keep all the others out of the library.
        return unread._replace(verdict=f"Cannot be read: something went wrong inside Hullwright ({error!r}).")


def entry_for_tab(key: bytes, design: Design) -> Entry:
    content = json_writer.dumps(design)
    return _summed_up(Entry(key, 0, len(content), TAB, "", "", "", content=content), design)


def _summed_up(unread: Entry, design: Design) -> Entry:
    report = evaluate(design)
    kind, cost, size, _ = report.summary
    words = " ".join((design.name, design.author, design.notes[:2000], kind, report.game.title, unread.name))
    return unread._replace(
        name=design.name,
        sort_name=sort_key(design.name),
        words=searchable(printable(words)),
        game=design.game,
        kind=kind,
        cost=None if cost is None else float(cost),
        cost_text=report.cost_text,
        size=size,
        legal=report.legal,
        verdict=report.verdict,
        notes=design.notes[:300],
        digest=digest(design),
        ratings=json.dumps([it.of(report.facts) for it in report.game.ratings]),
    )


def read_entries(wanted: Sequence[Stamp], progress: Callable[[int, int, list[Entry]], None]) -> None:
    """Hands `progress` the entries a batch at a time."""
    for start in range(0, len(wanted), BATCH):
        entries = [entry_for(stamp) for stamp in wanted[start : start + BATCH]]
        progress(start + len(entries), len(wanted), entries)
