"""Outlines that look like ships: rows of odd width, centred on column 0, with the nose in row 0."""

from collections.abc import Callable, Collection, Iterable
from heapq import heapify, heappop, heappush
from math import sqrt
from random import Random
from typing import NamedTuple

from rules.slag.geometry import edge_neighbours, pieces
from rules.slag.model import Cell


class Style(NamedTuple):
    """`widths` are relative, from nose to stern. `slenderness` is the length over the mean width."""

    name: str
    widths: tuple[float, ...]
    slenderness: float

    def width_at(self, along: float) -> float:
        position = along * (len(self.widths) - 1)
        before = min(int(position), len(self.widths) - 2)
        return self.widths[before] + (self.widths[before + 1] - self.widths[before]) * (position - before)


SHIP_STYLES = (
    Style("Dart", (1, 3, 5, 7, 9, 6), 1.9),
    Style("Spindle", (1, 5, 7, 7, 6, 5), 2.1),
    Style("Arrowhead", (1, 4, 7, 10, 5, 5), 1.7),
    Style("Hammerhead", (3, 8, 4, 4, 7, 6), 2.1),
    Style("Wedge", (1, 3, 5, 7, 8, 9), 1.5),
    Style("Cruciform", (1, 4, 4, 10, 4, 6), 1.9),
)
BASE_STYLES = (
    Style("Drum", (5, 9, 10, 9, 5), 1.1),
    Style("Diamond", (1, 6, 11, 6, 1), 1.6),
    Style("Cross", (4, 4, 11, 11, 4, 4), 1.3),
    Style("Citadel", (2, 6, 8, 9, 9), 1.2),
)


def outline(boxes: int, style: Style, random: Random, *, twin_tail: bool = False) -> list[Cell]:
    wanted = sqrt(boxes * style.slenderness) + random.uniform(-0.9, 0.7)
    length = min(boxes, max(1, round(wanted)))
    if (boxes - length) % 2 and twin_tail and length > 2:
        # A box more than is needed, and then a notch between the engines.
        cells = symmetric(boxes + 1, length, style, wide_rows=(length - 2, length - 1))
        if len(cells) == boxes + 1:
            return [cell for cell in cells if cell != (length - 1, 0)]
    if (boxes - length) % 2:
        length += 1 if length < max(3, wanted) else -1
    return symmetric(boxes, length, style)


def symmetric(boxes: int, length: int, style: Style, wide_rows: Collection[int] = ()) -> list[Cell]:
    """A keel of `length` boxes, and the rest in pairs, each given to the row that is furthest below its share."""
    widths = [style.width_at(row / max(1, length - 1)) for row in range(length)]
    reach = [int(row in wide_rows) for row in range(length)]
    queue = [((2 * reach[row] + 2) / widths[row], -row) for row in range(length)]
    heapify(queue)
    for _ in range((boxes - length) // 2 - len(wide_rows)):
        row = -heappop(queue)[1]
        reach[row] += 1
        heappush(queue, ((2 * reach[row] + 2) / widths[row], -row))
    return [(row, col) for row in range(length) for col in range(-reach[row], reach[row] + 1)]


def joined(
    cells: Collection[Cell], most: int, blocked: Collection[Cell], liked: Collection[Cell], random: Random
) -> set[Cell] | None:
    """The cells, with short paths that make them one piece; None if that takes more than `most`."""
    first, *others = pieces(sorted(cells))
    body = set(cells)
    nearest = {cell: (most + 2, cell) for piece in others for cell in piece}
    piece_of = {cell: piece for piece in others for cell in piece}
    added = first
    while nearest:
        for cell in nearest:
            nearest[cell] = min(nearest[cell], *((distance(cell, near), near) for near in added))
        end = min(nearest, key=nearest.__getitem__)
        gap, step = nearest[end]
        if gap > most:
            return None
        added = list(piece_of[end])
        for cell in added:
            del nearest[cell]
        while distance(step, end) > 1:
            ways = [near for near in edge_neighbours(step) if near not in blocked]
            ways = [near for near in ways if distance(near, end) < distance(step, end)]
            if not ways:
                return None
            step = max(ways, key=lambda near: (near in liked) + 1.3 * random.random())
            added.append(step)
        body.update(added)
        if len(body) > most:
            return None
    return body


def grown(
    start: Iterable[Cell], boxes: int, blocked: Collection[Cell], rank: Callable[[Cell], tuple[float, ...]]
) -> list[Cell]:
    """Adds the best-ranked cell beside the body until it has its boxes, or no room is left."""
    body = sorted(start)
    seen = {*body, *blocked}
    frontier: list[tuple[tuple[float, ...], Cell]] = []
    for count, cell in enumerate(body, 1):
        for near in edge_neighbours(cell):
            if near not in seen:
                seen.add(near)
                heappush(frontier, (rank(near), near))
        if count == len(body) < boxes and frontier:
            body.append(heappop(frontier)[1])
    return sorted(body)


def distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
