"""A picture in layers, each of which knows where it differs from an earlier one, so that only that is repainted."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import compress, groupby, product
from operator import itemgetter
from typing import Any, Self

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion

from designer.window.controls import theme
from designer.window.controls.painting import paint_shapes
from templates.shapes import Line, Rect, Shape, Text

# A row and a column.
Cell = tuple[int, int]
Draw = Callable[[Any, Cell, float], Iterable[Shape]]
# Smoothed edges reach a little beyond a shape.
BLUR = 2
MOST_PIXELS_KEPT = 200_000


def _painted(shapes: Iterable[Shape], frame: QRect, pixel_ratio: float) -> QPixmap:
    picture = QPixmap(frame.size() * pixel_ratio)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-frame.topLeft())
        paint_shapes(painter, shapes)
    return picture


@lru_cache(maxsize=512)
def _picture(draw: Draw, look: Hashable, pitch: int, pixel_ratio: float, _dark: bool) -> QPixmap:
    """Most cells look alike from one edit to the next, so each look is painted once."""
    return _painted(draw(look, (0, 0), pitch), QRect(0, 0, pitch, pitch), pixel_ratio)


@lru_cache(maxsize=64)
def _stroked(shape: Shape, pixel_ratio: float, _dark: bool) -> QPixmap:
    return _painted([shape], _reach(shape), pixel_ratio)


class Stale:
    """The part of a picture that is being repainted, and the cells that it touches."""

    def __init__(self, painter: QPainter, region: QRegion, pitch: int) -> None:
        self.touches, self.pixel_ratio = region.intersects, painter.device().devicePixelRatioF()
        self.cells: set[Cell] = set()
        for rect in region:  # type: ignore[attr-defined]
            left, top, right, bottom = (edge // pitch for edge in (rect.x(), rect.y(), rect.right(), rect.bottom()))
            self.cells.update(product(range(top, bottom + 1), range(left, right + 1)))


class Tiles:
    """A picture in each of some cells, which `draw` makes from the cell's look."""

    def __init__(self, draw: Draw, looks: Mapping[Cell, Hashable], pitch: int, opacity: float = 1) -> None:
        self.draw, self.looks, self.pitch, self.opacity = draw, looks, pitch, opacity

    def __bool__(self) -> bool:
        return bool(self.looks)

    def changes_from(self, old: Self) -> Iterator[QRect]:
        """In each row, from the first cell that differs to the last."""
        looks, was, pitch = self.looks, old.looks, self.pitch
        if looks != was:
            changed = [cell for cell, look in looks.items() if was.get(cell) != look]
            for row, cells in groupby(sorted([*changed, *was.keys() - looks.keys()]), itemgetter(0)):
                cols = [col for _, col in cells]
                yield QRect(cols[0] * pitch, row * pitch, (cols[-1] - cols[0] + 1) * pitch, pitch)

    def paint(self, painter: QPainter, stale: Stale) -> None:
        if not (cells := stale.cells.intersection(self.looks)):
            return
        draw, looks, pitch = self.draw, self.looks, self.pitch
        ratio, dark, put = stale.pixel_ratio, theme.is_dark(), painter.drawPixmap
        painter.setOpacity(self.opacity)
        for row, col in cells:
            put(col * pitch, row * pitch, _picture(draw, looks[row, col], pitch, ratio, dark))


@lru_cache(maxsize=4096)
def _reach(shape: Shape) -> QRect:
    """A rectangle that holds all that the shape paints."""
    if isinstance(shape, Text):
        width = shape.size * len(shape.text)
        width = min(width, shape.max_width or width)
        left = shape.x - width * {"left": 0, "center": 0.5, "right": 1}[shape.align]
        box, margin = QRectF(left, shape.y - shape.size, width, 1.2 * shape.size), shape.size / 4
    elif isinstance(shape, Line):
        xs, ys = zip(*shape.points, strict=True)
        box, margin = QRectF(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), shape.weight / 2
    elif isinstance(shape, Rect):
        box, margin = QRectF(*shape[:4]), shape.weight / 2
    else:
        box, margin = QRectF(shape.x, shape.y, shape.drawing.width * shape.scale, shape.drawing.height * shape.scale), 0
    margin += BLUR
    return box.adjusted(-margin, -margin, margin, margin).toAlignedRect()


class Shapes:
    """Shapes that may lie anywhere."""

    def __init__(self, shapes: Iterable[Shape], opacity: float = 1) -> None:
        self.shapes = [_hashable(shape) for shape in shapes]
        self.opacity = opacity
        self._reaches: list[QRect] | None = None

    def __bool__(self) -> bool:
        return bool(self.shapes)

    def _touched(self, stale: Stale) -> Iterator[Shape]:
        if self._reaches is None:
            self._reaches = list(map(_reach, self.shapes))
        return compress(self.shapes, map(stale.touches, self._reaches))

    def changes_from(self, old: Self) -> Iterator[QRect]:
        if self.shapes != old.shapes:
            yield from map(_reach, set(self.shapes) ^ set(old.shapes))

    def _is_kept(self, shape: Shape) -> bool:
        """Qt works out dashes slowly, and not quite in the same places when only some are repainted."""
        return isinstance(shape, Line | Rect) and shape.dashed

    def paint(self, painter: QPainter, stale: Stale) -> None:
        for shape in self._touched(stale):
            reach = _reach(shape)
            painter.setOpacity(self.opacity)
            if self._is_kept(shape) and reach.width() * reach.height() <= MOST_PIXELS_KEPT:
                painter.drawPixmap(reach.topLeft(), _stroked(shape, stale.pixel_ratio, theme.is_dark()))
            else:
                paint_shapes(painter, [shape])


class Fixtures(Shapes):
    """A few shapes that outlast most edits, so that each is worth keeping as a picture."""

    def _is_kept(self, shape: Shape) -> bool:
        return True


@lru_cache(maxsize=512)
def _lettering(text: Text, pixel_ratio: float, _dark: bool) -> tuple[QRect, QPixmap]:
    frame = _reach(text)
    return frame, _painted([text], frame, pixel_ratio)


class Labels(Shapes):
    """Shapes among which the same words come again in other places, so that each is set only once."""

    def paint(self, painter: QPainter, stale: Stale) -> None:
        ratio, dark = stale.pixel_ratio, theme.is_dark()
        for shape in self._touched(stale):
            if isinstance(shape, Text) and ratio.is_integer():
                frame, picture = _lettering(Text(0, 0, *shape[2:]), ratio, dark)
                painter.drawPixmap(frame.x() + round(shape.x), frame.y() + round(shape.y), picture)
            else:
                paint_shapes(painter, [shape])


def _hashable(shape: Shape) -> Shape:
    if isinstance(shape, Line) and not isinstance(shape.points, tuple):
        return shape._replace(points=tuple(shape.points))
    return shape


Layer = Tiles | Shapes
