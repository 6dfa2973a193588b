"""Where the rolls come from."""

from random import Random
from typing import Protocol

DIE = 6


class Dice(Protocol):
    def d6(self) -> int: ...

    def square(self, mass: int) -> int:
        """Any of a craft's squares, from 0: a d100, rolled again while it lands on an empty one."""


class SeededDice:
    def __init__(self, seed: int | str | None) -> None:
        self._random = Random(seed).random

    def d6(self) -> int:
        return int(self._random() * DIE) + 1

    def square(self, mass: int) -> int:
        return int(self._random() * mass)
