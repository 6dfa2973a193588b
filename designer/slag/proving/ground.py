"""The Proving ground tab."""

from PySide6.QtWidgets import QTabWidget, QWidget

from designer.slag.proving.arena import ARENA
from designer.slag.proving.improve.panel import ImprovePanel
from designer.slag.proving.matchup_page import MatchUpPage
from designer.slag.proving.trial_page import TrialPage
from designer.slag.proving.weak_spots_page import WeakSpotsPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.verdict.page import Detail, VerdictPage
from rules.model import Design
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship


class Ground(QTabWidget):
    def __init__(self, document: Document[SlagDesign, Ship], desk: Desk) -> None:
        super().__init__(documentMode=True)
        self.setAccessibleName("Proving ground")
        self.verdict = VerdictPage(document, desk, ARENA, Detail("Match-up", self._compare))
        self.improve_panel = ImprovePanel(document, self.verdict)
        self.trial = TrialPage(document, desk)
        self.weak_spots = WeakSpotsPage(document)
        self.match_up = MatchUpPage(document, desk)
        self.addTab(self.verdict, "Verdict")
        self.addTab(self.match_up, "Match-up")
        self.addTab(self.trial, "Test fire")
        self.addTab(self.weak_spots, "Weak spots")
        self.tabBar().setAccessibleName(self.accessibleName())
        self.tabBar().setExpanding(False)

    def go_to(self, page: QWidget) -> None:
        self.setCurrentWidget(page)
        page.setFocus()

    def improve(self) -> None:
        self.go_to(self.verdict)
        self.improve_panel.improve()

    def _compare(self, opponent: Design) -> None:
        if isinstance(opponent, SlagDesign):
            self.match_up.face(opponent)
            self.go_to(self.match_up)
