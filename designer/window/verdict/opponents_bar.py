"""Chooses whom to fight: the gauntlet that every tab shares, or a few opponents of its own."""

from collections.abc import Callable, Sequence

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
        choose = widgets.button("Choose…", self._choose, "Fight just one, or a few, here. The gauntlet is kept.")
        self.add_button = widgets.button("Add…", self._add, "Add ships or fleets to these opponents.")
        self.reset_button = widgets.button("Reset", self._reset, "Go back to the stock gauntlet.")
        self.scope = widgets.label(muted=True)
        self.scope.setMinimumWidth(1)
        buttons = choose, self.add_button, self.reset_button
        self._row = widgets.row(widgets.label("Against"), self.against, *buttons, self.scope)
        self.setLayout(self._row)
        self.setFocusProxy(self.against)
        self.refresh()

    def add_tool(self, button: QWidget) -> None:
        self._row.insertWidget(self._row.indexOf(self.reset_button), button)
        self.setTabOrder(self.add_button, button)

    def refresh(self) -> None:
        gauntlet, chosen = self.gauntlet, self.gauntlet.chosen
        few = printable(chosen[0].name) if len(chosen) == 1 else f"{len(chosen)} chosen"
        with QSignalBlocker(self.against):
            widgets.set_choices(self.against, [(False, "The gauntlet"), *[(True, few)] * bool(chosen)])
            widgets.choose(self.against, gauntlet.narrowed)
        self.reset_button.setEnabled(not gauntlet.narrowed and gauntlet.listed != gauntlet.usual)
        self.scope.setText("Only here" if gauntlet.narrowed else "Shared by all tabs")

    @property
    def can_remove(self) -> bool:
        return len(self.gauntlet.opponents) > self.gauntlet.narrowed

    def remove(self, opponent: Design) -> None:
        self.gauntlet.load()
        self._set([design for design in self.gauntlet.opponents if design != opponent])

    def _pick(self, title: str) -> list[Design]:
        game = self.gauntlet.game
        return picker.choose_designs(
            self, self.desk, title, [game, "fleet"], several=True, suits=lambda design: can_fight(design, game)
        )

    def _switch(self) -> None:
        self.gauntlet.narrowed = self.against.currentData()
        self._keep(self.gauntlet.save_choice)

    def _choose(self) -> None:
        if picked := self._pick("Choose Opponents"):
            self.gauntlet.narrowed = True
            self._set(picked)

    def _add(self) -> None:
        if picked := self._pick("Add Opponents" if self.gauntlet.narrowed else "Add to the Gauntlet"):
            self.gauntlet.load()
            self._set([*self.gauntlet.opponents, *picked])

    def _reset(self) -> None:
        gauntlet = self.gauntlet
        loses_own = any(design not in gauntlet.usual for design in gauntlet.listed)
        question = "Go back to the stock gauntlet, in every tab? The opponents that you added will be taken out."
        if not loses_own or dialogs.ask(self, "Reset the Gauntlet", question, "Reset"):
            self._set(gauntlet.usual)

    def _set(self, designs: Sequence[Design]) -> None:
        gauntlet = self.gauntlet
        different = [design for index, design in enumerate(designs) if design not in designs[:index]]
        if len(different) > MOST_OPPONENTS:
            dialogs.tell(self, "Opponents", f"There is room for {MOST_OPPONENTS}, so the rest were left out.")
        gauntlet.opponents[:] = different[:MOST_OPPONENTS]
        self._keep(gauntlet.save_choice if gauntlet.narrowed else gauntlet.save)

    def _keep(self, save: Callable[[], None]) -> None:
        try:
            save()
        except DesignError as error:
            self.desk.said.emit(f"These opponents will not be remembered: {error}")
        self.refresh()
        self.changed.emit()
