"""The systems display: every box, labelled, to cross off."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from catalog.pentagon_war import BOXES, GUN_TYPES
from rules.pentagon_war import options
from rules.pentagon_war.bill import guns_by_type
from rules.pentagon_war.craft import Craft
from templates import layout
from templates.shapes import MM, Drawing, Line, Rect, Shape, Text, label_in

LABEL = 96.0
# Boxes go in fives, so that they can be counted at a glance.
BUNCH, BUNCH_GAP = 5, 3.0
ROOMY_ACROSS, TIGHT_ACROSS = 25, 30
MOST_ROOMY = 320
MOST_PICTURED = 700
PICTURE_BOX = 6 * MM
INKS = {"Weapons": "weapon", "Defences": "defence", "Power": "engine"}


class Run(NamedTuple):
    """Boxes of one kind, each with what is printed in it."""

    name: str
    kind: str
    marks: Sequence[str]


def runs_of(craft: Craft) -> Iterator[Run]:
    for kind, count in craft.counts.items():
        box = BOXES[kind]
        if kind == "gun":
            for gun_type, guns in guns_by_type(craft.design).items():
                yield Run(f"{GUN_TYPES[gun_type]} gun" if gun_type in GUN_TYPES else box.name, kind, [box.code] * guns)
        elif kind == "radar":
            yield Run("Radar track", kind, ["" if rating is None else str(rating) for rating in craft.radar_track])
        else:
            directional = kind == "screen" and craft.has(options.DIRECTIONAL_SCREENS)
            yield Run("Directional screen" if directional else box.name, kind, [box.code] * count)


def _box(x: float, y: float, side: float, kind: str, mark: str) -> list[Shape]:
    square = Rect(x, y, side, side, INKS.get(BOXES[kind].group, "box"))
    rating = mark.isdecimal()
    label = label_in(square, mark, side * (0.55 if rating else 0.44), bold=rating, ink="ink" if rating else "muted")
    return [square, label] if mark else [square]


def systems_display(runs: Sequence[Run], width: float) -> Iterator[Drawing]:
    across = ROOMY_ACROSS if sum(len(run.marks) for run in runs) <= MOST_ROOMY else TIGHT_ACROSS
    side = (width - LABEL - BUNCH_GAP * (across // BUNCH - 1)) / across
    group = ""
    for run in runs:
        if group not in ("", BOXES[run.kind].group):
            yield Drawing(width, 4, [Line(((0, 1), (width, 1)), "faint", 0.4)])
        group = BOXES[run.kind].group
        for start in range(0, len(run.marks), across):
            marks, baseline = run.marks[start : start + across], side / 2 + 2.7
            shapes: list[Shape] = [Text(LABEL - 4, baseline, str(start + len(marks)), 6, align="right", ink="muted")]
            # A long run is named again now and then, so that no page of it goes unnamed.
            if start % (across * 20) == 0:
                shapes.append(Text(0, baseline, run.name, 7.5, max_width=LABEL - 26))
            for index, mark in enumerate(marks):
                shapes += _box(LABEL + index * side + index // BUNCH * BUNCH_GAP, 0, side, run.kind, mark)
            yield Drawing(width, side, shapes)
        yield layout.gap(2)


def outline(craft: Craft) -> Drawing:
    """The boxes packed into a hull with a pointed bow, weapons first and engines last."""
    order = ("Weapons", "Control", "Hull", "Defences", "Power")
    kinds = sorted(craft.counts, key=lambda kind: order.index(BOXES[kind].group))
    each = max(1, math.ceil(craft.counts.total() / MOST_PICTURED))
    boxes = [kind for kind in kinds for _ in range(math.ceil(craft.counts[kind] / each))]
    beam = max(2, round(math.sqrt(len(boxes)) * 0.95))
    shapes: list[Shape] = []
    row, across = 0, 2 - beam % 2
    while boxes:
        line, boxes = boxes[:across], boxes[across:]
        for index, kind in enumerate(line):
            x = (index + (beam - len(line)) / 2) * PICTURE_BOX
            shapes += _box(x, row * PICTURE_BOX, PICTURE_BOX, kind, BOXES[kind].code)
        row, across = row + 1, min(beam, across + 2)
    width, height = beam * PICTURE_BOX, row * PICTURE_BOX
    if each > 1:
        shapes.append(Text(width / 2, height + 18, f"Each square is up to {each} boxes.", 14, align="center"))
        height += 24
    return Drawing(width, height, shapes, {BOXES[kind].code: BOXES[kind].name for kind in kinds})
