"""The `Key: value` lines of a typed grid, which hold everything but the boxes."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from catalog.slag import TECH_LEVELS
from rules.errors import DesignError, quoted
from rules.slag.model import Cell, SlagDesign
from rules.slag.typed.lines import TextLine, header_of, in_quoted_cells, words_of
from rules.validation import slug

FIELDS = {
    "slag": "name",
    "slag!": "name",
    "name": "name",
    "author": "author",
    "tech": "tech",
    "tech-level": "tech",
    "tl": "tech",
    "role": "role",
    "site": "site",
    "options": "options",
    "target-size": "target_size",
    "midline": "midline",
    "origin": "origin",
    "locked-boxes": "locked_boxes",
    "locked-systems": "locked_systems",
    "notes": "notes",
    "house-rules": "house_rules",
    "schema": "schema_uri",
}
_IN_TWO_CELLS = re.compile(r"([A-Za-z! ]{2,14}?) ?[,;\t=][ ,;\t]*(.+)")
_IN_TWO_WORDS = re.compile(
    r"(tech|tech level|role|site) +(very low|low|medium|high|warship|civilian|base|planet|moon|asteroids)",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"-?[0-9]{1,9}")


def known_header(line: TextLine) -> tuple[str, str] | None:
    """Its key and value. A spreadsheet holds a header in two cells, and people type "Tech High"."""
    words = words_of(line)
    match = _IN_TWO_CELLS.fullmatch(words) or _IN_TWO_WORDS.fullmatch(words)
    forms = in_quoted_cells(line), match and (match[1], match[2].strip('" ')), header_of(line)
    return next((header for header in forms if header and slug(header[0]) in FIELDS), None)


def header_field(line: TextLine) -> str:
    header = known_header(line)
    return FIELDS[slug(header[0])] if header else ""


def read_value(field: str, text: str, load_json: Callable[[str], Any]) -> Any:
    if field == "house_rules" or (field in ("options", "locked_systems") and text.startswith("[")):
        return load_json(text)
    if field == "options":
        return [slug(option) for option in re.split("[,;\t]", text) if option.strip()]
    if field == "locked_systems":
        return re.findall(r"[^\s,;]+", text)
    if field == "locked_boxes":
        rows = [[int(digits) for digits in _NUMBER.findall(row)] for row in text.lower().split("row")[1:]]
        if not rows or any(len(numbers) < 2 for numbers in rows):
            raise DesignError(f"{quoted(text)} is not understood. Write it like “Locked boxes: row 2 cells 1, 3”.")
        return [(row, cell) for row, *cells in rows for cell in cells]
    if field in ("midline", "origin"):
        numbers = [int(digits) for digits in _NUMBER.findall(text)]
        if not numbers or (field == "origin" and len(numbers) != 2):
            example = "Origin: 0, 0" if field == "origin" else "Midline: above row 4"
            raise DesignError(f"{quoted(text)} is not understood. Write it like “{example}”.")
        return numbers
    if field == "tech":
        letter = "V" if re.fullmatch(r"v\W*l(ow)?", text, re.IGNORECASE) else text.upper()
        return next((level.id for level in TECH_LEVELS.values() if level.letter == letter), text)
    if re.fullmatch(r'"([^"\\]|\\["\\/bfnrtu])*"', text):
        return load_json(text)
    return text


def _text(value: str) -> str:
    """Plain where reading it back would give the same, or else a JSON string."""
    awkward = value != value.strip(" ,;") or value.startswith('"') or value.endswith(("`", "]"))
    if value.isprintable() and not awkward and "  " not in value:
        return value
    return _json(value)


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)


def _lock_headers(design: SlagDesign, origin: Cell) -> Iterator[str]:
    rows: dict[int, list[str]] = {}
    for row, col in sorted(box.cell for box in design.boxes if box.locked):
        rows.setdefault(row - origin[0] + 1, []).append(str(col - origin[1] + 1))
    if rows:
        places = (f"row {row} {'cells' if cells[1:] else 'cell'} {', '.join(cells)}" for row, cells in rows.items())
        yield f"Locked boxes: {'; '.join(places)}"
    if codes := design.locked_systems:
        plain = all(re.fullmatch("[A-Z]+", code) for code in codes)
        yield f"Locked systems: {', '.join(codes) if plain else _json(codes)}"


def write_headers(design: SlagDesign, origin: Cell) -> Iterator[str]:
    yield f"Slag: {_text(design.name)}"
    if design.author:
        yield f"Author: {_text(design.author)}"
    yield f"Tech: {TECH_LEVELS[design.tech].name}"
    if design.role != "warship":
        yield f"Role: {design.role}"
    if design.site != "space":
        yield f"Site: {design.site}"
    if design.options:
        plain = all(re.fullmatch("[a-z]+(-[a-z]+)*", option) for option in design.options)
        yield f"Options: {', '.join(design.options) if plain else _json(design.options)}"
    if design.target_size is not None:
        yield f"Target size: {design.target_size}"
    if line := design.midline:
        cells = ", ".join(str(col - origin[1] + 1) for col in line.front_cols)
        yield f"Midline: above row {line.row - origin[0] + 1}" + (f", but below its cells {cells}" if cells else "")
    if origin != (0, 0):
        yield f"Origin: {origin[0]}, {origin[1]}"
    yield from _lock_headers(design, origin)
    if design.house_rules:
        yield f"House rules: {_json(design.house_rules.model_dump(mode='json', exclude_defaults=True))}"
    if design.schema_uri:
        yield f"Schema: {_text(design.schema_uri)}"
    for note in design.notes.split("\n") if design.notes else ():
        yield f"Notes: {_text(note)}".rstrip()
