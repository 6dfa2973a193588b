"""The drawings that a play aid's panels may ask for, by name."""

import math
from collections.abc import Callable

from rules.slag.combat import hexes
from rules.tacship.odds import Hull
from templates import layout, plating, swatches
from templates.shapes import Drawing, Line, Placed, Point, Rect, Shape, Text, label_in
from templates.slag.weapons import arc_diagram

HEX = 20.0
BOX = 22.0
DIRECTIONS = ("N", "NE", "SE", "S", "SW", "NW")


def _centre(sector: hexes.Sector) -> Point:
    x, y = hexes.centre(sector)
    return x * HEX, y * HEX


def _compass(x: float, y: float) -> list[Shape]:
    shapes: list[Shape] = [Line(plating.disc(x, y, HEX / math.sqrt(3), step=60), "faint", 0.5, fill="shade")]
    for name, facing in zip(DIRECTIONS, hexes.FACINGS, strict=True):
        dx, dy = _centre(facing)
        shapes.append(Line(((x, y), (x + dx * 0.65, y + dy * 0.65))))
        shapes.append(Text(x + dx * 1.1, y + dy + 3, name, 8, True, "center"))
    return shapes


def vector() -> Drawing:
    """A craft whose vector is 2 north and 3 north-east."""
    start, north, north_east = hexes.sector_at(0, 4), hexes.FACINGS[0], hexes.FACINGS[1]
    bend = hexes.step(start, north, 2)
    end = hexes.step(bend, north_east, 3)
    shapes: list[Shape] = []
    for sector in (hexes.sector_at(column, row) for column in range(5) for row in range(5 - column % 2)):
        corners = plating.disc(*_centre(sector), HEX / math.sqrt(3), step=60)
        shapes.append(Line(corners, "faint", 0.5, fill="shade" if sector in (start, end) else "paper"))
    shapes += [
        Line([*map(_centre, (start, bend, end))], weight=1, dashed=True),
        Line([*map(_centre, (start, end))], "accent", 1.8),
        Line(plating.disc(*_centre(start), 3), fill="box"),
        Line(plating.disc(*_centre(end), 3), fill="accent"),
        Text(5 * HEX - 10, 0, "2 N + 3 NE", 9, True),
        Text(5 * HEX - 10, 11, "The craft moves so every", 8, ink="muted"),
        Text(5 * HEX - 10, 21, "turn, until it burns.", 8, ink="muted"),
        *_compass(6 * HEX, 3 * HEX),
    ]
    return Drawing(9.4 * HEX, 5 * HEX, [Placed(0.6 * HEX, HEX / 2, Drawing(0, 0, shapes))])


def damage() -> Drawing:
    """A hit of 3 on a track that has two boxes marked already."""
    hull, roll, power, marked = Hull(boxes=9, survivability=2), 5, 3, (6, 5)
    struck = [box for box in range(hull.starting_box(roll), 0, -1) if box not in marked][:power]
    caption = f"A Laser-{power} rolls {roll} on survivability {hull.survivability:+}. It marks the shaded boxes."
    shapes: list[Shape] = [Text(0, BOX + 11, caption, 8, ink="muted")]
    for place, box in enumerate(range(hull.boxes, -1, -1)):
        fill = "danger" if box in struck else "box" if box else "core"
        cell = Rect(place * (BOX + 2), 0, BOX, BOX, fill, radius=2)
        shapes += [cell, label_in(cell, str(box), 11, bold=True, ink="ink" if box else "paper")]
        if box in marked:
            shapes += [Line(((cell.x, y), (cell.x + BOX, BOX - y)), "muted") for y in (0, BOX)]
    return Drawing((hull.boxes + 1) * (BOX + 2) - 2, BOX + 14, shapes)


def layers() -> Drawing:
    marks = {swatches.PLAIN: "External", swatches.GREY_FRAME: "Internal", swatches.BLACK_FRAME: "Core"}
    return layout.stack(swatches.legend(marks | {swatches.DOUBLE_LINE: "Spine group", swatches.DASHES: "Midline"}, 300))


DIAGRAMS: dict[str, Callable[[], Drawing]] = {"arcs": arc_diagram, "layers": layers, "damage": damage, "vector": vector}
