"""Puts systems into planned decks: like boxes opposite each other, weapons forward and engines astern."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from random import Random

from rules.slag.arrange.decks import Decks
from rules.slag.arrange.manifest import Manifest, is_engine, kind_of, may_be_inner, must_be_inner
from rules.slag.arrange.yardstick import is_aimed
from rules.slag.geometry import bounds, edge_neighbours
from rules.slag.model import Cell
from rules.slag.ship import Part

# From where to where a system may stand, with the nose at 0 and the stern at 1.
STATIONS = {"SS": (-0.1, 0), "SR": (0.1, 0.5), "B": (0.1, 0.5), "F": (0.6, 1), "AP": (0.5, 1)}
WEAPON_STATION, ANY_STATION = (0, 0.2), (0.2, 1)
ENGINE_STATION = 2.0
# The share of drafts in which the Bridge has first call on the core.
BRIDGE_TO_CORE = 0.8
Seats = dict[Cell, Part]


def place_systems(manifest: Manifest, decks: Decks, random: Random) -> Seats | None:
    """Every box by its new cell, or None if there is no room for the pods."""
    seats = dict(manifest.pinned)
    for group, chain in zip(manifest.groups, decks.chains, strict=True):
        seats.update(zip(chain, group.loose, strict=True))
    free = [cell for cell in sorted(decks.layers) if cell not in seats]
    inner = [cell for cell in free if decks.layers[cell] != "external"]
    outer = [cell for cell in free if decks.layers[cell] == "external"]
    stern = stern_row(decks.layers)
    aft = sum(row >= stern for row, _ in inner)
    sheltered = _sheltered(manifest, len(inner), aft, random)
    exposed = [part for part in manifest.loose if part.cell not in sheltered]
    seats.update(_seat([part for part in manifest.loose if part.cell in sheltered], inner, decks.axis, random))
    seats.update(_seat(exposed, outer, decks.axis, random))
    if random.random() < BRIDGE_TO_CORE:
        _bridge_to_core(seats, inner, decks)
    spots = _pod_spots(manifest, decks, seats)
    if len(spots) < len(manifest.pods):
        return None
    return seats | manifest.pinned_pods | dict(zip(spots, manifest.pods, strict=False))


def _bridge_to_core(seats: Seats, inner: Sequence[Cell], decks: Decks) -> None:
    bridge = next((cell for cell in inner if seats[cell].code == "B"), None)
    core = next((cell for cell in inner if decks.layers[cell] == "core" and not is_engine(seats[cell])), None)
    if bridge and core and decks.layers[bridge] != "core":
        seats[bridge], seats[core] = seats[core], seats[bridge]


def stern_row(cells: Collection[Cell]) -> int:
    """The first of the rows that count as astern: the last two, or three on a long ship."""
    top, _, bottom, _ = bounds(cells)
    return bottom - (2 if bottom - top >= 9 else 1)


def _sheltered(manifest: Manifest, room: int, room_aft: int, random: Random) -> set[Cell]:
    """Chooses the boxes for the inner layers, and names them by their old cells."""
    engines_first = random.random() < 0.6
    # Hulls that are packed together fall to one blast.
    hulls_apart = random.random() < 0.4
    liking = {part.code: random.random() for part in manifest.loose}
    seen: dict[str, int] = {}
    engines = 0
    ranked = []
    for part in filter(may_be_inner, manifest.loose):
        earlier = seen[part.code] = seen.get(part.code, -1) + 1
        rank = manifest.importance(part) + 0.5 * liking[part.code]
        if must_be_inner(part):
            rank = 9
        elif part.code == "H" and not earlier:
            rank = 5
        elif part.code == "B" and not earlier:
            rank = 3 + liking["B"]
        elif part.code == "H" and hulls_apart:
            rank -= 1
        elif is_engine(part):
            engines += 1
            rank = 3.5 if engines_first and engines <= room_aft else -1
        ranked.append((rank, part))
    return {part.cell for _, part in sorted(ranked, key=lambda item: -item[0])[:room]}


def _seat(parts: Sequence[Part], cells: Sequence[Cell], axis: int, random: Random) -> Iterator[tuple[Cell, Part]]:
    free = set(cells)
    ports = [(row, col) for row, col in cells if col < axis and (row, 2 * axis - col) in free]
    lone = [(row, col) for row, col in cells if col == axis or (row, 2 * axis - col) not in free]
    pairs: list[list[Part]] = []
    singles: list[Part] = []
    for _, alike in groupby(parts, key=lambda part: kind_of(part.box)):
        boxes = list(alike)
        singles += boxes[: len(boxes) % 2]
        pairs += [boxes[start : start + 2] for start in range(len(boxes) % 2, len(boxes), 2)]
    # Engines are the last to be split up, or to be set opposite something else.
    pairs.sort(key=lambda pair: (not is_engine(pair[0]), random.random()))
    while len(pairs) > len(ports):
        singles += pairs.pop()
    singles.sort(key=lambda part: (not is_engine(part), part.code not in STATIONS, is_aimed(part), part.system.kind))
    while len(pairs) < len(ports):
        pairs.append([singles.pop(), singles.pop()])

    def station(part: Part) -> float:
        usual = WEAPON_STATION if is_aimed(part) else ANY_STATION
        return ENGINE_STATION if is_engine(part) else random.uniform(*STATIONS.get(part.code, usual))

    yield from zip(lone, sorted(singles, key=station), strict=True)
    pairs.sort(key=lambda pair: (min if any(map(is_aimed, pair)) else max)(map(station, pair)))
    for (row, col), (port, starboard) in zip(ports, pairs, strict=True):
        yield (row, col), port
        yield (row, 2 * axis - col), starboard


def _pod_spots(manifest: Manifest, decks: Decks, seats: Seats) -> list[Cell]:
    """Cells beside the hull, best first: on the flanks toward the stern, in pairs, clear of the exhausts."""
    if not manifest.pods:
        return []
    top, _, bottom, _ = bounds(decks.layers)
    hull = [cell for cell, layer in decks.layers.items() if layer == "external"]
    spots = {near for cell in hull for near in edge_neighbours(cell)} - seats.keys() - manifest.pinned_pods.keys()

    def rank(cell: Cell) -> tuple[float, ...]:
        row, col = cell
        exhaust = (row - 1, col) in seats and is_engine(seats[row - 1, col])
        flank = (row, col - 1) in seats or (row, col + 1) in seats
        return exhaust, not flank, abs(row - (top + 0.7 * (bottom - top))), row, abs(col - decks.axis), col

    return sorted(spots, key=rank)
