"""A fleet's verdict, by the battles of whichever game its ships belong to."""

from PySide6.QtCore import Qt

from catalog.registry import KINDS
from designer.opponents import can_fight
from designer.registry import ARENAS
from designer.window.controls import widgets
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.page import Page
from designer.window.verdict.arena import arena_of
from designer.window.verdict.page import VerdictPage
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.wording import listed


class FleetVerdict(Page[Fleet, Roster]):
    def __init__(self, document: Document[Fleet, Roster], desk: Desk) -> None:
        super().__init__(document)
        self.desk = desk
        self.pages: dict[str, VerdictPage] = {}
        games = listed((KINDS[game].title for game in ARENAS), "or")
        self.notice = widgets.label(f"A fleet of {games} ships gets its verdict here.", muted=True, wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._layout = widgets.column(self.notice)
        self.setLayout(self._layout)

    def refresh(self) -> None:
        game = next((game for game in ARENAS if can_fight(self.document.design, game)), None)
        if game and game not in self.pages:
            self.pages[game] = VerdictPage(self.document, self.desk, arena_of(game))
            self._layout.addWidget(self.pages[game])
        self.notice.setVisible(game is None)
        for its_game, page in self.pages.items():
            page.setVisible(its_game == game)
