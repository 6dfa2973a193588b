"""Whom Arrange aims at: nobody in particular, or the verdict page's opponents on its terms."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from designer.slag.proving import common
from designer.slag.proving.arena import ARENA
from designer.slag.proving.judging import gauntlet_of
from designer.window.controls import widgets
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.verdict.gauntlet import gauntlet_for
from designer.window.verdict.opponents_bar import OpponentsBar
from designer.window.verdict.setup_form import SetupForm
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.slag.verdict.gauntlet import Gauntlet
from rules.wording import listed, printable

HELP = "Lay the ship out against the weapons of the opponents that you choose, and try each layout in battle."
MOST_NAMED = 3


class AimBar(QWidget):
    """`gauntlet` has no opponents unless the tick is on."""

    changed = Signal()

    def __init__(self, document: Document[SlagDesign, Ship], desk: Desk) -> None:
        super().__init__()
        self.gauntlet = Gauntlet(())
        self._chosen = gauntlet_for(document, ARENA)
        self.tick = common.tick("Aim at opponents", HELP)
        self.opponents_bar = OpponentsBar(desk, self._chosen)
        # It is read here, and changed on the verdict page.
        self._terms = SetupForm(ARENA)
        self.account = widgets.OneLine(muted=True)
        top, choice = widgets.row(self.tick, self.account, spacing=16), widgets.row(self.opponents_bar, widgets.STRETCH)
        top.setStretch(1, 1)
        self.setLayout(widgets.column(top, choice, self._terms, spacing=4))
        self._terms.hide()
        self.tick.toggled.connect(self._refresh)
        self.opponents_bar.changed.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        # Another page may have changed the opponents or the terms.
        self._chosen.load()
        self._terms.load()
        self.opponents_bar.refresh()
        self._refresh()

    def _refresh(self) -> None:
        aimed, opponents = self.tick.isChecked(), self._chosen.opponents
        self.opponents_bar.setVisible(aimed)
        names = listed((printable(opponent.name) for opponent in opponents), most=MOST_NAMED)
        account = f"{names} · {self._terms.summary()}" if opponents else "The gauntlet is empty."
        self.account.setText(account if aimed else "")
        before, self.gauntlet = self.gauntlet, gauntlet_of(opponents, self._terms.terms) if aimed else Gauntlet(())
        if before != self.gauntlet:
            self.changed.emit()
