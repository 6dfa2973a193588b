"""A point in time within a replay."""

from typing import NamedTuple

# The shares of a turn's playing time by which the ships have moved, and their fire has landed.
MOVED_BY, FIRED_BY = 0.42, 0.55


class Moment(NamedTuple):
    turn: int
    share: float = 1.0

    @property
    def moved(self) -> float:
        """How far along their paths the ships are. They start and stop gently."""
        even = min(1, self.share / MOVED_BY)
        return even * even * (3 - 2 * even)

    @property
    def fired(self) -> float:
        return max(0, min(1, (self.share - MOVED_BY) / (FIRED_BY - MOVED_BY)))

    @property
    def settled(self) -> int:
        """The turn whose damage is shown."""
        return self.turn if self.fired == 1 else self.turn - 1
