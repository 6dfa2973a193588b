"""A tick that waives one rule."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from designer.house.fields import in_section
from designer.window.controls import widgets
from designer.window.document.document import Document
from designer.window.document.fields import bind, member_flag
from designer.window.document.page import Page
from rules.house.model import RuleSet


class Waiver(Page[RuleSet]):
    """The rule stands beside the tick in a label, because a check box cannot wrap its words."""

    def __init__(self, document: Document[RuleSet], kind: str, code: str, rule: str) -> None:
        super().__init__(document)
        self._binding = bind(document, in_section(kind, member_flag(f"Waive: {rule}", ("waived",), code)))
        self.tick = self._binding.widget
        self.tick.setText("")
        words = widgets.label(rule, wrap=True)
        layout = widgets.row(self.tick, words)
        layout.setAlignment(self.tick, Qt.AlignmentFlag.AlignTop)
        layout.setStretchFactor(words, 1)
        self.setLayout(layout)

    def refresh(self) -> None:
        self._binding.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.tick.click()
