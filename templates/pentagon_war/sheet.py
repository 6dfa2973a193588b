"""A craft's systems display and damage chart, and then its capacitor power form and acceleration record."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from catalog.pentagon_war import BOXES, CRAFT, EXTRAS
from rules.pentagon_war import options
from rules.pentagon_war.bill import extras_of
from rules.pentagon_war.craft import Craft
from rules.pentagon_war.figures import class_text, fraction_text, repair_text
from rules.pentagon_war.model import PentagonDesign
from rules.report import Report
from rules.wording import listed
from templates import layout, masthead, panels, plating
from templates.paging import RUNNING_HEAD, UNNAMED
from templates.panels import Across, Down, Panel, Part
from templates.paper import Frame
from templates.pentagon_war import display, forms
from templates.shapes import Drawing
from templates.template import Template

TURNS, SHORT_TURNS = 12, 4
# How many boxes of each kind a blank sheet has, if not a few.
PLENTIFUL = {"forward-hull": 60, "aft-hull": 60, "armor": 40, "capacitor": 60, "fuel-tank": 24, "cargo": 20}
FEW = 8
REINFORCING = f"{CRAFT.power_per_reinforcement} power reinforces the screens by 1."
CROSSING_OFF = "cross off from the highest: the next box says how many are left"
NARROWEST_COMPACT, NARROWEST_FORMS = 400.0, 170.0
COMPACT_ROOM = Frame(330, 280)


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


def _damage_panel() -> Panel:
    return Panel("Damage allocation", forms.damage_chart, grow=0, note="dark die down, light die across")


def _systems(ship: Drawing | None, frame: Frame, note: str = CROSSING_OFF) -> Drawing | None:
    """A panel that fills the frame, if the ship fits in it without shrinking."""
    room = Frame(frame.width - 2 * panels.PAD, frame.height - panels.TRIM - 0.01)
    if ship is None or ship.width > room.width or ship.height > room.height:
        return None
    return panels.panel("Systems display", [plating.filling(ship, room, 0, 3)], frame.width, note=note)


def _above(part: Part, ship: Drawing | None, frame: Frame, note: str = CROSSING_OFF) -> Drawing | None:
    """The systems display, in the room that another part leaves above it."""
    below = part.draw(frame.width)
    systems = _systems(ship, Frame(frame.width, frame.height - below.height - panels.GUTTER), note)
    return systems and layout.stack([systems, below], panels.GUTTER)


def _forms(power_note: str, speed_note: str, turns: int = TURNS) -> list[Part]:
    return [
        Panel("Capacitor power form", partial(forms.power_form, TURNS), note=power_note),
        Panel("Acceleration record", partial(forms.acceleration_record, turns), grow=3, note=speed_note),
    ]


def _tables(craft: Craft) -> list[Panel]:
    return [
        Panel(f"Engines at {class_text(craft)}", partial(forms.engine_table, craft)),
        Panel("Explosion", partial(forms.explosion_table, craft)),
    ]


def _second_page(craft: Craft, with_chart: bool) -> Down:
    """The acceleration record gives up turns to make room for the other tables."""
    extras: list[Part] = [_damage_panel()] if with_chart else []
    if craft.has(options.EXACT_SPEED):
        note = "A down, C across; if A is negative, change the sign of both"
        extras.append(Panel("Exact speed", forms.speed_table, grow=0, note=note))
    logs = _forms(_power_note(craft), _speed_note(craft), TURNS - SHORT_TURNS * len(extras))
    if remarks := " ".join(_remarks(craft)):
        extras.append(Panel("Remarks", lambda room: layout.paragraph(remarks, room.width, 8), grow=0))
    return Down([Across(_tables(craft), grow=0), *logs, *extras])


def body(report: Report[PentagonDesign, Craft], frame: Frame) -> list[Drawing]:
    """A large craft leaves the damage chart for the next page, and one too large for that gives up its hull."""
    runs = list(display.runs_of(report.facts))
    with_chart = _above(_damage_panel(), display.in_hull(runs), frame)
    if hull := with_chart or _systems(display.in_hull(runs, crowded=True), frame):
        first = [hull]
    else:
        rows = list(display.in_rows(runs, frame.width - 2 * panels.PAD))
        first = list(panels.running_panel("Systems display", rows, frame, CROSSING_OFF))
    return [*first, *panels.fill_page(_second_page(report.facts, with_chart is None), frame)]


def compact(report: Report[PentagonDesign, Craft], frame: Frame) -> Drawing | None:
    """The hull beside short forms, or above them. The damage chart is on the play aid."""
    ship = display.in_hull(list(display.runs_of(report.facts)), COMPACT_ROOM)
    if frame.width < NARROWEST_COMPACT or ship is None:
        return None
    power = Panel("Power", partial(forms.power_form, 2 * SHORT_TURNS))
    record = Panel("Acceleration", partial(forms.acceleration_record, SHORT_TURNS))
    left = max(frame.width / 2, ship.width + 2 * panels.PAD + 1)
    if (right := frame.width - left - panels.GUTTER) < NARROWEST_FORMS:
        return _above(Across([power, record]), ship, frame)
    side = Down([power, record]).draw(right, ship.height + panels.TRIM + 1)
    systems = _systems(ship, Frame(left, side.height), "")
    return systems and layout.beside([systems, side], panels.GUTTER)


def blank(frame: Frame) -> list[Drawing]:
    labels = ("Points", "Boxes", "Size class", "Mass class", "Mass points", "Best accel.", "Explosion", "ECM limit")
    head = masthead.blank_head("The Pentagon War", labels, frame.width)
    runs = [display.Run(box.name, kind, [""] * PLENTIFUL.get(kind, FEW)) for kind, box in BOXES.items()]
    room = Frame(frame.width, frame.height - head.height)
    first = _above(_damage_panel(), display.in_hull(runs, crowded=True), room, "strike out the boxes that it lacks")
    second = panels.fill_page(Down(_forms(REINFORCING, "")), Frame(frame.width, frame.height - RUNNING_HEAD))
    return [replace(head, owner=UNNAMED), *filter(None, [first]), *second]


def contents(report: Report[PentagonDesign, Craft]) -> Iterator[tuple[str, str]]:
    craft = report.facts
    yield from ((run.name, str(len(run.marks))) for run in display.runs_of(craft))
    yield from ((EXTRAS[extra].name, str(count)) for extra, count in extras_of(craft.design).items())


TEMPLATE = Template(
    picture=lambda report: display.picture(report.facts),
    body=body,
    contents=contents,
    compact=compact,
    silhouette=lambda report, ink: plating.silhouette(display.sketch(report.facts)[0].plates, ink),
    blank=blank,
)
