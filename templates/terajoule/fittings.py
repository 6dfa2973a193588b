"""What stands out from a hull: guns, radiators, tanks, racks and nozzles. Each is sized by the system behind it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from math import ceil, sqrt
from typing import Literal, NamedTuple

from rules.terajoule.craft import Craft
from rules.terajoule.squares import MUNITION
from rules.terajoule.weapons import mounts
from templates.shapes import Point

Role = Literal["hull", "deck", "fitting", "plate", "weapon", "radiator", "tank"]
MOST_GUNS = 5


class Part(NamedTuple):
    points: Sequence[Point]
    role: Role


class Side(NamedTuple):
    """A hull's flank: how far out it stands, the rows that each system takes, and the scale of its fittings."""

    half: float
    rows: int
    spans: Mapping[str, tuple[float, float]]
    scale: float

    def span(self, system: str, least: float = 0) -> tuple[float, float]:
        top, bottom = self.spans.get(system, (0, 0))
        length = min(self.rows, max(least, bottom - top))
        top = min(max(0, (top + bottom - length) / 2), self.rows - length)
        return top, top + length


def whole(right: Sequence[Point], x: float = 0) -> list[Point]:
    """An outline from its right half, about a centre line at `x`."""
    return [*((x + out, y) for out, y in right), *((x - out, y) for out, y in reversed(right))]


def both_sides(points: Sequence[Point], role: Role) -> tuple[Part, Part]:
    return Part(points, role), Part([(-x, y) for x, y in points], role)


def _skin(prow: Sequence[Point], x: float) -> float:
    """Where the bow's edge is, this far from the centre line."""
    out = abs(x)
    crossings = (y0 + (y1 - y0) * (out - x0) / (x1 - x0) for (x0, y0), (x1, y1) in pairwise(prow) if x0 <= out < x1)
    return next(crossings, 0)


def guns(craft: Craft, prow: Sequence[Point], side: Side) -> Iterator[Part]:
    """A barrel for a laser, and a pair of rails for a railgun. The largest stand in the middle."""
    largest = sorted((mount.weapon for mount in islice(mounts(craft), MOST_GUNS)), key=lambda gun: -gun.mass)
    spacing = min(2.7, 1.7 * side.half / max(1, len(largest)))
    places = sorted(((index - (len(largest) - 1) / 2) * spacing for index in range(len(largest))), key=abs)
    if len(largest) == 2 and largest[0].mass > largest[1].mass:
        places = [0, spacing]
    for gun, x in zip(largest, places, strict=True):
        bore = min(spacing / 8.5, (0.06 + 0.075 * sqrt(gun.points)) * side.scale)
        reach = (1.7 if gun.system.throws else 0.4) + 0.15 * gun.points
        tip = max(-3.9, -2 - reach, _skin(prow, x) - reach * side.scale)
        if gun.system.throws:
            barrel = [(0, 0.45), (0.7, 0.45), (0.7, 1), (2, 0.88), (2, 0.4), (4, 0.3)]
        else:
            barrel = [(0.7, 1), (0.7, 0.7), (1.4, 0.7), (1.4, 0.42), (2.4, 0.42), (4, 0.28)]
        outline = [(out * bore, along * tip) for out, along in barrel]
        yield Part(whole([*outline, (bore * 4, -0.35)], x), "weapon")


def turrets(craft: Craft, prow: Sequence[Point], side: Side) -> Iterator[Part]:
    """A pair on the shoulders for every four points of point defense."""
    size = 0.26 * side.scale
    for index in range(min(3, ceil(craft.points_of("point-defense") / 4))):
        x = side.half * (0.88 - 0.16 * index)
        y = _skin(prow, x)
        turret = [(0, -2.6), (0.3, -1.2), (1, -0.7), (1, 0.6)]
        yield from both_sides(whole([*((out * size, y + up * size) for out, up in turret), (0, 0.3)], x), "fitting")


