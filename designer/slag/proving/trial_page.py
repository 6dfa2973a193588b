"""Test fire: shoot at the open design, and pick the boxes or let the program pick."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QFormLayout, QMenu, QPlainTextEdit, QPushButton

from designer.slag.proving import common, marks
from designer.slag.proving.posture import Posture
from designer.slag.proving.ship_view import ShipView
from designer.slag.proving.weapon_bar import WeaponBar
from designer.window.controls import widgets
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.slag.analysis.trial import Trial
from rules.slag.combat import upkeep
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.numbering import members
from rules.slag.combat.steps import PASS, Player
from rules.slag.damage import Damage, damage_of
from rules.slag.model import Cell, SlagDesign
from rules.slag.narration import condition, fight
from rules.slag.places import place_words
from rules.slag.ship import Ship
from templates.shapes import Shape

# The players whom the program plays.
PLAYS: list[tuple[str, tuple[Player, ...]]] = [
    ("You pick for both", ()),
    ("You are the owner", ("attacker",)),
    ("You are the attacker", ("owner",)),
    ("The program plays both", ("owner", "attacker")),
]
AIMS = [
    ("fight", "Stop or disarm it"),
    ("move", "Stop it"),
    ("fire", "Disarm it"),
    ("destroy", "Destroy it"),
]
LONGEST_FIGURE = 120


class TrialPage(Page[SlagDesign, Ship]):
    def __init__(self, document: Document[SlagDesign, Ship], desk: Desk) -> None:
        super().__init__(document)
        self.trial = Trial(common.fighting_form(document.design.without_locks()))
        self.weapons = WeaponBar(self.trial.board.ship, desk)
        self.fire_button = widgets.button("Fire", self._fire, "One hit.")
        self.view = ShipView("Ship under fire", self.trial.board.ship)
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
        self.crew_button.setToolTip("Damage control, venting fuel, firing off racks and shutting down drives.")
        self.crew_button.setMenu(self.crew)
        self.plays = common.narrow_combo("Who picks", enumerate(text for text, _ in PLAYS))
        self.aim = common.narrow_combo("What the program's picks are about", AIMS)
        self.posture = Posture(self, "Movement", "Defence that is running")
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
        self.posture.changed.connect(lambda: self._do(lambda: None))

    def _lay_out(self) -> None:
        self.settings = QFormLayout()
        boxes = {
            "Picks": self.plays,
            "Aim": self.aim,
            "Moving": self.posture.motion_box,
            "Defence": self.posture.defence_box,
        }
        for text, box in boxes.items():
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
        design = common.fighting_form(self.document.design.without_locks())
        if design != self.trial.board.ship.design:
            self.trial = Trial(design)
            self.view.show_ship(self.trial.board.ship)
            self.weapons.aim_at(self.trial.board.ship)
        self.posture.suit(self.trial.board)
        self.settings.setRowVisible(self.posture.defence_box, self.posture.defence_box.count() > 1)
        self.settings.setRowVisible(
            self.bays, bool(self.trial.board.where(lambda part: part.system.berths is not None))
        )
        self._do(lambda: None)

    def _do(self, step: Callable[[], object]) -> None:
        trial = self.trial
        trial.automatic, trial.aim = PLAYS[self.plays.currentIndex()][1], self.aim.currentData()
        trial.armed_bays = self.bays.isChecked()
        trial.defence, trial.motion = self.posture.defence, self.posture.motion
        had_focus = self.focusWidget()
        step()
        self._show()
        if had_focus and not (had_focus.isEnabled() and had_focus.isVisible()):
            (self.fire_button if trial.ready else self.view).setFocus()

    def _fire(self) -> None:
        if attack := self.weapons.attack:
            self._do(partial(self.trial.fire, attack, self.weapons.arc))

    def _choose(self, row: int, col: int) -> None:
        if (row, col) in self.offered:
            self._do(partial(self.trial.pick, self.trial.board.number[row, col]))

    @property
    def offered(self) -> list[Cell]:
        return self.trial.board.cells(self.trial.state.prompt.boxes)

    @property
    def damage(self) -> Damage:
        return damage_of(self.trial.ship)

    @property
    def wrecked(self) -> list[Cell]:
        """A ship that is crushed loses every box."""
        return list(self.trial.board.number if self.damage.crushed else self.damage.destroyed)

    def _show(self) -> None:
        trial, offered = self.trial, self.offered
        self.question.setText(fight.question(trial.state) or condition.verdict(trial.ship))
        self.pass_button.setText(fight.pass_label(trial.state))
        self.pass_button.setVisible(trial.state.prompt.may_pass)
        self.auto_button.setEnabled(bool(offered))
        for control in (self.fire_button, self.turn_button, self.crew_button):
            control.setEnabled(trial.ready)
        for box in (self.posture.defence_box, self.posture.motion_box):
            box.setDisabled(bool(offered))
        self.undo_button.setEnabled(trial.can_undo)
        self.restart_button.setEnabled(trial.can_undo)
        self.figures.setText(self._stat_block())
        self.log.setPlainText("\n".join(fight.log_line(trial.board, entry) for entry in trial.now.log))
        self.log.moveCursor(QTextCursor.MoveOperation.End)
        lost = [*self.wrecked, *trial.board.cells(trial.ship.lost)]
        self.view.washes = dict.fromkeys(lost, ("paper", 110)) | dict.fromkeys(offered, ("accent", 60))
        if offered and self.view.current not in offered:
            self.view.current = offered[0]
        self.view.redraw()

    def _stat_block(self) -> str:
        trial = self.trial
        lines = [f"Turn {trial.now.turn}, hits {trial.now.hits}"]
        for now, whole in zip(condition.figures(trial.ship), condition.figures(trial.whole), strict=True):
            lines.append(f"{now.label}: {now.value}" + (f"  (was {whole.value})" if now.value != whole.value else ""))
        for label, value, *_ in condition.stores(trial.ship):
            lines.append(f"{label}: {value[:LONGEST_FIGURE]}{'…' * (len(value) > LONGEST_FIGURE)}")
        return "\n".join(lines)

    def _adjacent(self, cell: Cell) -> list[Cell]:
        board = self.trial.board
        return board.cells(board.adjacent[board.number[cell]]) if board.boxes([cell]) & board.body else []

    def _tags(self) -> dict[Cell, str]:
        """The boxes that are out of use, though no hit took them."""
        damage = self.damage
        tagged = (("off", damage.shut_down), ("used", damage.used_up), ("vented", damage.vented))
        return {cell: tag for tag, cells in tagged for cell in cells}

    def _overlay(self, pitch: int) -> Iterator[Shape]:
        for cell in self.wrecked:
            yield from marks.cross(cell, pitch)
        for cell, tag in self._tags().items():
            yield from marks.badge(cell, pitch, tag, "muted")
        yield from (marks.ring(cell, pitch, "accent") for cell in self.offered)
        if self.adjacency.isChecked() and (cell_now := self.view.current):
            for near in self._adjacent(cell_now):
                yield from marks.link(cell_now, near, pitch)

    def _remark(self, cell: Cell) -> str:
        ship = self.trial.board.ship
        words = ["Destroyed."] if cell in self.wrecked else []
        words += [f"{tag.capitalize()}."] if (tag := self._tags().get(cell)) else []
        words += ["May be picked."] if cell in self.offered else []
        if self.adjacency.isChecked():
            labels = [ship.label_of(ship.at[near]) for near in self._adjacent(cell)]
            words.append(f"Adjacent: {', '.join(labels) or 'none'}.")
        return " ".join(words)

    def _fill_crew_menu(self) -> None:
        ship = self.trial.ship
        self.crew.clear()
        self._offer("Repair", upkeep.repair, upkeep.repairable(ship) & ~ship.wear.used_up)
        self._offer("Reload", upkeep.repair, upkeep.repairable(ship) & ship.wear.used_up)
        self._offer("Vent", upkeep.vent, upkeep.ventable(ship))
        self._offer("Shut down", upkeep.shut_down, upkeep.stoppable(ship))
        self._offer("Use up", upkeep.expend, upkeep.expendable(ship))
        if self.crew.isEmpty():
            self.crew.addAction("Nothing to repair, vent or use up").setEnabled(False)

    def _offer(self, verb: str, action: Callable[[ShipInPlay, int], upkeep.Change], boxes: int) -> None:
        board = self.trial.board
        for box in members(boxes):
            place = place_words(board.parts[box].cell, (part.cell for part in board.parts))
            text = f"{verb} {board.label(box)} ({place})"
            self.crew.addAction(
                widgets.action(self.crew, text, partial(self._do, partial(self.trial.order, action, box)))
            )

    def event(self, event: QEvent) -> bool:
        # Here Undo takes back a step of the fight. It must not reach the design.
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            if event.type() == QEvent.Type.KeyPress:
                self._do(self.trial.undo)
            event.accept()
            return True
        return super().event(event)
