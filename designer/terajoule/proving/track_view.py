"""The line that a fight is fought on, and where everything is on it in one turn."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer.window.controls import widgets
from designer.window.controls.painting import paint_shapes
from designer.window.verdict.share_bar import SIDE_INKS
from rules.terajoule.narration.scenes import Marker, Scene
from rules.wording import counted
from templates.shapes import Line, Rect, Shape, Text

SHORTEST_SPAN = 30
MOST_TICKS = 150
LONGEST_NAME = 24


class TrackView(QWidget):
    """Your side is above the line, and the opponent's below."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The line")
        self.setFixedHeight(widgets.em(self, 7))
        self.markers: list[Marker] = []

    def show_scene(self, scene: Scene) -> None:
        self.markers = scene.markers
        self.setAccessibleDescription(scene.heading)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_shapes(painter, self._shapes())

    def _shapes(self) -> Iterator[Shape]:
        width, middle, line = self.width(), self.height() / 2, self.fontMetrics().height()
        yield Rect(0.5, 0.5, width - 1, self.height() - 1, "paper", "faint", 1, 4)
        places = [marker.position for marker in self.markers] or [0]
        span, centre = max(SHORTEST_SPAN, max(places) - min(places)), (max(places) + min(places)) // 2
        pitch = (width - 8 * line) / span

        def across(position: int) -> float:
            return width / 2 + (position - centre) * pitch

        yield Line(((line, middle), (width - line, middle)), "faint", 1.5)
        step, half = 1 if span <= MOST_TICKS else 10 ** len(str(span // MOST_TICKS)), int((width / 2 - line) / pitch)
        for x in map(across, range(centre - half, centre + half + 1, step)):
            yield Line(((x, middle - 3), (x, middle + 3)), "faint", 1)
        yield Text(8, self.height() - 7, f"A tick is {counted(step, 'hex', 'hexes')}", line * 0.62, ink="muted")
        # The right end of the last label on each side, so that the next can stand clear of it.
        ends = [0.0, 0.0]
        for marker in sorted((it for it in self.markers if not it.munition), key=lambda it: it.position):
            x, way, ink = across(marker.position), 1 if marker.side else -1, SIDE_INKS[marker.side]
            y, bow, name = middle + way * line * 1.55, -way * line * 0.6, marker.name[:LONGEST_NAME]
            hull = ((x + bow, y), (x - bow, y - line * 0.42), (x - bow / 2, y), (x - bow, y + line * 0.42))
            yield Line(((x, middle), (x, y)), ink, 1)
            yield Line(hull, ink, 1.5, fill="paper" if marker.lost else ink)
            if x - (room := len(name) * line * 0.21) > ends[marker.side] or not ends[marker.side]:
                ends[marker.side] = x + room
                yield Text(x, y + way * line * 0.95 + line * 0.25, name, line * 0.72, True, "center", ink)
        for (side, position), count in Counter((it.side, it.position) for it in self.markers if it.munition).items():
            x, y, size = across(position), middle + (1 if side else -1) * line * 0.52, line * 0.9
            yield Rect(
                x - size * 0.65, y - size / 2, size * 1.3, size, f"{SIDE_INKS[side]}-tint", SIDE_INKS[side], 1, size / 2
            )
            yield Text(x, y + size * 0.26, str(count), size * 0.7, True, "center", "ink", size * 1.2)
