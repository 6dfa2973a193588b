"""Counters laid out for the scissors, and the turn track."""

from collections.abc import Iterable, Sequence
from itertools import islice

from rules import limits
from rules.fleet.roster import Roster
from rules.tabletop import Terrain
from rules.wording import listed
from templates import forms, layout
from templates.kit import counters
from templates.kit.choices import Kit
from templates.kit.counters import Counter
from templates.kit.heads import strip_head
from templates.paper import Frame
from templates.shapes import MM, Drawing, Placed, Rect, Shape, label_in

# Each player may place one feature, and both may want the same.
OF_EACH_TERRAIN = 2
TRACK_ROWS = 2


def _rows(head: Drawing, pieces: Iterable[Counter], kit: Kit, frame: Frame) -> list[Drawing]:
    """Counters touch, so that one cut serves two. No more are drawn than it takes to pass the limit on pages."""
    size = kit.counter_size * MM
    across, scale, waiting = int(frame.width // size), size / counters.SPAN, iter(pieces)
    rows = [head]
    while len(rows) * size < (limits.PDF_PAGES + 1) * frame.height and (row := list(islice(waiting, across))):
        shapes = [Placed(index * size, 0, counter.face, scale) for index, counter in enumerate(row)]
        rows.append(Drawing(frame.width, size, shapes, header=head))
    return [*rows, layout.gap(8)]


def counter_sheet(roster: Roster, kit: Kit, frame: Frame, stores: bool = True) -> list[Drawing]:
    if not roster.vessels:
        return []
    note = f"{roster.fleet.name} · {kit.side_name} side · the arrow is the bow"
    pieces = islice(counters.fleet_counters(roster, kit), None if stores else len(roster.vessels))
    blocks = _rows(strip_head("Counters", note, frame.width), pieces, kit, frame)
    if not stores:
        blocks += forms.small_print("This fleet is too large for its munitions to have counters too.", frame.width)
    elif short := counters.short_of_counters(roster):
        ships = listed(f"#{vessel.number}" for vessel in short)
        text = f"Only the first {counters.MOST_STORES} munitions of {ships} have counters. Use them again."
        blocks += forms.small_print(text, frame.width)
    return blocks


def _turn_track(kit: Kit, frame: Frame) -> Drawing:
    size = kit.counter_size * MM
    across = int(frame.width // size)
    shapes: list[Shape] = []
    for turn in range(TRACK_ROWS * across):
        cell = Rect(turn % across * size, turn // across * size, size, size, "band" if turn % 2 else None, "tab", 0.9)
        shapes += [cell, label_in(cell, str(turn + 1), size * 0.42, bold=True, ink="muted")]
    head = strip_head("Turn track", "Cut it out whole", frame.width)
    return layout.stack([head, Drawing(frame.width, TRACK_ROWS * size, shapes)])


def map_pieces(terrain: Sequence[Terrain], kit: Kit, frame: Frame) -> list[Drawing]:
    features = [counter for counter in map(counters.terrain_counter, terrain) for _ in range(OF_EACH_TERRAIN)]
    head = strip_head("Terrain and turn marker" if terrain else "Turn marker", "", frame.width)
    return [*_rows(head, [*features, counters.turn_marker()], kit, frame), _turn_track(kit, frame)]
