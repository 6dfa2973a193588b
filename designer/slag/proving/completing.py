"""The command Complete This Ship."""

from PySide6.QtWidgets import QWidget

from designer.window.controls.jobs import run_with_progress
from designer.window.document.document import Document
from rules.errors import DesignError
from rules.slag.arrange.complete import complete, describe_completion
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship

# Boxes. A larger ship can take seconds to complete.
COMPLETED_AT_ONCE = 80


def complete_ship(parent: QWidget, document: Document[SlagDesign, Ship]) -> str:
    """Returns what was done, in words."""

    def completed(design: SlagDesign) -> SlagDesign:
        if len(design.boxes) <= COMPLETED_AT_ONCE:
            return complete(design)
        result: SlagDesign | None = run_with_progress(parent, "Completing the ship…", complete, design)
        if result is None:
            raise DesignError("it was cancelled.")
        return result

    before = document.design
    if not document.edit("Complete this ship", completed):
        return ""
    account = describe_completion(before, document.design)
    document.said.emit(account)
    return account
