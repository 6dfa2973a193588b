"""A ship as a target. A set of boxes is an int with a bit for each, which keeps searches quick."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Literal

from rules.slag.geometry import all_neighbours, edge_neighbours
from rules.slag.model import POD, Cell
from rules.slag.ship import Part, Ship

Arc = Literal["front", "side", "rear"]
ARCS: tuple[Arc, ...] = ("front", "side", "rear")
DEPTH = {"external": 0, "internal": 1, "core": 2}


def members(boxes: int) -> Iterator[int]:
    while boxes:
        lowest = boxes & -boxes
        yield lowest.bit_length() - 1
        boxes ^= lowest


class Board:
    """Boxes are numbered in reading order. Pods are not among them: they are lost, never picked."""

    def __init__(self, ship: Ship) -> None:
        self.ship = ship
        self.parts = parts = ship.body
        self.pods = ship.having(POD)
        self.number = {part.cell: box for box, part in enumerate(parts)}
        self.everything = (1 << len(parts)) - 1
        self._by_code: dict[str, int] = {}
        for box, part in enumerate(parts):
            self._by_code[part.code] = self._by_code.get(part.code, 0) | 1 << box
        self.depth = [DEPTH[part.layer] for part in parts]
        self.layers = [self.boxes(part.cell for part in parts if part.layer == layer) for layer in DEPTH]
        self.external = self.layers[0]
        self.front = self.where(ship.in_front)
        self.hull = self.having("H")
        self.armor = self.having(*ship.armor_codes)
        self.explosive = self.having("AM", "AMR", "AMM")
        self.redundant = self.having("RS")
        self.edges = [self.boxes(edge_neighbours(part.cell)) for part in parts]
        self.adjacent = [self.boxes(all_neighbours(part.cell)) for part in parts]
        self._join_across_gaps()
        # Each inner box, with the adjacent boxes further out that must all go before it can be hit first.
        self.shelters = [
            (1 << box, self.adjacent[box] & sum(self.layers[:depth])) for box, depth in enumerate(self.depth) if depth
        ]

    def having(self, *codes: str) -> int:
        return sum([self._by_code.get(code, 0) for code in codes])

    def where(self, test: Callable[[Part], object]) -> int:
        return sum([1 << box for box, part in enumerate(self.parts) if test(part)])

    def boxes(self, cells: Iterable[Cell]) -> int:
        number = self.number
        return sum([1 << number[cell] for cell in cells if cell in number])

    def cells(self, boxes: int) -> list[Cell]:
        return [self.parts[box].cell for box in members(boxes)]

    def label(self, box: int) -> str:
        return self.ship.label_of(self.parts[box])

    def needs(self, part: Part) -> int:
        """The boxes that must all be intact for one to work: itself, and its spine group."""
        group = self.ship.groups[part.box.group] if part.spine and part.box.group else [part]
        return self.boxes(member.cell for member in group)

    def facing(self, arc: Arc) -> int:
        if arc == "side":
            return self.everything
        return self.front if arc == "front" else self.everything & ~self.front

    def exposed(self, dead: int) -> int:
        """The boxes that a hit can start on, from some side, destroyed or not."""
        boxes = self.external
        for inner, shelter in self.shelters:
            if shelter & dead == shelter:
                boxes |= inner
        return boxes

    def _join_across_gaps(self) -> None:
        for along, across in ((0, 1), (1, 0)):
            ordered = sorted((cell[along], cell[across], box) for cell, box in self.number.items())
            for (line, _, one), (other_line, _, other) in pairwise(ordered):
                if line == other_line and not (self.depth[one] or self.depth[other]):
                    same_half = (self.front >> one & 1) == (self.front >> other & 1)
                    self.adjacent[one] |= same_half << other
                    self.adjacent[other] |= same_half << one
