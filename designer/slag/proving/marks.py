"""What the proving ground draws over a box. Each mark has a shape or a figure of its own, besides a colour."""

from collections.abc import Iterator

from designer.slag.overlays import cell_rect
from rules.slag.model import Cell
from templates.shapes import Line, Rect, Shape, label_in


def ring(cell: Cell, pitch: float, ink: str, *, dashed: bool = False) -> Shape:
    return cell_rect(cell, pitch, pitch * 0.06)._replace(stroke=ink, weight=max(2, pitch * 0.075), dashed=dashed)


def cross(cell: Cell, pitch: float) -> Iterator[Shape]:
    top, left, near, far = cell[0] * pitch, cell[1] * pitch, pitch * 0.16, pitch * 0.84
    for start, end in ((near, far), (far, near)):
        yield Line(((left + start, top + near), (left + end, top + far)), "error", max(1.5, pitch * 0.045))


def badge(cell: Cell, pitch: float, text: str, ink: str) -> Iterator[Shape]:
    """A tag on the top left corner."""
    height = pitch * 0.34
    width = height * max(1, 0.3 + 0.45 * len(text))
    tag = Rect(cell[1] * pitch + 1, cell[0] * pitch + 1, width, height, ink, "paper", 1, height / 2)
    yield from (tag, label_in(tag, text, height * 0.72, bold=True, ink="paper"))


def link(one: Cell, other: Cell, pitch: float) -> Iterator[Shape]:
    """A line from the rim of one box to a dot on the rim of the other."""
    down, right = (other[0] > one[0]) - (other[0] < one[0]), (other[1] > one[1]) - (other[1] < one[1])
    start = (one[1] + 0.5 + 0.3 * right) * pitch, (one[0] + 0.5 + 0.3 * down) * pitch
    x, y = (other[1] + 0.5 - 0.3 * right) * pitch, (other[0] + 0.5 - 0.3 * down) * pitch
    yield Line((start, (x, y)), "series-4", max(1.5, pitch * 0.05))
    side = pitch * 0.2
    yield Rect(x - side / 2, y - side / 2, side, side, "series-4", "paper", 1, side / 2)
