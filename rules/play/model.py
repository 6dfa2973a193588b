"""A game in play as it is saved."""

from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from rules import limits
from rules.errors import quoted
from rules.fleet.model import AnyShip
from rules.model import Design, Model, Name
from rules.tacship.pilots import NO_PILOT, Pilot

KIND = "play"
SIDES = "AB"
FIRST_VERSION = 2

Turn = Annotated[int, Field(strict=True, ge=0, le=limits.GAME_TURNS)]
_AN_ID = "It is the side, A or B, and a number, such as A1."
_ID_PATTERN = r"^[AB][1-9][0-9]{0,3}$"
_PER_SHIP = Field(max_length=len(SIDES) * limits.FLEET_SHIPS, fail_fast=True)


def _one_to_a_spot(marks: tuple[str, ...]) -> tuple[str, ...]:
    spots = [mark.partition("=")[0] for mark in marks]
    if len(set(spots)) < len(spots):
        raise ValueError(f"{quoted(Counter(spots).most_common(1)[0][0])} is marked more than once.")
    return tuple(sorted(marks))


SavedMarks = Annotated[
    tuple[Annotated[str, Field(max_length=limits.MARK_LENGTH)], ...],
    Field(max_length=limits.SHIP_MARKS, fail_fast=True),
    AfterValidator(_one_to_a_spot),
]


class PlayedShip(Model):
    """Its `id` lasts from game to game. `design` counts the game's designs from 1. It starts in a carrier's `bay`.

    Its losses leave out the marks that it `came_with`, and add the `mended_tenths` that repairs and refits took away.
    """

    id: str = Field(pattern=_ID_PATTERN, description=_AN_ID)
    name: Name = ""
    design: Annotated[int, Field(strict=True, ge=1, le=len(SIDES) * limits.FLEET_SHIPS)]
    carrier: str | None = Field(default=None, pattern=_ID_PATTERN, description=_AN_ID)
    bay: Annotated[int, Field(strict=True, ge=1, le=limits.SLAG_BOXES)] = 1
    pilot: Pilot = NO_PILOT
    marks: SavedMarks = ()
    came_with: SavedMarks = ()
    mended_tenths: Annotated[int, Field(strict=True, ge=-limits.POINTS, le=limits.POINTS)] = 0

    @property
    def side(self) -> int:
        return SIDES.index(self.id[0])

    @property
    def number(self) -> int:
        return int(self.id[1:])

    def as_new(self) -> "PlayedShip":
        return self.but(marks=(), came_with=(), mended_tenths=0)


class LogEntry(Model):
    turn: Turn
    ship: str | None = Field(default=None, pattern=_ID_PATTERN, description=_AN_ID)
    text: Annotated[str, Field(max_length=limits.LOG_TEXT)]


class Play(Design):
    game: Literal["play"] = "play"
    house_rules: None = None
    turn: Turn = 1
    # The names of sides A and B.
    sides: Annotated[
        tuple[Name, ...], Field(max_length=len(SIDES)), AfterValidator(lambda names: (*names, "", "")[:2])
    ] = ("", "")
    ships: Annotated[tuple[PlayedShip, ...], _PER_SHIP] = ()
    log: Annotated[tuple[LogEntry, ...], Field(max_length=limits.LOG_ENTRIES, fail_fast=True)] = ()
    designs: Annotated[tuple[AnyShip, ...], _PER_SHIP] = ()

    def side_name(self, side: int) -> str:
        return self.sides[side].strip() or f"Side {SIDES[side]}"

    def design_of(self, ship: PlayedShip) -> Design:
        return self.designs[ship.design - 1]

    def place_of(self, ship: str) -> int:
        return next(place for place, each in enumerate(self.ships) if each.id == ship)

    def designs_within(self) -> list[tuple[tuple[str | int, ...], Design]]:
        return [(("designs", index), design) for index, design in enumerate(self.designs)]

    def to_data(self) -> dict[str, Any]:
        data = super().to_data()
        return data | {"version": max(FIRST_VERSION, data["version"])}
