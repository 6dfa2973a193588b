"""A line plot. Series differ by marker and dash as well as by colour."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from designer.window.controls import theme, widgets
from designer.window.controls.painting import paint_shapes
from rules.wording import number
from templates.shapes import Line, Point, Rect, Shape, Text

MOST_MARKERS = 45
_MARKERS = (
    ((-1, -1), (1, -1), (1, 1), (-1, 1)),
    ((0, -1.4), (1.3, 1), (-1.3, 1)),
    ((0, -1.4), (1.4, 0), (0, 1.4), (-1.4, 0)),
    ((0, 1.4), (1.3, -1), (-1.3, -1)),
)


class Series(NamedTuple):
    name: str
    points: Sequence[Point]
    # A limit or other guide: a dashed line with no markers.
    guide: bool = False
    # By default, the next of the theme's colours for series.
    ink: str = ""


def _ticks(low: float, high: float, most: int) -> list[float]:
    """Round whole numbers that span the range."""
    rough = max(1.0, (high - low) / max(1, most))
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    first = math.floor(low / step)
    return [step * index for index in range(first, max(first + 1, math.ceil(high / step)) + 1)]


class Plot(QWidget):
    def __init__(self, title: str, x_label: str) -> None:
        super().__init__()
        self.title, self.x_label = title, x_label
        self.series: Sequence[Series] = ()
        self.marks: Sequence[tuple[float, str]] = ()
        self.empty_text = ""
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(widgets.em(self, 12), widgets.em(self, 8))

    def sizeHint(self) -> QSize:
        return QSize(360, 220)

    def show_series(self, series: Sequence[Series], marks: Sequence[tuple[float, str]] = (), empty: str = "") -> None:
        """`marks` are labelled upright lines. `empty` stands in for a plot with no points."""
        self.series, self.marks, self.empty_text = [item for item in series if item.points], marks, empty
        values = (f"{item.name}: {', '.join(number(y) for _, y in item.points[:30])}" for item in self.series)
        self.setAccessibleDescription("; ".join(values) or empty)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_shapes(painter, self._shapes())

    def _shapes(self) -> Iterator[Shape]:
        line, width, height = self.fontMetrics().height(), self.width(), self.height()
        size = line * 0.74
        yield Rect(0.5, 0.5, width - 1, height - 1, "paper", "faint", 1, 4)
        yield Text(8, line + 2, self.title, size * 1.08, True, max_width=width - 16)
        if not self.series:
            yield Text(width / 2, height / 2 + size, self.empty_text, size, False, "center", "muted", width - 16)
            return
        x, y = 8.0, 2.0 * line + 3
        for index, series in enumerate(self.series):
            room = 30 + self.fontMetrics().horizontalAdvance(series.name)
            if x + room > width and x > 8:
                x, y = 8, y + line
            yield from self._line(index, series, [(x, y - size / 3), (x + 18, y - size / 3)], [(x + 9, y - size / 3)])
            yield Text(x + 23, y, series.name, size, max_width=width - x - 28)
            x += room
        yield from self._chart(y + line * 0.8, line, size)

    def _chart(self, top: float, line: float, size: float) -> Iterator[Shape]:
        xs, ys = zip(*(point for series in self.series for point in series.points), strict=True)
        bottom, right = self.height() - 2.1 * line, self.width() - line
        y_ticks = _ticks(min(0, *ys), max(ys), int((bottom - top) / (1.5 * line)))
        left = 12 + max(self.fontMetrics().horizontalAdvance(number(tick)) for tick in y_ticks)
        x_ticks = _ticks(min(xs), max(xs), int((right - left) / (2.2 * line)))

        def place(x: float, y: float) -> Point:
            across = (x - x_ticks[0]) / (x_ticks[-1] - x_ticks[0])
            return left + across * (right - left), bottom - (y - y_ticks[0]) / (y_ticks[-1] - y_ticks[0]) * (
                bottom - top
            )

        for tick in y_ticks:
            level = place(0, tick)[1]
            yield Line(((left, level), (right, level)), "faint" if tick == 0 else "grid", 1)
            yield Text(left - 6, level + size / 3, number(tick), size, align="right", ink="muted")
        yield from (Text(place(x, 0)[0], bottom + line, number(x), size, False, "center", "muted") for x in x_ticks)
        yield Text((left + right) / 2, self.height() - 5, self.x_label, size, False, "center", "muted", right - left)
        for index, series in enumerate(self.series):
            points = [place(*point) for point in series.points]
            yield from self._line(index, series, points, points[:: 1 + len(points) // MOST_MARKERS])
        for index, (value, text) in enumerate(self.marks):
            x = place(value, 0)[0]
            room = self.fontMetrics().horizontalAdvance(text) + 10
            start, y = x + 3 if x + room < right else x - room - 3, top + index * (line + 2)
            yield Line(((x, top), (x, bottom)), "error", 1.5, dashed=True)
            yield Rect(start, y, room, line, "error-ground", None, radius=3)
            yield Text(start + room / 2, y + line * 0.76, text, size, True, "center", "error", room - 4)

    def _line(self, index: int, series: Series, points: Sequence[Point], marked: Sequence[Point]) -> Iterator[Shape]:
        ink = "muted" if series.guide else series.ink or theme.SERIES[index % len(theme.SERIES)]
        yield Line(points, ink, 1.2 if series.guide else 1.8, dashed=series.guide or index >= len(_MARKERS))
        for x, y in () if series.guide else marked:
            yield Line([(x + 2.4 * dx, y + 2.4 * dy) for dx, dy in _MARKERS[index % len(_MARKERS)]], ink, 1, fill=ink)
