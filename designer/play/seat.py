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

    def __init__(self, document: GameDocument) -> None:
        super().__init__(document)
        self.document = document
        self._id = ""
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
        if self.ship and ship != self.ship.id:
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
        self.edit_ship("Mark", partial(edits.toggled, mark=mark))

    def set(self, key: str, value: str | None, *, merge: bool = False) -> None:
        text = "Clear a mark" if value is None else "Mark"
        self.edit_ship(text, partial(edits.marked, key=key, value=value), key if merge else None)

    def accept(self, text: str, outcome: Outcome) -> None:
        self.edit_ship(text, partial(edits.with_marks, new=outcome.marks, words=outcome.words))
