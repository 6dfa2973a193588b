"""Lays a play aid out: its first panel across the page, and the rest in two columns."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from catalog.loader import AidPanel
from rules import aids
from rules.game import Game
from templates import forms, layout, masthead, panels, plating, typeface
from templates.aids.diagrams import DIAGRAMS
from templates.layout import Column
from templates.panels import Across, Down, Panel
from templates.paper import Frame
from templates.shapes import Drawing, Line, Shape, Text

# The largest at which everything fits is used.
SIZES = (11.0, 10.0, 9.5, 9.0, 8.5, 8.0, 7.6, 7.3, 7.0, 6.7, 6.4)
LONGEST_CENTRED = 30


def _columns(aid: AidPanel, width: float, size: float) -> list[Column]:
    """The terms get the room that they need. The other columns share the rest by the length of their words."""
    corner, *titles = aid.columns or ("", "")
    terms = max(typeface.width(row[0], size, True) for row in aid.rows)
    first = max(terms, typeface.width(corner.upper(), forms.heading_size(size), True)) + 2 * layout.PAD + size / 3
    lengths = [max(2, len(title), *(len(row[place]) for row in aid.rows)) for place, title in enumerate(titles, 1)]
    unit = (width - first) / sum(length**0.55 for length in lengths)
    others = (
        Column(title, length**0.55 * unit, "left" if not title or length > LONGEST_CENTRED else "center")
        for title, length in zip(titles, lengths, strict=True)
    )
    return [Column(corner, first, "left", True), *others]


def _numbered(row: Drawing, step: int, size: float) -> Drawing:
    radius, middle = size * 0.62, row.height / 2
    shapes: list[Shape] = [
        Line(plating.disc(radius, middle, radius), "tab", fill="tab"),
        Text(radius, middle + size * 0.32, str(step), size * 0.9, True, "center", "on-tab"),
    ]
    return layout.beside([Drawing(size * 1.7, row.height, shapes), row])


def _table(aid: AidPanel, size: float, frame: Frame) -> list[Drawing]:
    width = frame.width - size * 1.7 * aid.steps
    blocks = forms.roomy_table(_columns(aid, width, size), aid.rows, Frame(width, frame.height), size)
    return [_numbered(row, step, size) for step, row in enumerate(blocks, 1)] if aid.steps else blocks


def _content(aid: AidPanel, size: float, frame: Frame) -> list[Drawing]:
    note = (
        [layout.gap(2), *layout.paragraph(aid.note, frame.width, max(6.4, size - 1.5), ink="muted")] if aid.note else []
    )
    room = Frame(frame.width, frame.height - layout.stack(note).height)
    if not aid.diagram:
        return [*_table(aid, size, room), *note]
    drawing = layout.shrunk(DIAGRAMS[aid.diagram](), frame.width, size * 9, 2)
    if aid.columns:
        table = layout.stack(_table(aid, size, Frame(room.width - drawing.width - 6, max(room.height, drawing.height))))
        return [layout.beside([layout.centred(drawing, drawing.width, table.height), table], 6), *note]
    shown = layout.centred(drawing, frame.width, drawing.height + 8)
    return [shown, *_table(aid, size, Frame(room.width, room.height - shown.height)), *note]


def _arranged(parts: Sequence[AidPanel], width: float, size: float) -> Down:
    first, *rest = (Panel(aid.title, partial(_content, aid, size), grow=len(aid.rows)) for aid in parts)
    splits = (Across([Down(rest[:cut]), Down(rest[cut:])], grow=first.grow * 2) for cut in range(1, len(rest)))
    return Down([first, min(splits, key=lambda split: split.least_height(width))])


@lru_cache(maxsize=16)
def _page(folder: str, title: str, frame: Frame) -> Drawing:
    head = layout.stack([masthead.small_title(f"{title} play aid", "", frame.width), layout.gap(5)])
    room = Frame(frame.width, frame.height - head.height - 0.01)
    tries = [_arranged(aids.play_aid(folder), frame.width, size) for size in SIZES]
    fitting = next((page for page in tries if page.least_height(room.width) <= room.height), tries[-1])
    return replace(layout.stack([head, *panels.fill_page(fitting, room)]), owner=f"{title} play aid")


def play_aid(game: Game[Any, Any], frame: Frame) -> list[Drawing]:
    """One block that fills the frame."""
    return [_page(game.folder, game.title, frame)]
