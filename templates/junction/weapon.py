"""A guided weapon's sheet, with a log in which to fly a salvo, and its card."""

from collections.abc import Iterator
from functools import partial

from catalog.junction.weapons import SLOTS
from rules.junction.weapon.figures import kind_text, part_text, size_text
from rules.junction.weapon.guided import Guided
from rules.junction.weapon.model import WeaponDesign
from rules.report import Report
from rules.wording import number
from templates import forms, layout, panels, plating
from templates.junction import cards
from templates.junction.pictures import weapon_body
from templates.layout import Column
from templates.panels import Across, Down, Panel, Part
from templates.paper import Frame
from templates.shapes import Drawing
from templates.template import Template

SPEEDS = (1, 2, 5, 10, 15, 20, 30, 40, 60, 80)
TURNS = 10
FLIGHT_LINES = {"hex": "hex", "velocity": "velocity", "delta-v": "delta-v left"}
FLIGHT_LINE = 15.0


def _parts(weapon: Guided, frame: Frame) -> list[Drawing]:
    rows = [[weapon.size.name, size_text(weapon), ""]]
    rows += [[part.name, part_text(weapon, part), number(weapon.price_of(part))] for part in weapon.parts]
    columns = [Column("Part", 3.1, "left", True), Column("In play", 7, "left"), Column("Price", 1.1, "right")]
    return forms.roomy_table(columns, rows, frame, 11)


def _attacks(weapon: Guided, frame: Frame) -> list[Drawing]:
    columns = [Column("Speed", 1.2, "left"), *(Column(str(speed), bold=True) for speed in SPEEDS)]
    attacks = ["Attack", *(number(weapon.attack_at(speed)) for speed in SPEEDS)]
    return forms.banded_table(columns, [attacks], frame.width, size=8.5, row_height=16)


def _flights(frame: Frame) -> list[Drawing]:
    """As many weapons as there is room for."""
    flights = max(2, int((frame.height - forms.LOG_HEAD) / FLIGHT_LINE / len(FLIGHT_LINES)))
    lines = {f"{n}/{key}": f"No. {n} {line}" for n in range(1, flights + 1) for key, line in FLIGHT_LINES.items()}
    return [forms.turn_log(lines, frame, TURNS, 78, corner="Turn", group=len(FLIGHT_LINES))]


def body(report: Report[WeaponDesign, Guided], frame: Frame) -> list[Drawing]:
    weapon = report.facts
    picture = weapon_body(weapon).drawing()
    side = [Panel("Parts", partial(_parts, weapon))]
    if weapon.attack_at(1):
        side.append(Panel("Attack by relative speed", partial(_attacks, weapon), grow=0))
    shown = Panel("Weapon", lambda room: [plating.filling(picture, room, 240)])
    parts: list[Part] = [Across([shown, Down(side, share=1.9)])]
    if weapon.loaded:
        parts.append(Panel("Load", lambda room: list(cards.weapon_cards(weapon.load, room.width)), grow=0))
    return panels.fill_page(Down([*parts, Panel("In flight", _flights, grow=2)]), frame)


def card(report: Report[WeaponDesign, Guided], frame: Frame) -> Drawing | None:
    """A loaded rack needs its load's cards too, so it takes the full record."""
    kind = layout.paragraph(kind_text(report.facts), frame.width, cards.SMALL, bold=True)
    lines = layout.stack([*kind, *cards.card_lines(report.facts, frame.width)])
    if lines.height > frame.height or report.facts.loaded:
        return None
    spent = [
        *forms.small_print("Delta-v left, turn by turn", frame.width),
        *forms.tick_boxes(
            "", [""] * int(frame.width // (forms.TICK + forms.CELL_GAP)), frame.width, "delta-v", label_width=0
        ),
    ]
    spare = frame.height - lines.height - layout.stack(spent).height
    return layout.stack([lines, layout.gap(spare - 0.01), *spent]) if spare > 1 else lines


def compact(report: Report[WeaponDesign, Guided], frame: Frame) -> Drawing:
    weapon, width = report.facts, frame.width - 2 * panels.PAD
    words = layout.stack(cards.card_lines(weapon, width - 40))
    outline = plating.filling(plating.silhouette(weapon_body(weapon).plates, "nozzle"), Frame(34, words.height), 44)
    log = forms.turn_log({"1/delta-v": "Delta-v left"}, Frame(width, 0), TURNS, label_width=48)
    load = cards.weapon_cards(weapon.load, width)
    return panels.panel("In play", [layout.beside([outline, words], 6), log, layout.gap(2), *load], frame.width)


def contents(report: Report[WeaponDesign, Guided]) -> Iterator[tuple[str, str]]:
    weapon = report.facts
    yield "Size", weapon.size.name
    yield from ((slot.capitalize(), part.name) for slot, part in zip(SLOTS, weapon.parts, strict=True))
    yield from ((inner.name, str(inner.count)) for inner in weapon.load)


TEMPLATE = Template(
    picture=lambda report: weapon_body(report.facts).drawing(),
    body=body,
    contents=contents,
    compact=compact,
    silhouette=lambda report, ink: plating.silhouette(weapon_body(report.facts).plates, ink),
    card=card,
)
