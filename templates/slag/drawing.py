"""A ship as shapes, drawn once for the editor, the sheet and the pictures. Each shape's tag is its cell."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from catalog.slag import SYSTEMS
from rules.slag.geometry import bounds
from rules.slag.model import POD, Cell
from rules.slag.ship import Part, Ship
from templates import swatches
from templates.shapes import MM, Drawing, Line, Placed, Point, Rect, Shape, Text, label_in, outline
from templates.slag.names import box_names
from templates.slag.outline import hull_of, hull_shapes

# The share of a cell that its box fills.
BOX_SHARE = 0.94
LAYER_FRAME = 0.09
SMALLEST_NAME = 5.0
# A box should be 9 mm across, and must be 6.
GOOD_PITCH = 9.05 * MM / BOX_SHARE
SMALLEST_PITCH = 6.05 * MM / BOX_SHARE
NAMED_PITCH = 23.0
MIDLINE_OVERHANG = 0.42
HALF_LABEL = 22.0


class BoxLook(NamedTuple):
    """All that decides how a box is drawn."""

    label: str
    layer: str
    fill: str
    round: bool
    tech_letter: str
    name: str = ""


def _fill(part: Part) -> str:
    if part.system.weapon:
        return "weapon"
    if part.system.engine_points is not None:
        return "engine"
    return "defence" if SYSTEMS.get(part.system.acts_like, part.system).kind == "Defences" else "box"


def look_of(ship: Ship, part: Part, name: str = "") -> BoxLook:
    letter = part.level.letter if part.box.tech else ""
    return BoxLook(ship.label_of(part), part.layer, _fill(part), part.code == POD, letter, name)


def box_shapes(look: BoxLook, cell: Cell, pitch: float) -> list[Shape]:
    """A box in its cell: cell (row, col) has its top left corner at (col, row) × pitch."""
    side, weight = pitch * BOX_SHARE, pitch / 52
    x, y = cell[1] * pitch + (pitch - side) / 2, cell[0] * pitch + (pitch - side) / 2
    shapes: list[Shape] = []
    if look.layer != "external":
        shapes.append(Rect(x, y, side, side, look.layer, "ink", weight, pitch * 0.07, tag=cell))
        inset = pitch * LAYER_FRAME
        x, y, side = x + inset, y + inset, side - 2 * inset
    face = Rect(x, y, side, side, look.fill, "ink", weight, side * (0.35 if look.round else 0.075), tag=cell)
    shapes.append(face)
    if look.name:
        middle, room, small = x + side / 2, side * 0.92, min(9, max(SMALLEST_NAME, pitch * 0.16))
        shapes += [
            Text(middle, y + side / 2 + pitch * 0.04, look.label, pitch * 0.32, True, "center", "ink", room, cell),
            Text(
                middle, y + side / 2 + pitch * 0.11 + small * 0.9, look.name, small, False, "center", "ink", room, cell
            ),
        ]
    else:
        shapes.append(label_in(face, look.label, pitch * 0.36, bold=True))
    if look.tech_letter:
        shapes.append(Text(x + side * 0.92, y + pitch * 0.15, look.tech_letter, pitch * 0.16, align="right", tag=cell))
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


def ship_lines(ship: Ship, pitch: float, parts: Sequence[Part] | None = None) -> list[Shape]:
    """The double line round each spine group, and the midline."""
    shown = ship.parts if parts is None else parts
    shapes: list[Shape] = []
    groups: dict[object, list[tuple[int, int]]] = {}
    for part in shown:
        if part.box.group or part.spine:
            groups.setdefault(part.box.group or part.cell, []).append(part.cell)
    for cells in groups.values():
        # A solid line would pass for the frame of a core box.
        edges = outline(cells, pitch, pitch * 0.115)
        shapes += [*edges, *(edge._replace(stroke="paper", weight=pitch * 0.055) for edge in edges)]
    top, left, bottom, right = bounds(part.cell for part in shown)
    if len(ship.body) > 1 and (parts is None or top <= ship.midline.row <= bottom + 1):
        low, high = (left - MIDLINE_OVERHANG) * pitch, (right + 1 + MIDLINE_OVERHANG) * pitch
        points = [(min(max(x, low), high), min(y, (bottom + 1) * pitch)) for x, y in midline_points(ship, pitch)]
        # Dashes alone are lost among the boxes' own edges, so they run on a pale ribbon.
        weight = min(pitch, 36) * 0.06
        shapes.append(Line(points, "paper", weight * 1.8, tag="midline"))
        shapes.append(Line(points, "accent", weight, dashed=True, tag="midline"))
    return shapes


def _boxes(ship: Ship, pitch: float, parts: Sequence[Part]) -> list[Shape]:
    names = box_names(ship) if pitch >= NAMED_PITCH else {}
    looks = {part.cell: look_of(ship, part, names.get(part.cell, "")) for part in parts}
    return [shape for cell, look in looks.items() for shape in box_shapes(look, cell, pitch)]


def key_to(parts: Iterable[Part], pitch: float) -> dict[str, str]:
    """For boxes too small to bear their names."""
    return {part.system.code: part.system.name for part in parts} if pitch < NAMED_PITCH else {}


def layer_marks(ship: Ship) -> dict[str, str]:
    """Those of its marks that a player cannot guess."""
    known = (
        (swatches.GREY_FRAME, "internal", ship.layers["internal"]),
        (swatches.BLACK_FRAME, "core", ship.layers["core"]),
        (swatches.DOUBLE_LINE, "spine weapon, out if any is lost", any(part.spine for part in ship.parts)),
    )
    return {mark: meaning for mark, meaning, used in known if used}


def marks(ship: Ship) -> dict[str, str]:
    """The marks that this ship's drawing uses, and what each means."""
    known = (
        (swatches.SHADED, "weapon", any(part.system.weapon for part in ship.parts)),
        (swatches.CORNER, "a box’s own tech level", any(part.box.tech for part in ship.parts)),
        (swatches.DASHES, "midline; front half above", len(ship.body) > 1),
    )
    return layer_marks(ship) | {mark: meaning for mark, meaning, used in known if used}