def aerials(craft: Craft, side: Side) -> Iterator[Part]:
    """Masts for ECM, which reach forward from the shoulders."""
    if points := craft.points_of("ecm"):
        x, length = side.half, min(3.2, 0.5 + 0.33 * points) * max(0.7, side.scale)
        out = x + (0.3 + 0.15 * length) * side.scale
        yield from both_sides(
            [(x - 0.1, 0.2), (out - 0.14, -0.1), (out - 0.03, -length), (out + 0.06, 0), (x - 0.1, 0.55)], "plate"
        )


def nozzles(half: float, y: float, count: int, length: float) -> Iterator[Part]:
    room = 2 * half / max(1, count)
    mouth = min(0.85, room * 0.42)
    for index in range(count):
        bell = [(mouth * 0.6, y - 0.1), (mouth, y + length)]
        yield Part(whole(bell, (index + 0.5) * room - half), "fitting")


def flanks(craft: Craft, side: Side) -> Iterator[Part]:
    """Each stands beside the rows of its own system."""
    x, scale = side.half, side.scale
    if "radiator" in side.spans:
        top, bottom = side.span("radiator", min(3.4, 0.3 + 0.42 * craft.radiators) * scale)
        reach, vanes = min(1.35, 0.6 + 0.2 * craft.radiators) * scale, max(1, min(8, craft.radiators))
        chord = (bottom - top) / vanes
        for y in (top + index * chord for index in range(vanes)):
            vane = [(x, y - 1), (x + reach, y), (x + reach, y + chord * 0.8), (x, y - 1 + chord * 0.8)]
            yield from both_sides(vane, "radiator")
    if craft.frame.kind == "ship":
        top, bottom = side.span("fuel", 1)
        tanks = ceil((bottom - top) / 2.05)
        yield from _stacked(x, top + 0.1, bottom, tanks, min(1.15, 0.25 + craft.fuel / 60), 0.3, "tank")
    if pods := craft.points_of("mission-pod"):
        yield from _stacked(
            x, *side.span("mission-pod", min(2.4, 0.3 * pods)), min(4, ceil(pods / 3)), 0.8 * scale, 0.05, "fitting"
        )
    if armor := craft.points_of("armor"):
        top, bottom = side.span("armor", min(4.5, 1 + armor / 4))
        yield from _stacked(
            x, top, bottom, min(4, ceil(armor / 5)), min(1.2, 0.27 * sqrt(armor)) * scale, 0.25, "plate"
        )
    if MUNITION in side.spans:
        yield from _racks(craft, side)


def _stacked(x: float, top: float, bottom: float, count: int, out: float, corner: float, role: Role) -> Iterator[Part]:
    length = (bottom - top) / count
    corner = min(corner, length / 3, out * 0.7)
    for start in (top + index * length for index in range(count)):
        end = start + length - 0.06
        edge = [(x + out - corner, start), (x + out, start + corner), (x + out, end - corner), (x + out - corner, end)]
        yield from both_sides([(x, start), *edge, (x, end)], role)


def _racks(craft: Craft, side: Side) -> Iterator[Part]:
    """Munitions on pylons: a few long ones for torpedoes, and many short ones for missiles."""
    top, bottom = side.span(MUNITION, 1.3)
    carried = sum(munition.count for munition in craft.munitions)
    count = max(1, min(ceil(carried / 2), int((bottom - top) / 0.9)))
    length = (bottom - top) / count
    girth = min(0.36, length * 0.17)
    x = side.half + 0.2 + girth * 1.3
    for y in (top + index * length for index in range(count)):
        shape = [(0, 0.04), (0.7, 0.14), (1, 0.3), (1, 0.7), (1.6, 0.94), (0, 0.88)]
        pylon = [
            (side.half, y + length * 0.35),
            (x, y + length * 0.45),
            (x, y + length * 0.6),
            (side.half, y + length * 0.7),
        ]
        yield from both_sides(pylon, "plate")
        yield from both_sides(whole([(out * girth, y + down * length) for out, down in shape], x), "weapon")
