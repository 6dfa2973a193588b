"""What goes inside panels: banded tables, tracks and boxes to cross off, and logs to write in.

Whatever a player marks is tagged with the mark that a saved game keeps for it: see `rules.play.marks`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from templates import layout, typeface
from templates.layout import LEADING, PAD, Column
from templates.paper import Frame
from templates.shapes import MM, Drawing, Line, Placed, Rect, Shape, Text, label_in

SMALL = 7.0
TICK = 6.05 * MM
CELL_GAP = 2.0
LOG_HEAD = 11.0


def _anchor(column: Column, left: float, room: float) -> float:
    return left + {"left": PAD, "center": room / 2, "right": room - PAD}[column.align]


def _cells(
    columns: Sequence[Column], cells: Sequence[object], width: float, size: float, least: float, ink: str
) -> tuple[list[Shape], float]:
    """One row's text, and its height."""
    unit = width / sum(column.share for column in columns)
    wrapped = [
        typeface.wrap(
            str(cell), size, column.share * unit - (PAD if column.align == "center" else 2 * PAD), column.bold
        )
        for cell, column in zip(cells, columns, strict=True)
    ]
    height, left = max(least, max(map(len, wrapped)) * size * LEADING + 2), 0.0
    shapes: list[Shape] = []
    for lines, column in zip(wrapped, columns, strict=True):
        x = _anchor(column, left, column.share * unit)
        top = height / 2 + size * (0.36 - (len(lines) - 1) * LEADING / 2)
        shapes += (
            Text(x, top + index * size * LEADING, line, size, column.bold, column.align, ink)
            for index, line in enumerate(lines)
            if line
        )
        left += column.share * unit
    return shapes, height


def heading_size(size: float) -> float:
    return max(6.5, size - 2.5)


def banded_table(
    columns: Sequence[Column], rows: Iterable[Sequence[object]], width: float, *, size: float = 9, row_height: float = 0
) -> list[Drawing]:
    """A block for the header, if any column has a title, and one for each row. Cells wrap."""
    header = None
    if any(column.title for column in columns):
        titles = [column.title.upper() for column in columns]
        bold = [column._replace(bold=True) for column in columns]
        words, height = _cells(bold, titles, width, heading_size(size), 0, "muted")
        header = Drawing(width, height + 1, words, keep_with_next=True)
    blocks = [header] if header else []
    for index, cells in enumerate(rows):
        words, height = _cells(columns, cells, width, size, row_height, "ink")
        band = [] if index % 2 else [Rect(0, 0, width, height, "band", None)]
        blocks.append(Drawing(width, height, [*band, *words], header=header))
    return blocks


class Step(NamedTuple):
    """A cell of a track: its value, above it the words that say when it applies, and under the value a `note`."""

    value: object
    caption: str = ""
    fill: str = "box"
    # In place of the one that its position gives it.
    tag: str = ""
    note: str = ""
    # The id of the note, if play can change it.
    figure: str = ""


def _label(label: str, width: float, middle: float) -> Placed:
    words = layout.stack(layout.paragraph(label, width - PAD, 8.5, bold=True) if label else [])
    return Placed(0, max(0, middle - words.height / 2), words)


def _cell_words(cell: Rect, step: Step, size: float, ink: str) -> list[Text]:
    value = label_in(cell, str(step.value), size, bold=ink == "ink", ink=ink)
    if not step.note:
        return [value] if value.text else []
    note = value._replace(y=value.y + 3.6, text=step.note, size=6, bold=False)
    note = note._replace(tag=f"figure/{step.figure}") if step.figure else note
    return [value._replace(y=value.y - 3), note]


