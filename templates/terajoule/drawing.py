"""A craft's squares inside its hull, and the hull alone."""

from collections.abc import Iterator, Sequence

from rules.terajoule.craft import Craft
from rules.terajoule.squares import SIDE, SQUARES, Square, grids_of, on_a_grid, squares_of
from rules.wording import counted
from templates import layout
from templates.paper import Frame
from templates.shapes import Drawing, Line, Placed, Shape, Text
from templates.terajoule import grid
from templates.terajoule.hull import PLAIN_HULL, SKIN, Hull, hull_of

PICTURE_PITCH = 27.0
LARGEST_PITCH = 62.0
MOST_PICTURED_GRIDS = 4
SHORTEST_ENDS, LONGEST_ENDS = 0.4, 1.5
_INKS = {
    "hull": "hull",
    "deck": "shade",
    "fitting": "nozzle",
    "plate": "core",
    "weapon": "nozzle",
    "radiator": "danger",
    "tank": "engine",
}


def _lattice(middle: float, bottom: float, pitch: float) -> Iterator[Line]:
    """The whole grid, which shows round a hull too light to fill it."""
    left, top, side = middle - SIDE * pitch / 2, bottom - SIDE * pitch, SIDE * pitch
    for step in (index * pitch for index in range(SIDE + 1)):
        yield Line(((left + step, top), (left + step, bottom)), "shade", 0.4)
        yield Line(((left, top + step), (left + side, top + step)), "shade", 0.4)


def _bounds(hull: Hull, on_grid: bool) -> tuple[float, float, float]:
    half, top, bottom = hull.bounds
    return (max(half, SIDE / 2), min(top, hull.rows - SIDE), bottom) if on_grid else (half, top, bottom)


def _pitch_for(hull: Hull, on_grid: bool, frame: Frame) -> float:
    half, top, bottom = _bounds(hull, on_grid)
    return max(grid.SMALLEST_PITCH, min(LARGEST_PITCH, frame.width / (2 * half), frame.height / (bottom - top)))


def _hulled(hull: Hull, squares: Drawing, on_grid: bool, pitch: float) -> Drawing:
    half, top, bottom = _bounds(hull, on_grid)
    shapes: list[Shape] = []
    if on_grid and hull.across * hull.rows < SQUARES:
        shapes += _lattice(half * pitch, (hull.rows - top) * pitch, pitch)
    for points, role in hull.parts:
        weight = min(2.2, pitch * 0.065) * (1 if role == "hull" else 0.5)
        shapes.append(
            Line([((x + half) * pitch, (y - top) * pitch) for x, y in points], "ink", weight, fill=_INKS[role])
        )
    shapes.append(Placed((half - hull.across / 2) * pitch, -top * pitch, squares))
    return Drawing(2 * half * pitch, (bottom - top) * pitch, shapes)


def ship(craft: Craft, squares: Sequence[Square], frame: Frame) -> Drawing:
    """The first grid in its hull, as large as fits the frame, though never too small to mark."""
    hull, on_grid = hull_of(craft, squares), on_a_grid(craft)
    pitch = _pitch_for(hull.stretched(ends=0.8), on_grid, frame)
    # The bow and stern take up whatever height the squares leave.
    _, top, bottom = hull.bounds
    inside = hull.rows + 2 * SKIN
    hull = hull.stretched(
        ends=max(SHORTEST_ENDS, min(LONGEST_ENDS, (frame.height / pitch - inside) / (bottom - top - inside)))
    )
    return _hulled(hull, grid.in_place(craft, squares[:SQUARES], pitch), on_grid, pitch)


def blank_ship(frame: Frame) -> Drawing:
    pitch = _pitch_for(PLAIN_HULL, True, frame)
    boxes = [
        shape
        for row in range(SIDE)
        for col in range(SIDE)
        for shape in grid.numbered_box((row, col), pitch, f"{row}{col}", f"square/0/{row}{col}", "box")
    ]
    return _hulled(PLAIN_HULL, Drawing(SIDE * pitch, SIDE * pitch, boxes), True, pitch)


def picture(craft: Craft) -> Drawing:
    squares = squares_of(craft)
    hull, on_grid = hull_of(craft, squares), on_a_grid(craft)
    hull = hull.stretched(ends=LONGEST_ENDS, wings=1.8) if on_grid else hull
    pitch = PICTURE_PITCH if on_grid else 1.4 * PICTURE_PITCH
    first, *others = (grid.in_place(craft, each, pitch) for each in grids_of(squares)[:MOST_PICTURED_GRIDS])
    blocks = [_hulled(hull, first, False, pitch), *others]
    rows = [layout.beside(blocks[start : start + 2], pitch) for start in range(0, len(blocks), 2)]
    if (hidden := len(squares) - MOST_PICTURED_GRIDS * SQUARES) > 0:
        rows.append(Drawing(0, 16, [Text(0, 12, f"And {counted(hidden, 'more square')}.", 14)]))
    return layout.stack(rows, pitch / 2)


def silhouette(craft: Craft, ink: str) -> Drawing:
    """The hull and its fittings in one ink, bow up. With no squares to hold, a broad hull is drawn slimmer."""
    hull = hull_of(craft, squares_of(craft))
    if hull.across > 2:
        hull = hull.stretched(ends=LONGEST_ENDS, wings=2.2, beam=0.5)
    half, top, bottom = hull.bounds
    scale = 100 / max(2 * half, bottom - top)
    shapes = [
        Line([((x + half) * scale, (y - top) * scale) for x, y in part.points], ink, 0.8, fill=ink)
        for part in hull.parts
    ]
    return Drawing(2 * half * scale, (bottom - top) * scale, shapes)
