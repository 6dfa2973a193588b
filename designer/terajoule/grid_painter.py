"""A craft's squares as layers: the ground, each system in its colour, labels, findings and the selection."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from designer.terajoule import tiles
from designer.terajoule.lattice import Joins, Lattice, joined_cells, lattice_of
from designer.window.budget.rows_editor import marks_on
from designer.window.controls.layers import Cell, Labels, Layer, Tiles
from rules.paths import Path
from rules.report import Report
from rules.terajoule import figures, stowage
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.stowage import MUNITIONS, Run
from templates.shapes import Line, Shape, Text

# For the shares of the budget, in order. The frame's is quiet, so that the payload stands out.
INKS = ("faint", "series-1", "series-2", "series-3", "series-4", "series-6", "series-5", "core", "tab")
LONGEST_NAME = 22
LARGEST_LETTERS = 17


class View(NamedTuple):
    """`squares` are those in sight. `chosen` is the selected row, or the subject of the change that is previewed."""

    report: Report[TerajouleDesign, Craft]
    craft: Craft
    runs: Sequence[Run]
    chosen: Path | None
    cursor: int | None
    squares: range


def _blocks(run: Run, squares: range) -> range:
    """The first square of each of its weapons or munitions that is in sight."""
    passed = max(0, squares.start - run.start) // run.block * run.block
    return range(run.start + passed, min(run.end, squares.stop), run.block)


def _cells(start: int, end: int, lattice: Lattice, squares: range) -> tuple[int, dict[Cell, Joins]]:
    """The first square, and the cells, of as much of a block as is in sight or next to it."""
    first = max(start, squares.start - lattice.across)
    return first, joined_cells(first, min(end, squares.stop + lattice.across), lattice.across)


@lru_cache(maxsize=512)
def _block(
    run: Run, start: int, inks: tuple[tuple[str, str], ...], lattice: Lattice, squares: range, pitch: int
) -> tuple[dict[Cell, tiles.Filled], list[Text]]:
    ink_of, looks = dict(inks), {}
    first, cells = _cells(start, start + run.block, lattice, squares)
    for square, (cell, joins) in enumerate(cells.items(), first):
        grip = lattice.heading(cell[0]) if square == run.end - 1 and not run.fixed else 0
        holds = ink_of[run.inside[square - start]] if run.inside else None
        over = lattice.limit is not None and square >= lattice.limit
        looks[cell] = tiles.Filled(ink_of[run.kind], joins, grip, holds, over)
    return looks, list(_label(run, list(cells), pitch))


def _label(run: Run, cells: Sequence[Cell], pitch: int) -> Iterator[Text]:
    """On the block's longest row: its name, or its code where that would not fit, over how much there is."""
    longest = max((list(row) for _, row in groupby(cells, lambda cell: cell[0])), key=len)
    x, top = (longest[0][1] + longest[-1][1] + 1) / 2 * pitch, longest[0][0] * pitch
    size, room = min(LARGEST_LETTERS, pitch * 0.31), len(longest) * pitch - 15
    name = run.name if len(run.name) <= LONGEST_NAME else f"{run.name[: LONGEST_NAME - 1]}…"
    name = name if len(name) * size * 0.42 <= room else run.code
    ink = "ink" if run.fixed else "paper"
    if run.fixed:
        yield Text(x, top + pitch / 2 + size * 0.36, name, size, False, "center", ink, room)
        return
    yield Text(x, top + pitch * 0.49, name, size, True, "center", ink, room)
    if run.kind != MUNITIONS:
        yield Text(x, top + pitch * 0.49 + size, f"{run.amount:,} pt", size * 0.84, False, "center", ink, room)


def _ground(view: View, lattice: Lattice) -> dict[Cell, str]:
    craft, looks = view.craft, {}
    limit = view.squares.stop if lattice.limit is None else lattice.limit
    affordable = craft.mass + craft.room
    last = min(view.squares.stop, lattice.rows_for(craft.mass) * lattice.across)
    for square in range(max(view.squares.start, min(craft.mass, limit)), last):
        if square >= limit:
            looks[lattice.cell(square)] = "over" if square < craft.mass else "beyond"
        else:
            looks[lattice.cell(square)] = "free" if square < affordable else "barred"
    return looks


@lru_cache(maxsize=1)
def _margin(lattice: Lattice, rows: int, overload: int, squares: range, pitch: int) -> Labels:
    """The running total beside each row, and a line where the limit falls."""
    across, limit = lattice.across, lattice.limit or 0
    shapes: list[Shape] = []
    for row in range(squares.start // across, min(rows, squares.stop // across)):
        total = (row + 1) * across
        over = overload > 0 and limit < total < limit + overload + across
        ink = "error" if over else "ink" if total == limit else "muted"
        shapes.append(Text(-5, (row + 0.5) * pitch + 4, str(total), 12, over or total == limit, "right", ink, 24))
    if overload and not limit % across:
        y = limit // across * pitch
        shapes.append(Line(((-26, y), (across * pitch, y)), "error", 2.5))
    return Labels(shapes)


def _span(view: View, row: Path | None, lattice: Lattice) -> dict[Cell, Joins]:
    runs = [run for run in view.runs if run.row == row]
    return _cells(runs[0].start, runs[-1].end, lattice, view.squares)[1] if runs else {}


def layers(view: View, pitch: int) -> list[Layer]:
    craft, lattice = view.craft, lattice_of(view.craft)
    inks = tuple((kind, INKS[index % len(INKS)]) for index, kind in enumerate(figures.share_names(craft)))
    looks: dict[Cell, tiles.Filled] = {}
    labels: list[Text] = []
    for run in view.runs:
        for start in _blocks(run, view.squares) if run.mass else ():
            block_looks, block_labels = _block(run, start, inks, lattice, view.squares, pitch)
            looks |= block_looks
            labels += block_labels

    marks = marks_on(view.report.findings, {run.row for run in view.runs})
    overload = max(0, -(craft.free_payload or 0))
    if overload:
        # The squares past the limit say it better than a mark on the frame.
        marks.pop(stowage.frame_row(craft), None)
    outlines: dict[Cell, tuple[str, Joins]] = {}
    badges: dict[Cell, str] = {}
    for row, severity in marks.items():
        cells = _span(view, row, lattice)
        outlines |= {cell: (severity, joins) for cell, joins in cells.items()}
        if cells:
            badges[min(cells, key=lambda cell: (cell[0], -cell[1]))] = severity
    chosen = _span(view, view.chosen, lattice)
    outlines |= {cell: ("ink", joins) for cell, joins in chosen.items()}
    return [
        Tiles(tiles.ground, _ground(view, lattice), pitch),
        Tiles(tiles.filled, looks, pitch),
        Tiles(tiles.outline, outlines, pitch),
        Labels(labels),
        _margin(lattice, lattice.rows_for(craft.mass), overload, view.squares, pitch),
        Tiles(tiles.cursor, {} if view.cursor is None else {lattice.cell(view.cursor): True}, pitch),
        Tiles(tiles.badge, badges, pitch),
    ]