def track(
    label: str,
    steps: Sequence[Step],
    width: float,
    tag: str,
    *,
    label_width: float = 48,
    cell_width: float = 30,
    cell_height: float = TICK,
    size: float = 10.5,
    ink: str = "ink",
) -> list[Drawing]:
    """A label and cells to cross off from the left, in as many rows as it takes. The nth cell is tagged "tag/n"."""
    across = max(1, int((width - label_width + CELL_GAP + 0.01) // (cell_width + CELL_GAP)))
    blocks = []
    for start in range(0, len(steps), across):
        row = steps[start : start + across]
        captions = [typeface.wrap(step.caption, 6.5, cell_width - 1) if step.caption else [] for step in row]
        top = max(map(len, captions)) * 7 + (1.5 if any(captions) else 0)
        name = _label("" if start else label, label_width, top + cell_height / 2)
        shapes: list[Shape] = [name]
        for index, (step, lines) in enumerate(zip(row, captions, strict=True)):
            x = label_width + index * (cell_width + CELL_GAP)
            own = step.tag or f"{tag}/{start + index + 1}"
            cell = Rect(x, top, cell_width, cell_height, step.fill, "ink", 0.7, 2, tag=own)
            shapes.append(cell)
            shapes += _cell_words(cell, step, size, ink)
            shapes += (
                Text(x + cell_width / 2, top - 2.5 - 7 * rise, line, 6.5, align="center", ink="muted")
                for rise, line in enumerate(reversed(lines))
            )
        blocks.append(Drawing(width, max(top + cell_height, name.y + name.drawing.height) + CELL_GAP, shapes))
    return blocks


def tick_boxes(
    label: str, marks: Iterable[object], width: float, tag: str, *, label_width: float = 48, box: float = TICK
) -> list[Drawing]:
    """Squares to cross off, each with a small mark such as its number, or "" for none."""
    steps = [Step(mark) for mark in marks]
    return track(
        label, steps, width, tag, label_width=label_width, cell_width=box, cell_height=box, size=7, ink="muted"
    )


def log_grid(
    headings: Sequence[object],
    rows: Sequence[object],
    frame: Frame,
    tag: Callable[[int, int], str] | None = None,
    *,
    label_width: float = 70,
    least_row: float = 15,
    corner: str = "",
    group: int = 0,
    joined: int = 0,
) -> Drawing:
    """Cells to write in, which fill the frame. `tag` gives the tag of the one in a row and column.

    A darker line sets off each `group` of so many rows. No line parts column `joined` from the one before it.
    """
    across = (frame.width - label_width) / len(headings)
    titles = [typeface.wrap(str(heading), 7.5, across - 2, True) for heading in headings]
    top = LOG_HEAD + 8 * (max(map(len, titles)) - 1)
    down = max(least_row, (frame.height - top) / len(rows))
    bottom, right = top + down * len(rows), frame.width
    shapes: list[Shape] = [Text(PAD, top - 3.5, corner, 7.5, True, ink="muted")] if corner else []
    for row, label in enumerate(rows):
        y = top + row * down
        if label_width:
            shapes.append(Text(PAD, y + down / 2 + 3, str(label), 8.5, max_width=label_width - 2 * PAD))
        shapes += (
            Rect(label_width + col * across, y, across, down, None, None, tag=tag and tag(row, col))
            for col in range(len(headings))
        )
        shapes.append(Line(((0, y), (right, y)), "ink" if group and row % group == 0 else "faint", 0.5))
    for col, lines in enumerate(titles):
        x = label_width + col * across
        shapes += [Line(((x, top), (x, bottom)), "faint", 0.5)] if col not in (0, joined) else []
        shapes += (
            Text(x + across / 2, top - 3.5 - 8 * rise, line, 7.5, True, "center", "muted")
            for rise, line in enumerate(reversed(lines))
        )
    shapes.append(Rect(label_width, top, right - label_width, bottom - top, None, "muted", 0.6))
    return Drawing(frame.width, bottom, shapes)


def turn_log(
    lines: Mapping[str, str],
    frame: Frame,
    turns: int = 10,
    label_width: float = 70,
    *,
    least_row: float = 15,
    corner: str = "",
    group: int = 0,
) -> Drawing:
    """A column for each turn and a row for each line. `lines` gives their labels by their ids."""
    ids = list(lines)
    return log_grid(
        range(1, turns + 1),
        list(lines.values()),
        frame,
        lambda row, col: f"log/{col + 1}/{ids[row]}",
        label_width=label_width,
        least_row=least_row,
        corner=corner,
        group=group,
    )


def now_box(x: float, y: float, width: float, height: float, figure: str) -> Rect:
    """For a pencil on paper. A game in play shows the figure of this id in it."""
    return Rect(x, y, width, height, "box", "ink", 0.6, 2, tag=figure)


def small_print(text: str, width: float) -> list[Drawing]:
    return layout.paragraph(text, width, SMALL, ink="muted")


def spread(groups: Sequence[Sequence[Drawing]], height: float, least: float = 2) -> list[Drawing]:
    """Groups of blocks, with any spare height shared out above, between and below them."""
    filled = [group for group in groups if group]
    spare = height - sum(block.height for group in filled for block in group) - least * (len(filled) - 1)
    extra = max(0, spare) / max(1, len(filled))
    blocks = []
    for index, group in enumerate(filled):
        blocks += [replace(layout.gap(least + extra if index else extra / 2), keep_with_next=True), *group]
    return blocks


def roomy_table(
    columns: Sequence[Column], rows: Sequence[Sequence[object]], frame: Frame, size: float = 9, most: float = 99
) -> list[Drawing]:
    """A banded table whose rows share out the frame's spare height, up to `most` each."""
    blocks = banded_table(columns, rows, frame.width, size=size)
    extra = min(most, (frame.height - sum(block.height for block in blocks)) / max(1, len(rows)))
    if extra <= 0:
        return blocks
    head = len(blocks) - len(rows)
    for index, row in enumerate(blocks[head:]):
        band = [] if index % 2 else [Rect(0, 0, row.width, row.height + extra, "band", None)]
        words = Drawing(row.width, row.height, row.shapes[len(band) :])
        blocks[head + index] = replace(row, height=row.height + extra, shapes=[*band, Placed(0, extra / 2, words)])
    return blocks
