"""Splits the lines of a typed grid as people type them and spreadsheets save them."""

import csv
import re
from typing import NamedTuple

_ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_LOOSE_MARK = re.compile(r"(?<=[(\[:@]) +|(?<! ) +(?=[)\]:@])")
_HEADER = re.compile(r"[#*]* ?([A-Za-z][A-Za-z! _-]{2,19}?) ?\**:\**(.*)", re.DOTALL)
_SEPARATORS = "\t;,"


class Line(NamedTuple):
    number: int
    text: str


def split_lines(text: str) -> list[Line]:
    """The lines that hold anything but separators."""
    cleaned = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    return [
        Line(number, line)
        for number, line in enumerate(cleaned.split("\n"), 1)
        if line.strip(f' "{_SEPARATORS}') and not re.fullmatch(r'"?sep=."?[,;\t]*', line.strip())
    ]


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


def words_of(line: Line) -> str:
    """A line that is no row, without the quotes and empty cells that a spreadsheet adds."""
    text = line.text.strip(f" {_SEPARATORS}")
    return " ".join(filter(None, map(str.strip, _fields(text)))) if text.startswith('"') else text


def header_of(line: Line) -> tuple[str, str] | None:
    match = _HEADER.fullmatch(words_of(line))
    return (match[1], match[2].strip(f" {_SEPARATORS}")) if match else None


def cells_of(line: Line) -> list[str]:
    text = _LOOSE_MARK.sub("", line.text)
    if not any(mark in text for mark in _SEPARATORS):
        return [cell.strip("\"'") for cell in text.split()]
    fields = (field for whole in _fields(text) for field in re.split("[\t;,]", whole))
    return [cell.strip("\"'") for field in fields for cell in field.split() or [""]]


def lined_up(rows: list[Line]) -> dict[int, list[str]]:
    """For a grid drawn with spaces and no dots: the short rows, with their gaps found from the widest row."""
    if any(mark in row.text for row in rows for mark in f".{_SEPARATORS}"):
        return {}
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
