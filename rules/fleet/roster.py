"""A fleet counted out: every ship with its number, name and report."""

from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from rules import limits
from rules.fleet.model import Fleet
from rules.game import Place
from rules.identity import by_identity
from rules.report import Report, evaluate
from rules.tacship.pilots import flown_by


class Vessel(NamedTuple):
    number: int
    squadron: int
    copy: int
    name: str
    report: Report

    @property
    def label(self) -> str:
        return f"#{self.number} {self.name}"


_report = by_identity(2 * limits.FLEET_SHIPS)(evaluate)


class Roster:
    def __init__(self, fleet: Fleet) -> None:
        self.fleet = fleet
        self.reports: list[Report] = [_report(squadron.design) for squadron in fleet.ships]
        self.vessels: list[Vessel] = []
        for index, (squadron, numbers) in enumerate(zip(fleet.ships, fleet.numbers(), strict=True)):
            for copy, number in enumerate(numbers):
                own = flown_by(squadron.pilot_of(copy), self.reports[index])
                self.vessels.append(Vessel(number, index, copy, squadron.name_of(copy), own))
        self.by_number = {vessel.number: vessel for vessel in self.vessels}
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
    def order(self) -> dict[int, int]:
        """How far down the roster each ship is, from 1, by its number."""
        return {number: position for position, number in enumerate(self.by_number, 1)}

    @cached_property
    def places(self) -> dict[int, Place]:
        """Where each ship that has a berth is, by roster number."""
        return self.rules.places(self) if self.rules else {}

    @cached_property
    def carriers(self) -> dict[int, int]:
        return {ship: place.carrier for ship, place in self.places.items()}

    def bays_for(self, carrier: int, vessel: Vessel) -> dict[int, str]:
        return self.rules.bays_for(self.by_number[carrier].report.facts, vessel.report.facts) if self.rules else {}

    @cached_property
    def carried(self) -> dict[int, list[Vessel]]:
        aboard: dict[int, list[Vessel]] = {}
        for ship, carrier in sorted(self.carriers.items()):
            aboard.setdefault(carrier, []).append(self.by_number[ship])
        return aboard
