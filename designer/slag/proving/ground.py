"""The Proving ground tab."""

from PySide6.QtWidgets import QTabWidget, QWidget

from designer.slag.proving.matchup_page import MatchUpPage
from designer.slag.proving.trial_page import TrialPage
from designer.slag.proving.weak_spots_page import WeakSpotsPage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship


class Ground(QTabWidget):
    def __init__(self, document: Document[SlagDesign, Ship], desk: Desk) -> None:
        super().__init__(documentMode=True)
        self.setAccessibleName("Proving ground")
        self.trial = TrialPage(document, desk)
        self.weak_spots = WeakSpotsPage(document)
        self.match_up = MatchUpPage(document, desk)
        self.addTab(self.trial, "Test fire")
        self.addTab(self.weak_spots, "Weak spots")
        self.addTab(self.match_up, "Match-up")
        self.tabBar().setAccessibleName(self.accessibleName())
        self.tabBar().setExpanding(False)

    def go_to(self, page: QWidget) -> None:
        self.setCurrentWidget(page)
        page.setFocus()
