"""The head of a sheet: the name in large type, the game, a box for the counter's number, and the stat strip."""

from collections.abc import Sequence
from typing import NamedTuple

from templates import layout, phrases, typeface
from templates.shapes import Drawing, Line, Placed, Rect, Shape, Text, label_in

NAME_SIZES = (30.0, 24.0, 19.0, 15.0)
NUMBER_BOX = 48.0
STAMP_WIDTH = 62.0
NARROWEST_STAT = 52.0
WEAR_LABEL = 24.0


class Stat(NamedTuple):
    """A figure of the stat strip, with a few words to go under it."""

    label: str
    value: str
    note: str = ""
    # The note again, if play can change figures in it: see `templates.phrases`.
    pattern: str = ""


def _stamp(x: float, y: float, width: float, height: float) -> list[Shape]:
    stamp = Rect(x, y, width, height, None, "accent", height / 12, 2)
    return [stamp, label_in(stamp, "NOT LEGAL", height * 0.6, bold=True, ink="accent")]


def _name(name: str, room: float) -> Drawing:
    for size in NAME_SIZES:
        if typeface.width(name, size, True) <= room:
            return Drawing(room, 30, [Text(0, 23.5, name, size, True, ink="tab")])
    return layout.stack([*layout.paragraph(name, room, 12, bold=True, ink="tab"), layout.gap(2)])


def big_title(name: str, about: str, game: str, width: float, number: str | None = "", legal: bool = True) -> Drawing:
    """`number` goes in the counter's box: "" leaves it for a pencil, and None leaves the box out."""
    brand = Text(width, 9, game.upper(), 11, True, "right", "tab", 130, tracking=0.14)
    corner = max(typeface.extent(brand), 0 if number is None else NUMBER_BOX + 30) + 8
    room = width - corner - (0 if legal else STAMP_WIDTH + 8)
    words = layout.stack([_name(name, room), *layout.paragraph(about, width - corner, 9, ink="muted")])
    shapes: list[Shape] = [Placed(0, 0, words), brand]
    if number is not None:
        box = Rect(width - NUMBER_BOX, 14, NUMBER_BOX, 25, None, "ink", 0.9, 3, tag="counter")
        shapes += [box, Text(box.x - 4, 29, "Counter", 7, align="right", ink="muted")]
        shapes += [label_in(box, number, 18, bold=True)] if number else []
    if not legal:
        shapes += _stamp(room + 6, 5, STAMP_WIDTH, 18)
    shapes.append(Rect(0, words.height + 3, width, 2.2, "tab", None))
    return Drawing(width, words.height + 6, shapes, keep_with_next=True)


def small_title(name: str, about: str, width: float, legal: bool = True) -> Drawing:
    """One line, for a record that shares its page."""
    room = width - (0 if legal else 50)
    title = Text(0, 12, typeface.elided(name, 10, room * 0.7, True), 15, True, ink="tab", max_width=room * 0.7)
    start = typeface.extent(title) + 7
    words = Text(start, 12, typeface.elided(about, 6, room - start), 8, ink="muted", max_width=room - start)
    stamp = [] if legal else _stamp(width - 46, 1.5, 46, 12)
    return Drawing(width, 18.5, [title, words, *stamp, Rect(0, 16.5, width, 1.4, "tab", None)], keep_with_next=True)


def _as_built(middle: float) -> list[Shape]:
    words = zip(phrases.AS_BUILT.upper().split(), phrases.AS_MARKED.upper().split(), strict=True)
    return [
        Text(0, middle + 7 * line, printed, 6.5, True, ink="muted", max_width=WEAR_LABEL - 1, tag=phrases.instead(live))
        for line, (printed, live) in enumerate(words)
    ]


def stat_strip(stats: Sequence[Stat], width: float, size: float = 21, wears: bool = False) -> Drawing:
    """Figures in a row, or in several if they are many. `size` is that of the values."""
    if not stats:
        return layout.gap(0)
    rows = -(-len(stats) // max(1, int(width // (NARROWEST_STAT * size / 21))))
    if rows > 1:
        first = -(-len(stats) // rows)
        return layout.stack([stat_strip(part, width, size, wears) for part in (stats[:first], stats[first:])])
    label_size = min(7, size * 0.48)
    labels = [stat.label.upper() for stat in stats]
    needs = [
        max(typeface.width(label, label_size, True), typeface.width(stat.value, size, True), size * 2.2) + size
        for label, stat in zip(labels, stats, strict=True)
    ]
    baseline = label_size + 5.5 + size * 0.8
    noted = any(stat.note for stat in stats)
    height = baseline + size * 0.2 + (8 if noted else 0)
    shapes = _as_built(height / 2 + 1) if wears else []
    x = start = WEAR_LABEL * wears
    for label, stat, need in zip(labels, stats, needs, strict=True):
        room = (width - start) * need / sum(needs)
        note_tag = phrases.tag(stat.pattern) or f"figure-note/{stat.label}"
        middle, most = x + room / 2, room - 5
        shapes += [Line(((x, 4), (x, height)), "faint", 0.5)] if x else []
        shapes += [
            Text(middle, label_size + 3.5, label, label_size, True, "center", "muted", most, tracking=0.05),
            Text(middle, baseline, stat.value, size, True, "center", "ink", most, f"figure/{stat.label}"),
            Text(middle, height - 1, stat.note, 7, False, "center", "muted", most, noted and note_tag),
        ]
        x += room
    return Drawing(width, height + size * 0.25, shapes, keep_with_next=True)


def blank_head(game: str, labels: Sequence[str], width: float) -> Drawing:
    """The head of a blank sheet: room for a name, and an empty stat strip."""
    title = big_title("", "Name", game, width)
    return layout.stack([title, stat_strip([Stat(label, "") for label in labels], width), layout.gap(3)])
