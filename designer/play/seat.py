"""What every part of a game's tab shares: the game, which ship is in front, and the ways to change them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from designer.window.document.document import Document
from rules.play import edits
from rules.play.model import Play
from rules.play.state import GameState, ShipState
from rules.play.tracker import Outcome

GameDocument = Document[Play, GameState]


class Seat(QObject):
    # The game has changed, or another ship has come to the front.
    changed = Signal()
    # A spot of the ship in front, which the player will want to see.
    shown = Signal(str)

    def __init__(self, document: GameDocument) -> None:
        super().__init__(document)
        self.document = document
        self._id = next((ship.id for ship in self.game.ships if ship.standing != "lost"), "")
        # Why no other ship may come to the front just now, if none may.
        self.held = ""
        self._before = self.game
        document.changed.connect(self._follow)

    @property
    def game(self) -> GameState:
        return self.document.report.facts

    @property
    def ship(self) -> ShipState | None:
        return self.game.by_id.get(self._id) or next(iter(self.game.ships), None)

    def _follow(self) -> None:
        """An undo that changes one ship brings that ship to the front."""
        before, self._before = self._before, self.game
        if before.play.turn == self.game.play.turn and len(before.ships) == len(self.game.ships):
            touched = [new.id for old, new in zip(before.ships, self.game.ships, strict=True) if old is not new]
            self._id = touched[0] if len(touched) == 1 else self._id
        self.changed.emit()

    def turn_to(self, ship: str) -> None:
        if self.ship is None or ship == self.ship.id:
            return
        if self.held:
            self.document.said.emit(self.held)
        else:
            self._id = ship
            self.document.end_run()
            self.changed.emit()

    def step(self, places: int) -> None:
        if ship := self.ship:
            ships = self.game.ships
            self.turn_to(ships[(ships.index(ship) + places) % len(ships)].id)

    def edit_ship(self, text: str, change: Callable[[Play, str], Play], merge: object = None) -> None:
        if ship := self.ship:
            self.document.edit(text, lambda play: change(play, ship.id), merge)

    def toggle(self, mark: str) -> None:
        ship = self.ship
        self.edit_ship("Mark", partial(edits.toggled, mark=mark))
        self._warn(ship, mark.partition("=")[0])

    def set(self, key: str, value: str | None, *, merge: bool = False) -> None:
        ship, text = self.ship, "Clear a mark" if value is None else "Mark"
        self.edit_ship(text, partial(edits.marked, key=key, value=value), key if merge else None)
        self._warn(ship, key)

    def _warn(self, before: ShipState | None, key: str) -> None:
        value = self.ship.marks.get(key) if self.ship else None
        if before and value is not None and (warning := before.tracker.warning(before.marks, key, value)):
            self.document.said.emit(warning)

    def end_turn(self) -> None:
        self.document.edit("End the turn", edits.turn_ended)
        self.turn_to_hits_due()

    def turn_to_hits_due(self) -> None:
        due = [ship for ship in self.game.ships if ship.hits_due]
        if due and self.ship not in due:
            self.turn_to(due[0].id)

    def accept(self, text: str, outcome: Outcome) -> None:
        self.edit_ship(text, partial(edits.with_marks, new=outcome.marks, words=outcome.words))
        if outcome.look_at:
            self.shown.emit(outcome.look_at)
