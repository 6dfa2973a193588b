"""The arc diagram: the fighter from above, with its lasers where they bear."""

import math
from collections import Counter

from rules.tacship.model import TacshipDesign
from templates.shapes import Drawing, Line, Point, Shape, Text

WIDTH, HEIGHT = 116.0, 128.0
CENTRE = (WIDTH / 2, 73.0)
RADIUS = 54.0
MOST_PYLONS = 8
MOST_NAMED = 3


def lasers_on(design: TacshipDesign, mount: str) -> str:
    """Such as "2 × L2, L1"."""
    powers = sorted(Counter(laser.power for laser in design.lasers if laser.mount == mount).items(), reverse=True)
    names = [f"{count} × L{power}" if count > 1 else f"L{power}" for power, count in powers]
    return ", ".join(names[:MOST_NAMED]) + ("…" if len(names) > MOST_NAMED else "")


def _about_centre(x: float, y: float) -> Point:
    return CENTRE[0] + x, CENTRE[1] + y


def _disc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> list[Point]:
    angles = map(math.radians, range(start, end + 1, 10))
    return [_about_centre(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _airframe(design: TacshipDesign) -> list[Shape]:
    """The wings grow with the hardpoints, and the exhaust with the thrust."""
    pylons = min(design.hardpoints, MOST_PYLONS)
    span, flame = 17 + 5 * -(-pylons // 2), 15 + min(design.thrust, 16) * 0.7
    half = [(0, -25), (4, -15), (6, -4), (span, 7), (span, 13), (6, 11), (4, 15)]
    outline = [*half, *((-x, y) for x, y in reversed(half))]
    shapes: list[Shape] = []
    if design.thrust:
        shapes.append(Line([_about_centre(*point) for point in ((-3, 15), (0, flame), (3, 15))], "muted", fill="shade"))
    shapes.append(Line([_about_centre(*point) for point in outline], weight=0.9, fill="box"))
    for index in range(pylons):
        x = (11 + index // 2 * 5) * (1 if index % 2 else -1)
        shapes.append(Line([_about_centre(x, 5), _about_centre(x, 15)], weight=1.8))
    return [*shapes, *(Line(_disc(0, -10 + 7 * seat, 2.2), fill="core") for seat in range(design.crew))]


def arc_diagram(design: TacshipDesign) -> Drawing:
    shapes: list[Shape] = []
    for mount, name, start, y in (("fore-turret", "FORE", 180, -39), ("aft-turret", "AFT", 0, 35)):
        lasers = lasers_on(design, mount)
        shapes.append(Line(_disc(0, 0, RADIUS, start, start + 180), "muted", 0.5, fill="weapon" if lasers else "band"))
        shapes.append(Text(*_about_centre(0, y), f"{name} ARC", 6, False, "center", "muted"))
        if lasers:
            shapes.append(Text(*_about_centre(0, y + 10), lasers, 9, True, "center", max_width=56))
    fixed = lasers_on(design, "fixed")
    if fixed:
        tip = [_about_centre(x, y - RADIUS) for x, y in ((-4, 1), (0, -7), (4, 1))]
        shapes += [Line(tip, fill="ink"), Text(CENTRE[0], 9, f"Fixed {fixed}", 9, True, "center", max_width=WIDTH)]
    return Drawing(WIDTH, HEIGHT, [*shapes, *_airframe(design)])
