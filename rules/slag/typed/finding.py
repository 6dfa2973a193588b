"""Finds the grids in a text, and tells where one ship ends and the next begins."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from catalog.slag import SYSTEMS, System
from rules import limits
from rules.errors import DesignError
from rules.game import Reading, Sighting
from rules.slag.typed.cells import system_of
from rules.slag.typed.headers import header_field
from rules.slag.typed.headline import figures_in
from rules.slag.typed.lines import TextLine, cells_of, split_lines
from rules.slag.typed.reader import GridReader
from rules.slag.typed.rows import is_row

MOST_LINES = 2 * limits.SLAG_REACH + limits.NOTES_LENGTH + 100
# A hull, an engine and one box more.
SMALLEST_SURE_SHIP = 3


def find_grids(text: str, load_json: Callable[[str], Any]) -> list[Sighting]:
    lines = split_lines(text)
    if len(lines) > MOST_LINES:
        raise DesignError(f"this text has {len(lines):,} lines; a ship has {limits.SLAG_BOXES:,} boxes at most.")
    starts = [(0, ""), *_later_ships(lines), (len(lines), "")]
    sightings = []
    for (start, remark), (stop, _) in pairwise(starts):
        reader = GridReader(lines[start:stop], load_json)
        if rows := reader.rows:
            boxes = [system for line in rows for system in _systems_in(line)]
            sure = bool(boxes) and (reader.is_named or (len(rows) > 1 and len(boxes) >= SMALLEST_SURE_SHIP))
            sightings.append(Sighting(rows[0].number, partial(_read, reader, remark), sure))
    return sightings


def _read(reader: GridReader, remark: str) -> Reading:
    reading = reader.read()
    return reading.remarking(remark) if remark else reading


def _systems_in(line: TextLine) -> list[System]:
    return [system for cell in cells_of(line)[: limits.SLAG_BOXES] if (system := system_of(cell, SYSTEMS))]


def _later_ships(lines: list[TextLine]) -> Iterator[tuple[int, str]]:
    """The index of the first line of each ship after the first, with a remark if that is a guess."""
    fields = [header_field(line) for line in lines]
    runs = _runs_of_rows(lines, fields)
    start, systems = 0, set[System]()
    for above, below in pairwise(runs):
        systems |= _systems_of(lines, above)
        between = range(above[-1] + 1, below[0])
        given = set(fields[start : above[-1]]) - {"", "notes"}
        named = [index for index in between if fields[index] == "name" or fields[index] in given]
        wide = bool(between) or lines[below[0]].blanks_above > 1 + _usual_spacing(lines, above + below)
        if named:
            start, systems = named[0] - bool(figures_in(lines[named[0] - 1])), set()
            yield start, ""
        elif _has_hull(systems) and _has_hull(_systems_of(lines, below)) and (wide or _has_engine(systems)):
            after_a_blank = (index for index in (*between, below[0]) if lines[index].blanks_above)
            start, systems = next(after_a_blank, between.start), set()
            yield start, f"The grid from line {lines[below[0]].number} on was read as a ship of its own."


def _runs_of_rows(lines: list[TextLine], fields: list[str]) -> list[list[int]]:
    """The indexes of the rows, parted wherever other lines, or more blank lines than usual, come between."""
    rows = [index for index, line in enumerate(lines) if not fields[index] and is_row(line, SYSTEMS)]
    spacing = _usual_spacing(lines, rows)
    runs: list[list[int]] = []
    for index in rows:
        if runs and runs[-1][-1] == index - 1 and lines[index].blanks_above <= spacing:
            runs[-1].append(index)
        else:
            runs.append([index])
    return runs


def _usual_spacing(lines: list[TextLine], rows: list[int]) -> int:
    return min((lines[index].blanks_above for index in rows[1:]), default=0)


def _systems_of(lines: list[TextLine], run: list[int]) -> set[System]:
    return {system for index in run for system in _systems_in(lines[index])}


def _has_hull(systems: set[System]) -> bool:
    return SYSTEMS["H"] in systems


def _has_engine(systems: set[System]) -> bool:
    return any(system.engine_points is not None for system in systems)
