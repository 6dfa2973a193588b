"""What the attacker is after, and which boxes stand in the way."""

from typing import Literal

from rules.slag.proving.board import members
from rules.slag.proving.condition import Condition, Wear

# "fight" is met as soon as the ship cannot move or cannot fire, of those that it could do when whole.
Aim = Literal["move", "fire", "destroy", "fight"]


class Goal:
    def __init__(self, condition: Condition, aim: Aim) -> None:
        self.condition = condition
        self.aim = aim
        self._move = aim == "move" or (aim == "fight" and condition.can_move(0, Wear()))
        self._fire = aim == "fire" or (aim == "fight" and condition.can_fire(0))
        self._sets = [condition.board.hull]
        self._sets += condition.drive_sets if self._move else []
        self._sets += [condition.lone_guns, *condition.gun_groups] if self._fire else []
        self.vital = 0
        for boxes in self._sets:
            self.vital |= boxes
        self._critical: dict[tuple[int, Wear], int] = {}
        self.worth = self._worth()

    def met(self, dead: int, wear: Wear) -> bool:
        condition = self.condition
        return (
            condition.lost(dead, wear)
            or (self._move and not condition.can_move(dead, wear))
            or (self._fire and not condition.can_fire(dead))
        )

    def critical(self, dead: int, wear: Wear) -> int:
        """The intact boxes whose loss alone would meet the goal."""
        key = dead & self.vital, wear
        found = self._critical.get(key)
        if found is None:
            found = 0
            for boxes in self._sets:
                intact = boxes & ~dead
                if intact and self.met(dead | intact & -intact, wear):
                    found |= intact
            self._critical[key] = found
        return found

    def _worth(self) -> list[float]:
        """For each box, 1 over the number of its kind that must go to meet the goal; 0 if it is no matter."""
        worth = [0.0] * len(self.condition.board.parts)
        for boxes in self._sets:
            dead, needed = 0, boxes.bit_count() + 2
            for count, box in enumerate(members(boxes), 1):
                dead |= 1 << box
                if self.met(dead, Wear()):
                    needed = count
                    break
            for box in members(boxes):
                worth[box] = max(worth[box], 1 / needed)
        return worth
