"""A searchable, grouped list of parts, each with what it would give this design now."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QEvent, QMimeData, QModelIndex, QObject, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from designer.files.searching import search_words, searchable
from designer.window.controls import theme, widgets
from rules.offers import Offer

PART_MIME = "application/x-hullwright-part"
KEY = Qt.ItemDataRole.UserRole
Index = QModelIndex | QPersistentModelIndex
Align = Qt.AlignmentFlag


class _Tree(QTreeWidget):
    empty_text = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.empty_text:
            widgets.paint_notice(self.viewport(), self.empty_text)

    def mimeData(self, items: Sequence[QTreeWidgetItem]) -> QMimeData:
        data = QMimeData()
        data.setData(PART_MIME, items[0].data(0, KEY).encode())
        return data


class _OfferDelegate(QStyledItemDelegate):
    def __init__(self, palette: "Palette") -> None:
        super().__init__(palette)
        self.owner = palette

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        offer = self.owner.offers.get(index.data(KEY))
        return QSize(0, self.owner.fontMetrics().height() * (2 if offer and offer.obstacle else 1) + 7)

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        offer = self.owner.offers.get(index.data(KEY))
        if offer is None:
            super().paint(painter, option, index)
            return
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        metrics, area = self.owner.fontMetrics(), option.rect.adjusted(2, 3, -6, -3)
        line = QRect(area.left(), area.top(), area.width(), metrics.height())
        painter.save()
        if selected:
            painter.fillRect(option.rect, theme.color("highlight"))

        def write(box: QRect, text: str, ink: str, align: Qt.AlignmentFlag = Align.AlignLeft) -> None:
            painter.setPen(theme.color("on-highlight" if selected else ink))
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, align | Align.AlignVCenter, shown)

        indent = (
            max(widgets.em(self.owner, 2.2), int(metrics.horizontalAdvance(offer.code) * 1.2) + 5) if offer.code else 0
        )
        write(line, offer.gives, "accent", Align.AlignRight)
        name_room = line.adjusted(indent, 0, -metrics.horizontalAdvance(offer.gives) - 6, 0)
        write(name_room, offer.name, "muted" if offer.obstacle else "ink")
        if offer.obstacle:
            write(line.translated(0, line.height()), f"⊘ {offer.obstacle}", "warning")
        painter.setFont(widgets.scaled_font(self.owner, bold=True))
        write(line, offer.code, "muted" if offer.obstacle else "ink")
        painter.restore()


class Palette(QWidget):
    """`picked` is a click, and `entered` the Enter key. A part with an obstacle can still be picked."""

    picked = Signal(str)
    entered = Signal(str)

    def __init__(self, advice: str, *, draggable: bool = False) -> None:
        super().__init__()
        self.offers: dict[str, Offer] = {}
        self.items: dict[str, QTreeWidgetItem] = {}
        self.search = widgets.named(
            QLineEdit(placeholderText="Search (Ctrl+F)", clearButtonEnabled=True), "Search parts"
        )
        self.tree = widgets.named(_Tree(), "Parts", headerHidden=True, indentation=10, expandsOnDoubleClick=False)
        self.tree.setItemDelegate(_OfferDelegate(self))
        self.tree.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.tree.setDragEnabled(draggable)
        self.advice = widgets.label(advice, muted=True, wrap=True)
        self.setLayout(widgets.column(self.search, self.tree, self.advice, margin=6))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._filter)
        self.tree.itemClicked.connect(self._clicked)
        for widget in (self.search, self.tree):
            widget.installEventFilter(self)

    def show_offers(self, offers: Sequence[Offer]) -> None:
        before, self.offers = self.offers, {offer.key: offer for offer in offers}
        changed = [offer for offer in offers if offer != before.get(offer.key)]
        if list(before) != list(self.offers) or any(offer.group != before[offer.key].group for offer in changed):
            self._rebuild()
            before, changed = {}, list(offers)
        for offer in changed:
            item, words = self.items[offer.key], ", ".join(filter(None, (offer.name, offer.gives, offer.obstacle)))
            item.setText(0, words)
            item.setToolTip(0, widgets.tip(f"{words}\n{offer.help}".strip()))
        if any(offer.key in before and offer.obstacle != before[offer.key].obstacle for offer in changed):
            self.tree.doItemsLayout()

    def clear_choice(self) -> None:
        self.tree.clearSelection()

    def _rebuild(self) -> None:
        self.tree.clear()
        self.items.clear()
        groups: dict[str, QTreeWidgetItem] = {}
        for offer in self.offers.values():
            if offer.group not in groups:
                groups[offer.group] = group = QTreeWidgetItem(self.tree, [offer.group])
                group.setFlags(Qt.ItemFlag.ItemIsEnabled)
                group.setFont(0, widgets.scaled_font(self, bold=True))
            self.items[offer.key] = item = QTreeWidgetItem(groups[offer.group])
            item.setData(0, KEY, offer.key)
        self._filter()

    def _filter(self) -> None:
        query, words = searchable(self.search.text()).strip(), search_words(self.search.text())
        found = [
            offer
            for offer in self.offers.values()
            if all(word in searchable(f"{offer.code} {offer.name} {offer.group}") for word in words)
        ]
        groups = {offer.group for offer in found}
        self.tree.empty_text = "" if found else f"No part matches “{self.search.text().strip()}”."
        for key, offer in self.offers.items():
            self.items[key].setHidden(offer not in found)
            if group := self.items[key].parent():
                group.setHidden(offer.group not in groups)
                group.setExpanded(bool(query) or not offer.folded)
        if query and found:
            best = min(found, key=lambda o: (o.code.casefold() != query, not searchable(o.name).startswith(query)))
            self.tree.setCurrentItem(self.items[best.key])

    def _clicked(self, item: QTreeWidgetItem) -> None:
        if item.childCount():
            item.setExpanded(not item.isExpanded())
        else:
            self.picked.emit(item.data(0, KEY))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            item = self.tree.currentItem()
            if item and not item.isHidden() and (key := item.data(0, KEY)):
                self.search.selectAll()
                self.entered.emit(key)
            return True
        if watched is self.search and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.tree.keyPressEvent(event)
            return True
        return False
