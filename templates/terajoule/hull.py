"""A craft's outline, made from what it is built of. Lengths are in squares, from the middle of its first row's top."""

from collections import Counter
from collections.abc import Sequence
from math import cos, pi, sin, sqrt
from typing import NamedTuple

from rules.terajoule.craft import Craft
from rules.terajoule.squares import MUNITION, SIDE, Square, grids_of
from templates.shapes import Point
from templates.terajoule import fittings
from templates.terajoule.fittings import Part, Side, both_sides, whole

SKIN = 0.2


class Hull(NamedTuple):
    """`parts` are painted in order. `across` and `rows` measure the squares inside it."""

    parts: list[Part]
    across: int
    rows: int

    @property
    def bounds(self) -> tuple[float, float, float]:
        """Half its width, its top and its bottom."""
        xs, ys = zip(*(point for part in self.parts for point in part.points), strict=True)
        return max(xs), min(ys), max(ys)


def hull_of(craft: Craft, squares: Sequence[Square]) -> Hull:
    first = grids_of(squares)[0]
    across = max(square.col for square in first) - min(square.col for square in first) + 1
    rows = first[-1].row - first[0].row + 1
    masses = Counter(square.piece.system for square in squares)
    spans, top = {}, 0.0
    for system, mass in masses.items():
        spans[system] = top, top + rows * mass / len(squares)
        top = spans[system][1]
    side = Side(across / 2 + SKIN, rows, spans, min(1, 0.4 + across * 0.075))
    build = _ship if craft.frame.kind == "ship" else _munition
    return Hull(build(craft, side, masses), across, rows)


def _curve(half: float, length: float, bluntness: float) -> list[Point]:
    """From the tip to the shoulder: round at a bluntness of 1, and sharper above it."""
    turns = (step * pi / 20 for step in range(11))
    return [(half * sin(turn) ** bluntness, -length * cos(turn)) for turn in turns]


def _prow(craft: Craft, half: float, masses: Counter[str]) -> list[Point]:
    """The right half of the bow, from the centre line. The heaviest part of the payload decides its shape."""
    beams = sum(weapon.mass for weapon in craft.weapons if not weapon.system.throws)
    rails = sum(weapon.mass for weapon in craft.weapons if weapon.system.throws)
    # A railgun's munitions are there to feed it.
    shapes = [
        (masses["mission-pod"] * 2 + 1, [(0, -3.4), (0.1, -2.9), (0.2, -1.7), (0.62, -0.9), (1, 0)]),
        (beams, [(0, -2.3), (0.2, -2.3), (0.34, -1.4), (0.7, -0.8), (1, 0)]),
        (rails and rails + masses[MUNITION], [(0, -1.1), (0.62, -1.1), (0.72, -0.5), (0.92, -0.5), (1, 0)]),
        (masses[MUNITION], [(0, -0.7), (0.4, -0.7), (0.52, -2.2), (0.68, -3.1), (0.84, -2.2), (1, -0.3)]),
        (masses["armor"], [(0, -2.2), (0.55, -1.9), (0.92, -1.1), (1, -0.3)]),
        (masses["point-defense"] + masses["ecm"], _curve(1, 2.5, 1)),
    ]
    _, outline = max(shapes, key=lambda shape: shape[0])
    return [(x * half, y - SKIN) for x, y in outline]


def _flare(craft: Craft) -> float:
    """What antimatter adds to the length of the nozzles."""
    return min(0.6, 0.25 * sqrt(craft.antimatter_steps))


def _ship(craft: Craft, side: Side, masses: Counter[str]) -> list[Part]:
    half, stern = side.half, side.rows + SKIN
    prow = _prow(craft, half, masses)
    top, bottom = side.span("capacitor")[0], side.span("generator")[1]
    swell = min(0.6, (masses["capacitor"] + masses["generator"]) / 50)
    waist = [(half, top - swell), (half + swell, top), (half + swell, bottom), (half, bottom + swell)]
    body = [*prow, *(waist if swell < top < bottom < side.rows - swell else ()), (half, stern)]
    body += [(half * 0.8, stern + 0.5), (0, stern + 0.5)]
    return [
        *fittings.guns(craft, prow, side),
        *fittings.aerials(craft, prow, side),
        *fittings.turrets(craft, prow, side),
        *fittings.nozzles(half * 0.8, stern + 0.5, min(6, craft.frame.acceleration), 0.75 + _flare(craft)),
        *fittings.flanks(craft, side),
        Part(whole(body), "hull"),
        *fittings.bridge(prow, side),
    ]


def _munition(craft: Craft, side: Side, masses: Counter[str]) -> list[Part]:
    half, missile = side.half, craft.frame.kind == "missile"
    girth = min(half, 1.6)
    stern = side.rows + SKIN + (0.9 if missile else 0.2)
    warhead = min(3, masses["nuke"])
    if missile:
        prow = [(0, -1.2 * girth - 0.8 - 0.3 * warhead), (half * 0.7, -0.8), (half, 0)]
        fins = [[(half, stern - 1.3), (half + 0.85, stern + 0.35), (half, stern)]]
        fins += [[(half * 0.6, -0.9), (half + 0.45, 0.15), (half, 0.15)]] if warhead else []
    else:
        prow = _curve(half, girth * (0.9 + 0.35 * warhead) + SKIN, 1.5 if warhead else 0.8)
        chord = min(2.6, 0.9 + 0.45 * masses["fuel"])
        fins = [[(half, stern - chord), (half + 0.7, stern - chord * 0.45), (half + 0.7, stern + 0.4), (half, stern)]]
    body = [*prow, (half, stern), (half * 0.75, stern + 0.25), (0, stern + 0.25)]
    return [
        *fittings.guns(craft, prow, side),
        *fittings.aerials(craft, prow, side),
        *fittings.turrets(craft, prow, side),
        *fittings.nozzles(half * 0.75, stern + 0.25, min(4, craft.frame.burn_fuel), 0.5 + _flare(craft)),
        *(part for fin in fins for part in both_sides(fin, "fitting")),
        *fittings.flanks(craft, side),
        Part(whole(body), "hull"),
    ]


def _plain_hull() -> Hull:
    half, stern = SIDE / 2 + SKIN, SIDE + SKIN
    body = [(0, -2.2), (1, -2.2), (1.8, -1.3), (3.6, -0.9), (half, -SKIN), (half, stern), (4, stern + 0.5)]
    return Hull([*fittings.nozzles(4, stern + 0.5, 3, 0.75), Part(whole(body), "hull")], SIDE, SIDE)


# For the blank sheet.
PLAIN_HULL = _plain_hull()
