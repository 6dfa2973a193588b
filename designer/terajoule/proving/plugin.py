"""What the proving ground adds to the Terajoule editor."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign

if TYPE_CHECKING:
    from designer.terajoule.proving.ground import Ground

# In the order of the tabs.
COMMANDS = ("Verdict", "Damage", "Test Hits", "Defence", "Reach", "Tune")


class ProvingTools:
    """The pages load the rules of play, so they are imported only when they are first used."""

    def __init__(self, editor: QWidget, document: Document[TerajouleDesign, Craft], desk: Desk) -> None:
        self.document, self.desk = document, desk
        self.page = LazyPage("Proving ground", self._ground)
        self.actions = [widgets.action(editor, text, partial(self._go_to, tab)) for tab, text in enumerate(COMMANDS)]

    def _ground(self) -> "Ground":
        from designer.terajoule.proving.ground import Ground

        return Ground(self.document, self.desk)

    def _go_to(self, tab: int) -> None:
        ground = self.page.bring_forward()
        ground.setCurrentIndex(tab)
        ground.currentWidget().setFocus()
