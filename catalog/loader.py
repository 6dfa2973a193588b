"""Reads a game's TOML tables into typed records, and its stock designs as bytes."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

ROOT = Path(__file__).parent


@dataclass(frozen=True)
class Topic:
    title: str
    text: str


@dataclass(frozen=True)
class Guide:
    """What players read about a game, in the window, on sheets and in the manual."""

    credit: str
    rulings: tuple[Topic, ...]
    not_checked: tuple[str, ...]


@dataclass(frozen=True)
class AidPanel:
    """One table of a play aid. Its words may hold `{names}`, which stand for numbers that the rules keep.

    Without `columns`, each row is a term and what to do; with `steps`, the rows are numbered. `rows_from` names a
    table that the rules work out, and `diagram` a drawing that goes with it on paper.
    """

    title: str
    rows: tuple[tuple[str, ...], ...] = ()
    columns: tuple[str, ...] = ()
    note: str = ""
    steps: bool = False
    rows_from: str = ""
    diagram: str = ""


@cache
def table(folder: str, name: str) -> dict[str, Any]:
    # The start screen shows before any table is read.
    import tomllib

    return tomllib.loads((ROOT / folder / f"{name}.toml").read_text(encoding="utf-8"))


def records(record: type[T], folder: str, name: str, section: str) -> dict[str, T]:
    """Each entry of a section as a dataclass whose first field is the entry's key."""
    build: Any = record
    return {
        key: build(key, **{field: _frozen(value) for field, value in fields.items()})
        for key, fields in table(folder, name)[section].items()
    }


def _frozen(value: object) -> object:
    return tuple(_frozen(item) for item in value) if isinstance(value, list) else value


def guide(folder: str) -> Guide:
    data = table(folder, "guide")
    return Guide(
        credit=data["credit"],
        rulings=tuple(Topic(*item) for item in data["rulings"].items()),
        not_checked=tuple(data["not_checked"]),
    )


def play_aid(folder: str) -> list[AidPanel]:
    build: Any = AidPanel
    return [build(**{key: _frozen(value) for key, value in panel.items()}) for panel in table(folder, "aid")["panel"]]


def stock(folder: str) -> dict[str, bytes]:
    """The stock designs and fleets of a game, by file name."""
    return {path.name: path.read_bytes() for path in sorted((ROOT / folder / "stock").glob("*.json"))}
