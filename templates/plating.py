"""A hull drawn round a stack of decks, for the games whose designs have no layout of their own.

Everything here is measured from the keel, which runs down x = 0 with the bow at the top.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from templates import layout
from templates.paper import Frame
from templates.shapes import Drawing, Line, Placed, Point, Shape

EDGE = 1.7
WAIST = 9.0
MOST_NOZZLES = 9


class Deck(NamedTuple):
    top: float
    bottom: float
    half_width: float


def mirrored(starboard: Sequence[Point]) -> list[Point]:
    return [*starboard, *((-x, y) for x, y in reversed(starboard))]


def plate(points: Sequence[Point], fill: str = "hull", weight: float = EDGE) -> Line:
    return Line(points, "ink", weight, fill=fill)


def disc(x: float, y: float, radius: float, start: int = 0, end: int = 360, step: int = 10) -> list[Point]:
    angles = map(math.radians, range(start, end + 1, step))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _faired(decks: Sequence[Deck]) -> list[Deck]:
    """A narrow deck between wider ones makes a shallow waist, not a notch."""
    widths = [deck.half_width for deck in decks]
    return [
        deck._replace(half_width=max(deck.half_width, min(max(widths[: at + 1]), max(widths[at:])) - WAIST))
        for at, deck in enumerate(decks)
    ]


def hull(decks: Sequence[Deck], skin: float, nose: float) -> Line:
    """It stands `skin` clear of every deck. Where the width changes, it slopes along the narrower one."""
    first, last = decks[0], decks[-1]
    bow = first.half_width + skin
    side = [(0, first.top - nose), (bow * 0.45, first.top - nose * 0.62), (bow, first.top - skin / 2)]
    for ahead, astern in pairwise(_faired(decks)):
        one, other = ahead.half_width + skin, astern.half_width + skin
        if other > one:
            rake = min((other - one) * 0.8, (ahead.bottom - ahead.top) * 0.6)
            side += [(one, astern.top - skin / 2 - rake), (other, astern.top - skin / 2)]
        elif other < one:
            rake = min((one - other) * 0.45, (astern.bottom - astern.top) * 0.35)
            side += [(one, ahead.bottom + skin / 2), (other, ahead.bottom + skin / 2 + rake)]
    stern = last.half_width + skin
    return plate(mirrored([*side, (stern, last.bottom + skin / 2), (stern - skin / 2, last.bottom + skin)]))


def nozzles(count: int, last: Deck, skin: float) -> list[Line]:
    """A row of them across the stern."""
    count = min(count, MOST_NOZZLES)
    pitch = min(34, 2 * last.half_width / max(1, count))
    top, bottom = last.bottom, last.bottom + skin + pitch * 0.62
    bell = ((-0.24, top), (0.24, top), (0.44, bottom), (-0.44, bottom))
    return [plate([((index - (count - 1) / 2 + x) * pitch, y) for x, y in bell], "nozzle", 1) for index in range(count)]


def assembled(plates: Sequence[Line], fittings: Iterable[Shape] = ()) -> Drawing:
    """The plates with their fittings on top, in a frame that just holds the plates."""
    xs, ys = zip(*(point for part in plates for point in part.points), strict=True)
    half, top = max(map(abs, xs)) + EDGE, min(ys) - EDGE
    return Drawing(2 * half, max(ys) + EDGE - top, [Placed(half, -top, Drawing(0, 0, [*plates, *fittings]))])


def silhouette(plates: Sequence[Line], ink: str) -> Drawing:
    return assembled([part._replace(stroke=ink, fill=ink) for part in plates])


def filling(ship: Drawing, frame: Frame, least: float, largest: float = 2) -> Drawing:
    """As large as the frame allows, in its middle. A frame of no height gets `least`."""
    height = max(frame.height, least)
    return layout.centred(layout.shrunk(ship, frame.width, height, largest), frame.width, height)
