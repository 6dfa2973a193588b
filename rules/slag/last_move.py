"""The thrust that a ship in a game in play moved with, which counts against fire for the rest of the turn."""

from rules.play.marks import Marks, cell_spot, changed
from rules.slag.combat.board import Board
from rules.slag.combat.gunnery import Combatant
from rules.slag.marks import driving_boxes, ship_of, since_moving


class LastMove:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._late = {spot: since_moving(spot) for spot in map(cell_spot, board.cells(driving_boxes(board)))}
        self._known: dict[object, int] = {}

    def settled(self, before: Marks, after: Marks) -> Marks:
        """Fuel is vented before moving. Anything else is taken to be lost after it."""
        changes: dict[str, str | None] = {}
        for spot, late in self._late.items():
            if after.get(spot, "vented") == "vented":
                changes |= {late: None} if late in after else {}
            elif spot not in before:
                changes[late] = ""
        return changed(after, changes) if changes else after

    def dodge(self, marks: Marks) -> int | None:
        """None unless it has lost some of its drive since."""
        then = [spot for spot, late in self._late.items() if late not in marks]
        if len(then) == len(self._late):
            return None
        kept = {spot: marks[spot] for spot in (*then, "motion", "defence") if spot in marks}
        if (key := tuple(kept.items())) not in self._known:
            self._known[key] = Combatant(ship_of(self._board, kept)).dodge
        return self._known[key]
