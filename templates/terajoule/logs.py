"""The log in which a craft is flown, a row for each turn."""

from collections.abc import Sequence

from rules.terajoule import upkeep
from rules.terajoule.craft import Craft
from templates import forms, layout, phrases
from templates.paper import Frame
from templates.shapes import Drawing, Rect, Shape, Text
from templates.terajoule.figures import Figures

ROW = 13.0
TURN_WIDTH = 21.0
NARROWEST_HALF = 240.0
# The vector's two columns share one heading.
MOTION = ("Hex", "", "", "Alt.", "Climb")
STORES = ("Fuel", "Energy", "Heat")
COLUMN_IDS = ("hex", "vector-1", "vector-2", "altitude", "climb", "fuel", "energy", "heat")
VECTOR_HINT = "Vector has two cells: 3 N in one, 2 NE in the other. Climb adds to altitude."


def _at_start(craft: Craft | None) -> Sequence[object]:
    if craft is None:
        return ("",) * len(STORES)
    return upkeep.at_start(craft) if upkeep.uses_energy(craft) else (craft.fuel,)


def _table(turns: Sequence[object], stores: Sequence[object], frame: Frame, first: int, owner: str = "") -> Drawing:
    """`stores` are printed in the first row, which is that of turn `first`."""

    def tag(row: int, col: int) -> str:
        if row == 0 and col >= len(MOTION) and stores[col - len(MOTION)] != "":
            return ""
        return "/".join(filter(None, (f"log/{first + row}", owner, COLUMN_IDS[col])))

    headings = [*MOTION, *STORES[: len(stores)]]
    ruled = forms.log_grid(headings, turns, frame, tag, label_width=TURN_WIDTH, least_row=ROW, corner="Turn", joined=2)
    across, down = (frame.width - TURN_WIDTH) / len(headings), (ruled.height - forms.LOG_HEAD) / len(turns)
    between, baseline = TURN_WIDTH + 2 * across, forms.LOG_HEAD + down / 2 + 3
    shapes: list[Shape] = [*ruled.shapes, Text(between, forms.LOG_HEAD - 3.5, "Vector", 7.5, True, "center", "muted")]
    if owner:
        tops = (forms.LOG_HEAD + row * down for row in range(len(turns)))
        shapes += (
            Rect(0, y, TURN_WIDTH, down, None, None, tag=f"log/{row}/{owner}/turn") for row, y in enumerate(tops, first)
        )
    shapes += (Text(between, baseline + row * down, "+", 9, align="center", ink="muted") for row in range(len(turns)))
    shapes += (
        Text(TURN_WIDTH + (col + 0.5) * across, baseline, str(value), 8.5, True, "center", max_width=across - 2)
        for col, value in enumerate(stores, len(MOTION))
        if value != ""
    )
    return Drawing(ruled.width, ruled.height, shapes)


def _rows(height: float, least: int) -> int:
    return max(least, int((height - forms.LOG_HEAD) // ROW))


def _least_rows(munition: Craft) -> int:
    return 4 if munition.frame.kind == "missile" else 5


def shortest_flight_log(munition: Craft) -> float:
    return forms.LOG_HEAD + _least_rows(munition) * ROW


def flight_log(craft: Craft, frame: Frame, owner: str) -> Drawing:
    """For a munition. Its turns are left blank, since the first is the one on which it is launched."""
    return _table([""] * _rows(frame.height, _least_rows(craft)), _at_start(craft), frame, 1, owner)


def each_turn(craft: Craft, now: Figures) -> str:
    """A pattern of its turn."""
    frame = craft.frame
    if not upkeep.uses_energy(craft):
        change = now("acceleration", craft.acceleration)
        return f"a burn takes {frame.burn_fuel:,} fuel, and changes the vector by up to {change}."
    steps = (
        f"Burn ({frame.burn_fuel:,} fuel, {frame.burn_energy:,} energy, {frame.burn_heat:,} heat)",
        "Move",
        "Fire",
        f"Shed {now('radiator', craft.radiators)} heat",
        f"Each heat over {now('heat-sink', craft.heat_sinks)} is a hit",
        f"Gain {now('generator', craft.power)} energy, up to {now('capacitor', craft.capacity)}",
    )
    return " › ".join(steps)


def turn_log(craft: Craft | None, frame: Frame) -> list[Drawing]:
    """The craft's own log, in two halves if there is room. With no craft it is blank."""
    words: list[Drawing] = []
    if craft:
        now = Figures()
        pattern = f"{phrases.AS_BUILT}: {each_turn(craft, now)}"
        words = [*now.paragraph(pattern, frame.width, 8.5, bold=True), layout.gap(2)]
    halves = 2 if frame.width >= 2 * NARROWEST_HALF else 1
    room = Frame((frame.width - 8 * (halves - 1)) / halves, frame.height - sum(line.height for line in words))
    rows, stores = _rows(room.height, 6), _at_start(craft)
    tables = [_table(["Start", *range(1, rows)], stores, room, 0)]
    if halves == 2:
        tables.append(_table(range(rows, 2 * rows), [""] * len(stores), room, rows))
    return [*words, layout.beside(tables, 8)]
