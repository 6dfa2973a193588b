"""Every ship's state at a glance: a row each while they are few, and a tile each when they are many."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter, QPalette, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolButton, QWidget

from designer.play.seat import Seat
from designer.window.controls import widgets
from designer.window.controls.display import Area, Item, Patch, area_of, words
from designer.window.controls.lettering import CENTRE, Face, face_of, scaled
from rules.play.model import SIDES
from rules.play.state import ShipState
from rules.wording import counted, printable

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
MOST_ROWS = 12
# Each standing's ground, and the ink of its bar and words.
LOOKS = {
    "whole": ("paper", "good"),
    "damaged": ("caution", "warning"),
    "crippled": ("danger", "error"),
    "lost": ("shade", "muted"),
}


class _Ships(QAbstractListModel):
    ships: Sequence[ShipState] = ()

    def show(self, ships: Sequence[ShipState]) -> list[int]:
        """Gives the rows to repaint. A list would answer `dataChanged` by repainting them all."""
        before = self.ships
        if len(ships) != len(before):
            self.beginResetModel()
            self.ships = ships
            self.endResetModel()
            return []
        self.ships = ships
        return [row for row, ship in enumerate(ships) if ship is not before[row]]

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.ships)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        ship = self.ships[index.row()]
        said = printable(f"{ship.label}: {ship.verdict.lower()}")
        return widgets.tip(said) if role == Role.ToolTipRole else said


def _inside(area: Area, margin: int) -> Area:
    left, top, width, height = area
    return left + margin, top + margin, width - 2 * margin, height - 2 * margin


def _items(ship: ShipState, area: Area, face: Face, tiled: bool, chosen: bool) -> Iterator[Item]:
    standing = "crippled" if ship.hits_due else ship.standing
    (ground, ink), lost = LOOKS[standing], ship.standing == "lost"
    yield Patch(_inside(area, -1), "accent", 4) if chosen else Patch(area, "faint", 3.5)
    yield Patch(_inside(area, 2 if chosen else 1), ground, 2.5)
    left, _, width, _ = _inside(area, 3 if tiled else 7)
    top, bar = area[1], area[1] + area[3] - 6
    if not lost:
        yield Patch((left, bar, width, 3), "faint")
        yield Patch((left, bar, round(width * ship.condition.left), 3), ink)
    title, title_ink = scaled(face, bold=chosen or not tiled), "muted" if lost else "ink"
    if tiled:
        number = f"{ship.saved.number}{'!' * (standing == 'crippled')}"
        name = words((left - 2, top + 1, width + 4, bar - top - 1), number, title_ink, title, CENTRE, shrink=True)
    else:
        name = words((left, top + 4, width, face.height), printable(ship.label), title_ink, title)
        yield words(
            (left, bar - face.height, width, face.height), ship.verdict, "muted" if standing == "whole" else ink, face
        )
    yield name
    if lost:
        # Qt leaves a font's own line out of words that are set in advance.
        start, above, length, height = name.area
        yield Patch((start - 2, above + height // 2, length + 4, 1), title_ink)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "SideList") -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self.view
        ship, area = view.ships.ships[index.row()], _inside(area_of(view.visualRect(index)), 2)
        for item in _items(ship, area, face_of(view.font()), view.tiled, ship.id == view.chosen):
            item.paint(painter)


class SideList(QListView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.ships, self.tiled, self.chosen = _Ships(self), False, ""
        widgets.named(self, name, model=self.ships, itemDelegate=_Painter(self), wrapping=True, uniformItemSizes=True)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Window)

    def minimumSizeHint(self) -> QSize:
        return QSize(widgets.em(self, 8), 0)

    def lay_out(self) -> int:
        """Gives the number of rows."""
        # Qt wraps as if the scroll bar were there.
        width = self.width() - self.verticalScrollBar().sizeHint().width() - 3
        across = max(1, width // widgets.em(self, 2.1)) if self.tiled else 1
        self.setGridSize(QSize(width // across, widgets.em(self, 1) + 13 if self.tiled else widgets.em(self, 2) + 17))
        rows = -(-len(self.ships.ships) // across)
        self.setMaximumHeight(rows * self.gridSize().height() + 2)
        return rows

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()
        super().resizeEvent(event)

    def choose(self, ship: str) -> None:
        before, self.chosen = self.chosen, ship
        for row, each in enumerate(self.ships.ships if before != ship else ()):
            if each.id in (before, ship):
                self.update(self.ships.index(row))
            if each.id == ship:
                self.setCurrentIndex(self.ships.index(row))


class Strip(QWidget):
    def __init__(self, seat: Seat, add_ships: Callable[[int], object]) -> None:
        super().__init__()
        self.seat = seat
        self.titles = [widgets.OneLine() for _ in SIDES]
        self.scores = [widgets.OneLine(muted=True, ground="window") for _ in SIDES]
        self.lists = [SideList(f"Ships of side {letter}") for letter in SIDES]
        self._column = widgets.column(margin=4, spacing=4)
        self._counts: list[int] = []
        for side, (title, score, view) in enumerate(zip(self.titles, self.scores, self.lists, strict=True)):
            title.setFont(widgets.scaled_font(title, bold=True))
            add = widgets.named(QToolButton(), f"Add to side {SIDES[side]}", text="Add…")
            add.clicked.connect(lambda _=False, side=side: add_ships(side))
            head = widgets.column(widgets.row(title, add), score, margin=2, spacing=0)
            self._column.addLayout(head)
            self._column.addWidget(view)
            view.pressed.connect(partial(self._turn_to, view))
            view.selectionModel().currentChanged.connect(partial(self._moved_to, view))
        self._column.addStretch(0)
        self.setLayout(self._column)
        self.setFocusProxy(self.lists[0])

    def _turn_to(self, view: SideList, index: QModelIndex) -> None:
        self.seat.turn_to(view.ships.ships[index.row()].id)

    def _moved_to(self, view: SideList, index: QModelIndex, before: QModelIndex) -> None:
        """A list that merely gains the focus picks its first row, and that must not change the ship."""
        if index.isValid() and before.isValid() and view.hasFocus():
            self._turn_to(view, index)

    def refresh(self) -> None:
        game, chosen = self.seat.game, self.seat.ship
        counts = [len(ships) for ships in game.sides]
        for side, (ships, view) in enumerate(zip(game.sides, self.lists, strict=True)):
            self.titles[side].setText(f"{SIDES[side]} · {printable(game.play.side_name(side))}")
            losses = game.points_lost and counted(game.points_lost[side], *game.ships[0].tracker.loss_unit)
            lost = f" · {losses} lost" if losses else ""
            self.scores[side].setText(f"{game.afloat(side):,} of {len(ships):,} left{lost}" if ships else "No ships")
            for row in view.ships.show(ships):
                view.update(view.ships.index(row))
            view.choose(chosen.id if chosen else "")
            if counts != self._counts:
                view.tiled = len(game.ships) > MOST_ROWS and len(ships) > MOST_ROWS // 2
                self._column.setStretchFactor(view, 1 + view.lay_out())
        self._counts = counts
