"""The systems display: every box to cross off, in named compartments, inside a hull that follows from them."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from catalog.pentagon_war import BOXES, GUN_TYPES
from rules.pentagon_war import options
from rules.pentagon_war.bill import guns_by_type
from rules.pentagon_war.craft import Craft
from templates import forms, layout, plating
from templates.paper import Frame
from templates.plating import Deck
from templates.shapes import MM, Drawing, Line, Rect, Shape, Text, label_in

BOX = 20.0
# Only a craft of more than MOST_ROOMY boxes may have them this small, so that they all stay on one page.
CROWDED_BOX, MOST_ROOMY = 4.85 * MM, 320
NAME_SIZE, NAME_HEIGHT = 8.6, 10.5
GAP, SKIN = 7.0, 9.0
# Roughly how wide a letter of a name is. Thumbnails are drawn without loading a font.
LETTER = 0.46 * NAME_SIZE
MOST_PICTURED = 700
# The plan is chosen for this room, so that a craft has one outline everywhere but on a packed page.
PAGE = Frame(520, 590)
INKS = {"Weapons": "weapon", "Defences": "defence", "Power": "engine"}
# From bow to stern, and from port to starboard. A kind that is named twice is split between the two sides.
DECKS = (
    ("ramming-weight", "gun"),
    ("proton-cannon", "laser", "electron-cannon"),
    ("radar", "main-control", "aux-control", "screen"),
    ("armor", "forward-hull", "armor"),
    ("missile", "point-defense", "cargo", "repair", "drone"),
    ("fuel-tank", "capacitor", "fuel-tank"),
    ("magnetic-beam", "aft-hull"),
    ("engine",),
)
# How much of the beam each deck may take, so that the hull narrows toward its bow.
TAPER = (0.2, 0.4, 0.58, 0.78, 0.92, 1, 0.9, 0.5)
# The widths, in boxes, that a hull is tried at.
BEAMS = (4, 6, 8, 10, 12, 14, 16, 18, 21, 24, 27, 30, 33, 35, 37)


class Run(NamedTuple):
    """Boxes of one kind, each with what is printed in it. `first` counts those that stand in another compartment."""

    name: str
    kind: str
    marks: Sequence[str]
    first: int = 0
    gun_type: str = "gun"

    @property
    def tag(self) -> str:
        return self.gun_type if self.kind == "gun" else self.kind


def _countdown(count: int) -> list[str]:
    """Crossed off in order, the next box says how many are left."""
    return [str(left) for left in range(count, 0, -1)]


def runs_of(craft: Craft) -> Iterator[Run]:
    for kind, count in craft.counts.items():
        box = BOXES[kind]
        if kind == "gun":
            for gun_type, guns in guns_by_type(craft.design).items():
                name = f"{GUN_TYPES[gun_type]} gun" if gun_type in GUN_TYPES else box.name
                yield Run(name, kind, _countdown(guns), gun_type=gun_type)
        elif kind == "radar":
            yield Run("Radar track", kind, ["" if rating is None else str(rating) for rating in craft.radar_track])
        else:
            directional = kind == "screen" and craft.has(options.DIRECTIONAL_SCREENS)
            yield Run("Directional screen" if directional else box.name, kind, _countdown(count))


def _compartments(kinds: Sequence[str], runs: Sequence[Run]) -> list[Run]:
    found = []
    for place, kind in enumerate(kinds):
        for run in (run for run in runs if run.kind == kind):
            half = -(-len(run.marks) // 2)
            if kinds.count(kind) == 1:
                found.append(run)
            elif place == kinds.index(kind):
                found.append(run._replace(marks=run.marks[:half]))
            else:
                found.append(run._replace(marks=run.marks[half:], first=half))
    return [run for run in found if run.marks]


def _width(run: Run, rows: int) -> float:
    return max(math.ceil(len(run.marks) / rows) * BOX, len(run.name) * LETTER)


def _level_width(level: Sequence[Run], rows: int) -> float:
    return sum(_width(run, rows) + GAP for run in level) - GAP


def _rows_within(level: Sequence[Run], beam: float) -> int:
    """The fewest rows that bring a deck within the beam, or as near to it as its names allow."""
    longest = max(len(run.marks) for run in level)
    room = max(beam * BOX, _level_width(level, longest))
    return 1 + bisect_left(range(1, longest + 1), True, key=lambda rows: _level_width(level, rows) <= room)


def _boxes(run: Run, middle: float, top: float, rows: int) -> Iterator[Shape]:
    across, rated = math.ceil(len(run.marks) / rows), run.kind == "radar"
    fill, tag = INKS.get(BOXES[run.kind].group, "box"), run.tag
    yield Text(middle, top + NAME_HEIGHT - 2.6, run.name, NAME_SIZE, True, "center", max_width=_width(run, rows) + 3)
    for index, mark in enumerate(run.marks):
        row, column = divmod(index, across)
        x = middle + (column - min(across, len(run.marks) - row * across) / 2) * BOX
        box = Rect(x, top + NAME_HEIGHT + row * BOX, BOX, BOX, fill, weight=0.7, tag=f"{tag}/{run.first + index + 1}")
        yield box
        if mark:
            yield label_in(box, mark, 11 if rated else NAME_SIZE, bold=rated, ink="ink" if rated else "muted")


class Plan:
    """Where the compartments go, in a hull about `beam` boxes wide."""

    def __init__(self, levels: Sequence[Sequence[Run]], beam: int) -> None:
        self._levels = [level for level in levels if level]
        self._rows = [_rows_within(level, beam * share) for level, share in zip(levels, TAPER, strict=True) if level]
        self._decks: list[Deck] = []
        top = 0.0
        for level, rows in zip(self._levels, self._rows, strict=True):
            used = max(math.ceil(len(run.marks) / math.ceil(len(run.marks) / rows)) for run in level)
            self._decks.append(Deck(top, top + NAME_HEIGHT + used * BOX, _level_width(level, rows) / 2))
            top = self._decks[-1].bottom + 3
        decks = self._decks or [Deck(0, BOX, BOX / 2)]
        engines = sum(len(run.marks) for level in levels for run in level if run.kind == "engine")
        # A base has a blunt bow.
        nose = min(56, 20 + decks[0].half_width * 0.7) if engines else SKIN * 2
        self.plates: list[Line] = [*plating.nozzles(engines, decks[-1], SKIN), plating.hull(decks, SKIN, nose)]

    def scale_in(self, frame: Frame) -> float:
        outline = plating.assembled(self.plates)
        return min(frame.width / outline.width, frame.height / outline.height)

    def drawing(self) -> Drawing:
        shapes: list[Shape] = []
        for level, rows, deck in zip(self._levels, self._rows, self._decks, strict=True):
            left = -deck.half_width
            for run in level:
                shapes += _boxes(run, left + _width(run, rows) / 2, deck.top, rows)
                left += _width(run, rows) + GAP
        return plating.assembled(self.plates, shapes)


def best_plan(runs: Sequence[Run], room: Frame = PAGE) -> Plan:
    levels = [_compartments(kinds, runs) for kinds in DECKS]
    return max((Plan(levels, beam) for beam in BEAMS), key=lambda plan: plan.scale_in(room))


def in_hull(runs: Sequence[Run], room: Frame = PAGE, *, crowded: bool = False) -> Drawing | None:
    """At the smallest size at which its boxes can be crossed off; None for a craft far too large for a page."""
    boxes = sum(len(run.marks) for run in runs)
    if boxes > 2 * MOST_PICTURED:
        return None
    ship = best_plan(runs, room).drawing()
    side = CROWDED_BOX if crowded and boxes > MOST_ROOMY else forms.TICK
    return layout.shrunk(ship, ship.width, ship.height, side / BOX)


def in_rows(runs: Sequence[Run], width: float) -> Iterator[Drawing]:
    """For a craft that no page can hold."""
    for run in runs:
        first, *rest = forms.tick_boxes(run.name, run.marks, width, run.tag, label_width=66)
        # A run that passes on to another page is named there again.
        name = layout.stack(layout.paragraph(run.name, width, bold=True))
        yield from (first, *(Drawing(row.width, row.height, row.shapes, header=name) for row in rest), layout.gap(3))


def sketch(craft: Craft) -> tuple[Plan, int]:
    """The plan for a picture, and how many boxes each of its squares stands for."""
    each = max(1, math.ceil(craft.counts.total() / MOST_PICTURED))
    return best_plan([run._replace(marks=run.marks[::each]) for run in runs_of(craft)]), each


def picture(craft: Craft) -> Drawing:
    plan, each = sketch(craft)
    ship = plan.drawing()
    caption = Text(ship.width / 2, 18, f"Each square is up to {each} boxes.", 14, align="center")
    return layout.stack([ship, Drawing(ship.width, 24, [caption])]) if each > 1 else ship
