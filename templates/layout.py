"""Blocks to build sheets from. Those that return a list may run on to another page."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from templates import phrases, typeface
from templates.shapes import Align, Drawing, Placed, Text

BODY = 8.5
LEADING = 1.25
PAD = 3.0


def gap(height: float) -> Drawing:
    return Drawing(0, height)


def _keys(blocks: Iterable[Drawing]) -> dict[str, str]:
    return {code: name for block in blocks if block.key for code, name in block.key.items()}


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


def in_rows(blocks: Iterable[Drawing], width: float, spacing: float) -> list[list[Drawing]]:
    """As many to a row as fit."""
    rows: list[list[Drawing]] = []
    used = width
    for block in blocks:
        if used + spacing + block.width > width + 0.01:
            rows.append([])
            used = -spacing
        rows[-1].append(block)
        used += spacing + block.width
    return rows


def flow(blocks: Iterable[Drawing], width: float, spacing: float = 8) -> list[Drawing]:
    """Blocks side by side, with space under each row."""
    return [stack([beside(row, spacing), gap(spacing)]) for row in in_rows(blocks, width, spacing)]


def centred(block: Drawing, width: float, height: float = 0) -> Drawing:
    height = max(height, block.height)
    return Drawing(width, height, [Placed((width - block.width) / 2, (height - block.height) / 2, block)], block.key)


def shrunk(block: Drawing, width: float, height: float, largest: float = 1) -> Drawing:
    """Scaled to fit, and enlarged by no more than `largest`."""
    scale = min(largest, width / max(block.width, 1), height / max(block.height, 1))
    return Drawing(block.width * scale, block.height * scale, [Placed(0, 0, block, scale)], block.key)


def paragraph(
    text: str, width: float, size: float = BODY, *, bold: bool = False, ink: str = "ink", pattern: str = ""
) -> list[Drawing]:
    """`pattern` is the text again, if play can change figures in it."""
    lines = typeface.wrap(text, size, width, bold)
    tags = phrases.tags(pattern, lines) if pattern else [None] * len(lines)
    return [
        Drawing(width, size * LEADING, [Text(0, size, line, size, bold, "left", ink, width if tag else None, tag)])
        for line, tag in zip(lines, tags, strict=True)
    ]


class Column(NamedTuple):
    """`share` is its part of the table's width."""

    title: str
    share: float = 1
    align: Align = "center"
    bold: bool = False
