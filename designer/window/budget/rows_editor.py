"""A palette, rows and a budget that follow a design. A game supplies all three, and a subclass lays them out."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit

from designer.window.budget.bar import BudgetBar
from designer.window.budget.rows import Row, RowList, RowWidget
from designer.window.controls import widgets
from designer.window.controls.palette import Palette
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.editor import Editor
from designer.window.panels.forecast import Forecast
from rules import paths
from rules.budget import Budget
from rules.checks import Finding
from rules.generics import D, F
from rules.offers import Offer
from rules.paths import Path


def marks_on(findings: Iterable[Finding[Any]], rows: set[Path]) -> dict[Path, str]:
    """The worst error or warning about each of some rows, or about anything in them."""
    marks: dict[Path, str] = {}
    for finding in findings:
        for target in finding.targets if finding.severity != "advice" else ():
            marks.setdefault(_nearest(paths.from_pointer(target), rows), finding.severity)
    marks.pop((), None)
    return marks


class RowsEditor(Editor[D, F]):
    parts: Palette
    row_list = RowList
    # The path of the row that was last clicked or typed in.
    current: Path | None = None

    def __init__(self, document: Document[D, F], desk: Desk, parts: Palette, bar: BudgetBar) -> None:
        super().__init__(document, desk)
        self.parts, self.bar = parts, bar
        self.forecast = Forecast(document, "Point at a part in the palette to see what it would change.")
        self.list = self.row_list(document)
        self.scroller = widgets.scrolling(self.list, "Parts of this design")
        self.parts.picked.connect(self._add_part)
        self.parts.entered.connect(self._add_part)
        self.parts.pointed.connect(self.foresee)
        self.list.activated.connect(self.activate)
        self.list.removed.connect(self.remove)
        self.list.grown.connect(self.refresh)

    def offers(self) -> Sequence[Offer]:
        raise NotImplementedError

    def add(self, key: str) -> Path | None:
        """Adds a part from the palette to the document, and gives the path of its row."""
        raise NotImplementedError

    def foresee(self) -> None:
        """Previews the part that is pointed at in the palette, if there is one."""
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def budget(self) -> Budget:
        raise NotImplementedError

    def remove(self, row: Row) -> None:
        self.current = None
        self.document.edit(f"Remove {row.title}".strip(), lambda design: paths.remove(design, row.path))

    def refresh(self) -> None:
        rows = self.rows()
        marks = marks_on(self.document.report.findings, {row.path for row in rows if not row.heading})
        self.list.show_rows(rows, marks, self.current)
        self.parts.show_offers(self.offers())
        self.bar.show_budget(self.budget())
        self.foresee()

    def activate(self, row: Row) -> None:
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

    def scroll_to(self, path: Path) -> None:
        if widget := self.row_widget(path):
            # Once the rows have been laid out.
            QTimer.singleShot(0, widget, lambda: self.scroller.ensureWidgetVisible(widget, 0, 30))

    def go_to(self, path: Path) -> None:
        """Brings a row into view, with its field ready to be typed over."""
        widget = self.row_widget(path)
        if widget is None:
            return
        self.activate(widget.row)
        self.scroll_to(path)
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
