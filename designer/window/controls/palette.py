"""A searchable, grouped list of parts, each with what it would give this design now."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import (
    QEvent,
    QMimeData,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPoint,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from designer.files.searching import search_words, searchable
from designer.window.controls import theme, widgets
from designer.window.controls.display import Area, Item, Patch, area_of, words
from designer.window.controls.lettering import RIGHT, Face, face_of, scaled, width_of
from rules.offers import Offer
from rules.wording import counted, sentence

PART_MIME = "application/x-hullwright-part"
KEY = Qt.ItemDataRole.UserRole
Index = QModelIndex | QPersistentModelIndex
BARRED = "⊘"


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


def _in_words(offer: Offer) -> str:
    return ", ".join(filter(None, (offer.name, offer.gives, offer.obstacle)))


def _row_items(offer: Offer, row: Area, face: Face, selected: bool) -> Iterator[Item]:
    left, top, width, height = row
    ink, gives_ink = ("muted", "warning") if offer.obstacle else ("ink", "accent")
    if selected:
        ink = gives_ink = "on-highlight"
        yield Patch(row, "highlight")
    line, bold = (left, top, width - 4, height), scaled(face, bold=True)
    indent = max(face.em(1.9), width_of(offer.code, bold) + 4) if offer.code else 0
    gives = f"{BARRED} {offer.gives}".strip() if offer.obstacle else offer.gives
    yield words(line, gives, gives_ink, face, RIGHT)
    name_room = width - indent - width_of(gives, face) - 9
    yield words((left + indent, top, name_room, height), offer.name, ink, face, shrink=True)
    if offer.code:
        yield words(line, offer.code, ink, bold)


class _OfferDelegate(QStyledItemDelegate):
    def __init__(self, palette: "Palette") -> None:
        super().__init__(palette)
        self.owner = palette

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self.owner.fontMetrics().height() + 7)

    def helpEvent(self, event: QHelpEvent, view: QAbstractItemView, option: Any, index: Index) -> bool:
        offer = self.owner.offers.get(index.data(KEY))
        if offer is None or event.type() != QEvent.Type.ToolTip:
            return super().helpEvent(event, view, option, index)
        QToolTip.showText(event.globalPos(), widgets.tip(f"{_in_words(offer)}\n{offer.help}".strip()), view)
        return True

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        offer = self.owner.offers.get(index.data(KEY))
        if offer is None:
            super().paint(painter, option, index)
            return
        selected = self.owner.items[offer.key].isSelected()
        painter.save()
        if offer is self.owner.pointed_at and not selected:
            painter.fillRect(option.rect, theme.wash("accent", 30))
        for item in _row_items(offer, area_of(option.rect), face_of(self.owner.font()), selected):
            item.paint(painter)
        painter.restore()


class Palette(QWidget):
    """`picked` is a click, and `entered` the Enter key. A part with an obstacle can still be picked.

    A row only marks its obstacle. The words stand under the list, so that no row ever moves.
    """

    picked = Signal(str)
    entered = Signal(str)
    # The mouse or the keyboard has come to another part, or left the list.
    pointed = Signal()

    def __init__(self, advice: str, *, draggable: bool = False) -> None:
        super().__init__()
        self.offers: dict[str, Offer] = {}
        self.items: dict[str, QTreeWidgetItem] = {}
        self._pointed_key: str | None = None
        self._mouse: QPoint | None = None
        self.search = widgets.named(
            QLineEdit(placeholderText="Search (Ctrl+F)", clearButtonEnabled=True), "Search parts"
        )
        self.tree = widgets.named(_Tree(), "Parts", headerHidden=True, indentation=10, expandsOnDoubleClick=False)
        self.tree.setUniformRowHeights(True)
        self.tree.setItemDelegate(_OfferDelegate(self))
        self.tree.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.tree.setDragEnabled(draggable)
        self._rows = self.tree.viewport()
        self._rows.setMouseTracking(True)
        self.shared_notice, self.own_notice = widgets.OneLine(ground="window"), widgets.OneLine(ground="window")
        for notice in (self.shared_notice, self.own_notice):
            notice.setFixedHeight(widgets.em(self, 1.1))
        self.advice = widgets.label(advice, muted=True, wrap=True)
        notices = widgets.column(self.shared_notice, self.own_notice, spacing=0)
        self.setLayout(widgets.column(self.search, self.tree, notices, self.advice, margin=6))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._filter)
        self.tree.itemClicked.connect(self._clicked)
        self.tree.currentItemChanged.connect(self._follow_keyboard)
        self.tree.verticalScrollBar().valueChanged.connect(self._follow_scrolling)
        for widget in (self.search, self.tree, self._rows):
            widget.installEventFilter(self)

    @property
    def pointed_at(self) -> Offer | None:
        return self.offers.get(self._pointed_key or "")

    def show_offers(self, offers: Sequence[Offer]) -> None:
        before, self.offers = self.offers, {offer.key: offer for offer in offers}
        changed = [offer for offer in offers if offer != before.get(offer.key)]
        if list(before) != list(self.offers) or any(offer.group != before[offer.key].group for offer in changed):
            self._rebuild()
            before, changed = {}, list(offers)
        for offer in changed:
            self.items[offer.key].setText(0, _in_words(offer))
        if changed:
            self._show_notices()

    def _show_notices(self) -> None:
        """The obstacle that most parts share, and that of the part pointed at if it is another."""
        obstacles = [offer.obstacle for offer in self.offers.values() if offer.obstacle and not offer.folded]
        shared = max(dict.fromkeys(obstacles), key=obstacles.count, default="")
        shared = shared if (count := obstacles.count(shared)) > 1 else ""
        self.shared_notice.setText(f"{BARRED} {sentence(shared)} ({counted(count, 'part')})" if shared else "")
        own = self.pointed_at.obstacle if self.pointed_at else ""
        self.own_notice.setText(f"{BARRED} This one: {own}" if own and own != shared else "")

    def _point_at(self, item: QTreeWidgetItem | None) -> None:
        key = item.data(0, KEY) if item and not item.isHidden() else None
        if key != self._pointed_key:
            self._pointed_key = key
            self._show_notices()
            self._rows.update()
            self.pointed.emit()

    def _follow_mouse(self) -> None:
        self._point_at(None if self._mouse is None else self.tree.itemAt(self._mouse))

    def _follow_scrolling(self) -> None:
        if self._mouse is not None:
            self._follow_mouse()

    def _follow_keyboard(self) -> None:
        if self.search.hasFocus() or self.tree.hasFocus():
            self._point_at(self.tree.currentItem())

    def clear_choice(self) -> None:
        self.tree.clearSelection()

    def _rebuild(self) -> None:
        scrolled = self.tree.verticalScrollBar().value()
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
        self.tree.doItemsLayout()
        self.tree.verticalScrollBar().setValue(scrolled)

    def _filter(self) -> None:
        query, wanted = searchable(self.search.text()).strip(), search_words(self.search.text())
        found = [
            offer
            for offer in self.offers.values()
            if all(word in searchable(f"{offer.code} {offer.name} {offer.group}") for word in wanted)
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
        self._follow_keyboard()

    def _clicked(self, item: QTreeWidgetItem) -> None:
        if item.childCount():
            item.setExpanded(not item.isExpanded())
        else:
            self.picked.emit(item.data(0, KEY))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QPaintEvent):
            # Asking an event for its type is slow, and this one comes with most edits.
            return False
        kind = event.type()
        if kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._key_pressed(watched, event)
        if kind in (QEvent.Type.MouseMove, QEvent.Type.Leave, QEvent.Type.Hide) and watched is self._rows:
            self._mouse = event.position().toPoint() if isinstance(event, QMouseEvent) else None
            self._follow_mouse()
        elif kind == QEvent.Type.FocusOut:
            self._follow_mouse()
        return False

    def _key_pressed(self, watched: QObject, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            item = self.tree.currentItem()
            if item and not item.isHidden() and (key := item.data(0, KEY)):
                self.search.selectAll()
                self.entered.emit(key)
            return True
        if watched is self.search and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.tree.keyPressEvent(event)
            self._follow_keyboard()
            return True
        return False
