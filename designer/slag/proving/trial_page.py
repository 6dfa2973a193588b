"""Test fire: shoot at the open design, and pick the boxes or let the program pick."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QFormLayout, QMenu, QPlainTextEdit, QPushButton

from designer.slag.proving import common, marks
from designer.slag.proving.ship_view import ShipView
from designer.slag.proving.weapon_bar import WeaponBar
from designer.window.controls import widgets
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.slag.model import Cell, SlagDesign
from rules.slag.proving.board import members
from rules.slag.proving.hit import State
from rules.slag.proving.steps import PASS, Player
from rules.slag.proving.trial import Trial
from rules.slag.ship import Ship
from templates.shapes import Shape

PLAYS: dict[str, tuple[Player, ...]] = {
    "You pick for both": (),
    "You are the owner": ("attacker",),
    "You are the attacker": ("owner",),
    "The program plays both": ("owner", "attacker"),
}
AIMS = [
    ("fight", "Stop or disarm it"),
    ("move", "Stop it"),
    ("fire", "Disarm it"),
    ("destroy", "Destroy it"),
]
LONGEST_FIGURE = 120


class TrialPage(Page[SlagDesign, Ship]):
    def __init__(self, document: Document[SlagDesign, Ship]) -> None:
        super().__init__(document)
        self.trial = Trial(common.fighting_form(document.design))
        self.weapons = WeaponBar(self.trial.ship)
        self.fire_button = widgets.button("Fire", self._fire, "One hit.")
        self.view = ShipView("Ship under fire", self.trial.ship)
        self.question = widgets.label(bold=True)
        self.question.setMinimumWidth(1)
        self.pass_button = widgets.button("Pass", lambda: self._do(partial(self.trial.pick, PASS)))
        self.auto_button = widgets.button("Pick for me", lambda: self._do(self.trial.pick_well))
        self.undo_button = widgets.button(
            "Undo", lambda: self._do(self.trial.undo), "Takes back one step of the fight."
        )
        self.restart_button = widgets.button("Restart", lambda: self._do(self.trial.restart))
        self.turn_button = widgets.button(
            "End turn", lambda: self._do(self.trial.end_turn), "Screens recover, a field sheds, and vented fuel clears."
        )
        self.crew = QMenu(self)
        self.crew_button = QPushButton("Crew")
        self.crew_button.setToolTip("Damage control, venting fuel, and making explosives safe.")
        self.crew_button.setMenu(self.crew)
        self.plays = common.narrow_combo("Who picks", enumerate(PLAYS))
        self.aim = common.narrow_combo("What the program's picks are about", AIMS)
        self.defence = common.narrow_combo("Defence that is running")
        self.bays = common.tick("Bays hold antimatter craft", "A destroyed bay then explodes.")
        self.adjacency = common.tick("Show adjacent boxes", "Of the box under the pointer or the cursor.")
        self.figures = widgets.label(wrap=True)
        self.figures.setAccessibleName("Stat block")
        self.log = widgets.named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), "What happened")
        self.log.setPlaceholderText("Choose a weapon and an arc, and press Fire. The design is never changed.")
        self._lay_out()
        self.view.overlay, self.view.remark = self._overlay, self._remark
        self.view.chosen.connect(self._choose)
        self.crew.aboutToShow.connect(self._fill_crew_menu)
        self.adjacency.toggled.connect(self.view.redraw)
        self.defence.currentIndexChanged.connect(lambda: self._do(lambda: None))

    def _lay_out(self) -> None:
        self.settings = QFormLayout()
        for text, box in (("Picks", self.plays), ("Aim", self.aim), ("Defence", self.defence)):
            self.settings.addRow(widgets.label(text), box)
        self.settings.addRow(self.bays)
        self.settings.addRow(self.adjacency)
        buttons = widgets.column(
            widgets.row(self.turn_button, self.crew_button), widgets.row(self.undo_button, self.restart_button)
        )
        side = widgets.column(self.figures, self.log, buttons, self.settings)
        side.setStretchFactor(self.log, 1)
        asking = widgets.row(self.question, self.pass_button, self.auto_button)
        asking.setStretchFactor(self.question, 1)
        middle = widgets.row(self.view, side)
        middle.setStretch(0, 3)
        middle.setStretch(1, 2)
        top = widgets.row(self.weapons, self.fire_button, widgets.STRETCH)
        self.setLayout(widgets.column(top, asking, middle, margin=6))
        self.setFocusProxy(self.fire_button)

    def refresh(self) -> None:
        design = common.fighting_form(self.document.design)
        if design != self.trial.ship.design:
            self.trial = Trial(design)
            self.view.show_ship(self.trial.ship)
            self.weapons.aim_at(self.trial.ship)
        common.offer_defences(self.defence, self.trial.board)
        self.settings.setRowVisible(self.defence, self.defence.count() > 1)
        self.settings.setRowVisible(self.bays, bool(self.trial.board.having("FB", "HG")))
        self._do(lambda: None)

    def _do(self, step: Callable[[], object]) -> None:
        trial = self.trial
        trial.automatic, trial.aim = PLAYS[self.plays.currentText()], self.aim.currentData()
        trial.armed_bays = self.bays.isChecked()
        trial.run_defence(self.defence.currentData())
        had_focus = self.focusWidget()
        step()
        self._show()
        if had_focus and not (had_focus.isEnabled() and had_focus.isVisible()):
            (self.fire_button if trial.ready else self.view).setFocus()

    def _fire(self) -> None:
        if attack := self.weapons.attack:
            self._do(partial(self.trial.fire, attack, self.weapons.arc))

    def _choose(self, row: int, col: int) -> None:
        if (row, col) in self.trial.offered:
            self._do(partial(self.trial.pick, self.trial.board.number[row, col]))

    def _show(self) -> None:
        trial = self.trial
        picking, offered = bool(trial.question), trial.offered
        self.question.setText(trial.question or trial.verdict)
        self.pass_button.setText(trial.pass_label)
        self.pass_button.setVisible(bool(trial.pass_label))
        self.auto_button.setEnabled(picking)
        for control in (self.fire_button, self.turn_button, self.crew_button):
            control.setEnabled(trial.ready)
        self.defence.setDisabled(picking)
        self.undo_button.setEnabled(trial.can_undo)
        self.restart_button.setEnabled(trial.can_undo)
        self.figures.setText(self._stat_block())
        self.log.setPlainText("\n".join(trial.now.log))
        self.log.moveCursor(QTextCursor.MoveOperation.End)
        self.view.washes = dict.fromkeys(trial.destroyed, ("paper", 110)) | dict.fromkeys(offered, ("accent", 60))
        if offered and self.view.current not in offered:
            self.view.current = offered[0]
        self.view.redraw()

    def _stat_block(self) -> str:
        whole = {figure.label: figure.value for figure in self.trial.figures(State())}
        lines = [f"Turn {self.trial.now.turn}, hits {self.trial.now.hits}"]
        for label, value, *_ in self.trial.figures():
            was = f"  (was {whole[label]})" if whole[label] != value and label not in ("Weapons", "Field") else ""
            lines.append(f"{label}: {value[:LONGEST_FIGURE]}{'…' * (len(value) > LONGEST_FIGURE)}{was}")
        return "\n".join(lines)

    def _adjacent(self, cell: Cell | None) -> list[Cell]:
        board = self.trial.board
        return board.cells(board.adjacent[board.number[cell]]) if cell in board.number else []

    def _overlay(self, pitch: int) -> Iterator[Shape]:
        trial = self.trial
        for cell in trial.destroyed:
            yield from marks.cross(cell, pitch)
        for cell in trial.board.cells(trial.state.wear.spent & ~trial.state.dead):
            yield from marks.badge(cell, pitch, "used", "muted")
        yield from (marks.ring(cell, pitch, "accent") for cell in trial.offered)
        if self.adjacency.isChecked() and (cell_now := self.view.current):
            for near in self._adjacent(cell_now):
                yield from marks.link(cell_now, near, pitch)

    def _remark(self, cell: Cell) -> str:
        trial = self.trial
        words = ["Destroyed."] if cell in trial.destroyed else []
        words += ["May be picked."] if cell in trial.offered else []
        if self.adjacency.isChecked():
            labels = [trial.ship.label_of(trial.ship.at[near]) for near in self._adjacent(cell)]
            words.append(f"Adjacent: {', '.join(labels) or 'none'}.")
        return " ".join(words)

    def _fill_crew_menu(self) -> None:
        trial = self.trial
        self.crew.clear()

        def add(text: str, step: Callable[[], object], box: int | None = None) -> None:
            if box is not None:
                row, col = trial.board.parts[box].cell
                text = f"{text} {trial.board.label(box)} (row {row}, column {col})"
            self.crew.addAction(widgets.action(self.crew, text, partial(self._do, step)))

        for box in members(trial.repairable):
            add("Repair" if trial.state.dead >> box & 1 else "Reload", partial(trial.repair, box), box)
        if trial.can_vent:
            add("Vent a Fuel", trial.vent)
        for box in members(trial.expendable):
            add("Shut down" if trial.board.parts[box].code == "AM" else "Fire off", partial(trial.expend, box), box)
        if self.crew.isEmpty():
            self.crew.addAction("Nothing to repair, vent or make safe").setEnabled(False)

    def event(self, event: QEvent) -> bool:
        # Here Undo takes back a step of the fight. It must not reach the design.
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            if event.type() == QEvent.Type.KeyPress:
                self._do(self.trial.undo)
            event.accept()
            return True
        return super().event(event)
