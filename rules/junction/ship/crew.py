"""Morale, and whether the crew can fill the command modules and combat stations."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from catalog.junction.ships import CREW, MORALE, SETBACKS, SHIP, STATIONS
from rules.junction.ship.model import Crew, ShipDesign, Station
from rules.paths import Path
from rules.wording import listed

ANYONE = tuple(CREW)


class Demand(NamedTuple):
    """So many crew, of any of these kinds, for the row at `path`."""

    people: int
    kinds: tuple[str, ...]
    path: Path


class Shortage(NamedTuple):
    kinds: tuple[str, ...]
    needed: int
    aboard: int
    rows: tuple[Path, ...]


def headcount(crew: Crew, kinds: Sequence[str] = ANYONE) -> int:
    return sum(getattr(crew, kind) for kind in kinds)


def kinds_text(kinds: Sequence[str]) -> str:
    return "crew" if len(kinds) == len(CREW) else listed((CREW[kind] for kind in kinds), "or")


def fixed_morale(crew: Crew) -> int | None:
    """The morale of a crew that nothing moves."""
    if headcount(crew, ("bio", "const", "info")) or not headcount(crew):
        return None
    return SHIP.brainwashed_morale if crew.brainwashed else SHIP.automaton_morale


def ticked_lines(design: ShipDesign) -> list[str]:
    """The lines of the morale checklist that apply."""
    now = design.situation
    mixed = 0 < design.crew.brainwashed < headcount(design.crew)
    ticks = {
        "defending": now.stance.startswith("defending"),
        "friendly-territory": now.friendly_territory,
        "depleted": now.depleted,
        "brainwashed-aboard": mixed,
        "brainwashed-in-fleet": now.brainwashed_in_fleet and not mixed,
    }
    return [line for line in MORALE if ticks.get(line, line in (now.cause, now.pay, now.stance))]


def morale(design: ShipDesign) -> int:
    fixed = fixed_morale(design.crew)
    return design.morale + sum(MORALE[line].change for line in ticked_lines(design)) if fixed is None else fixed


def morale_range(design: ShipDesign) -> range:
    """Every morale that a battle can bring, from the starting one down to the target under every setback."""
    start = morale(design)
    fall = sum(line.change for line in SETBACKS.values()) if fixed_morale(design.crew) is None else 0
    return range(start, start + fall - 1, -1)


def best_station_level(spirit: int) -> int:
    return 1 + sum(spirit >= needed for needed in SHIP.station_morale)


class Post:
    """A combat station, with the crew that it takes."""

    def __init__(self, row: Station, index: int, crew: Crew) -> None:
        self.type, self.level, self.teams = STATIONS[row.station], row.level, row.teams
        self.path: Path = ("stations", index)
        self.title = f"{self.type.name} at level {row.level}"
        self.morale_needed = SHIP.station_morale[row.level - 2] if row.level > 1 else None
        self.demands = [
            Demand(row.teams * self._people(amount, crew), kinds or ANYONE, self.path)
            for amount, kinds in self.type.crew[row.level - 1]
        ]
        self.people = sum(demand.people for demand in self.demands)
        self.output = self.type.output[row.level - 1] * row.teams if self.type.output else 0

    def _people(self, amount: int, crew: Crew) -> int:
        return -(-amount * headcount(crew) // 100) if self.type.in_percent else amount

    @property
    def crew_text(self) -> str:
        return " + ".join(f"{demand.people:,} {kinds_text(demand.kinds)}" for demand in self.demands)

    @property
    def effect(self) -> str:
        return self.type.output_text.format(f"{self.output:,}") if self.output else self.type.effect[self.level - 1]


def confined_to(demands: Sequence[Demand], kinds: Sequence[str]) -> list[Demand]:
    """The demands that only these kinds can meet."""
    return [demand for demand in demands if set(kinds).issuperset(demand.kinds)]


def shortages(demands: Sequence[Demand], crew: Crew) -> Iterator[Shortage]:
    """Everyone can be placed exactly when no set of kinds is asked for more than it has (Hall's theorem).

    A set that holds one already reported is passed over, since curing that one may cure it too.
    """
    reported: list[set[str]] = []
    for size in range(1, len(ANYONE) + 1):
        for kinds in combinations(ANYONE, size):
            confined = confined_to(demands, kinds)
            needed, aboard = sum(demand.people for demand in confined), headcount(crew, kinds)
            if needed > aboard and not any(short.issubset(kinds) for short in reported):
                reported.append(set(kinds))
                yield Shortage(kinds, needed, aboard, tuple(dict.fromkeys(demand.path for demand in confined)))
