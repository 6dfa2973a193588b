"""Chooses whom to fight: a gauntlet that the player can edit, or one opponent."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from designer.opponents import MOST_OPPONENTS, can_fight
from designer.window.controls import dialogs, widgets
from designer.window.document.desk import Desk
from designer.window.library import picker
from designer.window.verdict.gauntlet import Gauntlet
from rules.errors import DesignError
from rules.model import Design
from rules.wording import printable


class OpponentsBar(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk, gauntlet: Gauntlet) -> None:
        super().__init__()
        self.desk, self.gauntlet = desk, gauntlet
        self.against = widgets.combo("Against")
        self.against.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.against.setMinimumContentsLength(12)
        self.against.currentIndexChanged.connect(self._switch)
        lone = widgets.button("One Opponent…", self._choose_lone, "Fight just one ship or fleet. The gauntlet is kept.")
        self.add_button = widgets.button("Add…", self._add, "Add ships or fleets to the gauntlet.")
        self.reset_button = widgets.button("Reset", self._reset, "Go back to the stock gauntlet.")
        self.setLayout(widgets.row(widgets.label("Against"), self.against, lone, self.add_button, self.reset_button))
        self.setFocusProxy(self.against)
        self.refresh()

    def refresh(self) -> None:
        gauntlet = self.gauntlet
        lone = [(True, printable(gauntlet.lone.name))] if gauntlet.lone else []
        with QSignalBlocker(self.against):
            widgets.set_choices(self.against, [(False, "The gauntlet"), *lone])
            widgets.choose(self.against, gauntlet.alone)
        self.add_button.setEnabled(not gauntlet.alone)
        self.reset_button.setEnabled(not gauntlet.alone and gauntlet.listed != gauntlet.usual)

    def remove(self, opponent: Design) -> None:
        self.gauntlet.listed.remove(opponent)
        self._keep()

    def _pick(self, title: str, *, several: bool) -> list[Design]:
        game = self.gauntlet.game
        return picker.choose_designs(
            self, self.desk, title, [game, "fleet"], several=several, suits=lambda design: can_fight(design, game)
        )

    def _switch(self) -> None:
        self.gauntlet.alone = self.against.currentData()
        self._keep()

    def _choose_lone(self) -> None:
        for design in self._pick("Choose an Opponent", several=False):
            self.gauntlet.lone, self.gauntlet.alone = design, True
            self._keep()

    def _add(self) -> None:
        listed = self.gauntlet.listed
        for design in self._pick("Add to the Gauntlet", several=True):
            if design not in listed:
                listed.append(design)
        if len(listed) > MOST_OPPONENTS:
            del listed[MOST_OPPONENTS:]
            dialogs.tell(self, "Add to the Gauntlet", f"A gauntlet holds {MOST_OPPONENTS}, so the rest were left out.")
        self._keep()

    def _reset(self) -> None:
        gauntlet = self.gauntlet
        loses_own = any(design not in gauntlet.usual for design in gauntlet.listed)
        question = "Go back to the stock gauntlet? The opponents that you added will be taken out."
        if not loses_own or dialogs.ask(self, "Reset the Gauntlet", question, "Reset"):
            gauntlet.listed = list(gauntlet.usual)
            self._keep()

    def _keep(self) -> None:
        try:
            self.gauntlet.save()
        except DesignError as error:
            self.desk.said.emit(f"These opponents will not be remembered: {error}")
        self.refresh()
        self.changed.emit()
