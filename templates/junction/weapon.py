"""A guided weapon's card, with those of a rack's load."""

from collections.abc import Iterator

from catalog.junction.weapons import SLOTS
from rules.junction.weapon.figures import kind_text, part_text, size_text
from rules.junction.weapon.guided import Guided
from rules.junction.weapon.model import WeaponDesign
from rules.report import Report
from rules.wording import number
from templates import layout
from templates.junction import cards
from templates.junction.pictures import weapon_picture
from templates.layout import Column
from templates.paper import Frame
from templates.shapes import Drawing
from templates.template import Template

PICTURE_WIDTH = 140.0
GUTTER = 10.0
SPEEDS = (1, 2, 5, 10, 15, 20, 30, 40, 60, 80)
TURNS = 14


def _flight(weapon: Guided, width: float) -> list[Drawing]:
    blocks = []
    if weapon.attack_at(1):
        columns = [Column("Relative speed", 2, "left"), *(Column(str(speed)) for speed in SPEEDS)]
        attacks = ["Attack", *(number(weapon.attack_at(speed)) for speed in SPEEDS)]
        blocks += [layout.gap(3), *layout.table(columns, [attacks], width, size=7.5, grid=True)]
    columns = [Column("Turn of flight", 2.6, "left"), *(Column(str(turn)) for turn in range(1, TURNS + 1))]
    log = layout.table(columns, [["Delta-v left", *[""] * TURNS]], width, size=7.5, row_height=15, grid=True)
    blocks += [layout.gap(3), *log]
    if weapon.rounds:
        blocks += [layout.gap(2), *layout.ticks("Mini-missiles", range(1, weapon.rounds + 1), width, box=cards.TICK)]
    return blocks


def body(report: Report[WeaponDesign, Guided], frame: Frame) -> list[Drawing]:
    weapon = report.facts
    rows = [[weapon.size.name, size_text(weapon), ""]]
    rows += [[part.name, part_text(weapon, part), number(weapon.price_of(part))] for part in weapon.parts]
    columns = [Column("Part", 2.3, "left"), Column("In play", 8, "left"), Column("Price", 1, "right")]
    parts = layout.stack(layout.table(columns, rows, frame.width - PICTURE_WIDTH - GUTTER, size=7.5))
    return [
        layout.beside([layout.shrunk(weapon_picture(weapon), PICTURE_WIDTH, PICTURE_WIDTH), parts], GUTTER),
        layout.stack(_flight(weapon, frame.width)),
        *cards.weapon_cards("Load", weapon.load, frame.width),
    ]


def card(report: Report[WeaponDesign, Guided], frame: Frame) -> Drawing | None:
    """A loaded rack needs its load's cards too, so it takes the full record."""
    kind = layout.paragraph(kind_text(report.facts), frame.width, cards.SMALL, bold=True)
    lines = layout.stack([*kind, *cards.card_lines(report.facts, frame.width)])
    return lines if lines.height <= frame.height and not report.facts.loaded else None


def contents(report: Report[WeaponDesign, Guided]) -> Iterator[tuple[str, str]]:
    weapon = report.facts
    yield "Size", weapon.size.name
    yield from ((slot.capitalize(), part.name) for slot, part in zip(SLOTS, weapon.parts, strict=True))
    yield from ((inner.name, str(inner.count)) for inner in weapon.load)


TEMPLATE = Template(
    picture=lambda report: weapon_picture(report.facts), body=body, contents=contents, card=card, fills_page=True
)
