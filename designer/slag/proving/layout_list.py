"""Arrange's layouts, each with its picture and what it gains and loses."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from designer.window.controls import theme, widgets
from designer.window.controls.painting import thumbnail
from rules.slag.arrange.choices import Arrangement
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.wording import printable
from templates.slag.drawing import box_display

Index = QModelIndex | QPersistentModelIndex
PADDING = 6
THUMBNAIL_PITCH = 24
# A sign and an ink for each trend.
MARKS = {1: ("+", "good"), -1: ("−", "error"), 0: ("·", "muted")}


class LayoutList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.layouts: Sequence[Arrangement] = ()
        self.picture_size = QSize(widgets.em(self, 4.6), widgets.em(self, 5.6))
        self._pictures: dict[SlagDesign, QPixmap] = {}
        self.setAccessibleName("Alternatives")
        self.setItemDelegate(_Delegate(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_layouts(self, layouts: Sequence[Arrangement]) -> None:
        """Rows are kept where they can be, so that the list does not jump as results come in."""
        self._pictures.clear()
        with QSignalBlocker(self):
            while self.count() > len(layouts):
                self.takeItem(self.count() - 1)
            self.layouts = layouts
            self.addItems([""] * (len(layouts) - self.count()))
        for row, layout in enumerate(layouts):
            self.item(row).setText(" ".join((f"{layout.name}.", *(remark.line for remark in layout.remarks))))
        self.doItemsLayout()

    def mark(self, design: SlagDesign) -> None:
        """Makes its row the current one, or none, without a signal."""
        with QSignalBlocker(self):
            self.setCurrentRow(next((row for row, it in enumerate(self.layouts) if it.design == design), -1))

    def picture_of(self, design: SlagDesign) -> QPixmap:
        if design not in self._pictures:
            drawing = box_display(Ship(design), THUMBNAIL_PITCH)
            self._pictures[design] = thumbnail(drawing, self.picture_size, self.devicePixelRatioF())
        return self._pictures[design]

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._pictures = {}


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: LayoutList) -> None:
        super().__init__(view)
        self.view = view

    def _paragraphs(self, row: int) -> list[tuple[str, QFont, str, QRect]]:
        """Each with its font, its ink and its place in the row."""
        view, layout, found = self.view, self.view.layouts[row], []
        left, indent = view.picture_size.width() + 2 * PADDING, widgets.em(view, 0.9)

        def add(text: str, ink: str, x: int, y: int, *, bold: bool = False) -> int:
            font, width = widgets.scaled_font(view, bold=bold), max(indent, view.viewport().width() - x - PADDING)
            height = QFontMetrics(font).boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text).height()
            found.append((text, font, ink, QRect(x, y, width, height)))
            return y + height

        top = add(layout.name, "ink", left, PADDING, bold=True)
        for trend, text in layout.remarks:
            sign, ink = MARKS[trend]
            add(sign, ink, left, top, bold=True)
            top = add(printable(text), ink, left + indent, top)
        return found

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        words = self._paragraphs(index.row())[-1][-1].bottom()
        return QSize(1, max(words, PADDING + self.view.picture_size.height()) + PADDING + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area = option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, theme.wash("highlight", 30))
            painter.fillRect(area.x(), area.y(), 3, area.height(), theme.color("highlight"))
        painter.fillRect(area.x(), area.bottom(), area.width(), 1, theme.color("grid"))
        picture = self.view.picture_of(self.view.layouts[index.row()].design)
        painter.drawPixmap(area.x() + PADDING, area.y() + PADDING, picture)
        for text, font, ink, place in self._paragraphs(index.row()):
            painter.setFont(font)
            painter.setPen(theme.color(ink))
            painter.drawText(place.translated(area.topLeft()), Qt.TextFlag.TextWordWrap, text)
