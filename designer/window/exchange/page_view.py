"""A PDF's pages on the screen."""

from typing import Literal

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from designer.window.controls import theme
from designer.window.exchange.pdf_pages import PdfPages

GAP = 12
SCROLL_BAR = 24
Zoom = Literal["width", "page", "several"]
ZOOMS: dict[Zoom, str] = {"width": "Page width", "page": "Whole page", "several": "Several pages"}
MOST_ACROSS = 4
SMALL_SCALE = 0.6


class PageView(QAbstractScrollArea):
    """Renders only the pages in view, and one at a time, so that the window can answer in between."""

    page_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Record sheet preview")
        self.pages: PdfPages | None = None
        self._zoom: Zoom = "width"
        self._images: dict[int, QImage] = {}
        self._size, self._across = QSize(1, 1), 1
        self.verticalScrollBar().setSingleStep(40)

    def show_pages(self, pages: PdfPages | None) -> None:
        self.pages = pages
        self._lay_out()

    def zoom_to(self, zoom: Zoom) -> None:
        self._zoom = zoom
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if zoom == "several" else Qt.CursorShape.ArrowCursor
        )
        self._lay_out()

    def scroll_to(self, index: int) -> None:
        self.verticalScrollBar().setValue(index // self._across * (self._size.height() + GAP))

    def _scale(self, pages: PdfPages, across: int, down: int) -> float:
        """The largest at which so many pages are in view. With none `down`, any height will do."""
        by_width = ((self.width() - SCROLL_BAR - GAP) / across - GAP) / pages.size.width()
        by_height = ((self.viewport().height() - GAP) / down - GAP) / pages.size.height() if down else by_width
        return max(0.1, min(2.0, by_width, by_height))

    def _lay_out(self) -> None:
        self._images.clear()
        rows = 0
        if pages := self.pages:
            shown = min(len(pages), 2 * MOST_ACROSS) if self._zoom == "several" else 1
            scale, self._across = max(
                (self._scale(pages, across, 0 if self._zoom == "width" else -(-shown // across)), across)
                for across in range(1, min(shown, MOST_ACROSS) + 1)
            )
            self._size = (pages.size * scale).toSize()
            rows = -(-len(pages) // self._across)
        hidden = rows * (self._size.height() + GAP) + GAP - self.viewport().height()
        self.verticalScrollBar().setRange(0, hidden if hidden > GAP / 2 else 0)
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.viewport().update()

    def in_view(self, pages: PdfPages) -> dict[int, QRect]:
        step, top = self._size + QSize(GAP, GAP), self.verticalScrollBar().value()
        left = (self.viewport().width() - self._across * step.width() + GAP) // 2
        first, last = top // step.height(), (top + self.viewport().height()) // step.height()
        places = {}
        for index in range(first * self._across, min(len(pages), (last + 1) * self._across)):
            row, column = divmod(index, self._across)
            places[index] = QRect(QPoint(left + column * step.width(), GAP + row * step.height() - top), self._size)
        return places

    def _image(self, pages: PdfPages, index: int) -> QImage:
        """PDFium draws no line thinner than a pixel, which blackens a small page unless it is shrunk after."""
        width = round(self._size.width() * self.devicePixelRatioF())
        scale = width / pages.size.width()
        if scale >= SMALL_SCALE:
            return pages.image(index, scale)
        return pages.image(index, 2 * scale).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.pages and self._zoom == "several":
            for index, place in self.in_view(self.pages).items():
                if place.contains(event.position().toPoint()):
                    self.page_clicked.emit(index)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.color("shade"))
            if self.pages is None:
                return
            places = self.in_view(self.pages)
            self._images = {index: image for index, image in self._images.items() if index in places}
            missing = [index for index in places if index not in self._images]
            if missing:
                self._images[missing[0]] = self._image(self.pages, missing[0])
            for index, place in places.items():
                if index in self._images:
                    painter.drawImage(place, self._images[index])
                else:
                    painter.fillRect(place, Qt.GlobalColor.white)
            if len(missing) > 1:
                QTimer.singleShot(0, self, self.viewport().update)
