"""A craft's grid, with what has become of each square."""

from collections.abc import Iterator

from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.squares import SQUARES, Square, grids_of
from rules.wording import counted
from templates import layout
from templates.shapes import Drawing, Line, Rect, Shape, Text
from templates.terajoule import grid
from templates.terajoule.drawing import MOST_PICTURED_GRIDS

PITCH = 40


def _mark(craft: CraftInPlay, square: Square, bit: int, latest: int, x: float, y: float) -> Iterator[Shape]:
    if not (craft.launched | craft.knocked_out) & bit:
        return
    yield Rect(x, y, PITCH, PITCH, "paper", "paper", 0.6)
    box = Rect(x + 1.5, y + 1.5, PITCH - 3, PITCH - 3, "band", "faint", 1)
    if craft.launched & bit:
        yield box._replace(fill=None, dashed=True)
    elif craft.marked & bit:
        fill, ink = ("danger", "error") if latest & bit else ("faint", "muted")
        near, far = PITCH * 0.28, PITCH * 0.72
        yield box._replace(fill=fill, stroke=ink)
        yield Line(((x + near, y + near), (x + far, y + far)), ink, 2.6)
        yield Line(((x + near, y + far), (x + far, y + near)), ink, 2.6)
    else:
        yield box
        code = square.piece.code
        yield Text(x + PITCH / 2, y + PITCH * 0.61, code, PITCH * 0.3, False, "center", "disabled", PITCH - 6)


def damage_picture(craft: CraftInPlay, latest: int = 0) -> Drawing:
    """The `latest` squares stand out."""
    blocks, every = [], craft.layout.squares
    for number, squares in enumerate(grids_of(every)[:MOST_PICTURED_GRIDS]):
        whole = grid.in_place(craft.layout.craft, squares, PITCH)
        top, left, shapes = squares[0].row, min(square.col for square in squares), list(whole.shapes)
        for index, square in enumerate(squares, number * SQUARES):
            shapes += _mark(craft, square, 1 << index, latest, (square.col - left) * PITCH, (square.row - top) * PITCH)
        blocks.append(Drawing(whole.width, whole.height, shapes))
    rows = [layout.beside(blocks[start : start + 2], PITCH / 2) for start in range(0, len(blocks), 2)]
    if (hidden := len(every) - MOST_PICTURED_GRIDS * SQUARES) > 0:
        rows.append(Drawing(0, 28, [Text(0, 24, f"And {counted(hidden, 'more square')}.", 24)]))
    return layout.stack(rows, PITCH / 2)
