"""Marks, and the spots on a ship that take them.

A mark is saved as "spot" or "spot=value": "box/2,1", "box/0,1=used", "heat=4", "log/3/hex=0412". A spot's id says what
it is in the rules, never where or how a sheet shows it. Ids are in players' files, so none may change its meaning.
"""

import re
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from rules import limits

# Each marked spot's value. A plain cross has the value "".
Marks = Mapping[str, str]

LOST = "lost"
# The marks whose spots start so are wiped when the turn changes.
THIS_TURN = "this-turn/"
# How many hits it has still to take, such as for overheating.
HITS_DUE = "hits-due"
CROSSED: Mapping[str, str] = MappingProxyType({"": "destroyed"})
LOG_CELL = re.compile(r"log/(0|[1-9][0-9]{0,2})/(.+)")
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,9}")


class Spot(NamedTuple):
    """A box has `states`, of which a click gives the plain cross. A choice has one of its `states`, or else the first.

    One that is `lasting` is damage: it is on the repair bill, and is carried into the next game.
    """

    name: str
    kind: Literal["box", "choice", "number", "text"] = "box"
    states: Mapping[str, str] = CROSSED
    low: int = 0
    high: int = 0
    lasting: bool = False
    # Whether it has a control of its own beside the sheet.
    gauge: bool = False

    def takes(self, value: str) -> bool:
        if self.kind == "number":
            return bool(_NUMBER.fullmatch(value)) and self.low <= int(value) <= self.high
        return 0 < len(value) <= limits.CELL_TEXT if self.kind == "text" else value in self.states

    def told(self, value: str) -> str:
        """Such as "Hull destroyed" or "Heat 4"."""
        if self.kind == "box":
            return f"{self.name} {self.states[value]}".strip()
        return f"{self.name}: {self.states[value] if self.kind == 'choice' else value}"


def box(name: str, states: Mapping[str, str] = CROSSED) -> Spot:
    return Spot(name, states=states, lasting=True)


def tick(name: str, word: str = "") -> Spot:
    """A box that is not damage."""
    return Spot(name, states={"": word})


def amount(name: str, high: int, low: int = 0, *, lasting: bool = False, gauge: bool = False) -> Spot:
    return Spot(name, "number", low=low, high=high, lasting=lasting, gauge=gauge)


def choice(name: str, states: Mapping[str, str], *, gauge: bool = True) -> Spot:
    return Spot(name, "choice", states, gauge=gauge)


def run_of(prefix: str, count: int, spot: Spot) -> dict[str, Spot]:
    """So many like spots, numbered from 1."""
    return dict.fromkeys((f"{prefix}/{nth}" for nth in range(1, count + 1)), spot)


def cell_spot(cell: tuple[int, int]) -> str:
    """For a design whose boxes stand in rows and columns."""
    return f"box/{cell[0]},{cell[1]}"


def read(saved: Iterable[str]) -> dict[str, str]:
    return {spot: value for spot, _, value in (mark.partition("=") for mark in saved)}


def written(marks: Marks) -> tuple[str, ...]:
    return tuple(sorted(f"{spot}={value}" if value else spot for spot, value in marks.items()))


def changed(marks: Marks, changes: Mapping[str, object]) -> dict[str, str]:
    """A value of None clears its spot."""
    return {spot: str(value) for spot, value in {**marks, **changes}.items() if value is not None}


def number_at(marks: Marks, spot: str, unmarked: int = 0) -> int:
    return int(marks.get(spot, unmarked))
