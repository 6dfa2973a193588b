"""Events as a game in play logs them: boxes go by the names that marks give them, and like hits are told once."""

from collections.abc import Callable, Sequence

from rules.slag.combat import events
from rules.slag.combat.board import Board
from rules.slag.combat.impact import VENTED_ARMOR
from rules.slag.narration import fight


class GameLog:
    """It adds its sentences to `said`."""

    def __init__(self, board: Board, name_of: Callable[[int], str], said: list[str]) -> None:
        self._board, self._name_of, self.said = board, name_of, said
        self._last: Sequence[events.Event] = ()
        self._alike = 0

    def tell(self, happened: Sequence[events.Event]) -> None:
        self.said += [" ".join(map(self._told, happened))] if happened else []

    def impact(self, happened: Sequence[events.Event]) -> None:
        """What one hit does before any box is picked."""
        last, self._last = self._last, happened
        match last, happened:
            case [events.Screened()], [events.Screened(stopped, capacity)]:
                self._alike += 1
                self.said[-1] = f"The screens stop {self._alike} hits: {stopped} of {capacity} this turn."
            case [events.Absorbed()], [events.Absorbed(load, capacity)]:
                self._alike += 1
                self.said[-1] = f"The field holds {self._alike} hits: {load} of {capacity}."
            case _ if happened != last or events.PodLost in map(type, happened):
                self._alike = 1
                self.tell(happened)

    def _told(self, event: events.Event) -> str:
        name = self._name_of
        match event:
            case events.BoxDestroyed(box, explodes):
                return f"{name(box)} destroyed.{' It explodes.' * explodes}"
            case events.UsedUp(box):
                return f"{name(box)} used up."
            case events.Vented(box):
                return f"{name(box)} vented. It adds {VENTED_ARMOR} armor against lasers and particle beams this turn."
            case events.ShutDown(box):
                return f"{name(box)} shut down. That is for good."
            case events.Repaired(box, reloaded):
                return f"Damage Control {'reloads' if reloaded else 'repairs'} {name(box)}."
        return fight.told(self._board, event)
