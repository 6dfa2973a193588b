"""What a canvas shows: squared paper with a hull on it, and layers above. It asks to repaint only what has changed."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap, QRegion

from designer.slag.canvas import Canvas
from designer.slag.grid_painter import extent_of, hull_outline
from designer.window.controls import theme
from designer.window.controls.layers import Layer, Stale
from designer.window.controls.painting import paint_shapes
from templates.slag.outline import Hull

# Gives the same kinds of layer, in the same order, each time that it is asked, for a pitch.
Source = Callable[[int], Sequence[Layer]]
# Beyond this, it is quicker to repaint everything than to keep count.
MOST_PATCHES = 60
# The extent of a ship with no boxes.
NO_HULL = QRectF(0, 1, 1, 1)


@lru_cache(maxsize=1)
def _paper(
    hull: Hull | None, size: tuple[int, int], origin: tuple[int, int], pitch: int, pixel_ratio: float, dark: bool
) -> QPixmap:
    width, height = size
    paper = QPixmap(round(width * pixel_ratio) + 1, round(height * pixel_ratio) + 1)
    paper.setDevicePixelRatio(pixel_ratio)
    paper.fill(theme.color("paper", dark))
    color = theme.color("grid", dark)
    with QPainter(paper) as painter:
        for x in range(origin[0] % pitch, width, pitch):
            painter.fillRect(x, 0, 1, height, color)
        for y in range(origin[1] % pitch, height, pitch):
            painter.fillRect(0, y, width, 1, color)
        if hull:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(*origin)
            paint_shapes(painter, hull_outline(hull, pitch))
    return paper


class Scene:
    """`sources` go from the bottom up."""

    def __init__(self, canvas: Canvas, *sources: Source) -> None:
        self.canvas = canvas
        self.hull: Hull | None = None
        canvas.set_extent(NO_HULL)
        # As it was last painted. A change repaints everything.
        self._pitch = 0
        self._layers: dict[Source, Sequence[Any]] = dict.fromkeys(sources, ())

    def show_hull(self, hull: Hull | None) -> None:
        if hull != self.hull:
            self.hull = hull
            self.canvas.set_extent(extent_of(hull) if hull else NO_HULL)
            self.canvas.viewport().update()

    def redraw(self, *sources: Source) -> None:
        """Call it with the sources that may now give something else."""
        if self._pitch != self.canvas.pitch:
            self.start_afresh()
            return
        patches: list[QRect] = []
        for source in sources:
            before, self._layers[source] = self._layers[source], source(self._pitch)
            for old, new in zip(before, self._layers[source], strict=True):
                patches += () if new is old else new.changes_from(old)
        viewport, origin = self.canvas.viewport(), self.canvas.origin
        # At a scale such as 125%, cells do not end on whole pixels, and a patch would leave a seam.
        if len(patches) > (MOST_PATCHES if viewport.devicePixelRatioF().is_integer() else 0):
            viewport.update()
        else:
            for patch in patches:
                viewport.update(patch.translated(origin))

    def start_afresh(self) -> None:
        """The next paint asks every source again."""
        self._pitch = 0
        self.canvas.viewport().update()

    def paint(self, painter: QPainter, stale: QRegion) -> None:
        viewport, origin, pitch = self.canvas.viewport(), self.canvas.origin, self.canvas.pitch
        if pitch != self._pitch:
            self._pitch, self._layers = pitch, {source: source(pitch) for source in self._layers}
        size, corner = (viewport.width(), viewport.height()), (origin.x(), origin.y())
        paper = _paper(self.hull, size, corner, pitch, viewport.devicePixelRatioF(), theme.is_dark())
        painter.drawPixmap(0, 0, paper)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(origin)
        area = Stale(painter, stale.translated(-origin), pitch)
        for layers in self._layers.values():
            for layer in filter(None, layers):
                layer.paint(painter, area)
