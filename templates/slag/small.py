"""A ship's record where it shares a page: the compact record, and the fighter's card."""

from collections.abc import Mapping
from dataclasses import replace

from rules.slag import losses, reckoning
from rules.slag.ship import Ship
from rules.wording import number
from templates import forms, layout
from templates.panels import GUTTER, PAD, Across, Down, Part
from templates.paper import Frame
from templates.shapes import Drawing, Line, Shape, Text
from templates.slag import damage, drawing, score, stores, weapons
from templates.slag.drawing import GOOD_PITCH, NAMED_PITCH, SMALLEST_PITCH
from templates.slag.page import Systems
from templates.slag.weapons import figure

# A ship is drawn smaller than usual to keep within this height, so that two records share a page.
USUAL_HEIGHT = 262.0
NARROWEST_TRACKS = 124.0
NARROWEST_WEAPONS = 200.0
CARD_LINE = 8.6
CARD_FIGURES = 44.0
CARD_TABLE = 84.0


def _arranged(ship: Ship, aboard: Mapping[int, str], width: float) -> Part | None:
    systems = Systems(ship, legend=False)
    guns, held = weapons.weapons_panel(ship, brief=True), stores.stores_panel(ship, aboard)
    tracks, others = replace(damage.damage_panel(ship), title="Damage"), [part for part in (guns, held) if part]
    pitch = min(GOOD_PITCH, max(NAMED_PITCH, systems.pitch(width, USUAL_HEIGHT)))
    pitch = min(pitch, systems.pitch(width - GUTTER - NARROWEST_TRACKS, 10_000))
    if pitch < NAMED_PITCH:
        return None
    own = max(80, systems.across * pitch + 2 * PAD + 0.01)
    rest = width - own - GUTTER
    boxes = systems.panel(pitch, own, note="")
    if others and rest >= NARROWEST_WEAPONS + GUTTER + NARROWEST_TRACKS:
        column = max(NARROWEST_WEAPONS, (rest - GUTTER) / 2)
        columns: list[Part] = [Down(others, share=column), replace(tracks, share=rest - GUTTER - column)]
        return Across([boxes, Across(columns, share=rest)])
    if rest >= NARROWEST_WEAPONS:
        return Across([boxes, Down([*others, tracks], share=rest)])
    return Down([Across([boxes, replace(tracks, share=rest)]), *others])


def compact(ship: Ship, aboard: Mapping[int, str], frame: Frame) -> Drawing | None:
    arranged = _arranged(ship, aboard, frame.width)
    if arranged is None:
        return None
    urgent = (f"{it.term}: {it.words}" if it.term else it.words for it in stores.reminders(ship) if it.urgent)
    words = " ".join([damage.target_line(ship), score.points_line(ship), *urgent])
    return layout.stack([arranged.draw(frame.width), layout.gap(2), *forms.small_print(words, frame.width)])


def _card_figures(ship: Ship) -> list[tuple[str, str, bool]]:
    """Each as its label and value, and whether it is a lesser line."""
    fresh = reckoning.as_built(ship)
    lines = [("To hit it", damage.to_hit(fresh), False), ("Thrust", str(fresh.thrust), False)]
    lines += [(when, str(it.thrust), True) for when, it in losses.thrust_stages(fresh)[1:] if it.thrust]
    if losses.thrust_without_pods(fresh) != fresh.thrust:
        lines.append(("pods gone", str(losses.thrust_without_pods(fresh)), True))
    lines.append(("Sensors", figure(fresh.sensors()), False))
    if fresh.sensors(spine=True) != fresh.sensors():
        lines.append(("spine", figure(fresh.sensors(spine=True)), True))
    lines += [(when, figure(it.sensors()), True) for when, it in losses.sensor_stages(fresh)[""][1:]]
    lines.append(("Armor", str(fresh.armor()), False))
    if fresh.screen_rating:
        lines.append(("Screens", str(fresh.screen_rating), False))
    return [*lines, ("Cost", number(ship.cost), False), ("each box", number(ship.cost_per_system), True)]


def _figures_block(lines: list[tuple[str, str, bool]], width: float) -> Drawing:
    shapes: list[Shape] = []
    for index, (label, value, lesser) in enumerate(lines):
        top, ink = index * CARD_LINE, "muted" if lesser else "ink"
        shapes += [Line(((0, top), (width, top)), "faint", 0.3)] if index and not lesser else []
        shapes += [
            Text(3 * lesser, top + 6.8, label, 6.5 if lesser else 7, ink=ink, max_width=width - 15),
            Text(width, top + 7, value, 7 if lesser else 8, not lesser, "right", ink, 11),
        ]
    return Drawing(width, len(lines) * CARD_LINE, shapes)


def _card_weapons(ship: Ship, width: float) -> Drawing:
    """With the rules of any house system."""
    blocks = weapons.card_table(ship, width)
    for reminder in (it for it in stores.reminders(ship) if it.house):
        blocks += layout.paragraph(f"{reminder.term}: {reminder.words}", width, 6)
    return layout.stack(blocks)


def card(ship: Ship, frame: Frame) -> Drawing | None:
    """The figures stand beside a fighter or below it, whichever draws it larger."""
    if ship.size:
        return None
    across, down = drawing.cells_across_and_down(ship)
    lines, wide = _card_figures(ship), _card_weapons(ship, frame.width)
    half = -(-len(lines) // 2)
    pair = layout.beside([_figures_block(part, frame.width / 2 - 4) for part in (lines[:half], lines[half:])], 8)
    empty = layout.gap(0)
    # What stands beside the ship, and what below it.
    choices = [
        (_figures_block(lines, CARD_FIGURES), wide),
        (layout.stack([_figures_block(lines, CARD_TABLE), _card_weapons(ship, CARD_TABLE)], 3), empty),
        (empty, layout.stack([pair, wide], 2)),
    ]

    def pitch_with(choice: tuple[Drawing, Drawing]) -> float:
        side, below = choice
        height = frame.height - below.height - 2
        return min(GOOD_PITCH, (frame.width - side.width - 2) / across, height / down) if side.height <= height else 0

    side, below = max(choices, key=pitch_with)
    pitch, height = pitch_with((side, below)), frame.height - below.height - 2
    if pitch < SMALLEST_PITCH:
        return None
    display = layout.centred(drawing.box_display(ship, pitch), frame.width - side.width - 2, height)
    return layout.stack([layout.beside([display, layout.centred(side, side.width, height)], 2), below], 2)
