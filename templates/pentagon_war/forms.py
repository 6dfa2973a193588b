"""The forms that are filled in turn by turn, and the tables that are the same for every craft."""

from catalog.pentagon_war import CRAFT, DAMAGE_CHART
from rules.pentagon_war.craft import exact_speed
from templates import layout
from templates.layout import Column
from templates.shapes import Drawing, Rect, Shape, label_in

TURNS = 12
POWER_LINES = ("Power at the start", "Life support", "Screen reinforcement", "ECM", "ECCM", "Weapons", "Power left")
LINE = 12.5
FASTEST_TABLED = 8


def titled(title: str, blocks: list[Drawing], width: float, note: str = "") -> Drawing:
    """One block, so that a form is never split across pages."""
    notes = [layout.gap(2), *layout.paragraph(note, width, 7, ink="muted")] if note else []
    return layout.stack([layout.heading(title, width), *blocks, *notes])


def damage_chart(width: float) -> Drawing:
    columns = [Column("Dark ↓ Light →", 1.1), *(Column(str(face)) for face in range(1, len(DAMAGE_CHART) + 1))]
    rows = [[face, *row] for face, row in enumerate(DAMAGE_CHART, 1)]
    return titled("Damage allocation", layout.table(columns, rows, width, size=7.5, grid=True), width)


def power_form(width: float, note: str) -> Drawing:
    columns = [Column("Turn", 2.8, "left"), *(Column(str(turn)) for turn in range(1, TURNS + 1))]
    rows = [[line, *[""] * TURNS] for line in POWER_LINES]
    table = layout.table(columns, rows, width, size=7.5, row_height=15, grid=True)
    return titled("Capacitor power form", table, width, note)


def acceleration_record(width: float, note: str) -> Drawing:
    titles = ["Turn", "Impulse", *map(str, range(1, CRAFT.impulses + 1))]
    cell = width / len(titles)
    blocks = layout.table([*map(Column, titles)], [], width, size=7.5, grid=True)
    for turn in range(1, TURNS + 1):
        number = Rect(0, 0, cell, 2 * LINE, None, "muted", 0.4)
        shapes: list[Shape] = [number, label_in(number, str(turn), 8, bold=True)]
        for y, axis in ((0, "A"), (LINE, "C")):
            cells = [Rect(index * cell, y, cell, LINE, None, "muted", 0.3) for index in range(1, len(titles))]
            shapes += [*cells, label_in(cells[0], axis, 7.5)]
        blocks.append(Drawing(width, 2 * LINE, [*shapes, Rect(0, 0, width, 2 * LINE, weight=0.7)]))
    return titled("Acceleration record", blocks, width, note)


def speed_table(width: float) -> Drawing:
    across = range(-FASTEST_TABLED, FASTEST_TABLED + 1)
    columns = [Column("A ↓ C →", 1.6), *(Column(str(c).replace("-", "−")) for c in across)]
    rows = [[a, *(f"{exact_speed(a, c):.1f}" for c in across)] for a in range(FASTEST_TABLED + 1)]
    note = "Speed is √(A² + C² − AC). If A is negative, change the sign of both."
    return titled("Exact speed", layout.table(columns, rows, width, size=6.5, grid=True), width, note)
