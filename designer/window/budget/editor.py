"""The budget editor. A game supplies its palette, its rows and its budget."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QBoxLayout, QLineEdit

from designer.window.budget.bar import BudgetBar
from designer.window.budget.rows import Row, RowList, RowWidget
from designer.window.controls import widgets
from designer.window.controls.painting import DrawingView
from designer.window.controls.palette import Palette
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.editor import Editor
from designer.window.panels.forecast import Forecast
from rules import paths
from rules.budget import Budget
from rules.generics import D, F
from rules.offers import Offer
from rules.paths import Path
from templates.registry import template
from templates.shapes import Drawing

# In heights of a line of text.
NARROW = 46


class BudgetEditor(Editor[D, F]):
    parts: Palette
    row_list = RowList
    narrow_below = NARROW

    def __init__(self, document: Document[D, F], desk: Desk) -> None:
        super().__init__(document, desk)
        # The path of the row that was last clicked or typed in.
        self.current: Path | None = None
        self.parts = Palette("Click a part to add it.")
        self.forecast = Forecast(document, "Point at a part in the palette to see what it would change.")
        self.banner = widgets.label(wrap=True)
        # Beside the notice, for a game whose palette can add to something inside the design.
        self.back_button = widgets.Button()
        self.list = self.row_list(document)
        self.scroller = widgets.scrolling(self.list, "Parts of this design")
        self.bar = BudgetBar()
        self.view = DrawingView("Picture of this design", 1.4)
        notice = widgets.row(self.banner, self.back_button)
        notice.setStretchFactor(self.banner, 1)
        self._side = side = widgets.column(self.bar, self.view)
        self._halves = layout = widgets.row(widgets.column(notice, self.scroller), side, margin=6, spacing=8)
        layout.setStretch(0, 8)
        layout.setStretch(1, 5)
        self.setLayout(widgets.column(layout, self.forecast, spacing=0))
        self.back_button.hide()
        self.setFocusProxy(self.list)
        self.parts.picked.connect(self._add_part)
        self.parts.entered.connect(self._add_part)
        self.parts.pointed.connect(self._foresee)
        self.list.activated.connect(self._activate)
        self.list.removed.connect(self.remove)
        self.list.grown.connect(self.refresh)

    def offers(self) -> Sequence[Offer]:
        raise NotImplementedError

    def add(self, key: str) -> Path | None:
        """Adds a part from the palette to the document, and gives the path of its row."""
        raise NotImplementedError

    def edit_for(self, key: str) -> Callable[[D], D] | None:
        """The edit that `add` applies, for its preview. None if it cannot be known yet, as for a file."""
        return None

    def apply(self, key: str, text: str = "") -> None:
        """Makes the edit that was previewed. `text` names the undo step."""
        if edit := self.edit_for(key):
            self.document.edit(text or f"Add {self.parts.offers[key].name}", edit)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def budget(self) -> Budget:
        raise NotImplementedError

    def notice(self) -> str:
        """A line above the rows."""
        return ""

    def picture(self) -> Drawing:
        return template(self.document.design.game).picture(self.document.report)

    def remove(self, row: Row) -> None:
        self.current = None
        self.document.edit(f"Remove {row.title}".strip(), lambda design: paths.remove(design, row.path))

    def refresh(self) -> None:
        rows = self.rows()
        known = {row.path for row in rows if not row.heading}
        marks: dict[Path, str] = {}
        for finding in self.document.report.findings:
            for target in finding.targets if finding.severity != "advice" else ():
                marks.setdefault(_nearest(paths.from_pointer(target), known), finding.severity)
        marks.pop((), None)
        self.list.show_rows(rows, marks, self.current)
        self.parts.show_offers(self.offers())
        self.bar.show_budget(self.budget())
        self.view.show_drawing(self.picture())
        self.banner.setText(self.notice())
        self.banner.setVisible(bool(self.banner.text()))
        self._foresee()

    def _foresee(self) -> None:
        offer = self.parts.pointed_at
        if offer and (edit := self.edit_for(offer.key)):
            self.forecast.show_edit(offer.name, edit)
        else:
            self.forecast.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the rows need the whole width, the bar and the picture go below them."""
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        narrow = self.width() < widgets.em(self, self.narrow_below)
        self._halves.setDirection(down if narrow else across)
        self._halves.setStretch(0, 14 if narrow else 8)
        self._side.setDirection(across if narrow else down)
        self._side.setStretch(0, narrow)
        self._side.setStretch(1, 1)

    def _activate(self, row: Row) -> None:
        if row.path != self.current:
            self.current = row.path
            self.refresh()

    def _add_part(self, key: str) -> None:
        self.wanted.emit()
        path = self.add(key)
        self.parts.clear_choice()
        if path is not None:
            self.go_to(path)

    def row_widget(self, path: Path) -> RowWidget | None:
        """The row at a path, or else the nearest one that holds it."""
        by_path = {widget.row.path: widget for widget in self.list.rows if not widget.row.heading}
        return by_path.get(_nearest(path, set(by_path)))

    def go_to(self, path: Path) -> None:
        """Brings a row into view, with its field ready to be typed over."""
        widget = self.row_widget(path)
        if widget is None:
            return
        self._activate(widget.row)
        QTimer.singleShot(0, widget, lambda: self.scroller.ensureWidgetVisible(widget, 0, 30))
        exact = [binding for binding in widget.bindings if binding.field.path == path]
        for binding in (exact or widget.bindings)[:1]:
            binding.widget.setFocus(Qt.FocusReason.ShortcutFocusReason)
            if isinstance(binding.widget, QAbstractSpinBox | QLineEdit):
                binding.widget.selectAll()

    def reveal(self, targets: Sequence[str]) -> None:
        if targets:
            self.go_to(paths.from_pointer(targets[0]))

    def delete(self) -> None:
        widget = None if self.current is None else self.row_widget(self.current)
        if widget and widget.row.removable and widget.row.path == self.current:
            self.remove(widget.row)


def _nearest(path: Path, known: set[Path]) -> Path:
    return next((path[:length] for length in range(len(path), 0, -1) if path[:length] in known), ())
