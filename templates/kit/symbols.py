"""The little pictures on counters. Each is drawn in a square of 100, with its bow up."""

from collections.abc import Callable
from math import cos, pi, sin

from rules.tabletop import StoreKind, TerrainKind
from templates.shapes import Drawing, Line, Point, Rect, Shape

SPAN = 100.0
WEIGHT = 3.0


def _disc(x: float, y: float, radius: float, fill: str | None, weight: float = WEIGHT, dashed: bool = False) -> Rect:
    return Rect(x - radius, y - radius, 2 * radius, 2 * radius, fill, "ink", weight, radius, dashed)


def _polygon(points: list[Point], fill: str) -> Line:
    return Line(points, "ink", WEIGHT, fill=fill)


def _mirrored(right: list[Point], fill: str) -> Line:
    """From the starboard half, whose x counts from the keel."""
    return _polygon([(50 + x, y) for x, y in right] + [(50 - x, y) for x, y in reversed(right)], fill)


def _round(x: float, y: float, radius: float, turn: float) -> Point:
    return x + radius * sin(2 * pi * turn), y - radius * cos(2 * pi * turn)


def _spokes(count: int, radius: float) -> list[Shape]:
    return [Line(((50, 50), _round(50, 50, radius, spoke / count)), weight=2 * WEIGHT) for spoke in range(count)]


def _rock(x: float, y: float, radius: float) -> Line:
    reaches = (1, 0.8, 1.05, 0.9, 0.7, 1, 0.85)
    return _polygon([_round(x, y, radius * it, (at + x) / len(reaches)) for at, it in enumerate(reaches)], "shade")


def _chord(y: float, radius: float, weight: float) -> Line:
    half = (radius**2 - (y - 50) ** 2) ** 0.5
    return Line(((50 - half, y), (50 + half, y)), "muted", weight)


_STORES: dict[StoreKind, Callable[[str], list[Shape]]] = {
    "missile": lambda ink: [_mirrored([(0, 2), (8, 22), (8, 68), (22, 88), (22, 98), (6, 90)], ink)],
    "torpedo": lambda ink: [
        _mirrored([(5, 2), (13, 9), (17, 24), (17, 64), (9, 78), (22, 86), (22, 98), (5, 93)], ink),
        Line(((33, 28), (67, 28)), weight=WEIGHT),
    ],
    "mine": lambda ink: [*_spokes(8, 44), _disc(50, 50, 29, ink)],
    "drone": lambda ink: [
        *(Line([_round(50, 62, reach, step / 48) for step in range(-6, 7)], weight=WEIGHT) for reach in (42, 56)),
        _mirrored([(0, 36), (30, 66), (0, 96)], ink),
    ],
    "decoy": lambda ink: [
        _disc(50, 50, 46, None, dashed=True),
        _mirrored([(0, 18), (24, 74), (0, 62)], ink),
    ],
    "lifepod": lambda ink: [_mirrored([(10, 14), (34, 72), (28, 84), (0, 90)], ink), _disc(50, 54, 10, "paper")],
}
_TERRAIN: dict[TerrainKind, list[Shape]] = {
    "planet": [
        _disc(50, 50, 48, None, 1.5, dashed=True),
        _disc(50, 50, 39, "defence"),
        Line([(30, 28), (50, 20), (56, 34), (46, 44), (48, 58), (36, 54), (24, 42)], "muted", 1.5, fill="internal"),
        Line([(60, 52), (76, 46), (80, 58), (66, 78), (58, 68)], "muted", 1.5, fill="internal"),
    ],
    "moon": [
        _disc(50, 50, 36, "band"),
        *(_disc(x, y, radius, "shade", 1.5) for x, y, radius in ((38, 38, 9), (64, 52, 7), (45, 67, 5))),
    ],
    "asteroids": [_rock(*it) for it in ((30, 28, 22), (75, 40, 16), (46, 74, 20), (83, 80, 9), (11, 66, 8))],
    "gas-giant": [
        _disc(50, 50, 48, "band"),
        *(_chord(y, 44, weight) for y, weight in ((22, 3), (36, 7), (52, 3), (66, 7), (80, 3))),
    ],
    "alien-base": [
        *_spokes(3, 38),
        *(_disc(*_round(50, 50, 38, arm / 3), 10, "shade") for arm in range(3)),
        _polygon([_round(50, 50, 24, corner / 6) for corner in range(6)], "shade"),
        _disc(50, 50, 7, "ink"),
    ],
}


def store_symbol(kind: StoreKind, ink: str) -> Drawing:
    return Drawing(SPAN, SPAN, _STORES[kind](ink))


def terrain_symbol(kind: TerrainKind) -> Drawing:
    return Drawing(SPAN, SPAN, _TERRAIN[kind])


def plain_ship(ink: str) -> Drawing:
    """Stands for any ship, and gives nothing away."""
    return Drawing(SPAN, SPAN, [_mirrored([(0, 2), (38, 96), (0, 76)], ink)])


def hourglass() -> Drawing:
    glass = _mirrored([(28, 8), (28, 20), (4, 50), (28, 80), (28, 92)], "band")
    return Drawing(SPAN, SPAN, [glass, _mirrored([(0, 68), (22, 86), (22, 92)], "muted")])


def side_pattern(side: int, ink: str, width: float, height: float) -> Drawing:
    """A strip for a counter's flank. Each side's pattern tells it from the others without colour."""
    half, step = width / 2, height / 7
    tops = [index * step for index in range(7)]
    slant = (0, step / 2), (width, 0), (width, step / 2), (0, step)
    checks = round(height / half)
    patterns: list[list[Shape]] = [
        [Rect(half / 2, half, half, height - width, ink, None, 0, half / 2)],
        [Line([(x, top + y) for x, y in slant], None, fill=ink) for top in tops],
        [
            Rect(half * 0.2, top + step / 2 - half * 0.8, half * 1.6, half * 1.6, ink, None, 0, half * 0.8)
            for top in tops
        ],
        [Rect(index % 2 * half, index * height / checks, half, height / checks, ink, None) for index in range(checks)],
    ]
    return Drawing(width, height, patterns[side - 1])
