"""The form for one game's house rules."""

from functools import partial
from typing import Any, get_args, get_origin

from pydantic import BaseModel
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget

from designer.house.fields import fields_for, in_section, words_for
from designer.window.controls import widgets
from designer.window.document.document import Document
from designer.window.document.fields import Field, member_flag
from designer.window.document.forms import Form
from designer.window.document.page import Page
from rules import paths, registry
from rules.house.game import waivable
from rules.house.model import RuleSet
from rules.model import HousePart, HouseRules, Model
from rules.validation import bare
from rules.wording import printable


def _is(annotation: Any, base: type) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, base)


class PartList(Page[RuleSet]):
    """A list of added parts, beside a form for the one that is chosen."""

    def __init__(self, document: Document[RuleSet], kind: str, field: str, title: str, model: type[HousePart]) -> None:
        super().__init__(document)
        self.kind, self.field, self.model = kind, field, model
        self.list = widgets.named(QListWidget(), title, maximumWidth=widgets.em(self, 13))
        self.form = Form(document, margin=0)
        model.model_rebuild()
        for name in model.model_fields:
            self.form.add(partial(self._field, name))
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
        path = (self.field, max(0, self.list.currentRow()), name)
        return in_section(self.kind, fields_for(self.model.model_fields[name], path)[0])

    def _set_parts(self, text: str, parts: list[HousePart]) -> None:
        def change(rule_set: RuleSet) -> RuleSet:
            return rule_set.with_section(self.kind, rule_set.section(self.kind).but(**{self.field: parts}))

        self.document.edit(text, change)

    def _add(self) -> None:
        self._set_parts("Add a part", [*self._parts, self.model()])
        self.list.setCurrentRow(self.list.count() - 1)
        first = self.form.widget_for(
            ("games", self.kind, self.field, self.list.currentRow(), next(iter(self.model.model_fields)))
        )
        if first:
            first.setFocus(Qt.FocusReason.TabFocusReason)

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


class SectionForm(Form[RuleSet]):
    """Edits one section of a document that holds a `RuleSet`."""

    def __init__(self, document: Document[RuleSet], kind: str) -> None:
        super().__init__(document)
        self.kind = kind
        game = registry.game(kind)
        self._add_model(game.house_model, ())
        if game.options:
            self.add_heading("Allowed options")
        for option in game.options:
            ids = [known.id for known in game.options]
            self.add(in_section(kind, member_flag(option.label, ("allowed_options",), option.id, option.help, ids)))
        self.add_heading("Checks: a waived one is still listed, but no longer counts")
        rules = {check.code: check.rule for check in waivable(kind)}
        for code in dict.fromkeys([*rules, *document.design.section(kind).waived]):
            rule = rules.get(code, "No check has this code.")
            self.add(in_section(kind, member_flag(f"Waive {code}", ("waived",), code, rule)))
            words = widgets.label(rule, muted=True, wrap=True)
            words.setContentsMargins(widgets.em(self, 1.4), 0, 0, 2)
            self.add_wide(words)

    def _add_model(self, model: type[BaseModel], path: paths.Path) -> None:
        model.model_rebuild()
        for name, info in model.model_fields.items():
            if not path and name in HouseRules.model_fields:
                continue
            held, title = bare(info.annotation), info.title or words_for(name)
            if _is(held, Model) or get_origin(held) is tuple:
                self.add_heading(title)
            if _is(held, Model):
                self._add_model(held, (*path, name))
            elif get_origin(held) is tuple and _is(get_args(held)[0], HousePart):
                self.add_wide(PartList(self.document, self.kind, name, title, get_args(held)[0]))
            else:
                for field in fields_for(info, (*path, name)):
                    self.add(in_section(self.kind, field))