def _extent(ship: Ship) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of all that is drawn, in cells."""
    left, top, right, bottom = hull_of(ship).bounds
    _, first, _, last = bounds(ship.at)
    edge = 0.04
    left, right = min(left, first - MIDLINE_OVERHANG), max(right, last + 1 + MIDLINE_OVERHANG)
    return left - edge, top - edge, right + edge, bottom + edge


def cells_across_and_down(ship: Ship) -> tuple[float, float]:
    left, top, right, bottom = _extent(ship)
    return right - left, bottom - top


def _halves(ship: Ship, pitch: float, limit: float) -> list[Shape]:
    """The names of the halves at the midline's end, if there is open space for them short of `limit`."""
    x, y = midline_points(ship, pitch)[-1]
    in_the_way = any(abs((row + 0.5) * pitch - y) < pitch and (col + 1) * pitch > x for row, col in ship.at)
    if in_the_way or x + HALF_LABEL > limit:
        return []
    return [
        Text(x + 2, y - 2.5, "FRONT", 6, True, ink="accent", tracking=0.05),
        Text(x + 2, y + 7, "REAR", 6, True, ink="accent", tracking=0.05),
    ]


def box_display(ship: Ship, pitch: float, room: float = 0) -> Drawing:
    """The boxes in their hull. The halves are named if that fits within a width of `room`."""
    left, top, right, bottom = (side * pitch for side in _extent(ship))
    shapes = [*hull_shapes(hull_of(ship), pitch), *_boxes(ship, pitch, ship.parts), *ship_lines(ship, pitch)]
    if len(ship.body) > 1:
        shapes += _halves(ship, pitch, (left + right + room) / 2)
    whole = Drawing(right - left, bottom - top, shapes)
    return Drawing(whole.width, whole.height, [Placed(-left, -top, whole)], key_to(ship.parts, pitch))


def part_display(ship: Ship, pitch: float, parts: Sequence[Part]) -> Drawing:
    """Some of a ship's boxes, with the stretch of midline that passes them."""
    top, left, bottom, right = bounds(part.cell for part in parts)
    width, height = (right - left + 1 + 2 * MIDLINE_OVERHANG) * pitch, (bottom - top + 1) * pitch
    boxes = Drawing(width, height, [*_boxes(ship, pitch, parts), *ship_lines(ship, pitch, parts)])
    return Drawing(
        width, height, [Placed((MIDLINE_OVERHANG - left) * pitch, -top * pitch, boxes)], key_to(parts, pitch)
    )
