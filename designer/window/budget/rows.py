"""The rows of a budget: each a part, its fields, what it gives and what it costs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox, QLayout, QSizePolicy, QToolButton, QWidget

from designer.window.controls import theme, widgets
from designer.window.controls.lettering import RIGHT
from designer.window.controls.steady_label import SteadyLabel
from designer.window.controls.theme import GLYPHS
from designer.window.document.document import Document
from designer.window.document.fields import Choice, Field, Flag, Number, bind
from rules.paths import Path
from rules.wording import sentence

SHOWN_AT_ONCE = 150
EXTRAS_ACROSS = 2
BUTTONS_ACROSS = 3
SHORT_CHOICE = 30


class Fold(NamedTuple):
    """For a row that has others inside it: whether they are listed, and how to change that."""

    unfolded: bool
    toggle: Callable[[], object]


class Row(NamedTuple):
    """`path` is the row's identity: findings point at it, and removing the row removes what is there.

    `fields` stand beside the title, and `more` on a line of their own, each with its label.
    """

    path: Path
    title: str
    fields: Sequence[Field] = ()
    gives: str = ""
    cost: str = ""
    removable: bool = False
    depth: int = 0
    heading: bool = False
    more: Sequence[Field] = ()
    buttons: Sequence[tuple[str, Callable[[], object]]] = ()
    fold: Fold | None = None

    @property
    def shape(self) -> object:
        """Rows of one shape can share a widget."""
        kinds = [
            [
                (type(field), getattr(field, "decimals", 0), field.label if isinstance(field, Flag) else "")
                for field in fields
            ]
            for fields in (self.fields, self.more)
        ]
        return kinds, bool(self.title), self.removable, self.depth, self.heading, len(self.buttons), bool(self.fold)


class RowWidget(QWidget):
    activated = Signal(object)
    removed = Signal(object)

    def __init__(self, document: Document[Any], row: Row) -> None:
        super().__init__()
        self.row, self.severity, self.current = row, "", False
        self.shape = row.shape
        self._shown: Row | None = None
        self.bindings = [bind(document, field) for field in (*row.fields, *row.more)]
        self.title = widgets.label(bold=True, wrap=True, muted=row.heading)
        ground = None if row.heading else "paper"
        self.gives, self.cost = SteadyLabel(ground, "muted", wrap=True), SteadyLabel(ground, align=RIGHT)
        self.cost.setMinimumWidth(widgets.em(self, 2))
        self.remove = QToolButton(autoRaise=True)
        self.remove.setText("✕")
        self.remove.setToolTip("Remove")
        self.remove.clicked.connect(lambda: self.removed.emit(self.row))
        policy = self.remove.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.remove.setSizePolicy(policy)
        self.folder = QToolButton(self, autoRaise=True)
        self.folder.setVisible(row.fold is not None)
        self.folder.clicked.connect(lambda: self.row.fold and self.row.fold.toggle())
        self.buttons = [widgets.button("", partial(self._press, index)) for index in range(len(row.buttons))]
        self.more_labels = [widgets.label(muted=True) for _ in row.more]
        self._lay_out()
        self.remove.setVisible(row.removable)
        self.title.setVisible(bool(row.title))
        for widget in self.controls:
            widget.installEventFilter(self)

    @property
    def controls(self) -> list[QWidget]:
        """In the order that Tab visits them."""
        inputs, first_line = [binding.widget for binding in self.bindings], len(self.row.fields)
        return [self.folder, *inputs[:first_line], self.remove, *inputs[first_line:], *self.buttons]

    def _lay_out(self) -> None:
        row, inputs = self.row, [binding.widget for binding in self.bindings]
        for binding in self.bindings:
            if isinstance(field := binding.field, Choice) and all(
                len(text) <= SHORT_CHOICE for _, text in field.choices
            ):
                binding.widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            elif isinstance(field, Choice):
                binding.widget.setMinimumContentsLength(SHORT_CHOICE // 2)
            elif isinstance(field, Number):
                binding.widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        first = widgets.row(self.folder, self.title, *inputs[: len(row.fields)], self.cost, self.remove)
        first.setStretchFactor(self.title, 1)
        lines = widgets.column(first, self.gives, spacing=2)
        pairs = [(label, widget) for label, widget in zip(self.more_labels, inputs[len(row.fields) :], strict=True)]
        extras: list[QWidget | QLayout] = [*(widgets.row(*pair, spacing=4) for pair in pairs), *self.buttons]
        # A row that folds is one of a nest, where there is less width to go round.
        across = 1 if row.fold else EXTRAS_ACROSS if pairs else BUTTONS_ACROSS
        for start in range(0, len(extras), across):
            lines.addLayout(widgets.row(*extras[start : start + across], widgets.STRETCH, spacing=10))
        lines.setContentsMargins(
            self._indent + widgets.em(self, 1.4), 8 if row.heading else 3, 2, 0 if row.heading else 4
        )
        self.setLayout(lines)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)

    @property
    def _indent(self) -> int:
        return widgets.em(self, 1.1) * self.row.depth

    def _press(self, index: int) -> None:
        self.row.buttons[index][1]()

    def suits(self, row: Row) -> bool:
        return row == self.row or (row.path == self.row.path and row.shape == self.shape)

    def show_row(self, row: Row, severity: str, current: bool) -> None:
        if (severity, current) != (self.severity, self.current):
            self.severity, self.current = severity, current
            self.update()
        for binding, field in zip(self.bindings, (*row.fields, *row.more), strict=True):
            binding.follow(field)
        if row == (before := self._shown):
            return
        self.row = self._shown = row
        self.gives.setText(sentence(row.gives))
        self.gives.setVisible(bool(row.gives))
        self.cost.setText(row.cost)
        if before is None or row != before._replace(gives=row.gives, cost=row.cost):
            self._show_labels(row)

    def _show_labels(self, row: Row) -> None:
        self.title.setText(row.title)
        self.remove.setAccessibleName(f"Remove {row.title or 'this row'}")
        if row.fold:
            self.folder.setArrowType(Qt.ArrowType.DownArrow if row.fold.unfolded else Qt.ArrowType.RightArrow)
            self.folder.setAccessibleName("Fold it away" if row.fold.unfolded else "Show what is inside")
            self.folder.setToolTip(self.folder.accessibleName())
        for label, field in zip(self.more_labels, row.more, strict=True):
            label.setText("" if isinstance(field, Flag) else field.label)
        for button, (text, _) in zip(self.buttons, row.buttons, strict=True):
            button.setText(widgets.caption(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not self.row.heading:
                painter.setPen(QPen(theme.color("accent"), 1.5) if self.current else QPen(Qt.PenStyle.NoPen))
                painter.setBrush(theme.color("paper"))
                painter.drawRoundedRect(self.rect().adjusted(self._indent + 1, 1, -1, -1), 4, 4)
            for level in range(self.row.depth):
                # A rule down the side for each row that this one is inside.
                x = round(self._indent * (level + 0.5) / self.row.depth)
                painter.fillRect(x, 0, 2, self.height(), theme.color("accent"))
            if self.severity:
                painter.setPen(theme.color(self.severity))
                painter.setFont(widgets.scaled_font(self, bold=True))
                area = (self._indent, self.cost.y(), widgets.em(self, 1.4), self.cost.height())
                painter.drawText(*area, Qt.AlignmentFlag.AlignCenter, GLYPHS[self.severity])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.activated.emit(self.row)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.activated.emit(self.row)
        return False


class RowList(QWidget):
    """Reuses its widgets from edit to edit, so that typing in one is not disturbed."""

    activated = Signal(object)
    removed = Signal(object)
    grown = Signal()

    def __init__(self, document: Document[Any]) -> None:
        super().__init__()
        self.document = document
        self.rows: list[RowWidget] = []
        self.most = SHOWN_AT_ONCE
        self.show_more = widgets.button("Show more rows", self._grow)
        self.lines = widgets.column(self.show_more, widgets.STRETCH, spacing=1)
        self.setLayout(self.lines)
        self.setAccessibleName("Parts of this design")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _grow(self) -> None:
        self.most += SHOWN_AT_ONCE
        self.grown.emit()

    def show_rows(self, rows: Sequence[Row], marks: dict[Path, str], current: Path | None) -> None:
        self.show_more.setVisible(len(rows) > self.most)
        rows = rows[: self.most]
        if len(rows) != len(self.rows) or not all(map(RowWidget.suits, self.rows, rows)):
            self._rearrange(rows)
        for widget, row in zip(self.rows, rows, strict=True):
            widget.show_row(row, marks.get(row.path, ""), row.path == current)

    def _rearrange(self, rows: Sequence[Row]) -> None:
        before, self.rows = self.rows, []
        spare = {(widget.row.path, repr(widget.shape)): widget for widget in before}
        for row in rows:
            key = row.path, repr(row.shape)
            self.rows.append(spare.pop(key) if key in spare else self._build(row))
        for widget in before:
            self.lines.removeWidget(widget)
            if widget not in self.rows:
                if widget.isAncestorOf(self.window().focusWidget() or self):
                    self.setFocus()
                widget.hide()
                widget.deleteLater()
        last: QWidget = self
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for index, widget in enumerate(self.rows):
            self.lines.insertWidget(index, widget)
            widget.show()
            for control in widget.controls:
                QWidget.setTabOrder(last, control)
                last = control
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def widget_for(self, row: Row) -> RowWidget:
        return RowWidget(self.document, row)

    def _build(self, row: Row) -> RowWidget:
        widget = self.widget_for(row)
        widget.activated.connect(self.activated)
        widget.removed.connect(self.removed)
        return widget
