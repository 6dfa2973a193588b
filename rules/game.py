"""What a game gives the rest of Hullwright."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Generic, NamedTuple

from catalog import loader
from catalog.registry import KINDS
from rules.checks import Check
from rules.generics import D, F
from rules.model import Design, HouseRules
from rules.tabletop import Tabletop


class Figure(NamedTuple):
    """A line of the stat block, with how it was worked out. Main figures lead it."""

    label: str
    value: str
    working: str
    main: bool = True


class Meter(NamedTuple):
    """`value` against `limit`, which is a ceiling, or with `minimum` a floor."""

    label: str
    value: float
    limit: float
    working: str
    minimum: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.limit if self.minimum else self.value <= self.limit


class Summary(NamedTuple):
    """A design in a list. `cost` is in the game's `cost_unit`; `partial` says that it is only a floor."""

    kind: str
    cost: Decimal | None
    size: int
    partial: bool = False


class Rating(NamedTuple, Generic[F]):
    """A number by which players tell one game's designs apart. One that `leads` is in a design's headline."""

    label: str
    of: Callable[[F], float]
    leads: bool = False


class Option(NamedTuple):
    id: str
    label: str
    help: str


class UnknownPart(NamedTuple):
    """A part that the design names and its ruleset lacks."""

    pointer: str
    kind: str
    name: str
    choices: dict[str, str]


class Outlook(NamedTuple, Generic[F]):
    """The facts as they will be once an unfinished design reaches its goal."""

    goal: str
    facts: F


class Reading(NamedTuple):
    """A design as read, with anything that the reader must tell the player."""

    design: Design
    remarks: tuple[str, ...] = ()

    def remarking(self, remark: str) -> "Reading":
        return self._replace(remarks=(*self.remarks, remark))


class Sighting(NamedTuple):
    """A design that starts at this line of a longer text. Unless it is `sure`, it could be only talk."""

    line: int
    read: Callable[[], Reading]
    sure: bool = True


class TextForm(NamedTuple, Generic[D]):
    """A game's own typed form. `find` takes a JSON loader too. `write` gives headers, a blank line and the rest."""

    find: Callable[[str, Callable[[str], Any]], list[Sighting]]
    write: Callable[[D], str]
    # The line of figures that stands above it in forum text.
    headline: re.Pattern[str]


class Place(NamedTuple):
    """A carrier by its roster number, and one of its bays, counting from 1."""

    carrier: int
    bay: int


class FleetRules(NamedTuple, Generic[D, F]):
    """A game's own fleet rules: their checks, and who carries whom. `D` and `F` are the fleet's."""

    checks: tuple[Check[D, F], ...]
    places: Callable[[F], dict[int, Place]]
    # From the facts of a carrier and of a ship: the name of each bay that would take the ship, by its number.
    bays_for: Callable[[object, object], dict[int, str]]


def _nothing(_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Game(Generic[D, F]):
    id: str
    model: type[D]
    new: Callable[[], D]
    measure: Callable[[D], F]
    checks: tuple[Check[D, F], ...]
    stats: Callable[[F], dict[str, Any]]
    figures: Callable[[F], Sequence[Figure]]
    summary: Callable[[F], Summary]
    meters: Callable[[F], Sequence[Meter]] = _nothing
    # The name and count of each weapon, for the stat block.
    weapons: Callable[[F], Iterable[tuple[str, int]]] | None = None
    cost_unit: str = "points"
    size_label: str = "Size"
    # What the library sorts and filters by, besides cost and size.
    ratings: tuple[Rating[F], ...] = ()
    options: tuple[Option, ...] = ()
    house_model: type[HouseRules] = HouseRules
    # Stats whose change a fix announces beforehand, with their labels.
    watched: tuple[tuple[str, str], ...] = ()
    unknown_parts: Callable[[D], Iterable[UnknownPart]] = _nothing
    # Raises DesignError for a design past the limits. It runs after the parts are known.
    check_limits: Callable[[D], object] = _nothing
    outlook: Callable[[F], Outlook[F] | None] | None = None
    text_form: TextForm[D] | None = None
    fleet_rules: FleetRules[Any, Any] | None = None
    tabletop: Tabletop[F] = field(default_factory=Tabletop)
    # The games of the designs that this one holds, for a fleet.
    games_within: Callable[[F], Iterable["Game[Any, Any]"]] = _nothing
    # Checks that depend on what the design holds.
    more_checks: Callable[[F], Iterable[Check[D, F]]] = _nothing

    @property
    def folder(self) -> str:
        return KINDS[self.id].folder

    @property
    def title(self) -> str:
        return KINDS[self.id].title

    @property
    def noun(self) -> str:
        return KINDS[self.id].noun

    @property
    def guide(self) -> loader.Guide:
        return loader.guide(self.folder)
