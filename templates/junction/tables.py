"""What goes in the panels of a ship's sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from catalog.junction.ships import CREW, MORALE, SECTIONS, SETBACKS, SHIP
from rules.junction.ship import crew, criticals
from rules.junction.ship.figures import rating_text
from rules.junction.ship.ship import Ship
from rules.wording import listed, number, sentence, signed
from templates import forms, layout
from templates.forms import Step
from templates.junction import cards
from templates.layout import Column
from templates.paper import Frame
from templates.shapes import Drawing, Line, Rect, Shape, Text

SIZE = 8.0
TURNS = 10
CHECKLIST_WIDTH = 165.0
HIT_BOXES, HIT_BOX = 3, 12.0
SYSTEM_COLUMNS = (
    Column("System", 3, "left", True),
    Column("Each. Range is precision/guaranteed/probable", 7, "left"),
    Column("Energy", 1.25),
)
STATION_COLUMNS = (
    Column("Station", 2.6, "left", True),
    Column("Level", 1),
    Column("Crew", 2.6, "left"),
    Column("Effect", 4.4, "left"),
)


def systems(ship: Ship, frame: Frame) -> list[Drawing]:
    rows = []
    for row in ship.fitted(*SECTIONS):
        unit = row.unit
        facts = [
            row.kind * (row.name != row.kind),
            rating_text(ship, row),
            f"shielding {unit.shielding:,}" * bool(unit.shielding),
        ]
        name = f"{unit.count:,} × {row.name}" if unit.count > 1 else row.name
        rows.append([name, sentence("; ".join(filter(None, facts))), number(ship.energy_each(row)) * bool(unit.energy)])
    return forms.roomy_table(SYSTEM_COLUMNS, rows, frame, SIZE, 10)


def crew_text(ship: Ship) -> str:
    aboard = (f"{count:,} {name}" for key, name in CREW.items() if (count := getattr(ship.design.crew, key)))
    return listed(aboard) or "no crew"


def stations(ship: Ship, frame: Frame) -> list[Drawing]:
    rows = [["Command", "", f"{ship.command_crew:,} crew", ""]] if ship.command_crew else []
    rows += [[post.type.name, str(post.level), post.crew_text, sentence(post.effect)] for post in ship.posts]
    return forms.roomy_table(STATION_COLUMNS, rows, frame, SIZE, 10)


def morale(values: range, frame: Frame) -> list[Drawing]:
    """Above each value stands the best level at which a station can then work."""
    steps = [Step(signed(value), f"level {crew.best_station_level(value)}", tag=f"morale={value}") for value in values]
    cell = (frame.width + forms.CELL_GAP) / 8 - forms.CELL_GAP
    track = forms.track("", steps, frame.width, "morale", label_width=0, cell_width=cell)
    setbacks = ", ".join(f"{line.name.lower()} {signed(line.change)}" for line in SETBACKS.values())
    rule = f"It moves {SHIP.morale_step} a turn toward its target: the start, with {setbacks}. " * (len(values) > 1)
    return forms.spread(
        [track, forms.small_print(f"{rule}Level: the highest that it allows a station.", frame.width)], frame.height
    )


def checklist(ticked: Sequence[str], frame: Frame) -> list[Drawing]:
    """What changes morale before battle, in as many columns as there is room for."""
    across = max(1, int(frame.width // CHECKLIST_WIDTH))
    width, lines = (frame.width + 12) / across - 12, []
    for key, line in MORALE.items():
        shapes: list[Shape] = [
            Rect(0, 1, 8, 8, "box", radius=1.5),
            Text(12, 8, line.name, SIZE, max_width=width - 26),
            Text(width, 8, signed(line.change), SIZE, True, "right"),
        ]
        shapes += [Line(((1.6, 5), (3.4, 7.2), (6.6, 2.6)), weight=1.2)] if key in ticked else []
        lines.append(Drawing(width, 11, shapes))
    down = -(-len(lines) // across)
    return [layout.beside([layout.stack(lines[top : top + down]) for top in range(0, len(lines), down)], 12)]


def log(lines: Mapping[str, str], frame: Frame) -> list[Drawing]:
    return [forms.turn_log(lines, frame, TURNS, label_width=84, least_row=14)]


def chances(ship: Ship, frame: Frame) -> list[Drawing]:
    bypass = criticals.armor_for_bypass(ship.design.armor_value)
    critical = criticals.damage_for_chance(ship.design.integrity)
    columns = [Column("Chance", 3.8, "left"), *(Column(f"{chance}%", bold=True) for chance in critical)]
    rows = [
        ["To bypass armor, at Armor Value", *map(number, bypass.values())],
        [
            "Of a critical, at Integrity dealt up to",
            *("–" if most is None else f"{most:,}" for most in critical.values()),
        ],
    ]
    note = "Past that, each full 100% is one critical hit for certain."
    return [
        *forms.banded_table(columns, rows, frame.width, size=SIZE, row_height=13),
        *forms.small_print(note, frame.width),
    ]


def with_hit_boxes(row: Drawing, tag: str) -> Drawing:
    """A table's row, with boxes at its end to tick as that hit is taken."""
    top = (row.height - HIT_BOX) / 2
    boxes = [
        Rect(
            row.width - (HIT_BOXES + 1 - n) * (HIT_BOX + 2), top, HIT_BOX, HIT_BOX, "box", radius=1.5, tag=f"{tag}/{n}"
        )
        for n in range(1, HIT_BOXES + 1)
    ]
    return replace(row, shapes=[*row.shapes, *boxes])


def critical_table(
    face: int, name: str, rows: Sequence[Sequence[str]], width: float, height: float = 12.4
) -> list[Drawing]:
    """Each row gives its faces, name, effect and repair."""
    columns = [Column(f"d{SHIP.faces}", bold=True), Column(f"{face}: {name}", 2.8, "left", True)]
    columns += [Column("Effect", 7.2, "left"), Column("Repair points", 1.6), Column("Taken", 1.3)]
    head, *lines = forms.banded_table(columns, [[*row, ""] for row in rows], width, size=SIZE, row_height=height)
    tags = (criticals.spot_of(row[1]) for row in rows)
    return [head, *map(with_hit_boxes, lines, tags)]


def critical_hits(ship: Ship, frame: Frame) -> list[Drawing]:
    blocks = []
    for face, (name, entries) in enumerate(criticals.tables(ship).items(), 1):
        rows = [[entry.faces_text, entry.hit.name, entry.hit.effect, entry.repair_text] for entry in entries]
        again = layout.paragraph(f"{face}: {name} has no row. Roll again.", frame.width, SIZE, bold=True)
        blocks += [layout.gap(3 * (face > 1)), *(critical_table(face, name, rows, frame.width) if rows else again)]
    return blocks


def launches(ship: Ship, frame: Frame) -> list[Drawing]:
    """Each guided weapon in a line or two, with a box for each one."""
    blocks = []
    for weapon in (weapon for weapon in ship.load if weapon.count):
        motor = f"acceleration {weapon.propulsion.acceleration}, delta-v {weapon.propulsion.delta_v}"
        words = layout.paragraph(f"{weapon.name}: {weapon.guidance.name}, {motor}. {weapon.effect}", frame.width, 7)
        blocks += [*words, layout.gap(1), *cards.tally(weapon, weapon.count, frame.width)]
    return blocks
