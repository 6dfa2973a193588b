"""Reads a typed grid. What is unclear is refused with its row and cell; what is passed over is remarked on."""

import re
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
from rules.slag.typed.cells import OPEN_SPACE, is_box, read_cell
from rules.slag.typed.lines import Line, cells_of, header_of, lined_up, split_lines, words_of
from rules.validation import slug

MOST_LINES = 2 * limits.SLAG_REACH + limits.NOTES_LENGTH + 100
LONGEST_ROW = 100_000
WIDEST_LINED_UP = 200
_LIKE_A_CODE = re.compile(r"[(\[]?([A-Za-z]{1,2}|[A-Z]{3})([0-9]{1,2}[sSdD]?)?(:\w)?[)\]]?")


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

    def read(self, lines: list[Line]) -> Reading | None:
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
        if not rows and not self.header_lines:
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

    def _take_header(self, line: Line) -> bool:
        header = header_of(line)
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

    def _is_cell(self, text: str) -> bool:
        return text in OPEN_SPACE or is_box(text, self.systems)

    def _is_row(self, line: Line) -> bool:
        cells = [cell for cell in cells_of(line) if cell][:40]
        good = [cell for cell in cells if self._is_cell(cell)]
        return 2 * len(good) > len(cells) or "." in good or bool(good and all(map(_LIKE_A_CODE.fullmatch, cells)))

    def _rows(self, lines: list[Line]) -> list[Line]:
        """The grid's lines. A mistyped code beside the grid is part of it, so that it is named and not dropped."""
        indexes = [index for index, line in enumerate(lines) if self._is_row(line)]
        if not indexes:
            return lines if self.header_lines else []
        first, last = indexes[0], indexes[-1]

        def joins(index: int, neighbour: int) -> bool:
            if not 0 <= index < len(lines) or abs(lines[index].number - lines[neighbour].number) > 1:
                return False
            return all(_LIKE_A_CODE.fullmatch(cell) for cell in cells_of(lines[index]) if cell)

        while joins(first - 1, first):
            first -= 1
        while joins(last + 1, last):
            last += 1
        for index, line in enumerate(lines):
            if not first <= index <= last:
                self._pass_over(line, above=index < first)
        return lines[first : last + 1]

    def _pass_over(self, line: Line, *, above: bool) -> None:
        header = header_of(line)
        if header and (near := get_close_matches(slug(header[0]), headers.FIELDS, 1, 0.75)):
            reason = (
                f"unknown header {quoted(header[0])}. Did you mean {quoted(near[0].replace('-', ' ').capitalize())}?"
            )
            raise DesignError(reason, f"line {line.number}")
        words = words_of(line).strip("#*_= ")
        if above and words and not header and "name" not in self.fields and len(words) <= limits.NAME_LENGTH:
            self.fields["name"] = words
        elif words and len(self.remarks) < 20:
            self.remarks.append(f"Line {line.number}, {quoted(words)}, is not part of the grid and was left out.")

    def _boxes(self, rows: list[Line], origin: Cell) -> tuple[list[dict[str, Any]], dict[Cell, tuple[int, str]]]:
        spaced = lined_up(rows) if rows and max(len(row.text) for row in rows) <= WIDEST_LINED_UP else {}
        if spaced:
            self.remarks.append("Short rows were placed by how they line up. Type “.” for open space to be sure.")
        boxes: list[dict[str, Any]] = []
        printed = {}
        for row, line in enumerate(rows):
            for col, text in enumerate(spaced.get(line.number) or cells_of(line)):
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
                    printed[cell] = damage, f"{place[0].upper()}{place[1:]}: {quoted(text)}"
        return boxes, printed

    def _compare_damage(self, ship: Ship, printed: dict[Cell, tuple[int, str]]) -> None:
        for cell, (damage, where) in printed.items():
            worked_out = ship.damage_of(ship.at[cell]) or 0
            if damage != worked_out:
                self.remarks.append(f"{where} gives damage {damage}, but on this ship it is {worked_out}.")
