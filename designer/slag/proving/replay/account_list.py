"""A turn's passages, each with its sums beneath it and its side's colour beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from designer.window.controls import theme, widgets
from designer.window.verdict.share_bar import SIDE_INKS
from rules.slag.replay.account import Passage
from rules.slag.replay.frames import Replay

Index = QModelIndex | QPersistentModelIndex
INDENT, PADDING = 14, 3


class AccountList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.passages: Sequence[Passage] = ()
        self.inks: list[str] = []
        self.setAccessibleName("What happens this turn")
        self.setItemDelegate(_Delegate(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def show_turn(self, replay: Replay | None, turn: int, followed: str | None) -> None:
        told = replay.frames[turn].passages if replay else []
        passages = [it for it in told if not it.ships or followed in (None, *it.ships)]
        if passages == self.passages:
            return
        self.clear()
        self.passages = passages
        self.inks = [SIDE_INKS[replay.cast[it.ships[0]].side] if replay and it.ships else "faint" for it in passages]
        for passage in passages:
            self.addItem(QListWidgetItem(f"{passage.text} {passage.working}".strip()))
        self.scrollToTop()

    @property
    def chosen(self) -> Passage | None:
        return next((self.passages[index.row()] for index in self.selectedIndexes()), None)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: AccountList) -> None:
        super().__init__(view)
        self.view = view

    def _paragraphs(self, row: int) -> list[tuple[str, QFont, str, QRect]]:
        """Each with its font, its ink and its place in the row."""
        view, passage, top, found = self.view, self.view.passages[row], PADDING, []
        width = view.viewport().width() - INDENT - PADDING
        for text, font, ink in (
            (passage.text, widgets.scaled_font(view, bold=passage.grave), "ink"),
            (passage.working, widgets.scaled_font(view, 0.9), "muted"),
        ):
            if text:
                height = QFontMetrics(font).boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text).height()
                found.append((text, font, ink, QRect(INDENT, top, width, height)))
                top += height
        return found

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._paragraphs(index.row())[-1][-1].bottom() + PADDING + 1)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area = option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, theme.wash("highlight", 45))
        stripe = QRect(area.x() + 5, area.y() + PADDING, 3, area.height() - 2 * PADDING)
        painter.fillRect(stripe, theme.color(self.view.inks[index.row()]))
        for text, font, ink, place in self._paragraphs(index.row()):
            painter.setFont(font)
            painter.setPen(theme.color(ink))
            painter.drawText(place.translated(area.topLeft()), Qt.TextFlag.TextWordWrap, text)
