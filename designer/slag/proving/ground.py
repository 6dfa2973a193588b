"""The Proving ground tab."""

from PySide6.QtWidgets import QTabWidget

from designer.slag.proving.matchup_page import MatchUpPage
from designer.slag.proving.trial_page import TrialPage
from designer.slag.proving.weak_spots_page import WeakSpotsPage
from designer.window.document import Document


class Ground(QTabWidget):
    def __init__(self, document: Document) -> None:
        super().__init__(documentMode=True)
        self.setAccessibleName("Proving ground")
        self.trial = TrialPage(document)
        self.weak_spots = WeakSpotsPage(document)
        self.match_up = MatchUpPage(document)
        self.addTab(self.trial, "Test fire")
        self.addTab(self.weak_spots, "Weak spots")
        self.addTab(self.match_up, "Match-up")
        self.tabBar().setAccessibleName(self.accessibleName())
        self.tabBar().setExpanding(False)
