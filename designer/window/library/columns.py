"""The table's columns. A table of one game has that game's own figures."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from designer.files.library import RECENT, TAB, Entry, rating
from rules import registry
from rules.report import evaluate
from rules.wording import number, printable


class Column(NamedTuple):
    """`width` is in ems. With none, the column is as wide as its heading."""

    heading: str
    sort: str | int
    width: float
    text: Callable[[Entry], str]


def _game(entry: Entry) -> str:
    return registry.game(entry.game).title if entry.game else ""


def _size(entry: Entry) -> str:
    return "" if entry.size is None else number(entry.size)


def _named_size(entry: Entry) -> str:
    label = registry.game(entry.game).size_label if entry.game else "Size"
    return _size(entry) if label == "Size" else f"{_size(entry)} ({label.lower()})"


def _rating(place: int, entry: Entry) -> str:
    value = rating(entry.ratings, place)
    return "" if value is None else number(value)


def _verdict(entry: Entry) -> str:
    return f"{'⚠' if not entry.game else '✓' if entry.legal else '✕'} {entry.verdict}"


def _source(entry: Entry) -> str:
    if entry.sources & TAB:
        return "Open tab"
    return "Stock" if entry.stock else f"{'Recent: ' if entry.sources & RECENT else ''}{printable(entry.path.name)}"


def has_costs(kind: str | None) -> bool:
    return kind is None or evaluate(registry.game(kind).new()).summary.cost is not None


@cache
def columns(kind: str | None) -> list[Column]:
    name = Column("Design", "name", 14, lambda entry: printable(entry.name))
    type_ = Column("Type", "kind", 8.5, lambda entry: entry.kind)
    cost = [Column("Cost", "cost", 8, lambda entry: entry.cost_text)] if has_costs(kind) else []
    source = Column("From", "source", 9, _source)
    if kind is None:
        size, legality = Column("Size", "size", 9, _named_size), Column("Legality", "legal", 13, _verdict)
        return [name, Column("Game", "game", 8.5, _game), type_, *cost, size, legality, source]
    game = registry.game(kind)
    ratings = (Column(it.label, place, 0, partial(_rating, place)) for place, it in enumerate(game.ratings))
    size, legality = Column(game.size_label, "size", 0, _size), Column("Legality", "legal", 8, _verdict)
    return [name, type_, *cost, size, *ratings, legality, source]
