"""What the proving ground adds to the Slag! editor. Its engine is loaded only when it is first used."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget, QWidget

from designer.window import widgets
from designer.window.document import Document
from designer.window.editor import Editor

GROUND, ARRANGE = "Proving ground", "Arrange"
# Boxes. A larger ship can take seconds to complete.
COMPLETED_AT_ONCE = 80


def pages(editor: Editor) -> list[tuple[str, Callable[[], QWidget]]]:
    return [(ARRANGE, partial(_arrange_page, editor.document)), (GROUND, partial(_ground, editor.document))]


def actions(editor: Editor) -> list[QAction]:
    return [
        widgets.action(editor, "&Arrange", partial(_arrange, editor), "Ctrl+Shift+A"),
        widgets.action(editor, "Com&plete This Ship", partial(complete_ship, editor, editor.document)),
        widgets.action(editor, "T&est Fire", partial(_prove, editor, 0)),
        widgets.action(editor, "&Weak Spots", partial(_prove, editor, 1)),
        widgets.action(editor, "Match-up", partial(_prove, editor, 2)),
    ]


def complete_ship(parent: QWidget, document: Document) -> str:
    """Returns what was done, in words."""
    from designer.window.jobs import run_with_progress
    from rules.errors import DesignError
    from rules.slag.arrange.complete import complete, describe_completion

    def completed(design: Any) -> Any:
        if len(design.boxes) <= COMPLETED_AT_ONCE:
            return complete(design)
        if result := run_with_progress(parent, "Completing the ship…", complete, design):
            return result
        raise DesignError("it was cancelled.")

    before = document.design
    if not document.edit("Complete this ship", completed):
        return ""
    account = describe_completion(before, document.design)
    document.said.emit(account)
    return account


def _arrange_page(document: Document) -> QWidget:
    from designer.slag.proving.arrange_page import ArrangePage

    return ArrangePage(document)


def _ground(document: Document) -> QWidget:
    from designer.slag.proving.ground import Ground

    return Ground(document)


def _bring_forward(editor: Editor, title: str) -> QWidget:
    """Shows one of the editor's sibling tabs, which builds it, and returns it."""
    tabs = editor.parentWidget()
    while not isinstance(tabs, QTabWidget):
        assert tabs
        tabs = tabs.parentWidget()
    tabs.setCurrentIndex([tabs.tabText(index) for index in range(tabs.count())].index(title))
    return tabs.currentWidget()


def _arrange(editor: Editor) -> None:
    from designer.slag.proving.arrange_page import ArrangePage

    if page := _bring_forward(editor, ARRANGE).findChild(ArrangePage):
        page.arrange()


def _prove(editor: Editor, index: int) -> None:
    from designer.slag.proving.ground import Ground

    if ground := _bring_forward(editor, GROUND).findChild(Ground):
        ground.setCurrentIndex(index)
        ground.currentWidget().setFocus()
