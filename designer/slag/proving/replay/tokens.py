"""Where each ship is drawn. Like ships in a sector stack, and the stacks stand apart so that all can be seen."""

from itertools import combinations
from math import atan2, cos, degrees, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF

from designer.slag.proving.replay.camera import Camera, point_of
from rules.slag.combat.hexes import Facing, Sector
from rules.slag.replay.frames import Marker, Replay

# A token's length in pixels is a share of the sector's, within these bounds.
SHORTEST, LONGEST = 26, 84
# The share of its length that the smallest ship has beside the largest.
SMALLEST_SHARE = 0.62
SHARING = 0.66
# Centres stand at least this many lengths apart.
ELBOW_ROOM = 1.15
NUDGES = 4


class Token(NamedTuple):
    """`angle` is in degrees, clockwise from the top of the map."""

    ships: tuple[str, ...]
    at: QPointF
    angle: float
    length: float


def angle_of(facing: Facing) -> float:
    ahead = point_of(facing)
    return degrees(atan2(ahead.x(), -ahead.y()))


def _stacks(replay: Replay, markers: dict[str, Marker]) -> dict[Sector, list[list[str]]]:
    alike: dict[object, list[str]] = {}
    for ship, marker in markers.items():
        if marker.path:
            actor = replay.cast[ship]
            alike.setdefault((marker.sector, actor.side, actor.design.name, marker.facing, marker.lost), []).append(
                ship
            )
    stacks: dict[Sector, list[list[str]]] = {}
    for ships in alike.values():
        stacks.setdefault(markers[ships[0]].sector, []).append(ships)
    return stacks


def at_rest(replay: Replay, turn: int, camera: Camera) -> list[Token]:
    markers, tokens = replay.frames[turn].markers, []
    most_boxes = max(1, *(len(actor.design.boxes) for actor in replay.cast.values()))
    for sector, stacks in _stacks(replay, markers).items():
        count = len(stacks)
        full = max(SHORTEST, min(LONGEST, camera.pitch * 0.9) * (SHARING if count > 1 else 1))
        # A ring, wide enough for its tokens not to touch.
        radius = ELBOW_ROOM * full / 2 / sin(pi / count) if count > 1 else 0
        for place, ships in enumerate(stacks):
            turned = 2 * pi * place / count
            at = camera.pixel(sector) + QPointF(-cos(turned), sin(turned)) * radius
            bulk = (len(replay.cast[ships[0]].design.boxes) / most_boxes) ** 0.5
            length = full * (SMALLEST_SHARE + (1 - SMALLEST_SHARE) * bulk)
            tokens.append(Token(tuple(ships), at, angle_of(markers[ships[0]].facing), length))
    return _parted(tokens)


def _parted(tokens: list[Token]) -> list[Token]:
    """From far off a token is larger than its sector, so neighbours are nudged apart."""
    places = [complex(token.at.x(), token.at.y()) for token in tokens]
    for one, other in list(combinations(range(len(tokens)), 2)) * NUDGES:
        gap = places[other] - places[one]
        overlap = (tokens[one].length + tokens[other].length) / 2 - abs(gap)
        if overlap > 0:
            nudge = (gap / abs(gap) if gap else 1) * overlap / 2
            places[one] -= nudge
            places[other] += nudge
    return [token._replace(at=QPointF(at.real, at.imag)) for token, at in zip(tokens, places, strict=True)]


def under_way(replay: Replay, turn: int, camera: Camera, share: float) -> list[Token]:
    """Each ship by itself, so far along this turn's path."""
    before = {ship: token for token in at_rest(replay, turn - 1, camera) for ship in token.ships}
    tokens = []
    for end in at_rest(replay, turn, camera):
        for ship in end.ships:
            path = [camera.pixel(sector) for sector in replay.frames[turn].markers[ship].path]
            start = before.get(ship)
            if start is None:
                # It is launched when its carrier stops.
                continue
            points = [start.at, *path[1:-1], end.at]
            leg, along = divmod(share * (len(points) - 1), 1)
            at = points[int(leg)] + (points[min(int(leg) + 1, len(points) - 1)] - points[int(leg)]) * along
            turning = (end.angle - start.angle + 180) % 360 - 180
            length = start.length + (end.length - start.length) * share
            tokens.append(Token((ship,), at, start.angle + turning * share, length))
    return tokens
