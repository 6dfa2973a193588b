"""A fleet counted out: every ship with its number, name and report."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules import limits
from rules.fleet.model import Fleet, Squadron
from rules.model import Design
from rules.report import Report, evaluate


class Vessel(NamedTuple):
    number: int
    squadron: int
    copy: int
    name: str
    report: Report

    @property
    def label(self) -> str:
        return f"#{self.number} {self.name}"


@dataclass(frozen=True, eq=False)
class _Same:
    """Hashes a design by identity. An edit to a fleet leaves most of its designs the very same objects."""

    design: Design

    def __hash__(self) -> int:
        return id(self.design)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.design is self.design


@lru_cache(maxsize=2 * limits.FLEET_SHIPS)
def _report(same: _Same) -> Report:
    return evaluate(same.design)


def default_name(squadron: Squadron, copy: int) -> str:
    return squadron.design.name if squadron.count == 1 else f"{squadron.design.name} {copy + 1}"


class Roster:
    def __init__(self, fleet: Fleet) -> None:
        self.fleet = fleet
        self.reports = [_report(_Same(squadron.design)) for squadron in fleet.ships]
        self.vessels: list[Vessel] = []
        for index, (squadron, report) in enumerate(zip(fleet.ships, self.reports, strict=True)):
            for copy in range(squadron.count):
                name = (squadron.names[copy] if copy < len(squadron.names) else "") or default_name(squadron, copy)
                self.vessels.append(Vessel(len(self.vessels) + 1, index, copy, name, report))
        self.games = list({report.game.id: report.game for report in self.reports}.values())
        self.rules = next((game.fleet_rules for game in self.games if game.fleet_rules), None)
        summaries = [vessel.report.summary for vessel in self.vessels]
        self.priced = not summaries or any(summary.cost is not None for summary in summaries)
        self.cost = sum((summary.cost or Decimal(0) for summary in summaries), Decimal(0))
        self.partial = any(summary.partial for summary in summaries)
        self.total_size = sum(summary.size for summary in summaries)

    @property
    def fielded(self) -> list[tuple[int, Report]]:
        """Each design that the fleet has at least one of, with its squadron's index."""
        return [(index, report) for index, report in enumerate(self.reports) if self.fleet.ships[index].count]

    @cached_property
    def carriers(self) -> dict[int, int]:
        """The carrier of each ship that has a berth, by roster number."""
        return self.rules.carriers(self) if self.rules else {}

    @cached_property
    def carried(self) -> dict[int, list[Vessel]]:
        aboard: dict[int, list[Vessel]] = {}
        for ship, carrier in sorted(self.carriers.items()):
            aboard.setdefault(carrier, []).append(self.vessels[ship - 1])
        return aboard
