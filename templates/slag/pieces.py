"""A ship too big for one page, in pieces that say where they belong. Each has its part of the hull."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from rules.slag.geometry import bounds
from rules.slag.ship import Part, Ship
from templates import layout, panels
from templates.clipping import Window, clipped
from templates.panels import GUTTER, PAD, TRIM
from templates.paper import Frame
from templates.shapes import Drawing, Line, Placed, Shape
from templates.slag import drawing
from templates.slag.drawing import GOOD_PITCH, MIDLINE_OVERHANG, NAMED_PITCH, SMALLEST_PITCH
from templates.slag.outline import hull_of, hull_shapes

# In cells: how far from the boxes the hull is shown. It reaches furthest at a bow; where it goes on, a stub will do.
REACH, STUB = 1.1, MIDLINE_OVERHANG
# Enough for the title.
NARROWEST = 112.0


class _Piece(NamedTuple):
    """`window` is in cells."""

    boxes: list[Part]
    window: Window

    def size(self, pitch: float) -> Frame:
        left, top, right, bottom = self.window
        return Frame(max(NARROWEST, (right - left) * pitch) + 2 * PAD, (bottom - top) * pitch + TRIM)


def _even_span(cells: int, room: float) -> int:
    """How many cells each piece takes, if as few pieces as fit the room share them evenly."""
    return ceil(cells / ceil(cells / max(1, int(room - 2 * REACH))))


def _cut(ship: Ship, pitch: float, frame: Frame) -> list[_Piece]:
    top, left, bottom, right = bounds(ship.at)
    rows = _even_span(bottom - top + 1, (frame.height - TRIM - GUTTER) / pitch)
    cols = _even_span(right - left + 1, (frame.width - 2 * PAD) / pitch)
    groups: dict[tuple[int, int], list[Part]] = {}
    for box in ship.parts:
        groups.setdefault(((box.cell[0] - top) // rows, (box.cell[1] - left) // cols), []).append(box)
    return [_Piece(boxes, _window(ship, boxes)) for _, boxes in sorted(groups.items())]


def _window(ship: Ship, boxes: Sequence[Part]) -> Window:
    cells = [box.cell for box in boxes]
    top, left, bottom, right = bounds(cells)

    def margin(axis: int, edge: int, down: int, across: int) -> float:
        goes_on = any((cell[0] + down, cell[1] + across) in ship.at for cell in cells if cell[axis] == edge)
        return STUB if goes_on else REACH

    return Window(
        left - margin(1, left, 0, -1),
        top - margin(0, top, -1, 0),
        right + 1 + margin(1, right, 0, 1),
        bottom + 1 + margin(0, bottom, 1, 0),
    )


def _pages(pieces: Sequence[_Piece], pitch: float, frame: Frame) -> int:
    pages, used = 1, 0.0
    for row in layout.flow([Drawing(*piece.size(pitch)) for piece in pieces], frame.width, GUTTER):
        if used and used + row.height > frame.height:
            pages, used = pages + 1, 0
        used += row.height
    return pages


def _drawn(ship: Ship, piece: _Piece, hull: Sequence[tuple[Line, Window]], pitch: float) -> Drawing:
    window = Window(*(side * pitch for side in piece.window))
    top, left, _, _ = bounds(box.cell for box in piece.boxes)
    boxes = drawing.part_display(ship, pitch, piece.boxes)
    shapes: list[Shape] = [part for line, extent in hull if extent.meets(window) for part in clipped(line, window)]
    shapes.append(Placed((left - MIDLINE_OVERHANG) * pitch, top * pitch, boxes))
    whole = Placed(-window.left, -window.top, Drawing(0, 0, shapes))
    display = Drawing(window.right - window.left, window.bottom - window.top, [whole], boxes.key)
    width = piece.size(pitch).width
    return panels.panel(_title(ship, piece.boxes), [layout.centred(display, width - 2 * PAD)], width)


def _title(ship: Ship, boxes: Sequence[Part]) -> str:
    """Its rows or columns, unless it has them all."""
    own, whole = bounds(box.cell for box in boxes), bounds(ship.at)
    words = []
    for axis, noun in enumerate(("row", "column")):
        if own[axis::2] != whole[axis::2]:
            first, last = (line - whole[axis] + 1 for line in own[axis::2])
            words.append(f"{noun} {first}" if first == last else f"{noun}s {first}–{last}")
    return ", ".join(words) or "Systems"


def in_pieces(ship: Ship, frame: Frame) -> list[Drawing]:
    """With boxes as large as the fewest pages allow."""
    cuts = {pitch: _cut(ship, pitch, frame) for pitch in (GOOD_PITCH, NAMED_PITCH, SMALLEST_PITCH)}
    pitch = min(cuts, key=lambda pitch: _pages(cuts[pitch], pitch, frame))
    hull = [(line, Window.around(line.points)) for line in hull_shapes(hull_of(ship), pitch) if isinstance(line, Line)]
    drawn = [_drawn(ship, piece, hull, pitch) for piece in cuts[pitch]]
    return [layout.gap(GUTTER), *layout.flow(drawn, frame.width, GUTTER)]
