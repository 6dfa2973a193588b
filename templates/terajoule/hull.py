"""A craft's outline, made from what it is built of. Lengths are in squares, from the middle of its first row's top."""

from collections import Counter
from collections.abc import Sequence
from math import cos, pi, sin, sqrt
from typing import NamedTuple

from rules.terajoule.craft import Craft
from rules.terajoule.squares import MUNITION, SIDE, Square, grids_of
from templates.shapes import Point
from templates.terajoule import fittings
from templates.terajoule.fittings import Part, Role, Side, both_sides, whole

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

    def stretched(self, *, ends: float = 1, wings: float = 1, beam: float = 1) -> "Hull":
        """With a longer bow and stern, or wider fittings. A narrower `beam` leaves no room for the squares."""
        half, stern = self.across / 2 + SKIN, self.rows + SKIN

        def moved(x: float, y: float) -> Point:
            inner, along = max(-half, min(half, x)), max(-SKIN, min(stern, y))
            return inner * beam + (x - inner) * wings, along + (y - along) * ends

        return self._replace(parts=[Part([moved(x, y) for x, y in points], role) for points, role in self.parts])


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


class _Bow(NamedTuple):
    """Right halves, from the centre line, with widths as shares of the hull's: the edge, and a deck laid on it."""

    edge: Sequence[Point]
    deck: Sequence[Point]
    deck_role: Role = "deck"


_NEEDLE = _Bow(
    [(0, -3.7), (0.17, -2.5), (0.24, -1.3), (0.8, -0.5), (1, 0)],
    [(0, -2.7), (0.11, -1.9), (0.11, -1.2), (0, -0.8)],
    "plate",
)
_SPEAR = _Bow(
    [(0, -2.9), (0.16, -2.9), (0.5, -1.3), (0.8, -0.8), (1, 0)], [(0, -2.2), (0.17, -2.2), (0.5, -0.6), (0.62, -0.2)]
)
_BATTERY = _Bow([(0, -1.5), (0.56, -1.5), (0.68, -0.7), (0.9, -0.6), (1, 0)], [(0, -1), (0.5, -1), (0.6, -0.2)])
_TRIDENT = _Bow(
    [(0, -3.6), (0.2, -2.3), (0.24, -1), (0.46, -1), (0.5, -2.6), (0.62, -2.6), (0.74, -1), (1, 0)],
    [(0, -2.8), (0.12, -2), (0.14, -0.6), (0.66, -0.6), (0.76, -0.2)],
)
_RAM = _Bow(
    [(0, -2.9), (0.78, -1.7), (1, -0.7)], [(0, -2.55), (0.74, -1.42), (0.9, -0.7), (0.7, -0.95), (0, -1.95)], "plate"
)
_DOME = _Bow(_curve(1, 3, 1), [*_curve(0.72, 2.3, 1)[:-1]])


def _bow(craft: Craft, masses: Counter[str]) -> _Bow:
    """The heaviest part of the payload decides its shape. A railgun's munitions count as part of it."""
    beams = sum(weapon.mass for weapon in craft.weapons if not weapon.system.throws)
    rails = sum(weapon.mass for weapon in craft.weapons if weapon.system.throws)
    claims = [
        (masses["mission-pod"] * 2 + 1, _NEEDLE),
        (beams, _SPEAR),
        (rails and rails + masses[MUNITION], _BATTERY),
        (masses[MUNITION], _TRIDENT),
        (masses["armor"], _RAM),
        (masses["point-defense"] + masses["ecm"], _DOME),
    ]
    return max(claims, key=lambda claim: claim[0])[1]


def _flare(craft: Craft) -> float:
    """What antimatter adds to the length of the nozzles."""
    return min(0.6, 0.25 * sqrt(craft.antimatter_steps))


def _ship(craft: Craft, side: Side, masses: Counter[str]) -> list[Part]:
    half, stern, bow = side.half, side.rows + SKIN, _bow(craft, masses)
    prow, deck = ([(x * half, y - SKIN) for x, y in points] for points in (bow.edge, bow.deck))
    top, bottom = side.span("capacitor")[0], side.span("generator")[1]
    swell = min(0.4, (masses["capacitor"] + masses["generator"]) / 70)
    waist = [(half, top - swell), (half + swell, top), (half + swell, bottom), (half, bottom + swell)]
    body = [*prow, *(waist if swell < top < bottom < side.rows - swell else ()), (half, stern)]
    body += [(half * 0.72, stern + 0.5), (0, stern + 0.5)]
    fin = [(half, stern - 1), (half + 0.75, stern + 0.1), (half + 0.75, stern + 1.2), (half * 0.8, stern + 0.1)]
    return [
        *fittings.aerials(craft, side),
        *fittings.turrets(craft, prow, side),
        *fittings.nozzles(half * 0.72, stern + 0.5, min(6, craft.frame.acceleration), 0.8 + _flare(craft)),
        # A quick ship has tail fins.
        *(both_sides(fin, "deck") if craft.acceleration > 3 else ()),
        *fittings.flanks(craft, side),
        Part(whole(body), "hull"),
        Part(whole(deck), bow.deck_role),
        *fittings.guns(craft, prow, side),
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
        *fittings.aerials(craft, side),
        *fittings.turrets(craft, prow, side),
        *fittings.nozzles(half * 0.75, stern + 0.25, min(4, craft.frame.burn_fuel), 0.5 + _flare(craft)),
        *(part for fin in fins for part in both_sides(fin, "fitting")),
        *fittings.flanks(craft, side),
        Part(whole(body), "hull"),
        *fittings.guns(craft, prow, side),
    ]


def _plain_hull() -> Hull:
    half, stern = SIDE / 2 + SKIN, SIDE + SKIN
    body = [*((x * half, y - SKIN) for x, y in _SPEAR.edge), (half, stern), (half * 0.72, stern + 0.5)]
    return Hull([*fittings.nozzles(half * 0.72, stern + 0.5, 3, 0.8), Part(whole(body), "hull")], SIDE, SIDE)


# For the blank sheet.
PLAIN_HULL = _plain_hull().stretched(ends=0.7)
