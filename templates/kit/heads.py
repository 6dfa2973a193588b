"""The one-line heads of the kit's pages and strips."""

from templates import typeface
from templates.shapes import Drawing, Text

HEAD = 14.0


def strip_head(title: str, note: str, width: float) -> Drawing:
    words = Text(
        0,
        8,
        typeface.elided(title.upper(), 7, width * 0.6, True),
        8.5,
        True,
        ink="tab",
        max_width=width * 0.6,
        tracking=0.08,
    )
    start = typeface.extent(words) + 8
    room = width - start
    aside = Text(start, 8, typeface.elided(note, 6.5, room), 8, ink="muted", max_width=room)
    return Drawing(width, HEAD, [words, aside], keep_with_next=True)
