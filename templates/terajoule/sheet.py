"""The Terajoule record sheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rules.report import Report
from rules.terajoule import weapons, yields
from rules.terajoule.craft import Craft
from rules.terajoule.game import GAME
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.squares import SIDE, SQUARES, grids_of, squares_of
from rules.wording import counted
from templates import layout
from templates.layout import Column
from templates.paper import Frame
from templates.shapes import MM, Drawing, Text
from templates.template import Template
from templates.terajoule.grid import mass_grid, strip
from templates.terajoule.munitions import blast_text, munition_blocks

PITCH = 9.2 * MM
GUTTER = 12.0
LONGEST_TRACK = 150
DISTANCE_LABEL = 44.0
LOG_COLUMNS = ("Turn", "Hex", "Direction", "Speed", "Climb", "Altitude")


def _on_a_grid(craft: Craft) -> bool:
    return craft.frame.kind == "ship" or craft.mass > 20


def picture(report: Report[TerajouleDesign, Craft]) -> Drawing:
    squares = squares_of(report.facts)
    if not _on_a_grid(report.facts):
        return strip(squares, SIDE // 2, PITCH)
    grids = [mass_grid(grid, PITCH) for grid in grids_of(squares)[:4]]
    more = [f"And {counted(len(squares) - 4 * SQUARES, 'more square')}."] if len(squares) > 4 * SQUARES else []
    rows = [layout.beside(grids[start : start + 2], GUTTER) for start in range(0, len(grids), 2)]
    return layout.stack([*rows, *(Drawing(0, 16, [Text(0, 12, text, 14)]) for text in more)], GUTTER)


def _track(label: str, marks: range, width: float) -> list[Drawing]:
    if len(marks) > LONGEST_TRACK:
        return layout.paragraph(f"{label}: up to {max(marks):,}. Now: __________", width)
    return layout.ticks(label, marks, width, label_width=36)


def _tracks(craft: Craft, width: float) -> list[Drawing]:
    blocks = [layout.heading("Tracks", width), *_track("Fuel", range(craft.fuel, 0, -1), width)]
    if craft.frame.kind == "ship" or craft.capacity:
        blocks += _track("Energy", range(craft.capacity, -1, -1), width)
        blocks += _track("Heat", range(craft.heat_sinks + 1), width)
        note = (
            f"After firing, shed {craft.radiators} heat; each point over {craft.heat_sinks} is a hit. "
            f"Then gain {craft.power} energy."
        )
        blocks += layout.paragraph(note, width, 6.5, ink="muted")
    return blocks


def _defences(craft: Craft, width: float) -> list[Drawing]:
    rows = [row for row in craft.systems if row.total_points and row.system.kind in ("Defences", "House systems")]
    lines = [f"{row.system.name}: {yields.system_text(craft, row)}." for row in rows if not row.system.weapon]
    options = [option.label for option in GAME.options if craft.has(option.id)]
    options += [f"banks of {craft.design.bank_size}"] if craft.design.bank_size > 1 else []
    lines += [f"Options: {', '.join(options)}."] if options else []
    blocks = [block for line in lines for block in layout.paragraph(line, width, 7.5)]
    return [layout.heading("Defences and options", width), *blocks] if blocks else []


def _weapons(craft: Craft, width: float) -> list[Drawing]:
    rows, numbers = [], Counter[str]()
    for weapon in craft.weapons:
        code = weapon.system.code
        first, numbers[code] = numbers[code] + 1, numbers[code] + weapon.copies
        name = f"{code} {first}" + (f"–{numbers[code]}" if weapon.copies > 1 else "")
        rows.append((weapon, [f"{name}: {weapon.title}", weapon.energy, weapon.heat]))
    lead = [Column("Weapon", 150, "left"), Column("Energy", 40), Column("Heat", 35)]
    rest = width - sum(column.share for column in lead)
    blocks: list[Drawing] = []
    if beams := [row for row in rows if row[0].system.range]:
        longest = max(weapons.laser_range(weapon) for weapon, _ in beams)
        most = int((rest - DISTANCE_LABEL) // (7 + 5 * len(str(longest))))
        distances = range(0, longest + 1, -(-(longest + 1) // most))
        cells = [
            [*start, "hits", *(weapons.laser_hits(weapon, d) or "–" for d in distances)] for weapon, start in beams
        ]
        columns = [Column(str(distance), (rest - DISTANCE_LABEL) / len(distances)) for distance in distances]
        blocks += layout.table([*lead, Column("Distance", DISTANCE_LABEL, "right"), *columns], cells, width)
    if others := [row for row in rows if not row[0].system.range]:
        cells = [[*start, yields.throws_text(craft, w) if w.system.throws else w.system.note] for w, start in others]
        blocks += layout.table([*lead, Column("Effect", rest, "left")], cells, width)
    if blast := blast_text(craft):
        blocks += layout.paragraph(f"{blast}.", width)
    return [layout.heading("Weapons", width), *blocks] if blocks else []


def _log(turns: int, width: float) -> list[Drawing]:
    rows = ([turn, *[""] * (len(LOG_COLUMNS) - 1)] for turn in range(1, turns + 1))
    table = layout.table([*map(Column, LOG_COLUMNS)], rows, width, size=7.5, row_height=14, grid=True)
    return [layout.stack([layout.heading("Vector and altitude log", width), *table])]


def _damage_note(width: float, grids: int) -> list[Drawing]:
    more = f" Pick one of the {grids} grids with one more die." if grids > 1 else ""
    note = (
        "A hit marks 1d6 squares: d100, tens down, units across. Reroll empty, launched or marked squares. "
        f"A lost square takes out all within its dark outline.{more}"
    )
    return layout.paragraph(note, width, 6.5, ink="muted")


def body(report: Report[TerajouleDesign, Craft], frame: Frame) -> list[Drawing]:
    craft, width = report.facts, frame.width
    squares = squares_of(craft)
    grids = [mass_grid(grid, PITCH) for grid in grids_of(squares)]
    if _on_a_grid(craft):
        main = layout.stack([grids[0], layout.gap(2), *_damage_note(grids[0].width, len(grids))])
    else:
        main = layout.stack([layout.heading("Mass", grids[0].width), layout.gap(3), strip(squares, SIDE, PITCH)])
    room = width - main.width - GUTTER
    if craft.munitions:
        main = replace(main, key={**main.key, "T, M": "Torpedo or missile, by letter"})
    blocks = layout.alongside(
        main, [*_tracks(craft, room), *_log(10 if _on_a_grid(craft) else 8, room)], GUTTER, frame.height * 0.6
    )
    blocks += (
        layout.stack([layout.heading(f"Grid {number}", width), grid]) for number, grid in enumerate(grids[1:], 2)
    )
    return [
        *blocks,
        *_weapons(craft, width),
        *_defences(craft, width),
        *munition_blocks(craft, width),
    ]


def blank(frame: Frame) -> list[Drawing]:
    labels = ("Mass", "Accel.", "Fuel", "Delta-v", "Power", "Capacity", "Radiators", "Heat sinks")
    grid = mass_grid([], 11 * MM)
    room = frame.width - grid.width - GUTTER
    tracks = [layout.heading("Tracks", room), *_track("Fuel", range(48, 0, -1), room)]
    tracks += [*_track("Energy", range(23, -1, -1), room), *_track("Heat", range(24), room)]
    columns = [Column("Weapon", 3), Column("Energy"), Column("Heat"), Column("Hits by distance", 6)]
    return [
        layout.blank_title("Terajoule craft", labels, frame.width),
        layout.beside([grid, layout.stack(tracks)], GUTTER),
        layout.heading("Weapons", frame.width),
        *layout.table(columns, [[""] * 4] * 4, frame.width, row_height=16, grid=True),
        *_log(12, frame.width),
    ]


def contents(report: Report[TerajouleDesign, Craft]) -> Iterator[tuple[str, str]]:
    craft = report.facts
    for system in dict.fromkeys(row.system for row in craft.systems):
        rows = (row for row in craft.systems if row.system is system)
        yield (
            system.name,
            " + ".join(f"{row.copies} × {row.points}" if row.copies != 1 else str(row.points) for row in rows),
        )
    for munition in craft.munitions:
        yield f"{munition.name} ({munition.frame.name})", str(munition.count)


TEMPLATE = Template(picture=picture, body=body, contents=contents, blank=blank)
