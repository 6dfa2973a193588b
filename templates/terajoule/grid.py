"""Draws the 10 × 10 mass grid, and a munition's strip of squares."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules.terajoule.squares import SIDE, SQUARES, Square, cell_of
from templates.shapes import Drawing, Rect, Shape, Text, label_in, outline


def square_shapes(squares: Sequence[Square], across: int, pitch: float, margin: float = 0) -> Iterator[Shape]:
    """Hairlines part the squares of one unit, thin lines the units, and heavy lines the systems."""
    for index, (piece, _, _) in enumerate(squares):
        row, col = cell_of(index, across)
        fill = "weapon" if piece.weapon else "engine" if piece.code == "ENG" else "box"
        box = Rect(margin + col * pitch, margin + row * pitch, pitch, pitch, fill, "faint", 0.3)
        code = label_in(box, piece.code, pitch * 0.29, bold=True)
        yield box
        if piece.mark:
            yield code._replace(y=code.y - pitch * 0.15)
            yield code._replace(y=code.y + pitch * 0.2, text=piece.mark, bold=False)
        else:
            yield code
    units, systems = [square[1:] for square in squares], [square[1:2] for square in squares]
    for owners, weight in ((units, pitch / 48), (systems, pitch / 18)):
        for _, run in groupby(range(len(squares)), owners.__getitem__):
            yield from outline([cell_of(index, across) for index in run], pitch, weight, (margin, margin))


def key_to(squares: Sequence[Square]) -> dict[str, str]:
    return {square.piece.code: square.piece.name for square in squares if not square.piece.carried}


def mass_grid(squares: Sequence[Square], pitch: float) -> Drawing:
    """Up to a hundred squares, with the d100's tens down the side and its units along the top."""
    margin = pitch * 0.45
    shapes: list[Shape] = []
    for index in range(len(squares), SQUARES):
        row, col = cell_of(index)
        shapes.append(Rect(margin + col * pitch, margin + row * pitch, pitch, pitch, None, "faint", 0.3))
    shapes += square_shapes(squares, SIDE, pitch, margin)
    for digit in range(SIDE):
        middle, size = margin + (digit + 0.5) * pitch, pitch * 0.3
        shapes.append(Text(middle, margin * 0.7, str(digit), size, True, "center"))
        shapes.append(Text(margin * 0.45, middle + size * 0.36, str(digit), size, True, "center"))
    return Drawing(margin + SIDE * pitch + 1, margin + SIDE * pitch + 1, shapes, key_to(squares))


def strip(squares: Sequence[Square], across: int, pitch: float) -> Drawing:
    """A munition's own squares."""
    rows = -(-len(squares) // across)
    shapes = list(square_shapes(squares, across, pitch, 1))
    return Drawing(min(across, len(squares)) * pitch + 2, rows * pitch + 2, shapes, key_to(squares))
