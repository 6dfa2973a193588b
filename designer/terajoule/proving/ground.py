"""The Proving ground tab."""

from PySide6.QtWidgets import QTabWidget

from designer.terajoule.proving.arena import ARENA
from designer.terajoule.proving.damage_page import DamagePage
from designer.terajoule.proving.defence_page import DefencePage
from designer.terajoule.proving.hits_page import HitsPage
from designer.terajoule.proving.reach_page import ReachPage
from designer.terajoule.proving.tune_page import TunePage
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.verdict.page import VerdictPage
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign


class Ground(QTabWidget):
    def __init__(self, document: Document[TerajouleDesign, Craft], desk: Desk) -> None:
        super().__init__(documentMode=True)
        self.setAccessibleName("Proving ground")
        self.addTab(VerdictPage(document, desk, ARENA), "Verdict")
        self.addTab(DamagePage(document), "Damage")
        self.addTab(HitsPage(document), "Test hits")
        self.addTab(DefencePage(document), "Defence")
        self.addTab(ReachPage(document), "Reach")
        self.addTab(TunePage(document), "Tune")
        self.tabBar().setAccessibleName(self.accessibleName())
        self.tabBar().setExpanding(False)
