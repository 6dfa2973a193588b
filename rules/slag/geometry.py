"""Cells, their neighbours, and the default midline."""

from collections.abc import Callable, Iterable, Sequence

from rules.slag.model import Cell, Midline


def edge_neighbours(cell: Cell) -> tuple[Cell, ...]:
    row, col = cell
    return (row, col - 1), (row, col + 1), (row - 1, col), (row + 1, col)


def all_neighbours(cell: Cell) -> tuple[Cell, ...]:
    row, col = cell
    return (
        *edge_neighbours(cell),
        (row - 1, col - 1),
        (row - 1, col + 1),
        (row + 1, col - 1),
        (row + 1, col + 1),
    )


def pieces(cells: Iterable[Cell], neighbours: Callable[[Cell], Iterable[Cell]] = edge_neighbours) -> list[list[Cell]]:
    """The joined pieces of a set of cells, largest first."""
    left = dict.fromkeys(cells)
    found = []
    for start in list(left):
        if start in left:
            del left[start]
            piece = [start]
            for cell in piece:
                for near in neighbours(cell):
                    if near in left:
                        del left[near]
                        piece.append(near)
            found.append(piece)
    return sorted(found, key=len, reverse=True)


def bounds(cells: Iterable[Cell]) -> tuple[int, int, int, int]:
    """Top, left, bottom and right, inclusive."""
    rows, cols = zip(*(list(cells) or [(0, 0)]), strict=True)
    return min(rows), min(cols), max(rows), max(cols)


def default_midline(cells: Sequence[Cell]) -> Midline:
    """For cells in reading order, pods left out."""
    if len(cells) < 2:
        return Midline.model_construct(row=cells[0][0] + 1 if cells else 0)
    front = len(cells) // 2
    if cells[front - 1][0] == cells[front][0]:
        front = (len(cells) + 1) // 2
    row = cells[front][0]
    return Midline.model_construct(row=row, front_cols=tuple(c for r, c in cells[:front] if r == row))
