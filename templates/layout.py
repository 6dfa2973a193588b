"""Blocks to build sheets from. Those that return a list may run on to another page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.game import Figure
from templates import typeface
from templates.shapes import MM, Align, Drawing, Line, Placed, Rect, Shape, Text, label_in

BODY = 8.5
LEADING = 1.25
PAD = 3.0
TICK = 6 * MM


def gap(height: float) -> Drawing:
    return Drawing(0, height)


def _keys(blocks: Iterable[Drawing]) -> dict[str, str]:
    return {code: name for block in blocks for code, name in block.key.items()}


def stack(blocks: Sequence[Drawing], spacing: float = 0) -> Drawing:
    shapes, y = [], 0.0
    for block in blocks:
        shapes.append(Placed(0, y, block))
        y += block.height + spacing
    return Drawing(max((block.width for block in blocks), default=0), max(0, y - spacing), shapes, _keys(blocks))


def beside(blocks: Sequence[Drawing], spacing: float = 0) -> Drawing:
    shapes, x = [], 0.0
    for block in blocks:
        shapes.append(Placed(x, 0, block))
        x += block.width + spacing
    return Drawing(max(0, x - spacing), max((block.height for block in blocks), default=0), shapes, _keys(blocks))


def flow(blocks: Iterable[Drawing], width: float, spacing: float = 8) -> list[Drawing]:
    """Blocks side by side, as many to a row as fit."""
    rows: list[list[Drawing]] = []
    used = width
    for block in blocks:
        if used + spacing + block.width > width + 0.01:
            rows.append([])
            used = -spacing
        rows[-1].append(block)
        used += spacing + block.width
    return [stack([beside(row, spacing), gap(spacing)]) for row in rows]


def alongside(main: Drawing, side: Sequence[Drawing], spacing: float, height: float) -> list[Drawing]:
    """A tall block with a column of others to its right. What passes `height` follows below it."""
    used, fitting = 0.0, 0
    for index, block in enumerate(side):
        used += block.height
        if used > max(height, main.height):
            break
        if not block.keep_with_next:
            fitting = index + 1
    return [beside([main, stack(side[:fitting])], spacing), *side[fitting:]]


def centred(block: Drawing, width: float, height: float = 0) -> Drawing:
    height = max(height, block.height)
    return Drawing(width, height, [Placed((width - block.width) / 2, (height - block.height) / 2, block)], block.key)


def shrunk(block: Drawing, width: float, height: float, largest: float = 1) -> Drawing:
    """Scaled to fit, and enlarged by no more than `largest`."""
    scale = min(largest, width / max(block.width, 1), height / max(block.height, 1))
    return Drawing(block.width * scale, block.height * scale, [Placed(0, 0, block, scale)], block.key)


def framed(block: Drawing, pad: float = 5) -> Drawing:
    width, height = block.width + 2 * pad, block.height + 2 * pad
    return Drawing(width, height, [Rect(0, 0, width, height, radius=3), Placed(pad, pad, block)], block.key)


def heading(text: str, width: float) -> Drawing:
    shapes: list[Shape] = [
        Text(0, 14, text.upper(), 7.5, True, max_width=width),
        Line(((0, 17), (width, 17)), weight=0.8),
    ]
    return Drawing(width, 19, shapes, keep_with_next=True)


def paragraph(text: str, width: float, size: float = BODY, *, bold: bool = False, ink: str = "ink") -> list[Drawing]:
    return [
        Drawing(width, size * LEADING, [Text(0, size, line, size, bold, ink=ink)])
        for line in typeface.wrap(text, size, width, bold)
    ]


class Column(NamedTuple):
    """`share` is its part of the table's width."""

    title: str
    share: float = 1
    align: Align = "center"
    bold: bool = False


