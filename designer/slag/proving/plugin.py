"""What the proving ground adds to the Slag! editor."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from designer.slag.proving.completing import complete_ship
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship

if TYPE_CHECKING:
    from designer.slag.proving.arrange_page import ArrangePage
    from designer.slag.proving.ground import Ground


class ProvingTools:
    """The pages load the combat core, so they are imported only when they are first used."""

    def __init__(self, editor: QWidget, document: Document[SlagDesign, Ship], desk: Desk) -> None:
        self.document, self.desk = document, desk
        arrange, ground = LazyPage("Arrange", self._arrange_page), LazyPage("Proving ground", self._ground)
        self.pages: list[LazyPage[QWidget]] = [arrange, ground]
        self.actions = [
            widgets.action(editor, "&Arrange", lambda: arrange.bring_forward().arrange(), "Ctrl+Shift+A"),
            widgets.action(editor, "Com&plete This Ship", lambda: complete_ship(editor, document)),
            widgets.action(editor, "Verdict", lambda: ground.bring_forward().go_to(ground.content.verdict)),
            widgets.action(editor, "Improve", lambda: ground.bring_forward().improve(), "Ctrl+I"),
            widgets.action(editor, "T&est Fire", lambda: ground.bring_forward().go_to(ground.content.trial)),
            widgets.action(editor, "&Weak Spots", lambda: ground.bring_forward().go_to(ground.content.weak_spots)),
            widgets.action(editor, "Match-up", lambda: ground.bring_forward().go_to(ground.content.match_up)),
        ]

    def _arrange_page(self) -> "ArrangePage":
        from designer.slag.proving.arrange_page import ArrangePage

        return ArrangePage(self.document, self.desk)

    def _ground(self) -> "Ground":
        from designer.slag.proving.ground import Ground

        return Ground(self.document, self.desk)
