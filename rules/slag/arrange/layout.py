"""One way to lay the systems out, and how much it looks like a ship."""

from collections.abc import Mapping
from functools import cached_property
from math import sqrt
from statistics import fmean

from rules.slag.arrange.manifest import Manifest, is_engine, kind_of
from rules.slag.arrange.placing import Seats, stern_row
from rules.slag.arrange.score import fight_lengths, lasting
from rules.slag.geometry import bounds, edge_neighbours
from rules.slag.model import Cell, Layer, Midline, SlagDesign
from rules.slag.ship import Ship
from rules.slag.tactics.goals import Aim

ENGINE_AHEAD = 4
ENGINE_BLOCKED = 2
BARE_STERN = 3
# What a flaw costs when layouts are compared, in hits for each box of the ship.
FLAW_COST = 0.006
GIVE_UP_BEHIND = 1.5
ARCS_TO_SHOW_GAIN = 2


class Layout:
    """`axis` may fall between two columns. With no `midline`, the default one applies."""

    def __init__(
        self,
        manifest: Manifest,
        name: str,
        seats: Seats,
        layers: Mapping[Cell, Layer],
        axis: float,
        midline: Midline | None = None,
    ) -> None:
        self.manifest = manifest
        self.name = name
        self.seats = seats
        self.layers = layers
        self.axis = axis
        self.midline = midline

    def reseated(self, seats: Seats) -> "Layout":
        return Layout(self.manifest, self.name, seats, self.layers, self.axis, self.midline)

    def mirror(self, cell: Cell) -> Cell:
        return cell[0], round(2 * self.axis) - cell[1]

    @cached_property
    def design(self) -> SlagDesign:
        pods = self.manifest.pinned_pods
        boxes = tuple(
            part.box.model_copy(
                update={
                    "row": cell[0],
                    "col": cell[1],
                    "layer": part.layer if cell in pods else self.layers.get(cell, "external"),
                }
            )
            for cell, part in sorted(self.seats.items())
        )
        return self.manifest.design.model_copy(update={"boxes": boxes, "midline": self.midline})

    @cached_property
    def ship(self) -> Ship:
        return Ship(self.design)

    @cached_property
    def readiness(self) -> float:
        return self.manifest.yardstick.readiness(self.ship)

    @cached_property
    def lengths(self) -> list[float]:
        return list(fight_lengths(self.ship, self.manifest.yardstick.attacks))

    @cached_property
    def lasting(self) -> dict[Aim, float]:
        """Too slow to tune with, which `lengths` is for."""
        return lasting(self.ship, self.manifest.yardstick.attacks)

    @property
    def score(self) -> float:
        """The hits that it lasts for, less the share of its own fire that it stands to lose."""
        return fmean(self.lasting.values()) * self.readiness

    def beats(self, rival: "Layout") -> bool:
        """Gives up as soon as it has fallen behind, or the front and rear have shown no gain."""
        attacks = self.manifest.yardstick.attacks
        lengths, lead = [], (self.readiness / rival.readiness - 1) * sum(rival.lengths)
        for own, other in zip(fight_lengths(self.ship, attacks), rival.lengths, strict=True):
            lengths.append(own)
            lead += own - other
            should_show = len(lengths) == ARCS_TO_SHOW_GAIN * len(attacks)
            if lead < -GIVE_UP_BEHIND or (should_show and (lead, rival.flaws) <= (0, self.flaws)):
                return False
        self.lengths = lengths
        return (lead, rival.flaws) > (0, self.flaws)

    @cached_property
    def flaws(self) -> float:
        """Sprawl, boxes that differ from the one opposite, and engines that are not astern."""
        return self._sprawl() + self._lopsidedness() + (self._stray_engines() if self.manifest.ship.engines else 0)

    def _sprawl(self) -> float:
        top, left, bottom, right = bounds(self.layers)
        perimeter = sum(near not in self.layers for cell in self.layers for near in edge_neighbours(cell))
        too_wide = 0 if self.manifest.ship.is_base else max(0, right - left - (bottom - top) + 1)
        return (perimeter - 4 * sqrt(len(self.layers))) / 2 + too_wide

    def _lopsidedness(self) -> float:
        flaws = 0.0
        for cell, layer in self.layers.items():
            opposite = self.mirror(cell)
            if self.layers.get(opposite) != layer:
                flaws += 1
            elif kind_of(self.seats[opposite].box) != kind_of(self.seats[cell].box):
                flaws += 0.5 if is_engine(self.seats[cell]) == is_engine(self.seats[opposite]) else 1.5
        return flaws

    def _stray_engines(self) -> float:
        stern, bottom = stern_row(self.layers), bounds(self.layers)[2]
        flaws = 0 if any(is_engine(self.seats[cell]) for cell in self.layers if cell[0] == bottom) else BARE_STERN
        for (row, col), layer in self.layers.items():
            if is_engine(self.seats[row, col]):
                behind = self.seats.get((row + 1, col))
                blocked = layer == "external" and behind is not None and not is_engine(behind)
                flaws += ENGINE_AHEAD * max(0, stern - row) + ENGINE_BLOCKED * blocked
        return flaws

    @property
    def merit(self) -> float:
        return fmean(self.lengths) * self.readiness - self.flaws * (0.1 + FLAW_COST * self.manifest.boxes)

    def picture(self) -> frozenset[tuple[Cell, str, Layer]]:
        """Equal for layouts that look the same, wherever they stand."""
        top, left, _, _ = bounds(self.layers)
        return frozenset(
            ((row - top, col - left), self.seats[row, col].system.code, layer)
            for (row, col), layer in self.layers.items()
        )

    def outline(self) -> frozenset[Cell]:
        return frozenset(cell for cell, _, _ in self.picture())
