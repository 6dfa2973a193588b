"""Splits the lines of a typed grid as people type them and spreadsheets save them."""

import csv
import re
from typing import NamedTuple

_ODD_SPACE = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_LINE_END = re.compile("[\n\x0b\x0c\x85\u2028\u2029]")
_SEPARATOR_HINT = re.compile(r'"?sep=."?[,;\t]*')
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*(--|:-|-:)|(\|-)+\|$)[-:|+ ]+")
_LOOSE_MARK = re.compile(r"(?<=[(\[:@]) +|(?<! ) +(?=[)\]:@])")
_HEADER = re.compile(r"[-•#*]*+ ?\**+([A-Za-z][A-Za-z! _-]{1,19}?) ?\**:\**(.*)", re.DOTALL)
SEPARATORS = "\t;,"


class TextLine(NamedTuple):
    number: int
    text: str
    blanks_above: int = 0


def split_lines(text: str) -> list[TextLine]:
    """The lines that hold anything but separators."""
    texts = _LINE_END.split(_INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))
    rules = [text.strip() for text in texts if _TABLE_RULE.fullmatch(text.strip())]
    # The rule under a Markdown table's first row shows whether its rows start with a bar.
    outer_bars = not rules or rules[0].startswith("|")
    lines, blanks = [], 0
    for number, marked in enumerate(texts, 1):
        if _TABLE_RULE.fullmatch(marked.strip()) or _SEPARATOR_HINT.fullmatch(marked.strip()):
            continue
        line = _without_bars(marked, outer_bars)
        if line.strip(f' "{SEPARATORS}'):
            lines.append(TextLine(number, line, blanks))
            blanks = 0
        else:
            blanks += 1
    return lines


def _without_bars(line: str, outer_bars: bool) -> str:
    bare = line.strip()
    if bare.startswith("`") and bare.endswith("`"):
        return bare.strip("`")
    if "|" not in bare or _HEADER.fullmatch(bare):
        return line
    return (bare.removeprefix("|").removesuffix("|") if outer_bars else bare).replace("|", " \t")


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
    text = line.text.strip(f" {SEPARATORS}")
    return " ".join(filter(None, map(str.strip, _fields(text)))) if text.startswith('"') else text


def header_of(line: TextLine) -> tuple[str, str] | None:
    match = _HEADER.fullmatch(words_of(line))
    return (match[1], match[2].strip(f" {SEPARATORS}")) if match else None


def in_quoted_cells(line: TextLine) -> tuple[str, str] | None:
    """The first cell and the rest, of a line such as `"Slag","Kestrel",`."""
    text = line.text.strip(f" {SEPARATORS}")
    if not re.match(r"""["']?[A-Za-z! ]{2,12}:?(["'] ?[,;\t]|[,;\t] ?")""", text):
        return None
    key, *values = (field.strip() for field in _fields(text.replace("'", '"') if text.startswith("'") else text))
    return key.rstrip(":"), ", ".join(filter(None, values))


def cells_of(line: TextLine) -> list[str]:
    text = _LOOSE_MARK.sub("", line.text)
    if not any(mark in text for mark in SEPARATORS):
        return [cell.strip("\"'") for cell in text.split()]
    fields = (field for whole in _fields(text) for field in re.split("[\t;,]", whole))
    return [cell.strip("\"'") for field in fields for cell in field.split() or [""]]
