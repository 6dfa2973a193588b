"""The form for one game's house rules."""

from collections.abc import Collection
from typing import Any, get_args, get_origin

from pydantic import BaseModel
from PySide6.QtWidgets import QWidget

from designer.house.fields import fields_for, in_section, unwrapped_form, words_for
from designer.house.parts import PartList
from designer.house.waiver import Waiver
from designer.window.controls import widgets
from designer.window.document.document import Document
from designer.window.document.fields import Field, member_flag
from designer.window.document.forms import Form
from rules import paths, registry
from rules.house.model import RuleSet
from rules.house.waivers import waivable, waived_rules
from rules.model import HousePart, HouseRules, Model
from rules.validation import bare


def _is(annotation: Any, base: type) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, base)


class SectionForm(QWidget):
    """Edits one section of a document that holds a `RuleSet`, but for the fields in `without`.

    What grows or wraps stands between the forms, never in one: a QFormLayout keeps such a row's old height.
    """

    def __init__(self, document: Document[RuleSet], kind: str, without: Collection[str] = ()) -> None:
        super().__init__()
        self.document, self.kind, self._without = document, kind, {*HouseRules.model_fields, *without}
        self._column = widgets.column(margin=8)
        self._form: Form[RuleSet] | None = None
        game = registry.game(kind)
        self._add_model(game.house_model, ())
        if game.options:
            self._add_heading("Allowed options")
        for option in game.options:
            ids = [known.id for known in game.options]
            self._add_field(member_flag(option.label, ("allowed_options",), option.id, option.help, ids))
        self._add_heading("Rules to waive")
        self._add(widgets.label("A rule that you tick is still listed, but no longer counts.", muted=True, wrap=True))
        codes = dict.fromkeys([*(check.code for check in waivable(kind)), *document.design.section(kind).waived])
        for code, rule in zip(codes, waived_rules(kind, codes), strict=True):
            self._add(Waiver(document, kind, code, rule))
        self._column.addStretch()
        self.setLayout(self._column)

    def _add(self, widget: QWidget) -> None:
        self._column.addWidget(widget)
        self._form = None

    def _add_heading(self, text: str) -> None:
        self._column.addSpacing(6)
        self._add(widgets.label(text, bold=True))

    def _add_field(self, field: Field) -> None:
        if self._form is None:
            self._form = unwrapped_form(self.document)
            self._column.addWidget(self._form)
        self._form.add(in_section(self.kind, field))

    def _add_model(self, model: type[BaseModel], path: paths.Path) -> None:
        model.model_rebuild()
        for name, info in model.model_fields.items():
            if not path and name in self._without:
                continue
            held, title = bare(info.annotation), info.title or words_for(name)
            if _is(held, Model) or get_origin(held) is tuple:
                self._add_heading(title)
            if _is(held, Model):
                self._add_model(held, (*path, name))
            elif get_origin(held) is tuple and _is(get_args(held)[0], HousePart):
                self._add(PartList(self.document, self.kind, name, title, get_args(held)[0]))
            else:
                for field in fields_for(info, (*path, name)):
                    self._add_field(field)
