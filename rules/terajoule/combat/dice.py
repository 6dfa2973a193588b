"""Where the rolls come from."""

from random import Random
from typing import Protocol

DIE = 6


def no_six(dice: int) -> float:
    return (1 - 1 / DIE) ** dice


class Dice(Protocol):
    def d6(self) -> int: ...

    def any_six(self, dice: int) -> bool:
        """Rolls so many, and stops at the first 6."""
        return any(self.d6() == DIE for _ in range(dice))

    def square(self, mass: int) -> int:
        """Any of a craft's squares, from 0: a d100, rolled again while it lands on an empty one."""


class SeededDice:
    def __init__(self, seed: int | str | None) -> None:
        self._random = Random(seed).random

    def d6(self) -> int:
        return int(self._random() * DIE) + 1

    def any_six(self, dice: int) -> bool:
        return self._random() >= no_six(dice)

    def square(self, mass: int) -> int:
        return int(self._random() * mass)
