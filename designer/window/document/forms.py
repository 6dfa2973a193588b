"""A labelled column of fields that follows a document."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from designer.window.controls import widgets
from designer.window.document.document import Document
from designer.window.document.fields import Binding, Field, Flag, Notes, bind
from designer.window.document.page import Page
from rules import paths
from rules.generics import D, F


class Form(Page[D, F]):
    def __init__(self, document: Document[D, F], margin: int = 8) -> None:
        super().__init__(document)
        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(margin, margin, margin, margin)
        self.rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._bindings: list[tuple[Binding, Callable[[D], Field] | None, Callable[[D], bool] | None]] = []

    def add(self, field: Field | Callable[[D], Field], shown: Callable[[D], bool] | None = None) -> Any:
        """Adds a row and returns its widget. A function of the design gives a field whose choices can change."""
        remake = None if isinstance(field, Field) else field
        binding = bind(self.document, field if isinstance(field, Field) else field(self.document.design))
        self._bindings.append((binding, remake, shown))
        if isinstance(binding.field, Notes):
            self.rows.addRow(widgets.label(binding.field.label))
        if isinstance(binding.field, Flag | Notes):
            self.rows.addRow(binding.widget)
        else:
            self.rows.addRow(widgets.label(binding.field.label), binding.widget)
        return binding.widget

    def add_heading(self, text: str) -> None:
        heading = widgets.label(text, bold=True)
        heading.setContentsMargins(0, 6 if self.rows.rowCount() else 0, 0, 0)
        self.rows.addRow(heading)

    def add_wide(self, item: QWidget | QLayout) -> None:
        self.rows.addRow(item)

    def widget_for(self, path: paths.Path) -> Any:
        """The widget that edits the value at `path`, if there is one."""
        return next((binding.widget for binding, _, _ in self._bindings if binding.field.path == path), None)

    def refresh(self) -> None:
        design = self.document.design
        for binding, remake, shown in self._bindings:
            binding.refresh(remake(design) if remake else None)
            if shown:
                self.rows.setRowVisible(binding.widget, shown(design))
