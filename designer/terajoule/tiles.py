"""The shapes in one square of the grid, for each of its layers."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.terajoule.lattice import Joins
from designer.window.controls.layers import Cell
from designer.window.controls.theme import GLYPHS
from templates.shapes import Line, Point, Rect, Shape, Text

GAP, RADIUS = 2, 5
UP, LEFT = (-1, 0), (0, -1)


class Filled(NamedTuple):
    """`grip` is the side of the edge that can be dragged: 1, -1 or 0. `holds` is the ink of a munition's contents."""

    ink: str
    joins: Joins
    grip: int = 0
    holds: str | None = None
    over: bool = False


def _body(joins: Joins, pitch: float, ink: str) -> Iterator[Rect]:
    """A rounded square that reaches out to the others of its block."""
    half, side = pitch / 2, pitch - 2 * GAP
    yield Rect(GAP, GAP, side, side, ink, None, radius=RADIUS)
    for rows, cols in joins:
        if rows and cols and not {(rows, 0), (0, cols)} <= joins:
            continue
        x, width = (GAP, side) if not cols else (half * (cols > 0), half)
        y, height = (GAP, side) if not rows else (half * (rows > 0), half)
        yield Rect(x, y, width, height, ink, None)


def filled(look: Filled, _cell: Cell, pitch: float) -> Iterator[Shape]:
    yield from _body(look.joins, pitch, look.ink)
    # Notches show the squares of a block, and leave its middle to the label.
    notch = round(pitch * 0.09)
    if LEFT in look.joins:
        yield from (Rect(0, y, 1, GAP + notch, "paper", None) for y in (0, pitch - GAP - notch))
    if UP in look.joins:
        yield from (Rect(x, 0, GAP + notch, 1, "paper", None) for x in (0, pitch - GAP - notch))
    if look.holds:
        yield Rect(pitch * 0.24, pitch * 0.68, pitch * 0.52, pitch * 0.15, look.holds, "paper", 1.2, pitch * 0.07)
    if look.grip:
        x = pitch / 2 + look.grip * (pitch / 2 - GAP - 4.5)
        yield Line(((x, pitch * 0.34), (x, pitch * 0.66)), "paper", 2)
    if look.over:
        # They end above the label's letters.
        for reach in (0.15, 0.26):
            yield Line(((GAP, pitch * reach), (pitch * reach, GAP)), "paper", pitch * 0.05)


def ground(look: str, _cell: Cell, pitch: float) -> Iterator[Shape]:
    """A square that is "free", "barred" by a full carrier, "beyond" the limit, or "over" it and in use."""
    side = pitch - 2 * GAP - 1
    box = Rect(GAP + 0.5, GAP + 0.5, side, side, "band", "faint", 1, RADIUS)
    if look == "over":
        yield Rect(0, 0, pitch, pitch, "danger", None)
    elif look == "beyond":
        yield box._replace(fill=None, dashed=True)
    else:
        yield box
    if look == "barred":
        yield Line(((pitch * 0.3, pitch * 0.7), (pitch * 0.7, pitch * 0.3)), "faint", 1.5)


def _edges(joins: Joins, pitch: float, inset: float) -> Iterator[tuple[Point, ...]]:
    """The part of a block's outline that lies in one of its squares."""
    along = {-1: inset, 1: pitch - inset}
    ends = {-1: 0, 1: pitch}
    left, right = (ends[way] if (0, way) in joins else along[way] for way in (-1, 1))
    top, bottom = (ends[way] if (way, 0) in joins else along[way] for way in (-1, 1))
    for way in (-1, 1):
        if (way, 0) not in joins:
            yield (left, along[way]), (right, along[way])
        if (0, way) not in joins:
            yield (along[way], top), (along[way], bottom)
        for side in (-1, 1):
            if {(way, 0), (0, side)} <= joins and (way, side) not in joins:
                yield (along[side], ends[way]), (along[side], along[way]), (ends[side], along[way])


def outline(look: tuple[str, Joins], _cell: Cell, pitch: float) -> Iterator[Shape]:
    """With a line of paper inside it, so that it shows against any colour."""
    ink, joins = look
    yield from (Line(points, "paper", 2) for points in _edges(joins, pitch, 3))
    yield from (Line(points, ink, 2.4) for points in _edges(joins, pitch, 1.2))


def badge(severity: str, _cell: Cell, pitch: float) -> Iterator[Shape]:
    size = min(18, pitch * 0.36)
    left = pitch - size - 1
    yield Rect(left, 1, size, size, severity, "paper", 1.5, size / 2)
    yield Text(left + size / 2, 1 + size * 0.78, GLYPHS[severity], size * 0.8, True, "center", "paper")


def cursor(_look: object, _cell: Cell, pitch: float) -> Iterator[Shape]:
    """Four corners, in two inks so that they show on any colour."""
    near, far, arm = GAP + 1, pitch - GAP - 1, min(12, pitch * 0.2)
    for ink, weight in (("paper", 6), ("accent", 3.5)):
        for x, across in ((near, arm), (far, -arm)):
            for y, down in ((near, arm), (far, -arm)):
                yield Line(((x + across, y), (x, y), (x, y + down)), ink, weight)
