"""A guided weapon from the side, and a ship as a stack of its components by volume."""

import math

from catalog.junction.ships import SECTIONS
from rules.junction.ship.ship import Ship
from rules.junction.weapon.guided import Guided
from rules.wording import number
from templates.shapes import Drawing, Line, Rect, Shape, Text, label_in

WEAPON_WIDTH, WEAPON_HEIGHT = 190.0, 92.0
NOSE, BAY, TAIL = 38.0, 104.0, 172.0
SHIP_WIDTH = 170.0


def weapon_picture(weapon: Guided) -> Drawing:
    """Guidance in the nose, then the payload, then the motor."""
    half, axis = (20.0 if weapon.size.id == "heavy" else 12.0), WEAPON_HEIGHT / 2
    ogive = [(NOSE - 34 * step / 8, half * math.sqrt(1 - (step / 8) ** 1.6)) for step in range(9)]
    nose = [*((x, axis - y) for x, y in ogive), *((x, axis + y) for x, y in reversed(ogive))]
    bell = [
        (TAIL, axis - half * 0.4),
        (TAIL + 14, axis - half * 0.85),
        (TAIL + 14, axis + half * 0.85),
        (TAIL, axis + half * 0.4),
    ]
    bay, motor = (
        Rect(NOSE, axis - half, BAY - NOSE, 2 * half, "weapon", weight=1),
        Rect(BAY, axis - half, TAIL - BAY, 2 * half, "engine", weight=1),
    )
    shapes: list[Shape] = [Line(nose, weight=1, fill="defence"), Line(bell, weight=1, fill="internal"), bay, motor]
    shapes.append(label_in(motor, f"Δv {weapon.propulsion.delta_v}", 10, bold=True))
    places = weapon.rack_room or weapon.rounds
    for index in range(places):
        pitch, across = (2 * half - 4) / 2, (bay.width - 6) / (places // 2)
        filled = index < (weapon.rounds or weapon.loaded)
        x, y = NOSE + 4.5 + index // 2 * across, axis - half + 2 + (index % 2 + 0.2) * pitch
        shapes.append(Rect(x, y, across - 3, pitch * 0.6, "core" if filled else "box", radius=2, dashed=not filled))
    if not places:
        shapes.append(label_in(bay, weapon.payload.name, 9, bold=True))
    below, above = axis + half, axis - half
    return Drawing(
        WEAPON_WIDTH,
        WEAPON_HEIGHT,
        [
            *shapes,
            Line(((NOSE - 10, above + 3), (NOSE - 10, above - 8)), "muted"),
            Text(2, above - 11, weapon.guidance.name, 9),
            Line(((TAIL - 30, below), (TAIL - 30, below + 8)), "muted"),
            Text(TAIL + 14, below + 18, weapon.propulsion.name, 9, align="right"),
        ],
    )


def ship_picture(ship: Ship) -> Drawing:
    """Bow at the top. Each kind of component is a block that grows with its volume."""
    volumes = {key: float(ship.total("volume", key)) for key in SECTIONS if ship.fitted(key)}
    largest, axis = max(volumes.values(), default=0) or 1, 42.0
    shapes: list[Shape] = [Line(((axis - 9, 14), (axis, 1), (axis + 9, 14)), weight=0.9, fill="box")]
    y = 14.0
    for key, volume in volumes.items():
        section, scale = SECTIONS[key], math.sqrt(volume / largest)
        width, height = 20 + 60 * scale, max(12, 34 * scale)
        block = Rect(axis - width / 2, y, width, height, section.ink, weight=0.9, radius=2)
        shapes += [
            block,
            label_in(block, number(volume), 7.5, bold=True),
            Line(((axis + width / 2 + 2, y + height / 2), (88, y + height / 2)), "faint"),
            Text(91, y + height / 2 + 3, section.name, 8.5, max_width=SHIP_WIDTH - 91),
        ]
        y += height
    shapes.append(Line(((axis - 6, y), (axis - 14, y + 12), (axis + 14, y + 12), (axis + 6, y)), fill="internal"))
    return Drawing(SHIP_WIDTH, y + 16, [*shapes, Text(91, y + 11, "(by volume)" if volumes else "", 7, ink="muted")])
