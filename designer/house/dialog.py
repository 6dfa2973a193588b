"""Edits the house rules that one design carries."""

from typing import Generic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QWidget

from designer.files.export import FORMATS
from designer.house import defaults
from designer.house.section import SectionForm
from designer.window.controls import dialogs, widgets
from designer.window.document.document import Document
from designer.window.document.fields import Words
from designer.window.document.forms import Form
from designer.window.exchange.choosing import designs_from_files
from designer.window.exchange.output import Output
from rules.errors import DesignError
from rules.generics import D
from rules.house.model import RULED_KINDS, RuleSet
from rules.house.organiser import as_rule_set
from rules.model import Design, HouseRules, with_book_of
from rules.parsing import resolve

Button = QDialogButtonBox.StandardButton
UNNAMED = "Our house rules"
USUAL_MESSAGE = "The design carries these rules, and its sheet says so."


def _agreed(house: HouseRules | None) -> HouseRules | None:
    return house and house.agreed()


class HouseRulesDialog(QDialog, Generic[D]):
    """Works on a scratch copy, and changes the design in one step."""

    def __init__(self, parent: QWidget, document: Document[D]) -> None:
        super().__init__(parent)
        self.setWindowTitle("House Rules")
        self.document, self.kind = document, document.design.game
        house = _agreed(document.design.house_rules)
        own = as_rule_set(document.design.but(house_rules=house)) if house else RuleSet(name=UNNAMED)
        self.scratch = Document(own)
        self.scratch.setParent(self)
        heading = Form(self.scratch, margin=0)
        heading.add(Words("Name of these rules", ("name",)))
        self._was_default = house is not None and house == _agreed(defaults.remembered(self.kind))
        self.keep = QCheckBox("Use for new designs")
        self.keep.setChecked(self._was_default)
        self.message = widgets.label(USUAL_MESSAGE, muted=True, wrap=True)
        # Queued, since a refused value is taken back with an edit, and an edit clears the message.
        self.scratch.said.connect(self._say, Qt.ConnectionType.QueuedConnection)
        self.scratch.changed.connect(lambda: self._say(USUAL_MESSAGE))
        buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        files = widgets.row(
            widgets.button("Load from File…", self._load),
            widgets.button("Save as File…", self._save),
            widgets.button("Play by the Book", lambda: self.scratch.edit("Clear", lambda _: RuleSet(name=UNNAMED))),
            widgets.STRETCH,
        )
        form = widgets.scrolling(
            SectionForm(self.scratch, self.kind, document.report.game.house_model.book_fields), "House rules"
        )
        self.setLayout(widgets.column(heading, files, form, self.message, widgets.row(self.keep, buttons), margin=10))
        self.resize(min(widgets.em(self, 46), parent.window().width()), int(parent.window().height() * 0.92))

    def _say(self, text: str) -> None:
        self.message.setText(text)
        widgets.mute(self.message, text == USUAL_MESSAGE)

    def _save(self) -> None:
        Output(self, self._say).export_as(self.scratch.design, FORMATS["json"])

    def _load(self) -> None:
        def suits(design: Design) -> bool:
            return isinstance(design, RuleSet) or design.house_rules is not None

        chosen = designs_from_files(self, "Load House Rules", "a set of house rules, and carries none", suits)
        if not chosen:
            return
        rule_set = as_rule_set(chosen[0])
        self.scratch.edit("Load", lambda _: rule_set)
        if self.kind not in rule_set.games:
            self._say("That set changes nothing in this game.")

    def accept(self) -> None:
        rule_set = self.scratch.design
        chosen = rule_set.for_design(self.kind) if self.kind in rule_set.games else None
        house = with_book_of(chosen, self.document.design.house_rules)
        try:
            resolve(self.document.design.but(house_rules=house))
        except DesignError as error:
            dialogs.tell(self, "Not changed", f"The design cannot use these rules as it stands: {error.reason}")
            return
        self.document.edit("Change house rules", lambda design: design.but(house_rules=house))
        if self.keep.isChecked() or self._was_default:
            defaults.remember(
                self.kind, with_book_of(chosen if self.keep.isChecked() else None, defaults.remembered(self.kind))
            )
        super().accept()


def edit_house_rules(parent: QWidget, document: Document[D]) -> None:
    if document.design.game not in RULED_KINDS:
        document.said.emit("This tab is a set of house rules. Edit it on its Design page.")
        return
    dialog = HouseRulesDialog(parent, document)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
