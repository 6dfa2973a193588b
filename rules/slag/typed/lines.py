"""Splits the lines of a typed grid as people type them and spreadsheets save them."""

import csv
import re
from typing import NamedTuple

_ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_LINE_END = re.compile("[\n\x0b\x0c\x85\u2028\u2029]")
_NOT_CONTENT = re.compile(r'"?sep=."?[,;\t]*|\|[-:| ]*--[-:| ]*')
_LOOSE_MARK = re.compile(r"(?<=[(\[:@]) +|(?<! ) +(?=[)\]:@])")
_HEADER = re.compile(r"[-•#*]* ?\**([A-Za-z][A-Za-z! _-]{1,19}?) ?\**:\**(.*)", re.DOTALL)
WIDEST_LINED_UP = 200
_SEPARATORS = "\t;,"


class TextLine(NamedTuple):
    number: int
    text: str


def split_lines(text: str) -> list[TextLine]:
    """The lines that hold anything but separators."""
    cleaned = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    lines = (TextLine(number, _unmarked(line)) for number, line in enumerate(_LINE_END.split(cleaned), 1))
    return [line for line in lines if line.text.strip(f' "{_SEPARATORS}')]


def _unmarked(line: str) -> str:
    """Without the backticks or the table bars of Markdown."""
    bare = line.strip()
    if _NOT_CONTENT.fullmatch(bare):
        return ""
    if bare.startswith("`") and bare.endswith("`"):
        return bare.strip("`")
    return bare[1:].replace("|", "\t") if bare.startswith("|") else line


def _fields(text: str) -> list[str]:
    """The text split at tabs, semicolons and commas that stand outside quotes."""
    bare = re.sub(r'"[^"]*"', "", text)
    # Beside commas or semicolons, a tab is only padding.
    delimiter = next((mark for mark in ";,\t" if mark in bare), ",")
    if delimiter != "\t" and not re.search(r"\w[ )\]]*\t+[ (\[]*\w", bare):
        text = text.replace("\t", " ")
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return text.split(delimiter)


def words_of(line: TextLine) -> str:
    """A line that is no row, without the quotes and empty cells that a spreadsheet adds."""
    text = line.text.strip(f" {_SEPARATORS}")
    return " ".join(filter(None, map(str.strip, _fields(text)))) if text.startswith('"') else text


def header_of(line: TextLine) -> tuple[str, str] | None:
    match = _HEADER.fullmatch(words_of(line))
    return (match[1], match[2].strip(f" {_SEPARATORS}")) if match else None


def cells_of(line: TextLine) -> list[str]:
    text = _LOOSE_MARK.sub("", line.text)
    if not any(mark in text for mark in _SEPARATORS):
        return [cell.strip("\"'") for cell in text.split()]
    fields = (field for whole in _fields(text) for field in re.split("[\t;,]", whole))
    return [cell.strip("\"'") for field in fields for cell in field.split() or [""]]


def as_table(rows: list[TextLine]) -> tuple[list[list[str]], str]:
    """The cells of each row, and a remark if their columns had to be guessed."""
    table = [cells_of(row) for row in rows]
    advice = "Type “.” for each open space to be sure."
    if any("." in cells for cells in table):
        packed = [[cell for cell in cells if cell] for cells in table]
        padded = any("\t\t" in row.text.strip() for row in rows) and len(set(map(len, packed))) == 1
        return (packed, "Runs of tabs were read as padding, not as open space.") if padded else (table, "")
    if any(len(row.text) > WIDEST_LINED_UP or any(mark in row.text for mark in _SEPARATORS) for row in rows):
        return table, ""
    if placed := _lined_up(rows):
        table = [placed.get(row.number, cells) for row, cells in zip(rows, table, strict=True)]
        return table, f"Short rows were placed by how they line up. {advice}"
    indents = [len(row.text) - len(row.text.lstrip()) for row in rows]
    return table, f"Spaces at the start of a row were ignored. {advice}" if max(indents) - min(indents) > 2 else ""


def _lined_up(rows: list[TextLine]) -> dict[int, list[str]]:
    """For a grid drawn with spaces alone: the short rows, with their gaps found from the widest row."""
    spans = {row.number: list(re.finditer(r"[(\[][^)\]]{0,20}[)\]]|\S+", row.text)) for row in rows}
    columns = max(spans.values(), key=len)
    found = {}
    for row in rows:
        places = [
            next(
                (i for i, column in enumerate(columns) if column.start() < cell.end() and cell.start() < column.end()),
                -1,
            )
            for cell in spans[row.number]
        ]
        cells = cells_of(row)
        distinct = -1 not in places and len(set(places)) == len(cells)
        if len(places) < len(columns) and distinct and places[-1] >= len(places):
            found[row.number] = [cells[places.index(i)] if i in places else "" for i in range(places[-1] + 1)]
    return found
