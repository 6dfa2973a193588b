"""Plain shapes that the editor, the PDF and the SVG all paint. Units are points, and y grows downward.

Fills and strokes name the inks of `templates.inks`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

MM = 72 / 25.4

Point = tuple[float, float]
Align = Literal["left", "center", "right"]


class Rect(NamedTuple):
    """`tag` says what the shape stands for, such as a box's cell."""

    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = "ink"
    weight: float = 0.6
    radius: float = 0
    dashed: bool = False
    tag: object = None


class Line(NamedTuple):
    """A line through points; with `fill`, a closed polygon."""

    points: Sequence[Point]
    stroke: str | None = "ink"
    weight: float = 0.6
    dashed: bool = False
    fill: str | None = None
    tag: object = None


class Text(NamedTuple):
    """One line with its baseline at `y`. It shrinks to fit `max_width`. `tracking` spaces its letters, in ems."""

    x: float
    y: float
    text: str
    size: float = 8
    bold: bool = False
    align: Align = "left"
    ink: str = "ink"
    max_width: float | None = None
    tag: object = None
    tracking: float = 0


class Placed(NamedTuple):
    x: float
    y: float
    drawing: "Drawing"
    scale: float = 1


Shape = Rect | Line | Text | Placed


@dataclass(frozen=True, eq=False)
class Drawing:
    """Shapes in a frame. On a sheet it is a block that is never split across pages.

    `key` explains the codes that it uses, for the foot of its page. `header` is repeated above it
    if it comes first on a page. `owner` marks a title: later pages of its section are headed with that name.
    """

    width: float
    height: float
    shapes: Sequence[Shape] = ()
    key: Mapping[str, str] = field(default_factory=dict)
    keep_with_next: bool = False
    header: "Drawing | None" = None
    owner: str = ""


def label_in(rect: Rect, text: str, size: float, *, bold: bool = False, ink: str = "ink") -> Text:
    """Text centred in a rectangle."""
    x, y = rect.x + rect.width / 2, rect.y + rect.height / 2 + size * 0.36
    return Text(x, y, text, size, bold, "center", ink, rect.width * 0.9, rect.tag)


def outline(cells: Sequence[tuple[int, int]], pitch: float, weight: float, origin: Point = (0, 0)) -> list[Line]:
    """The edges round a set of (row, column) cells."""
    inside = set(cells)
    edges = []
    for row, col in cells:
        left, top = origin[0] + col * pitch, origin[1] + row * pitch
        right, bottom = left + pitch, top + pitch
        for neighbour, points in (
            ((row - 1, col), ((left, top), (right, top))),
            ((row + 1, col), ((left, bottom), (right, bottom))),
            ((row, col - 1), ((left, top), (left, bottom))),
            ((row, col + 1), ((right, top), (right, bottom))),
        ):
            if neighbour not in inside:
                edges.append(Line(points, "ink", weight))
    return edges
