"""Draws numbered squares. Each outline holds exactly what one marked square takes out."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from rules.terajoule.craft import Craft
from rules.terajoule.squares import ENGINE, MUNITION, Piece, Square, cell_of
from templates.shapes import MM, Drawing, Line, Placed, Point, Rect, Shape, Text

Cell = tuple[int, int]
# Half the gap between outlines, as a share of the pitch.
INSET = 0.035
SMALLEST_PITCH = 6.02 * MM / (1 - 2 * INSET)
LONGEST_NAME = 12
_KIND_INKS = {"Weapons": "weapon", "Defences": "defence", "Energy": "safe", "Fuel": "engine"}


def _ink(craft: Craft, piece: Piece) -> str:
    system = craft.ruleset.systems.get(piece.system)
    if system is None:
        return {ENGINE: "shade", MUNITION: "weapon"}[piece.system]
    return "weapon" if system.weapon else _KIND_INKS.get(system.kind, "box")


@lru_cache(maxsize=256)
def _label(code: str, name: str, pitch: float) -> Drawing:
    """A square's code over its name, where the name says more."""
    name = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
    middle, room = pitch / 2, pitch * 0.84
    if name.upper() == code:
        return Drawing(pitch, pitch, [Text(middle, pitch * 0.68, code, pitch * 0.32, True, "center", "ink", room)])
    shapes = [
        Text(middle, pitch * 0.62, code, pitch * 0.32, True, "center", "ink", room),
        Text(middle, pitch * 0.85, name, min(pitch * 0.25, 2.6 + pitch * 0.11), False, "center", "muted", room),
    ]
    return Drawing(pitch, pitch, shapes)


def _edge(spans: Sequence[tuple[int, float]], way: int) -> Iterator[Point]:
    """Down one side of a unit, given how far each row reaches. `way` is 1 for the right side and -1 for the left."""
    inward = way * INSET
    yield spans[0][1] - inward, spans[0][0] + INSET
    for (_, above), (row, below) in pairwise(spans):
        if above != below:
            y = row + (INSET if (below - above) * way > 0 else -INSET)
            yield from ((above - inward, y), (below - inward, y))
    yield spans[-1][1] - inward, spans[-1][0] + 1 - INSET


def _joined(cells: Sequence[Cell], pitch: float, ink: str) -> Iterator[Line]:
    """One outline round several squares, with hairlines between them."""
    rows = [(row, [col for _, col in run]) for row, run in groupby(cells, lambda cell: cell[0])]
    spans = [(row, min(cols), max(cols) + 1) for row, cols in rows]
    right = _edge([(row, end) for row, _, end in spans], 1)
    left = _edge([(row, start) for row, start, _ in spans], -1)
    points = [(x * pitch, y * pitch) for x, y in (*right, *reversed([*left]))]
    yield Line(points, "ink", pitch * 0.045, fill=ink)
    hairlines: list[tuple[Point, Point]] = [
        ((x, row + 0.15), (x, row + 0.85)) for row, start, end in spans for x in range(start + 1, end)
    ]
    for (_, *above), (row, *below) in pairwise(spans):
        hairlines.append(((max(above[0], below[0]) + 0.15, row), (min(above[1], below[1]) - 0.15, row)))
    yield from (Line([(x * pitch, y * pitch) for x, y in ends], "internal", 0.4) for ends in hairlines)


def numbered_box(cell: Cell, pitch: float, roll: str, tag: str, ink: str | None) -> tuple[Rect, Text]:
    """With no ink, the box is left to the outline that it shares."""
    x, y, side = (cell[1] + INSET) * pitch, (cell[0] + INSET) * pitch, pitch * (1 - 2 * INSET)
    box = Rect(x, y, side, side, ink, ink and "ink", pitch * 0.025, tag=tag)
    size = 3 + pitch * 0.115
    return box, Text(x + pitch * 0.07, y + size * 0.72 + pitch * 0.05, roll, size, ink="muted")


def tiles(craft: Craft, squares: Sequence[Square], cells: Sequence[Cell], pitch: float, owner: str = "") -> Drawing:
    shapes: list[Shape] = []
    for _, run in groupby(zip(squares, cells, strict=True), lambda pair: pair[0].unit):
        unit = list(run)
        first, (top, left) = unit[0]
        piece, ink = first.piece, _ink(craft, first.piece)
        if len(unit) > 1:
            shapes += _joined([cell for _, cell in unit], pitch, ink)
        label = _label(piece.code, piece.name, pitch)
        for square, cell in unit:
            shapes += numbered_box(cell, pitch, square.roll, square.spot(owner), None if unit[1:] else ink)
            shapes.append(Placed(cell[1] * pitch, cell[0] * pitch, label))
        if (worth := piece.worths[first.unit_number]) != 1:
            x, y = (left + 0.91) * pitch, (top + 0.3) * pitch
            shapes.append(Text(x, y, f"×{worth}", pitch * 0.24, True, "right", "accent", pitch * 0.42))
    rows, cols = zip(*cells, strict=True)
    return Drawing((max(cols) + 1) * pitch, (max(rows) + 1) * pitch, shapes)


def in_place(craft: Craft, squares: Sequence[Square], pitch: float, owner: str = "") -> Drawing:
    """One grid's squares where the rules put them, without the empty rows and columns round them."""
    top, left = squares[0].row, min(square.col for square in squares)
    return tiles(craft, squares, [(square.row - top, square.col - left) for square in squares], pitch, owner)


def strip(craft: Craft, squares: Sequence[Square], width: float, owner: str) -> Drawing:
    """A munition's squares, in as few rows as the width allows."""
    rows = -(-len(squares) // int(width // SMALLEST_PITCH))
    across = -(-len(squares) // rows)
    return tiles(craft, squares, [cell_of(index, across) for index in range(len(squares))], SMALLEST_PITCH, owner)
