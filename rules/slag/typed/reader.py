"""Reads a typed grid. What is unclear is refused with its row and cell; what is passed over is remarked on."""

from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from rules import limits
from rules.errors import DesignError, quoted
from rules.game import Reading
from rules.parsing import resolve, validated
from rules.slag.model import Cell, SlagDesign
from rules.slag.ruleset import systems_for
from rules.slag.ship import Ship
from rules.slag.typed import headers, headline
from rules.slag.typed.cells import OPEN_SPACE, read_cell
from rules.slag.typed.columns import as_table
from rules.slag.typed.lines import TextLine, header_of, words_of
from rules.slag.typed.rows import grid_span
from rules.validation import slug
from rules.wording import sentence

LONGEST_ROW = 100_000
MOST_REMARKS = 20
LONGEST_VALUE = 3
# Words of a stat block or a post that are near to a header's, and no slip.
NOT_MISSPELT = ("size", "game", "date", "note", "type")


class GridReader:
    """Takes the lines of one ship. It has no `rows` if they hold no grid."""

    def __init__(self, lines: list[TextLine], load_json: Callable[[str], Any]) -> None:
        self.load_json = load_json
        self.fields: dict[str, Any] = {}
        self.header_lines: dict[str, int] = {}
        self.remarks: list[str] = []
        self.headline = next(filter(headline.figures_in, lines), None)
        self.others = [line for line in lines if not (headline.figures_in(line) or self._take_header(line))]
        for line in (line for line in self.others if len(line.text) > LONGEST_ROW):
            reason = f"this is too long for a row: a ship has {limits.SLAG_BOXES:,} boxes at most."
            raise DesignError(reason, f"line {line.number}")
        self.is_named = "name" in self.fields
        self.systems = systems_for(self._design({"house_rules": self.fields.get("house_rules")}))
        self.span = grid_span(self.others, self.systems)
        if not self.span and self.header_lines:
            # Under headers, what follows was meant as a grid, and its fault should be named.
            self.span = range(len(self.others))
        self.rows = self.others[self.span.start : self.span.stop]

    def read(self) -> Reading:
        origin = self.fields.pop("origin", (0, 0))
        if numbers := self.fields.get("midline"):
            cols = [origin[1] + number - 1 for number in numbers[1:]]
            self.fields["midline"] = {"row": origin[0] + numbers[0] - 1, "front_cols": cols}
        for index, line in enumerate(self.others):
            if index not in self.span:
                self._pass_over(line, above=index < self.span.start)
        boxes, printed = self._boxes(origin)
        self._lock(boxes, origin)
        design = self._design({**self.fields, "boxes": boxes})
        resolve(design)
        ship = Ship(design)
        if self.headline:
            self.remarks += headline.differences(self.headline, ship)
        self._compare_damage(ship, printed)
        return Reading(design, tuple(self.remarks))

    def _design(self, fields: dict[str, Any]) -> SlagDesign:
        try:
            design: SlagDesign = validated(SlagDesign, {"name": "Unnamed ship", **fields})
        except DesignError as error:
            number = self.header_lines.get(error.place.split("/")[1] if error.place else "")
            raise DesignError(error.reason, f"line {number}" if number else error.place) from None
        return design

    def _take_header(self, line: TextLine) -> bool:
        header = headers.known_header(line)
        if header is None:
            return False
        field = headers.FIELDS[slug(header[0])]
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
            raise DesignError(reason, f"line {line.number}")
        self.fields[field], self.header_lines[field] = value, line.number
        return True

    def _pass_over(self, line: TextLine, *, above: bool) -> None:
        header = header_of(line)
        # More words than a header's value, or none, follow a speaker's name.
        key = slug(header[0]) if header and 0 < len(header[1].split()) <= LONGEST_VALUE else ""
        if key and key not in NOT_MISSPELT and (near := get_close_matches(key, headers.FIELDS, 1, 0.75)):
            meant = quoted(near[0].replace("-", " ").capitalize())
            raise DesignError(
                f"unknown header {quoted(key.capitalize())}. Did you mean {meant}?", f"line {line.number}"
            )
        words = words_of(line).strip("#*_= ")
        is_title = above and not header and not words.endswith(":") and 0 < len(words) <= limits.NAME_LENGTH
        if is_title and "name" not in self.fields:
            self.fields["name"] = words
            self.remarks.append(f"Line {line.number}, {quoted(words)}, was read as the ship's name.")
        elif words and len(self.remarks) < MOST_REMARKS:
            self.remarks.append(f"Line {line.number}, {quoted(words)}, is not part of the grid and was left out.")

    def _boxes(self, origin: Cell) -> tuple[list[dict[str, Any]], dict[Cell, tuple[int, str]]]:
        table, doubts = as_table(self.rows)
        self.remarks += doubts
        boxes: list[dict[str, Any]] = []
        printed = {}
        for row, (line, cells) in enumerate(zip(self.rows, table, strict=True)):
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

    def _lock(self, boxes: list[dict[str, Any]], origin: Cell) -> None:
        at = {(box["row"] - origin[0] + 1, box["col"] - origin[1] + 1): box for box in boxes}
        for row, cell in self.fields.pop("locked_boxes", ()):
            if (row, cell) not in at:
                line = self.header_lines["locked_boxes"]
                raise DesignError(f"there is no box to lock in row {row}, cell {cell}.", f"line {line}")
            at[row, cell]["locked"] = True

    def _compare_damage(self, ship: Ship, printed: dict[Cell, tuple[int, str]]) -> None:
        for cell, (damage, where) in printed.items():
            worked_out = ship.damage_of(ship.at[cell]) or 0
            if damage != worked_out:
                self.remarks.append(f"{where} gives damage {damage}, but on this ship it is {worked_out}.")
