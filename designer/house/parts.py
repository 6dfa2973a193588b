"""The list of parts that house rules add, and the form for one."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget

from designer.house.fields import fields_for, in_section, unwrapped_form
from designer.window.controls import dialogs, widgets
from designer.window.document.document import Document
from designer.window.document.fields import Field
from designer.window.document.page import Page
from rules import paths
from rules.errors import DesignError, quoted
from rules.house.model import RuleSet
from rules.model import HousePart, HouseRules
from rules.wording import printable

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
REPLACE = "Replace It"


class PartList(Page[RuleSet]):
    """A list of added parts, beside a form for the one that is chosen."""

    def __init__(self, document: Document[RuleSet], kind: str, field: str, title: str, model: type[HousePart]) -> None:
        super().__init__(document)
        self.kind, self.field, self.model = kind, field, model
        self.list = widgets.named(QListWidget(), title, maximumWidth=widgets.em(self, 13))
        self.form = unwrapped_form(document)
        # The row and the part as typed, while its key is one of the book's and the player has yet to be asked.
        self._unconfirmed: tuple[int, HousePart] | None = None
        model.model_rebuild()
        self.key_box, *_ = [self.form.add(partial(self._field, name)) for name in model.model_fields]
        self.key_box.textEdited.connect(self._key_typed)
        self.key_box.editingFinished.connect(self._confirm_key)
        self.key_box.installEventFilter(self)
        self.add = widgets.named(widgets.button("Add", self._add), f"Add to {title.lower()}")
        self.remove = widgets.named(widgets.button("Remove", self._remove), f"Remove from {title.lower()}")
        layout = widgets.row(
            widgets.column(widgets.row(self.add, self.remove), self.list, widgets.STRETCH),
            self.form,
            widgets.STRETCH,
            spacing=12,
        )
        layout.setStretchFactor(self.form, 20)
        self.setLayout(layout)
        self.list.currentRowChanged.connect(self._chosen)

    @property
    def _parts(self) -> tuple[HousePart, ...]:
        return tuple(getattr(self.document.design.section(self.kind), self.field))

    def _field(self, name: str, _design: object) -> Field:
        row = max(0, self.list.currentRow())
        field = fields_for(self.model.model_fields[name], (self.field, row, name), self.model.choices.get(name))[0]
        return in_section(self.kind, replace(field, write=partial(self._written, row, name)))

    def _written(self, row: int, name: str, section: HouseRules, value: object) -> HouseRules:
        """A key of the book's is held back: it may be only the start of what is being typed."""
        before: HousePart = getattr(section, self.field)[row]
        part = before.with_value(name, value)
        return section if part.replaces and part.key != before.key else paths.put(section, (self.field, row), part)

    def _key_typed(self, text: str) -> None:
        row, self._unconfirmed = self.list.currentRow(), None
        with suppress(DesignError):
            part = self._parts[row].with_value(next(iter(self.model.model_fields)), text)
            if part.replaces and part.key != self._parts[row].key:
                self._unconfirmed = row, part

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The Enter that brings up the question must not also close the dialog."""
        if (
            self._unconfirmed
            and isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in ENTER
        ):
            self._confirm_key()
            return True
        return False

    def _confirm_key(self) -> None:
        waiting, self._unconfirmed = self._unconfirmed, None
        if waiting is None or not self.isVisible():
            return
        row, part = waiting
        label = self.key_box.accessibleName().lower()
        question = (
            f"{quoted(part.key)} is the book's {label} for {part.replaces}. If you use it, your part takes the place "
            f"of {part.replaces} in every design that has these rules.\n\nTo have both, give yours another {label}."
        )
        other = f"Use Another {label.title()}"
        if dialogs.ask(self, "Replace the Book's Part?", question, other, REPLACE, amid_typing=True) == REPLACE:
            self._set_parts("Replace a part of the book", [*self._parts[:row], part, *self._parts[row + 1 :]])
        else:
            self.key_box.setFocus(Qt.FocusReason.TabFocusReason)
        self.form.refresh()
        self.key_box.selectAll()

    def _set_parts(self, text: str, parts: list[HousePart]) -> None:
        def change(rule_set: RuleSet) -> RuleSet:
            return rule_set.with_section(self.kind, rule_set.section(self.kind).but(**{self.field: parts}))

        self.document.edit(text, change)

    def _add(self) -> None:
        self._set_parts("Add a part", [*self._parts, self.model()])
        self.list.setCurrentRow(self.list.count() - 1)
        self.key_box.setFocus(Qt.FocusReason.TabFocusReason)

    def _remove(self) -> None:
        self._set_parts(
            "Remove a part", [part for row, part in enumerate(self._parts) if row != self.list.currentRow()]
        )

    def _chosen(self) -> None:
        self.form.refresh()

    def refresh(self) -> None:
        parts, row = self._parts, self.list.currentRow()
        with QSignalBlocker(self.list):
            self.list.clear()
            self.list.addItems([printable(getattr(part, "name", "") or part.key) for part in parts])
            self.list.setCurrentRow(min(max(row, 0), len(parts) - 1))
        for widget in (self.list, self.form, self.remove):
            widget.setVisible(bool(parts))
        self.form.refresh()