def table(
    columns: Sequence[Column],
    rows: Iterable[Sequence[object]],
    width: float,
    *,
    size: float = BODY,
    row_height: float = 0,
    grid: bool = False,
) -> list[Drawing]:
    """Cells wrap, and the header repeats on a new page. `grid` rules the columns too, for filling in."""
    total = sum(column.share for column in columns)
    widths = [width * column.share / total for column in columns]

    def block(cells: Sequence[object], is_header: bool) -> Drawing:
        text_size = size - 1 if is_header else size
        wrapped = [
            typeface.wrap(str(cell), text_size, room - PAD * (1 if is_header else 2), is_header)
            for cell, room in zip(cells, widths, strict=True)
        ]
        text_height = max(map(len, wrapped)) * text_size * LEADING
        height = max(text_height + PAD, 0 if is_header else row_height)
        shapes: list[Shape] = [Rect(0, 0, width, height, "band", None)] if is_header else []
        x = 0.0
        for lines, room, column in zip(wrapped, widths, columns, strict=True):
            anchor = x + {"left": PAD, "center": room / 2, "right": room - PAD}[column.align]
            top = (height - text_height) / 2 + text_size
            shapes += (
                Text(anchor, top + index * text_size * LEADING, line, text_size, is_header, column.align)
                for index, line in enumerate(lines)
                if line
            )
            if grid:
                shapes.append(Rect(x, 0, room, height, None, "muted", 0.4))
            x += room
        if not grid:
            shapes.append(Line(((0, height), (width, height)), "faint", 0.4))
        return Drawing(width, height, shapes, keep_with_next=is_header)

    header = block([column.title for column in columns], True)
    return [header, *(replace(block(cells, False), header=header) for cells in rows)]


def ticks(
    label: str, marks: Sequence[object], width: float, *, label_width: float = 70, box: float = TICK
) -> list[Drawing]:
    """A label and a run of boxes to cross off, each with a small mark such as its number."""
    across = max(1, int((width - label_width + 0.01) // box))
    words = stack(paragraph(label, label_width - PAD, BODY - 0.5)) if label else gap(0)
    blocks = []
    for start in range(0, max(1, len(marks)), across):
        shapes: list[Shape] = [] if start else [Placed(0, max(0, (box - words.height) / 2) + 1, words)]
        for index, mark in enumerate(marks[start : start + across]):
            square = Rect(label_width + index * box, 1, box, box)
            shapes += [square, label_in(square, str(mark), 6.5, ink="muted")] if mark != "" else [square]
        last = start + across >= len(marks)
        blocks.append(Drawing(width, max(box, 0 if start else words.height) + (3 if last else 0), shapes))
    return blocks


def stat_strip(figures: Sequence[Figure], width: float) -> Drawing:
    """Figures in a row of framed cells, each as wide as its words need."""
    rows = -(-len(figures) // max(1, int(width // 62)))
    if rows > 1:
        half = -(-len(figures) // rows)
        return stack([stat_strip(figures[:half], width), stat_strip(figures[half:], width)])
    needs = [max(typeface.width(item.label, 6.5), typeface.width(item.value, 11, True)) + 16 for item in figures]
    shapes: list[Shape] = []
    x = 0.0
    for figure, need in zip(figures, needs, strict=True):
        room = width * need / sum(needs)
        shapes += [
            Rect(x, 0, room, 29),
            Text(x + room / 2, 9, figure.label, 6.5, False, "center", "muted", room - 4),
            Text(x + room / 2, 23, figure.value, 11, True, "center", "ink", room - 4),
        ]
        x += room
    return Drawing(width, 29 if figures else 0, shapes)


def blank_title(title: str, labels: Sequence[str], width: float) -> Drawing:
    """The head of a blank sheet: a line for the name, and an empty stat block."""
    start = typeface.width(title, 12, True) + 8
    name = Drawing(width, 28, [Text(0, 18, title, 12, True), Line(((start, 20), (width, 20)))])
    return stack([name, stat_strip([Figure(label, "", "") for label in labels], width), gap(6)])
