"""Puts the cells of a grid's rows into columns, and says wherever that took a guess."""

import re

from rules.slag.typed.cells import OPEN_SPACE
from rules.slag.typed.lines import SEPARATORS, TextLine, cells_of
from rules.slag.typed.writer import WIDEST_ALIGNED
from rules.wording import listed

LONGEST_LINED_UP = 200
MOST_NAMED = 6
_ADVICE = "Type “.” for each open space to be sure."
_CELL = re.compile(r"[(\[][^)\]]{0,20}[)\]]|\S+")

Table = list[list[str]]


def as_table(rows: list[TextLine]) -> tuple[Table, list[str]]:
    """The cells of each row, and remarks."""
    table, remarks = [cells_of(row) for row in rows], []
    dotted = any("." in cells for cells in table)
    placed: dict[int, list[str]] = {}
    if dotted and any("\t\t" in row.text.strip() for row in rows):
        packed = [[cell for cell in cells if cell] for cells in table]
        if len(set(map(len, packed))) == 1:
            return packed, ["Runs of tabs were read as padding, not as open space."]
    if not any(len(row.text) > LONGEST_LINED_UP or any(mark in row.text for mark in SEPARATORS) for row in rows):
        placed = _lined_up(rows, dotted)
        indents = [_indent(row) for row in rows if row.number not in placed]
        if placed:
            remarks.append(f"Short rows were placed by how they line up ({_lines(list(placed))}). {_ADVICE}")
        if not dotted and max(indents) - min(indents) > 2:
            remarks.append(f"Spaces at the start of a row were ignored. {_ADVICE}")
    width = max(map(len, table))
    short = [
        row.number
        for row, cells in zip(rows, table, strict=True)
        if len(cells) < width <= WIDEST_ALIGNED and row.number not in placed and _may_have_lost_cells(row, cells)
    ]
    if short:
        remarks.append(f"Short rows were placed at the left ({_lines(short)}). {_ADVICE}")
    spacing = min((row.blanks_above for row in rows[1:]), default=0)
    if parted := [row.number for row in rows[1:] if row.blanks_above > spacing]:
        remarks.append(f"The gap above {_lines(parted)} was closed up. Type “.” for a row of open space.")
    return [placed.get(row.number, cells) for row, cells in zip(rows, table, strict=True)], remarks


def _lines(numbers: list[int]) -> str:
    named = [*map(str, numbers[:MOST_NAMED]), *(["more"] if len(numbers) > MOST_NAMED else [])]
    return f"{'lines' if len(named) > 1 else 'line'} {listed(named)}"


def _indent(row: TextLine) -> int:
    return len(row.text) - len(row.text.lstrip())


def _may_have_lost_cells(row: TextLine, cells: list[str]) -> bool:
    """Chat drops the spaces and tabs that start a line, and makes one mark of three dots."""
    return "…" in cells or not (cells[0] in OPEN_SPACE or "," in row.text or ";" in row.text)


def _lined_up(rows: list[TextLine], dotted: bool) -> dict[int, list[str]]:
    """For a grid drawn with spaces: the short rows, with their gaps found from the widest row."""
    widest = max(rows, key=lambda row: len(_CELL.findall(row.text)))
    columns = [cell.span() for cell in _CELL.finditer(widest.text)]
    found = {}
    for row in rows:
        # Where dots mark open space, only a plain gap stands for any more.
        if dotted and _indent(row) <= _indent(widest) + 1 and "    " not in row.text.strip():
            continue
        places = [_column_of(cell.span(), columns) for cell in _CELL.finditer(row.text)]
        cells = cells_of(row)
        distinct = -1 not in places and len(set(places)) == len(cells)
        if len(places) < len(columns) and distinct and places[-1] >= len(places):
            found[row.number] = [cells[places.index(i)] if i in places else "" for i in range(places[-1] + 1)]
    return found


def _column_of(span: tuple[int, int], columns: list[tuple[int, int]]) -> int:
    return next((index for index, (start, end) in enumerate(columns) if start < span[1] and span[0] < end), -1)
