"""A ship as shapes, drawn once for the editor, the sheet and the pictures. Each shape's tag is its cell."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from catalog.slag import SYSTEMS
from rules.slag.geometry import bounds
from rules.slag.model import POD, Cell
from rules.slag.ship import Part, Ship
from templates.shapes import Drawing, Line, Placed, Point, Rect, Shape, Text, label_in, outline

# The share of a cell that its box fills.
BOX_SHARE = 0.94
MIDLINE_OVERHANG = 0.35
END_MARK = 12.0


def _fill(part: Part) -> str:
    if part.system.weapon:
        return "weapon"
    if part.system.engine_points is not None:
        return "engine"
    return "defence" if SYSTEMS.get(part.system.acts_like, part.system).kind == "Defences" else "box"


class BoxLook(NamedTuple):
    """All that decides how a box is drawn."""

    label: str
    layer: str
    fill: str
    round: bool
    tech_letter: str


def look_of(ship: Ship, part: Part) -> BoxLook:
    letter = part.level.letter if part.box.tech else ""
    return BoxLook(ship.label_of(part), part.layer, _fill(part), part.code == POD, letter)


def box_shapes(look: BoxLook, cell: Cell, pitch: float) -> list[Shape]:
    """A box in its cell: cell (row, col) has its top left corner at (col, row) × pitch."""
    side, weight = pitch * BOX_SHARE, pitch / 40
    x, y = cell[1] * pitch + (pitch - side) / 2, cell[0] * pitch + (pitch - side) / 2
    shapes: list[Shape] = []
    if look.layer != "external":
        shapes.append(Rect(x, y, side, side, look.layer, "ink", weight, pitch * 0.05, tag=cell))
        inset = pitch * 0.12
        x, y, side = x + inset, y + inset, side - 2 * inset
    face = Rect(x, y, side, side, look.fill, "ink", weight, side * (0.35 if look.round else 0.05), tag=cell)
    shapes += [face, label_in(face, look.label, pitch * 0.31, bold=True)]
    if look.tech_letter:
        shapes.append(Text(x + side * 0.9, y + pitch * 0.2, look.tech_letter, pitch * 0.19, align="right", tag=cell))
    return shapes


def midline_points(ship: Ship, pitch: float) -> list[Point]:
    """From left to right, stepping round the boxes of its row that belong to the front."""
    line = ship.midline
    near = [part.cell for part in ship.parts if part.cell[0] in (line.row - 1, line.row)]
    _, left, _, right = bounds(near or ship.at)
    steps = [(part.cell[1], line.row + ship.in_front(part)) for part in ship.body if part.cell[0] == line.row]
    level = steps[0][1] if steps else line.row
    points = [(left - MIDLINE_OVERHANG, level)]
    for col, row in steps:
        if row != level:
            points += [(col, level), (col, row)]
            level = row
    points.append((right + 1 + MIDLINE_OVERHANG, level))
    return [(x * pitch, y * pitch) for x, y in points]


def ship_shapes(ship: Ship, pitch: float, parts: Sequence[Part] | None = None) -> list[Shape]:
    """The whole ship, or only some of its boxes with the stretch of midline that passes them."""
    shown = ship.parts if parts is None else parts
    boxes = [shape for part in shown for shape in box_shapes(look_of(ship, part), part.cell, pitch)]
    return boxes + ship_lines(ship, pitch, parts)


def ship_lines(ship: Ship, pitch: float, parts: Sequence[Part] | None = None) -> list[Shape]:
    """The heavy line round each spine group, and the midline."""
    shown = ship.parts if parts is None else parts
    shapes: list[Shape] = []
    groups: dict[object, list[tuple[int, int]]] = {}
    for part in shown:
        if part.box.group or part.spine:
            groups.setdefault(part.box.group or part.cell, []).append(part.cell)
    for cells in groups.values():
        shapes += outline(cells, pitch, pitch * 0.085)
    top, left, bottom, right = bounds(part.cell for part in shown)
    if len(ship.body) > 1 and (parts is None or top <= ship.midline.row <= bottom + 1):
        low, high = (left - MIDLINE_OVERHANG) * pitch, (right + 1 + MIDLINE_OVERHANG) * pitch
        points = [(min(max(x, low), high), min(y, (bottom + 1) * pitch)) for x, y in midline_points(ship, pitch)]
        shapes.append(Line(points, "accent", pitch * 0.055, dashed=True, tag="midline"))
    return shapes


def key_to(ship: Ship, parts: Iterable[Part]) -> dict[str, str]:
    key = {}
    for part in parts:
        key[part.system.code] = part.system.name
        if part.system.weapon:
            key["Grey"] = "weapon"
        if part.layer != "external":
            key["Frame"] = "internal (grey) or core (dark)"
        if part.spine:
            key["Spine"] = "s, and a heavy line with its APs"
        if part.box.mount == "array":
            key["Array"] = "D after the damage"
        if part.box.tech:
            key["Tech"] = "a letter in the box's corner"
    return key | {"- - -": "midline"} if len(ship.body) > 1 else key


def display_size(rows: int, cols: int, pitch: float) -> tuple[float, float]:
    return (cols + 2 * MIDLINE_OVERHANG) * pitch + 2, rows * pitch + 2 * END_MARK


def box_display(ship: Ship, pitch: float, parts: Sequence[Part] | None = None) -> Drawing:
    """The boxes between FRONT and REAR marks."""
    shown = ship.parts if parts is None else parts
    top, left, bottom, right = bounds(part.cell for part in shown)
    width, height = display_size(bottom - top + 1, right - left + 1, pitch)
    boxes = Drawing(width, height, ship_shapes(ship, pitch, parts))
    shapes: list[Shape] = [
        Placed((MIDLINE_OVERHANG - left) * pitch + 1, END_MARK - top * pitch, boxes),
        Text(width / 2, 8, "▲ FRONT", 6.5, True, "center", "muted", width),
        Text(width / 2, height - 2, "▼ REAR", 6.5, True, "center", "muted", width),
    ]
    return Drawing(width, height, shapes, key_to(ship, shown))
