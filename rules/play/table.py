"""Where a hit gets its dice and its picks: from the players, or from the program."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from rules.play.marks import Marks

PASS = ""


class Roll(NamedTuple):
    """With several `dice`, only the highest counts."""

    question: str
    low: int
    high: int
    dice: int = 1

    def thrown(self, rng: Random) -> int:
        return max(rng.randint(self.low, self.high) for _ in range(self.dice))


class Pick(NamedTuple):
    """One of some boxes, or PASS if there are words for that. `advice` gives a good answer."""

    question: str
    spots: Sequence[str]
    advice: Callable[[], str]
    passing: str = ""


class AnswerWanted(Exception):
    def __init__(self, ask: Roll | Pick) -> None:
        self.ask = ask


class Table:
    """Gives out the answers so far, and then stops the hit to ask. It adds to them whatever it is left to settle."""

    def __init__(self, answers: Sequence[int | str] = (), rng: Random | None = None, *, picks: bool = False) -> None:
        self.answers, self._rng, self._picks = list(answers), rng, picks
        self._used = 0
        self.said: list[str] = []
        # The marks part-way through, for the sheet to show meanwhile.
        self.so_far: Marks | None = None

    def _next(self, ask: Roll | Pick) -> int | str:
        if self._used == len(self.answers):
            if isinstance(ask, Roll) and self._rng:
                self.answers.append(ask.thrown(self._rng))
            elif isinstance(ask, Pick) and self._picks:
                self.answers.append(ask.advice())
            else:
                raise AnswerWanted(ask)
        self._used += 1
        return self.answers[self._used - 1]

    def roll(self, question: str, high: int, low: int = 1, dice: int = 1) -> int:
        return int(self._next(Roll(question, low, high, dice)))

    def pick(self, pick: Pick) -> str:
        """Nobody is asked when there is no choice."""
        return pick.spots[0] if len(pick.spots) == 1 and not pick.passing else str(self._next(pick))

    def say(self, words: str) -> None:
        self.said += [words] if words else []
