"""A craft's mass in the order of its design: the frame, then each system, then each load of munitions.

Squares are counted from 0. The record sheet has the same ones, gathered by kind (see `squares`).
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.paths import Path
from rules.terajoule.craft import Craft

FRAME, MUNITIONS = "Frame", "Munitions"


class Run(NamedTuple):
    """The squares of one row of the design, or of one part of the frame. `kind` is its share of the budget.

    `block` is the mass of each weapon or munition in it. `amount` is its points, or its count of munitions, and
    `step` the mass that one more adds; a frame has neither. `inside` is the kind of each square of one munition.
    """

    row: Path
    kind: str
    code: str
    name: str
    start: int
    mass: int
    block: int
    amount: int = 0
    step: int = 0
    inside: tuple[str, ...] = ()

    @property
    def end(self) -> int:
        return self.start + self.mass

    @property
    def fixed(self) -> bool:
        return self.kind == FRAME


def frame_row(craft: Craft) -> Path:
    """A munition's frame is chosen in the munition's own row."""
    return craft.path[:-1] or ("frame",)


def _runs(craft: Craft) -> Iterator[Run]:
    frame, start = craft.frame, 0
    for code, name, mass in (
        ("ENG", "Engine", frame.engine_mass),
        ("FUEL", "Fuel", frame.fuel_mass),
        ("PWR", "Power", frame.power_mass),
        ("CAP", "Capacitors", frame.capacitor_mass),
        ("RAD", "Radiators", frame.radiator_mass),
        ("SNK", "Heat sinks", frame.sink_mass),
    ):
        if mass:
            yield Run(frame_row(craft), FRAME, code, name, start, mass, mass)
            start += mass
    for row in craft.systems:
        system, mass = row.system, row.mass
        block, step = system.mass * row.points, system.mass * row.copies
        yield Run(row.path, system.kind, system.code, system.name, start, mass, block, row.points, step)
        start += mass
    for munition in craft.munitions:
        name, each, count = munition.name, munition.mass, munition.count
        inside = tuple(run.kind for run in _runs(munition) for _ in range(run.mass)) if count else ()
        yield Run(munition.path[:-1], MUNITIONS, name[:3], name, start, each * count, each, count, each, inside)
        start += each * count


@lru_cache(maxsize=4)
def runs_of(craft: Craft) -> Sequence[Run]:
    """A craft that was previewed is the one that is then shown, so the last few are kept."""
    return list(_runs(craft))


def run_at(runs: Sequence[Run], square: int) -> Run | None:
    return next((run for run in runs if run.start <= square < run.end), None)


def place_near(runs: Sequence[Run], rows: Path, square: float, moving: Run | None = None) -> int:
    """The place in a list of rows at which one would start nearest to a square. One that is `moving` is left out."""
    listed = [run for run in runs if not run.fixed and run.row[:-1] == rows]
    starts = [listed[0].start if listed else 0]
    for run in listed:
        if run != moving:
            starts.append(starts[-1] + run.mass)
    home = moving.row[-1] if moving else None
    return min(range(len(starts)), key=lambda place: (abs(starts[place] - square), place != home))
