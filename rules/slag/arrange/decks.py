"""Decides which cells of an outline are internal and core, and where the spine groups run."""

from collections import Counter
from collections.abc import Collection, Iterable
from random import Random
from typing import NamedTuple

from rules.slag.arrange import hulls
from rules.slag.arrange.manifest import Group, Manifest, Quota, is_engine
from rules.slag.cover import assign_cover
from rules.slag.geometry import all_neighbours, bounds, edge_neighbours, pieces
from rules.slag.model import Cell, Layer


class Decks(NamedTuple):
    """Every cell's layer, and the cells for each group's loose boxes. `axis` is the column of symmetry."""

    layers: dict[Cell, Layer]
    chains: list[list[Cell]]
    axis: int = 0


def keel(manifest: Manifest, quota: Quota, style: hulls.Style, *, thin: bool = False) -> Decks:
    """A layout that always works: every inner box in one column, with an external box on each side.

    A thin one puts the other boxes in single file, which leaves the most room for pods.
    """
    internal = max(manifest.fewest_inner - quota.core, quota.core * manifest.internal_per_core)
    column: list[Layer] = ["internal", "core", "internal"] * quota.core
    column += ["internal"] * (internal - 2 * quota.core)
    rows = range(1, len(column) + 1)
    length = manifest.boxes - 2 * len(column) if thin else len(column) + 2 + (manifest.boxes - len(column)) % 2
    cells = hulls.symmetric(manifest.boxes, min(length, manifest.boxes), style, rows)
    layers: dict[Cell, Layer] = dict.fromkeys(cells, "external")
    layers.update({(row, 0): layer for row, layer in zip(rows, column, strict=True)})
    left = iter(rows)
    return Decks(layers, [[(next(left), 0) for _ in group.loose] for group in manifest.groups])


class DeckPlanner:
    """Takes cells inside one at a time, or in mirrored pairs, as long as every inner box stays covered."""

    def __init__(
        self, manifest: Manifest, cells: Collection[Cell], axis: int, outside: Iterable[Cell], random: Random
    ) -> None:
        self.manifest = manifest
        self.axis = axis
        self.random = random
        self.layers: dict[Cell, Layer] = dict.fromkeys(cells, "external")
        self.layers.update({cell: part.layer for cell, part in manifest.pinned.items()})
        self.fixed = {*manifest.pinned, *outside}
        self.used = Counter(self.layers.values())
        self.top, _, self.bottom, _ = bounds(cells)
        self.quota = Quota(0, 0)

    def plan(self, quota: Quota) -> Decks | None:
        self.quota = quota
        if not self._cover_pinned():
            return None
        self._add_cores()
        chains: list[list[Cell]] = []
        for group in self.manifest.groups:
            chain = self._chain(group, {cell for chain in chains for cell in chain})
            if chain is None:
                return None
            chains.append(chain)
        self._fill()
        return None if self._short() else Decks(self.layers, chains, self.axis)

    def _short(self) -> bool:
        internal, core = self.used["internal"], self.used["core"]
        return internal + core < self.manifest.fewest_inner or internal < core * self.manifest.internal_per_core

    def _mirror(self, cell: Cell) -> Cell:
        return cell[0], 2 * self.axis - cell[1]

    def _open_sides(self, cell: Cell) -> int:
        return sum(near not in self.layers for near in edge_neighbours(cell))

    def _try(self, changes: dict[Cell, Layer]) -> bool:
        changes = {cell: layer for cell, layer in changes.items() if self.layers.get(cell) != layer}
        if any(cell in self.fixed or self.layers.get(cell) != "external" for cell in changes):
            return False
        used = self.used + Counter(changes.values())
        if used["internal"] > self.quota.internal or used["core"] > self.quota.core:
            return False
        layers = self.layers | changes
        if assign_cover(layers).shortages:
            return False
        self.layers, self.used = layers, used
        return True

    def _cover_pinned(self) -> bool:
        for cell, part in self.manifest.pinned.items():
            if part.layer == "core":
                sides = [near for near in edge_neighbours(cell) if near in self.layers]
                free = [near for near in sides if near not in self.fixed and self.layers[near] == "external"]
                have = sum(self.layers[near] == "internal" for near in sides)
                wanted = max(0, 2 - have) + (self.random.random() < 0.25)
                for near in self.random.sample(free, min(len(free), wanted)):
                    self.layers[near] = "internal"
        self.used = Counter(self.layers.values())
        return self.used["internal"] <= self.quota.internal and not assign_cover(self.layers).shortages

    def _add_cores(self) -> None:
        middle = self.top + (self.bottom - self.top) * self.random.uniform(0.45, 0.7)
        enclosed = [cell for cell in self.layers if not self._open_sides(cell)]
        for row, col in sorted(enclosed, key=lambda cell: (abs(cell[1] - self.axis), abs(cell[0] - middle))):
            if self.used["core"] >= self.quota.core:
                return
            ways = [((row - 1, col), (row + 1, col)), ((row, col - 1), (row, col + 1))]
            for one, other in ways[:: self.random.choice((1, 1, -1))]:
                if self._try({(row, col): "core", one: "internal", other: "internal"}):
                    break

    def _chain(self, group: Group, taken: set[Cell]) -> list[Cell] | None:
        """Joined inner cells for a group. A weapon's runs from the bow, and a Plasma Accelerator's from the stern."""
        aft = any(map(is_engine, group.loose))
        spare = self.quota.total - self.manifest.fewest_inner
        found: list[Cell] = []
        reached: list[Cell] = []

        def rank(cell: Cell) -> tuple[float, ...]:
            apart = [hulls.distance(cell, pin) for pin in group.pinned if pin not in reached]
            # With no inner boxes to spare, a group must use those that cover the core.
            wasteful = spare < 3 * self.used["core"] and self.layers[cell] == "external"
            along = (-cell[0] if aft else cell[0]) + self.random.random()
            return min(apart, default=0), wasteful, self._open_sides(cell) > 0, abs(cell[1] - self.axis), along

        for _ in group.loose:
            reached = next(iter(pieces(group.pinned + found, all_neighbours)), [])
            near = {cell for link in reached for cell in all_neighbours(link)} or set(self.layers)
            ranked = sorted(sorted((near & self.layers.keys()) - self.fixed - taken - set(found)), key=rank)
            inside = (c for c in ranked if self.layers[c] != "external" or self._try({c: "internal"}))
            if (cell := next(inside, None)) is None:
                return None
            found.append(cell)
        return sorted(found, reverse=aft) if len(pieces(group.pinned + found, all_neighbours)) <= 1 else None

    def _fill(self) -> None:
        focus = self.top + (self.bottom - self.top) * self.random.uniform(0.45, 1)
        scatter = self.random.uniform(1, 4)

        def rank(cell: Cell) -> tuple[bool, float]:
            away = abs(cell[0] - focus) + 0.7 * abs(cell[1] - self.axis)
            return self._open_sides(cell) > 0, away + scatter * self.random.random()

        ranked = sorted((cell for cell in self.layers if self._open_sides(cell) <= 2), key=rank)
        for cell in ranked:
            # A box that is open to space goes inside only if the ship would otherwise have none.
            if self._open_sides(cell) and self.used["internal"] and not self._short():
                break
            if self.used["internal"] < self.quota.internal:
                self._try({cell: "internal", self._mirror(cell): "internal"})
        for cell in ranked:
            if self._short():
                self._try({cell: "internal"})
