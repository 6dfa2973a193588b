"""A ship's record where it shares a page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules.slag.ship import Ship
from templates import forms, layout
from templates.panels import GUTTER, PAD, Across, Down, Panel, Part
from templates.paper import Frame
from templates.shapes import Drawing
from templates.slag import damage, score, stores, target, weapons
from templates.slag.drawing import GOOD_PITCH, NAMED_PITCH, layer_marks
from templates.slag.page import Systems
from templates.slag.stores import Reminder
from templates.template import Aboard

# A ship is drawn smaller than usual to keep within this height, so that two records share a page of either paper.
USUAL_HEIGHT = 255.0
NARROWEST_TRACKS = 134.0
NARROWEST_WEAPONS = 185.0


def _beside(boxes: Panel, others: Sequence[Panel], tracks: Panel, rest: float) -> Iterator[Part]:
    """Ways to set all the panels in the width that the ship leaves."""
    if others and rest >= NARROWEST_WEAPONS + GUTTER + NARROWEST_TRACKS:
        for column in (NARROWEST_WEAPONS, rest - GUTTER - NARROWEST_TRACKS):
            last = replace(tracks, share=rest - GUTTER - column)
            yield Across([boxes, Across([Down(others, share=column), last], share=rest)])
    if rest >= NARROWEST_WEAPONS:
        yield Across([boxes, Down([*others, tracks], share=rest)])


def compact(ship: Ship, aboard: Aboard, frame: Frame) -> Drawing | None:
    """The shortest arrangement. Its reminders are a panel where there is room, and otherwise small print below."""
    systems, width = Systems(ship, legend=False), frame.width
    pitch = min(GOOD_PITCH, max(NAMED_PITCH, systems.pitch(width, USUAL_HEIGHT)))
    pitch = min(pitch, systems.pitch(width - GUTTER - NARROWEST_TRACKS, 10_000))
    if pitch < NAMED_PITCH:
        return None
    own = max(80, systems.across * pitch + 2 * PAD + 0.01)
    rest = width - own - GUTTER
    boxes, (tracks, short_tracks) = systems.panel(pitch, own, note=""), damage.brief_damage_panels(ship)
    hit = Panel("To hit it", lambda room: target.target_rows(ship, room.width), grow=0)
    others = [part for part in (weapons.weapons_panel(ship, brief=True), stores.stores_panel(ship, aboard)) if part]
    sums = [Reminder("", words, urgent=True) for words in (" ".join(target.remarks(ship)), score.points_line(ship))]
    reminders = [*sums, *(it for it in stores.reminders(ship) if it.term or it.urgent)]
    footnote = [layout.gap(2), *stores.run_together(reminders, width, forms.SMALL)]
    bare = [*_beside(boxes, others, tracks, rest), Down([Across([boxes, replace(tracks, share=rest)]), *others])]
    in_play = stores.reminders_panel(reminders)
    choices: list[tuple[Part, list[Drawing]]] = [
        *((part, []) for part in _beside(boxes, [*others, in_play], tracks, rest)),
        *((part, footnote) for part in bare),
        # Long tracks leave no room for the figures that head them.
        *((part, footnote) for part in _beside(boxes, [*others, hit], short_tracks, rest)),
    ]
    part, below = min(choices, key=lambda choice: choice[0].least_height(width) + layout.stack(choice[1]).height)
    record = layout.stack([part.draw(width), *below])
    return replace(record, key={**record.key, **layer_marks(ship)})
