"""Reads a typed grid. What is unclear is refused with its row and cell; what is passed over is remarked on."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any

from catalog.slag import System
from rules import limits
from rules.errors import DesignError, quoted
from rules.game import Reading
from rules.parsing import resolve, validated
from rules.slag.model import Cell, SlagDesign
from rules.slag.ruleset import systems_for
from rules.slag.ship import Ship
from rules.slag.typed import headers
from rules.slag.typed.cells import OPEN_SPACE, read_cell
from rules.slag.typed.lines import TextLine, as_table, header_of, split_lines, words_of
from rules.slag.typed.rows import grid_span, has_a_box
from rules.validation import slug
from rules.wording import sentence

MOST_LINES = 2 * limits.SLAG_REACH + limits.NOTES_LENGTH + 100
LONGEST_ROW = 100_000
MOST_REMARKS = 20
# Words of a stat block or a post that are near to a header's, and no slip.
NOT_MISSPELT = ("size", "game", "date", "note", "type")


def read_grid(text: str, load_json: Callable[[str], Any]) -> Reading | None:
    lines = split_lines(text)
    if len(lines) > MOST_LINES:
        raise DesignError(f"this text has {len(lines):,} lines; a ship has {limits.SLAG_BOXES:,} boxes at most.")
    return _GridReader(load_json).read(lines)


class _GridReader:
    def __init__(self, load_json: Callable[[str], Any]) -> None:
        self.load_json = load_json
        self.fields: dict[str, Any] = {}
        self.header_lines: dict[str, int] = {}
        self.remarks: list[str] = []
        self.systems: Mapping[str, System] = {}

    def read(self, lines: list[TextLine]) -> Reading | None:
        others = [line for line in lines if not self._take_header(line)]
        for line in (line for line in others if len(line.text) > LONGEST_ROW):
            reason = f"this is too long for a row: a ship has {limits.SLAG_BOXES:,} boxes at most."
            raise DesignError(reason, f"line {line.number}")
        origin = self.fields.pop("origin", (0, 0))
        if numbers := self.fields.get("midline"):
            cols = [origin[1] + number - 1 for number in numbers[1:]]
            self.fields["midline"] = {"row": origin[0] + numbers[0] - 1, "front_cols": cols}
        self.systems = systems_for(self._design({"house_rules": self.fields.get("house_rules")}))
        rows = self._rows(others)
        if not rows:
            return None
        boxes, printed = self._boxes(rows, origin)
        design = self._design({**self.fields, "boxes": boxes})
        resolve(design)
        self._compare_damage(Ship(design), printed)
        return Reading(design, tuple(self.remarks))

    def _design(self, fields: dict[str, Any]) -> SlagDesign:
        try:
            design: SlagDesign = validated(SlagDesign, {"name": "Unnamed ship", **fields})
        except DesignError as error:
            number = self.header_lines.get(error.place.split("/")[1] if error.place else "")
            raise DesignError(error.reason, f"line {number}" if number else error.place) from None
        return design

    def _take_header(self, line: TextLine) -> bool:
        header = headers.without_colon(words_of(line)) or header_of(line)
        if header is None or (field := headers.FIELDS.get(slug(header[0]))) is None:
            return False
        try:
            value = headers.read_value(field, header[1], self.load_json)
        except DesignError as error:
            raise DesignError(error.reason, f"line {line.number}") from None
        if field == "notes" and field in self.fields:
            if len(self.fields[field]) > limits.NOTES_LENGTH:
                raise DesignError(f"notes may have {limits.NOTES_LENGTH:,} characters at most.", f"line {line.number}")
            value = f"{self.fields[field]}\n{value}"
        elif self.fields.get(field, value) != value:
            reason = f"{quoted(header[0])} is given twice, here and on line {self.header_lines[field]}."
            raise DesignError(f"{reason} Open one ship at a time.", f"line {line.number}")
        self.fields[field], self.header_lines[field] = value, line.number
        return True

    def _rows(self, lines: list[TextLine]) -> list[TextLine]:
        span = grid_span(lines, self.systems)
        if not span:
            # Under headers, what follows was meant as a grid, and its fault should be named.
            return lines if self.header_lines else []
        for index, line in enumerate(lines):
            if index not in span:
                self._pass_over(line, above=index < span.start)
        return lines[span.start : span.stop]

    def _pass_over(self, line: TextLine, *, above: bool) -> None:
        header = header_of(line)
        key = slug(header[0]) if header else ""
        if key and key not in NOT_MISSPELT and (near := get_close_matches(key, headers.FIELDS, 1, 0.75)):
            meant = quoted(near[0].replace("-", " ").capitalize())
            raise DesignError(
                f"unknown header {quoted(key.capitalize())}. Did you mean {meant}?", f"line {line.number}"
            )
        words = words_of(line).strip("#*_= ")
        is_title = above and not header and not words.endswith(":") and 0 < len(words) <= limits.NAME_LENGTH
        if is_title and "name" not in self.fields:
            self.fields["name"] = words
            if has_a_box(line, self.systems):
                self.remarks.append(f"Line {line.number}, {quoted(words)}, was read as the ship's name, not as a row.")
        elif words and len(self.remarks) < MOST_REMARKS:
            self.remarks.append(f"Line {line.number}, {quoted(words)}, is not part of the grid and was left out.")

    def _boxes(self, rows: list[TextLine], origin: Cell) -> tuple[list[dict[str, Any]], dict[Cell, tuple[int, str]]]:
        table, doubt = as_table(rows)
        self.remarks += [doubt] if doubt else []
        boxes: list[dict[str, Any]] = []
        printed = {}
        for row, (line, cells) in enumerate(zip(rows, table, strict=True)):
            for col, text in enumerate(cells):
                if text in OPEN_SPACE:
                    continue
                place, cell = f"row {row + 1}, cell {col + 1} (line {line.number})", (origin[0] + row, origin[1] + col)
                if len(boxes) == limits.SLAG_BOXES:
                    raise DesignError(f"a ship may have {limits.SLAG_BOXES:,} boxes at most.", place)
                if max(map(abs, cell)) > limits.SLAG_REACH:
                    raise DesignError(f"a box may be {limits.SLAG_REACH:,} cells from the origin at most.", place)
                try:
                    fields, damage = read_cell(text, self.systems)
                except DesignError as error:
                    raise DesignError(error.reason, place) from None
                boxes.append({"row": cell[0], "col": cell[1], **fields})
                if damage is not None:
                    printed[cell] = damage, f"{sentence(place)}: {quoted(text)}"
        return boxes, printed

    def _compare_damage(self, ship: Ship, printed: dict[Cell, tuple[int, str]]) -> None:
        for cell, (damage, where) in printed.items():
            worked_out = ship.damage_of(ship.at[cell]) or 0
            if damage != worked_out:
                self.remarks.append(f"{where} gives damage {damage}, but on this ship it is {worked_out}.")
