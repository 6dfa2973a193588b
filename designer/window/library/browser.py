"""The library's table, with its search and filters."""

from collections.abc import Collection

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QLineEdit, QTableView, QWidget

from catalog.registry import KINDS
from designer.files.library import Entry
from designer.files.library_index import Query
from designer.window.controls import dialogs, widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.library.model import THUMBNAIL, LibraryModel
from designer.window.library.watcher import LibraryWatcher
from rules import limits
from rules.errors import DesignError
from rules.model import Design
from rules.wording import counted, sentence

COLUMN_WIDTHS = (0, 8.5, 8.5, 8, 9, 13, 9)
NEARBY = 300


def _ceiling(name: str) -> NumberBox:
    limit = NumberFormat(maximum=limits.CRAFT_SIZE, prefix=f"{name} ≤ ", unset=f"Any {name.lower()}")
    return NumberBox(f"Largest {name.lower()}", limit, None)


class _Table(QTableView):
    empty_text = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            widgets.paint_notice(self.viewport(), self.empty_text)


class Browser(QWidget):
    activated = Signal()
    selection_changed = Signal()

    def __init__(self, kinds: Collection[str] = ()) -> None:
        super().__init__()
        self.kinds = tuple(kinds)
        self.watcher = LibraryWatcher(self)
        self.model = LibraryModel(self.watcher, Query(games=self.kinds))
        self.search = widgets.named(
            QLineEdit(placeholderText="Search names, authors and notes", clearButtonEnabled=True), "Search"
        )
        names = [(kind, KINDS[kind].full_name) for kind in self.kinds or KINDS]
        self.game = widgets.combo("Game", [(None, "Any game"), *((kind, sentence(name)) for kind, name in names)])
        self.source = widgets.combo("Source", [(None, "Mine and stock"), (False, "Mine only"), (True, "Stock only")])
        self.legality = widgets.combo("Legality", [(None, "Legal or not"), (True, "Legal"), (False, "Not legal")])
        self.cost, self.size_limit = _ceiling("Cost"), _ceiling("Size")
        self.table = self._table()
        self.status = widgets.label(muted=True, wrap=True)
        self._activity = ""
        filters = widgets.row(self.search, self.game, self.source, self.legality, self.cost, self.size_limit)
        self.setLayout(widgets.column(filters, self.table, self.status))
        self.setFocusProxy(self.search)
        combos, spins = (self.game, self.source, self.legality), (self.cost, self.size_limit)
        for signal in (
            self.search.textChanged,
            *(box.currentIndexChanged for box in combos),
            *(box.valueChanged for box in spins),
        ):
            signal.connect(self._filter)
        self.search.returnPressed.connect(self._to_table)
        self.watcher.changed.connect(self._reload)
        self.watcher.status.connect(self._show_status)
        self._show_status("")

    def _table(self) -> _Table:
        table = widgets.named(_Table(), "Designs", showGrid=False, alternatingRowColors=True, tabKeyNavigation=False)
        table.setModel(self.model)
        table.setIconSize(THUMBNAIL)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(THUMBNAIL.height() + 4)
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        for column, width in enumerate(COLUMN_WIDTHS):
            header.resizeSection(column, min(widgets.em(self, width), round(width * 16)))
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.setSortingEnabled(True)
        table.activated.connect(self.activated)
        table.selectionModel().selectionChanged.connect(self.selection_changed)
        return table

    def _to_table(self) -> None:
        self.table.setFocus()
        self.table.selectRow(0)

    def _filter(self) -> None:
        game = self.game.currentData()
        self.model.show_query(
            self.model.query._replace(
                text=self.search.text(),
                games=[game] if game else self.kinds,
                stock=self.source.currentData(),
                legal=self.legality.currentData(),
                most_cost=self.cost.whole_or_none(),
                most_size=self.size_limit.whole_or_none(),
            )
        )
        self._show_status(self._activity)
        self.selection_changed.emit()

    def _reload(self) -> None:
        """Keeps the scroll position, and the selection where it has not moved far."""
        rows, scrolled = self._selected_rows()[:NEARBY], self.table.verticalScrollBar().value()
        files = {entry.file for row in rows if (entry := self.model.entry(row))}
        self._filter()
        flags = QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows
        for row in range(max(0, rows[0] - NEARBY), min(self.model.rowCount(), rows[-1] + NEARBY)) if rows else ():
            if (entry := self.model.entry(row)) and entry.file in files:
                self.table.selectionModel().setCurrentIndex(self.model.index(row, 0), flags)
        self.table.verticalScrollBar().setValue(scrolled)

    def _show_status(self, activity: str) -> None:
        self._activity = activity
        query = self.model.query
        filtered = query._replace(games=tuple(query.games)) != Query(
            games=self.kinds, sort=query.sort, descending=query.descending
        )
        self.table.empty_text = activity or ("No design matches this search." if filtered else "No designs yet.")
        self.status.setText(
            f"{counted(self.model.rowCount(), 'design')}. {activity or f'Your folder: {self.watcher.index.folder}'}"
        )

    def _selected_rows(self) -> list[int]:
        spans = self.table.selectionModel().selection().toList()
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def selected_count(self) -> int:
        return len(self._selected_rows())

    def selected(self) -> list[Entry]:
        return [entry for row in self._selected_rows()[: limits.FLEET_SHIPS] if (entry := self.model.entry(row))]

    def selected_designs(self) -> list[Design]:
        """None at all, and a message, if one cannot be read."""
        designs = []
        for entry in self.selected():
            try:
                designs.append(entry.load())
            except DesignError as error:
                dialogs.tell_unreadable(self, entry.path, error)
                return []
        return designs
