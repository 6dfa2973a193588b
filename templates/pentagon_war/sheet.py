"""A craft's systems display, capacitor power form and acceleration record, with the damage chart."""

from collections.abc import Iterator

from catalog.pentagon_war import BOXES, CRAFT, EXTRAS
from rules.pentagon_war import options
from rules.pentagon_war.bill import extras_of
from rules.pentagon_war.craft import Craft, blast_at, blast_distances
from rules.pentagon_war.figures import CRASH_LIMITS, class_text, fraction_text, repair_text
from rules.pentagon_war.model import PentagonDesign
from rules.report import Report
from rules.wording import listed
from templates import layout
from templates.layout import Column
from templates.paper import Frame
from templates.pentagon_war import display, forms
from templates.shapes import Drawing
from templates.template import Template

GUTTER = 12.0
MOST_DISTANCES = 10
# The kinds that get a second line on a blank sheet.
PLENTIFUL = ("forward-hull", "aft-hull", "armor", "capacitor")
REINFORCING = f"{CRAFT.power_per_reinforcement} power reinforces the screens by 1."


def _engine_table(craft: Craft, width: float) -> Drawing:
    burns = craft.burns
    columns = [Column("Acceleration", 2.4, "left"), *(Column(fraction_text(burn.acceleration)) for burn in burns)]
    rows: list[list[object]] = [
        ["Engines", *(burn.engines for burn in burns)],
        ["Evading", *(burn.engines_evading or "no" for burn in burns)],
    ]
    table = layout.table(columns, rows, width, size=7.5)
    return forms.titled(f"Engines at {class_text(craft)}", table, width, CRASH_LIMITS)


def _explosion_table(craft: Craft, width: float) -> Drawing:
    distances = blast_distances(craft.explosion, MOST_DISTANCES) or range(1)
    columns = [Column("Hexes", 1.9, "left"), *(Column(str(distance)) for distance in distances)]
    row = ["Strength", *(blast_at(craft.explosion, distance) for distance in distances)]
    note = f"Undamaged, fuelled and charged. {CRAFT.blast_loss_per_hex} less for each hex."
    return forms.titled("Explosion", layout.table(columns, [row], width, size=7.5), width, note)


def _remarks(craft: Craft) -> Iterator[str]:
    if craft.bill.unpriced:
        names = listed((BOXES[kind].name.lower() for kind in craft.bill.unpriced), most=len(BOXES))
        yield f"The cost is partial: {craft.bill.points_text}, with no price for {names}."
    if craft.counts["repair"]:
        yield repair_text(craft) + ("" if craft.design.manned else " It must be joined to a manned craft.")
    for extra, count in extras_of(craft.design).items():
        yield f"{EXTRAS[extra].name}{f' × {count:,}' if count > 1 else ''}: {EXTRAS[extra].note}"
    chosen = [option for option in options.OPTIONS if craft.has(option) and option.id not in EXTRAS]
    if chosen:
        yield f"Options: {listed(option.label.lower() for option in chosen)}."
    if craft.goes_by_mass:
        yield "A destroyed box counts half its mass points."


def _power_note(craft: Craft) -> str:
    limit = "the radar rating" if craft.ecm_limit is None else craft.ecm_limit
    doubled = "twice " if craft.ecm_limit is None and craft.has(options.SPECIAL_ELECTRONICS) else ""
    return f"{REINFORCING} ECM and ECCM may each reach {doubled}{limit}."


def _speed_note(craft: Craft) -> str:
    limit = f" {options.SPEED_LIMIT.help}" if craft.has(options.SPEED_LIMIT) else ""
    return f"Standard acceleration is {fraction_text(craft.standard)} hexes a turn per turn.{limit}"


def body(report: Report[PentagonDesign, Craft], frame: Frame) -> list[Drawing]:
    craft, width = report.facts, frame.width
    tables = [_engine_table(craft, width * 0.4), _explosion_table(craft, width * 0.6 - GUTTER)]
    return [
        layout.heading("Systems display", width),
        *display.systems_display(list(display.runs_of(craft)), width),
        layout.gap(2),
        *(line for remark in _remarks(craft) for line in layout.paragraph(remark, width, 7.5)),
        layout.beside(tables, GUTTER),
        forms.damage_chart(width),
        forms.power_form(width, _power_note(craft)),
        forms.acceleration_record(width, _speed_note(craft)),
        *([forms.speed_table(width)] if craft.has(options.EXACT_SPEED) else []),
    ]


def blank(frame: Frame) -> list[Drawing]:
    width = frame.width
    labels = (
        "Points",
        "Boxes + radar",
        "Size class",
        "Mass class",
        "Mass points",
        "Best accel.",
        "Explosion",
        "ECM limit",
    )
    lines = {kind: 2 if kind in PLENTIFUL else 1 for kind in BOXES}
    runs = [display.Run(box.name, kind, [""] * lines[kind] * display.TIGHT_ACROSS) for kind, box in BOXES.items()]
    return [
        layout.blank_title("Pentagon War craft", labels, width),
        layout.heading("Systems display: strike out the boxes that it lacks", width),
        *display.systems_display(runs, width),
        forms.damage_chart(width),
        forms.power_form(width, REINFORCING),
        forms.acceleration_record(width, ""),
    ]


def contents(report: Report[PentagonDesign, Craft]) -> Iterator[tuple[str, str]]:
    craft = report.facts
    yield from ((run.name, str(len(run.marks))) for run in display.runs_of(craft))
    yield from ((EXTRAS[extra].name, str(count)) for extra, count in extras_of(craft.design).items())


TEMPLATE = Template(picture=lambda report: display.outline(report.facts), body=body, contents=contents, blank=blank)
