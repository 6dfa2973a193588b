"""Tells the rows of a grid from the title above them and the talk around them."""

import re
from collections.abc import Mapping

from catalog.slag import System
from rules.slag.typed.cells import OPEN_SPACE, system_of
from rules.slag.typed.lines import TextLine, cells_of, header_of, words_of

MOST_EXAMINED = 40
_LIKE_A_CODE = re.compile(r"[(\[][A-Za-z0-9:@]{1,9}[)\]]?|[A-Z]{1,2}|[a-z]{1,2}")
_COLUMN_BREAK = re.compile(r"[\t;,]| {2,}")


def _words(line: TextLine) -> list[str]:
    return [cell for cell in cells_of(line) if cell][:MOST_EXAMINED]


def is_row(line: TextLine, systems: Mapping[str, System]) -> bool:
    words = _words(line)
    good = [word for word in words if word in OPEN_SPACE or system_of(word, systems)]
    # A dash may only be punctuation in a title.
    firm = [word for word in good if word not in "-–—"]
    return len(good) == len(words) or 2 * len(firm) > len(words) or "." in good


def _is_flawed_row(line: TextLine, systems: Mapping[str, System]) -> bool:
    """Mistyped codes, or boxes with a note in a column beside them."""
    columns = [column.strip('" ') for column in _COLUMN_BREAK.split(words_of(line))[:MOST_EXAMINED]]
    beside_a_note = len(columns) > 1 and not header_of(line) and any(system_of(column, systems) for column in columns)
    return beside_a_note or all(_LIKE_A_CODE.fullmatch(word) or system_of(word, systems) for word in _words(line))


def grid_span(lines: list[TextLine], systems: Mapping[str, System]) -> range:
    """Which of the lines are the grid. A flawed row next to it counts, so that it is named and not dropped."""
    indexes = [index for index, line in enumerate(lines) if is_row(line, systems)]
    if not indexes:
        return range(0)
    first, last = indexes[0], indexes[-1]

    def joins(index: int, neighbour: int) -> bool:
        touching = 0 <= index < len(lines) and not lines[max(index, neighbour)].blanks_above
        return touching and _is_flawed_row(lines[index], systems)

    while joins(first - 1, first):
        first -= 1
    while joins(last + 1, last):
        last += 1
    return range(first, last + 1)
