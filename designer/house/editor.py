"""The editor for a set of house rules: a form for each game."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from catalog.registry import KINDS
from designer.house.entries import EntriesPage
from designer.house.section import SectionForm
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.editor import Editor
from rules import paths
from rules.house.model import RULED_KINDS, RuleSet


class HouseEditor(Editor[RuleSet]):
    def __init__(self, document: Document[RuleSet], desk: Desk) -> None:
        super().__init__(document, desk)
        self.game = widgets.combo("Rules for", ((kind, kind) for kind in RULED_KINDS))
        self.sections = QStackedWidget()
        for kind in RULED_KINDS:
            self.sections.addWidget(LazyPage(KINDS[kind].full_name, partial(SectionForm, document, kind)))
        self.game.currentIndexChanged.connect(self.sections.setCurrentIndex)
        advice = widgets.label(
            "Save or share this set. A design takes it up with Design ▸ House Rules.", muted=True, wrap=True
        )
        bar = widgets.row(widgets.label("Rules for"), self.game, advice, margin=8)
        bar.setStretchFactor(advice, 1)
        self.setLayout(widgets.column(bar, self.sections, spacing=0))
        self.setFocusProxy(self.game)
        widgets.choose(self.game, next(iter(document.design.games), RULED_KINDS[0]))

    def refresh(self) -> None:
        for index, kind in enumerate(RULED_KINDS):
            changed = " (changed)" if kind in self.document.design.games else ""
            self.game.setItemText(index, KINDS[kind].full_name + changed)

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        return [LazyPage("Check entries", lambda: EntriesPage(self.document))]

    def reveal(self, targets: Sequence[str]) -> None:
        for path in map(paths.from_pointer, targets[:1]):
            widgets.choose(self.game, path[1])


EDITOR = HouseEditor
