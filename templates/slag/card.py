"""A small craft's whole record on a card: a fighter's, or one twice as wide for a ship of Size 1."""

from dataclasses import replace
from typing import NamedTuple

from rules.slag import losses, reckoning
from rules.slag.ship import Ship
from rules.wording import minus, number
from templates import forms, layout
from templates.paper import Frame
from templates.shapes import Drawing, Line, Shape, Text
from templates.slag import drawing, stores, target, weapons
from templates.slag.drawing import GOOD_PITCH, SMALLEST_PITCH

GAP = 4.0
CARD_LINE = 8.3
CARD_FIGURES = 42.0
CARD_TABLE = 84.0
# Beside the ship, on a wide card.
WIDE_TABLE = 136.0
# The label of the line that is a box for a pencil.
NOW = "now"
NOW_LINE = 13.0
NOTES_HEIGHT = 15.0
TO_HIT_KEY = {"To hit": "Size with pods − thrust − jamming"}


def _card_figures(ship: Ship) -> list[tuple[str, str, bool]]:
    """Each as its label and value, and whether it is a lesser line."""
    fresh = reckoning.as_built(ship)
    lines = [("To hit it", target.to_hit(fresh), False), (NOW, "", True), ("Size", str(ship.size), False)]
    lines += [("with pods", str(fresh.size_with_pods), True)] if fresh.size_with_pods != ship.size else []
    lines.append(("Thrust", str(fresh.thrust), False))
    lines += [(when, str(it.thrust), True) for when, it in losses.thrust_stages(fresh)[1:] if it.thrust]
    if losses.thrust_without_pods(fresh) != fresh.thrust:
        lines.append(("pods gone", str(losses.thrust_without_pods(fresh)), True))
    lines.append(("Sensors", minus(fresh.sensors()), False))
    if fresh.sensors(spine=True) != fresh.sensors():
        lines.append(("spine", minus(fresh.sensors(spine=True)), True))
    for command, stages in losses.sensor_stages(fresh).items():
        words = [command, *(f"and {when}" if command else when for when, _ in stages[1:])]
        lines += [(when, minus(it.sensors()), True) for when, (_, it) in zip(words, stages, strict=True) if when]
    if jamming := reckoning.jamming(fresh):
        lines.append(("Jamming", str(jamming), False))
    lines.append(("Armor", str(fresh.armor()), False))
    if fresh.screen_rating:
        lines.append(("Screens", str(fresh.screen_rating), False))
    return [*lines, ("Cost", number(ship.cost), False), ("each box", number(ship.cost_per_system), True)]


def _figures_block(lines: list[tuple[str, str, bool]], width: float) -> Drawing:
    shapes: list[Shape] = []
    top = 0.0
    for label, value, lesser in lines:
        ink, height = "muted" if lesser else "ink", NOW_LINE if label == NOW else CARD_LINE
        baseline = top + height / 2 + 2.5
        shapes += [Line(((0, top), (width, top)), "faint", 0.3)] if top and not lesser else []
        shapes += [
            Text(3 * lesser, baseline, label, 6.5 if lesser else 7, ink=ink, max_width=width - 15),
            forms.now_box(width - 18, top + 0.5, 18, height - 2, "now/to-hit")
            if label == NOW
            else Text(width, baseline + 0.2, value, 7 if lesser else 8, not lesser, "right", ink, 11),
        ]
        top += height
    return Drawing(width, top, shapes)


def _notes_box(width: float) -> Drawing:
    """For missiles due, close combat or a drift."""
    box = forms.now_box(0, 1, width, NOTES_HEIGHT - 1, "now/mode")
    return Drawing(width, NOTES_HEIGHT, [box, Text(2, 7.3, "notes", 6.5, ink="muted", max_width=width - 3)])


def _card_weapons(ship: Ship, width: float) -> Drawing:
    """With the rules of any house system."""
    blocks = weapons.card_table(ship, width)
    for reminder in (it for it in stores.reminders(ship) if it.house):
        blocks += layout.paragraph(f"{reminder.term}: {reminder.words}", width, 6)
    return layout.stack(blocks)


def _in_two_columns(lines: list[tuple[str, str, bool]], width: float) -> Drawing:
    """A figure keeps its lesser lines with it. The box for notes ends the first."""
    starts = (index for index, (*_, lesser) in enumerate(lines) if not lesser)
    half = min(starts, key=lambda index: abs(index - (len(lines) - NOTES_HEIGHT / CARD_LINE) / 2))
    first, second = (_figures_block(part, width / 2 - 4) for part in (lines[:half], lines[half:]))
    return layout.beside([layout.stack([first, _notes_box(first.width)]), second], 8)


class _Layout(NamedTuple):
    """What stands beside the ship, what goes below both, and whether the box for notes is under the ship."""

    side: Drawing
    below: Drawing
    notes_under_ship: bool = False


def _layouts(ship: Ship, width: float) -> list[_Layout]:
    lines, empty = _card_figures(ship), layout.gap(0)
    if not ship.size:
        guns, figures = _card_weapons(ship, width), _figures_block(lines, CARD_FIGURES)
        table = layout.stack([_figures_block(lines, CARD_TABLE), _card_weapons(ship, CARD_TABLE)], 1)
        return [
            _Layout(layout.stack([figures, _notes_box(CARD_FIGURES)]), guns),
            _Layout(figures, guns, notes_under_ship=True),
            _Layout(layout.stack([table, _notes_box(CARD_TABLE)]), empty),
            _Layout(empty, layout.stack([_in_two_columns(lines, width), guns], 2)),
        ]
    if width < WIDE_TABLE or stores.stores_panel(ship, {}):
        return []
    remarks = stores.Reminder("", " ".join(target.remarks(ship)), urgent=True)
    words = stores.run_together([remarks, *(it for it in stores.reminders(ship) if not it.house)], WIDE_TABLE, 6.5)
    needs = layout.stack([*layout.paragraph(target.needs_line(ship), WIDE_TABLE, 7, bold=True), *words])
    side = layout.stack([_in_two_columns(lines, WIDE_TABLE), _card_weapons(ship, WIDE_TABLE), needs], 2)
    return [_Layout(side, empty)]


def card(ship: Ship, frame: Frame) -> Drawing | None:
    """The figures stand wherever lets the ship be drawn largest."""
    if ship.size > 1:
        return None
    across, down = drawing.cells_across_and_down(ship)

    def ship_room(choice: _Layout) -> Frame:
        height = frame.height - choice.below.height - 2 - NOTES_HEIGHT * choice.notes_under_ship
        return Frame(frame.width - choice.side.width - GAP, height)

    def pitch_with(choice: _Layout) -> float:
        room, fits = ship_room(choice), choice.side.height + choice.below.height + 2 <= frame.height
        return min(GOOD_PITCH, room.width / across, room.height / down) if fits else 0

    best = max(_layouts(ship, frame.width), key=pitch_with, default=None)
    if best is None or (pitch := pitch_with(best)) < SMALLEST_PITCH:
        return None
    room = ship_room(best)
    boxes = layout.centred(drawing.box_display(ship, pitch), *room)
    display = layout.stack([boxes, _notes_box(room.width)]) if best.notes_under_ship else boxes
    side = layout.centred(best.side, best.side.width, display.height)
    face = layout.stack([layout.beside([display, side], GAP), best.below], 2)
    return replace(face, key={**face.key, **weapons.card_key(ship), **drawing.layer_marks(ship), **TO_HIT_KEY})
