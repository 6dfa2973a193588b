"""The Slag! record sheet, the fighter card and the blank sheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from catalog.slag import SYSTEMS
from rules.report import Report
from rules.slag import figures, losses
from rules.slag.geometry import bounds
from rules.slag.model import SlagDesign
from rules.slag.ship import Part, Ship
from templates import layout
from templates.paging import key_height
from templates.paper import Frame
from templates.shapes import MM, Drawing, Rect, Shape, Text
from templates.slag import tables
from templates.slag.drawing import BOX_SHARE, END_MARK, MIDLINE_OVERHANG, box_display, key_to
from templates.slag.outline import silhouette
from templates.template import Template

PITCH = 9.1 * MM / BOX_SHARE
SMALLEST_PITCH = 6.05 * MM / BOX_SHARE
TABLES_WIDTH = 250.0
NARROWEST_TABLES = 160.0
GUTTER = 10.0
CARD_WORDS = 60.0
CARD_TEXT = 6.5


def _fitting_pitch(ship: Ship, width: float, height: float) -> float:
    top, left, bottom, right = bounds(ship.at)
    across = (width - 2) / (right - left + 1 + 2 * MIDLINE_OVERHANG)
    return min(PITCH, across, (height - 2 * END_MARK) / (bottom - top + 1))


def body(report: Report[SlagDesign, Ship], frame: Frame) -> list[Drawing]:
    ship = report.facts
    height = frame.height - key_height(len(key_to(ship, ship.parts))) - 4
    pitch = _fitting_pitch(ship, frame.width, height)
    if pitch < SMALLEST_PITCH:
        return [*_tiles(ship, frame.width, height), *tables.all_tables(ship, frame.width)]
    display = box_display(ship, pitch)
    room = frame.width - display.width - GUTTER
    if room < TABLES_WIDTH:
        return [layout.centred(display, frame.width), *tables.all_tables(ship, frame.width)]
    if room >= 2 * NARROWEST_TABLES + GUTTER:
        columns = layout.beside(tables.in_two_columns(ship, (room - GUTTER) / 2), GUTTER)
        if columns.height <= height:
            return [layout.beside([display, columns], GUTTER), *tables.campaign(ship, frame.width)]
    return layout.alongside(display, tables.all_tables(ship, room), GUTTER, height)


def _tiles(ship: Ship, width: float, height: float) -> Iterator[Drawing]:
    """A ship too big for one page, in pieces that say where they belong."""
    top, left, _, right = bounds(ship.at)
    pitch = max(SMALLEST_PITCH, min(PITCH, (width - 2) / (right - left + 1 + 2 * MIDLINE_OVERHANG)))
    cols = int((width - 1.9) / pitch - 2 * MIDLINE_OVERHANG)
    rows = max(1, int((height - 2 * END_MARK - 20) // pitch))
    tiles: dict[tuple[int, int], list[Part]] = {}
    for part in ship.parts:
        tiles.setdefault(((part.cell[0] - top) // rows, (part.cell[1] - left) // cols), []).append(part)
    for _, parts in sorted(tiles.items()):
        first_row, first_col, last_row, last_col = bounds(part.cell for part in parts)
        where = f"Rows {first_row - top + 1}–{last_row - top + 1}, columns {first_col - left + 1}–{last_col - left + 1}"
        yield layout.stack([layout.heading(where, width), layout.centred(box_display(ship, pitch, parts), width)])


def _card_lines(report: Report[SlagDesign, Ship]) -> list[str]:
    ship = report.facts
    lines = [f"{label} {value}" for label, value in figures.card_figures(ship)]
    lines += [f"Thrust {step.thrust} on {step.least} pt" for step in losses.thrust_steps(ship)[1:-1]]
    if ship.count["S"]:
        lines.append(f"No S: sensors {losses.sensor_rows(ship)[0].ratings[-1]}")
    spent = Counter(part.system.code for part in ship.parts if part.system.drops_counters or part.system.one_use)
    lines += [f"{code} used {'☐' * count}" for code, count in spent.items()]
    added = ship.design.house_rules.systems if ship.design.house_rules else ()
    return lines + [f"{system.code}: {system.note}" for system in added if system.note and ship.fitted[system.code]]


def _card_words(lines: list[str], width: float) -> Drawing:
    return layout.stack(layout.paragraph("\n".join(lines), width, CARD_TEXT))


def card(report: Report[SlagDesign, Ship], frame: Frame) -> Drawing | None:
    """A fighter's figures stand beside a narrow ship, and below a wide one."""
    ship = report.facts
    if ship.size:
        return None
    lines = _card_lines(report)
    half = -(-len(lines) // 2)
    below = layout.beside([_card_words(part, frame.width / 2) for part in (lines[:half], lines[half:])])
    over = _fitting_pitch(ship, frame.width, frame.height - below.height)
    beside = _fitting_pitch(ship, frame.width - CARD_WORDS, frame.height)
    if max(over, beside) < SMALLEST_PITCH:
        return None
    if over > beside:
        return layout.stack([layout.centred(box_display(ship, over), frame.width), below])
    display = box_display(ship, beside)
    whole = layout.beside(
        [display, layout.stack([layout.gap(8), _card_words(lines, frame.width - display.width - 2)])], 2
    )
    return whole if whole.height <= frame.height + 0.01 else None


def blank(frame: Frame) -> list[Drawing]:
    key = {code: system.name for code, system in SYSTEMS.items()}
    labels = ("Tech", "Size", "Dmg. mod.", "Ship cost", "Sensors", "Thrust", "Armor/Shields")
    head = layout.blank_title("Slag! ship", labels, frame.width)
    side = 9 * MM
    cols, rows = 13, int((frame.height - head.height - key_height(len(key)) - 2 * END_MARK - 8) // side)
    width, height = cols * side, rows * side + 2 * END_MARK + 6
    shapes: list[Shape] = [
        Rect(col * side, END_MARK + 6 + row * side, side, side, None, "faint", 0.4)
        for row in range(rows)
        for col in range(cols)
    ]
    shapes += [
        Text(width / 2, y, end, 6.5, True, "center", "muted") for y, end in ((14, "▲ FRONT"), (height - 2, "▼ REAR"))
    ]
    room = frame.width - width - GUTTER
    forms = []
    for title, columns, lines in (
        ("Weapons", ("Weapon", "Arc", "Damage", "Hits"), 8),
        ("Thrust as engines are lost", ("Engines left", "Thrust"), 5),
        ("Sensors as boxes are lost", ("S left", "Sensors", "No Bridge"), 4),
    ):
        empty = [[""] * len(columns)] * lines
        forms += [
            layout.heading(title, room),
            *layout.table([*map(layout.Column, columns)], empty, room, row_height=18, grid=True),
        ]
    return [head, replace(layout.beside([Drawing(width, height, shapes), layout.stack(forms)], GUTTER), key=key)]


def contents(report: Report[SlagDesign, Ship]) -> Iterator[tuple[str, str]]:
    ship = report.facts
    for name, count in sorted(Counter(part.system.name for part in ship.parts).items()):
        yield name, str(count)
    yield "Layers", "/".join(str(ship.layers[layer]) for layer in ("external", "internal", "core"))


TEMPLATE = Template(
    picture=lambda report: box_display(report.facts, PITCH),
    body=body,
    contents=contents,
    card=card,
    blank=blank,
    silhouette=lambda report, ink: silhouette(report.facts, ink),
)
