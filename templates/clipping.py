"""Cuts polygons down to the part that shows through a window."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from templates.shapes import Line, Point


class Window(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Sequence[Point]) -> "Window":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    def meets(self, other: "Window") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def sides(self) -> list[tuple[int, float, int]]:
        """Each as the axis that it crosses, where, and the direction of the inside."""
        return [(0, self.left, 1), (1, self.top, 1), (0, self.right, -1), (1, self.bottom, -1)]


def _inside(polygon: Sequence[Point], axis: int, at: float, inward: int) -> Iterator[Point]:
    for start, end in pairwise([*polygon[-1:], *polygon]):
        ends_inside = (end[axis] - at) * inward >= 0
        if ((start[axis] - at) * inward >= 0) != ends_inside:
            share = (at - start[axis]) / (end[axis] - start[axis])
            along = start[1 - axis] + share * (end[1 - axis] - start[1 - axis])
            yield (along, at) if axis else (at, along)
        if ends_inside:
            yield end


def clipped(polygon: Line, window: Window) -> list[Line]:
    """Its fill, and then its edge, which is left open wherever the window cuts it."""
    points, sides = list(polygon.points), window.sides()
    for side in sides:
        points = list(_inside(points, *side))
    if not points:
        return []

    def is_cut(edge: tuple[Point, Point]) -> bool:
        return any(edge[0][axis] == edge[1][axis] == at for axis, at, _ in sides)

    runs = (list(run) for cut, run in groupby(pairwise([*points, points[0]]), is_cut) if not cut)
    edges = (polygon._replace(points=[run[0][0], *(end for _, end in run)], fill=None) for run in runs)
    return [polygon._replace(points=points, stroke=None), *edges]
