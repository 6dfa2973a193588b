"""What a game gives the verdict page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from designer.registry import ARENAS
from designer.window.verdict.work import Fight, Judge
from rules.verdict import Verdict


class Term(NamedTuple):
    """A field of the set-up form: one of `choices`, a whole number from `least` to `most`, or else a tick."""

    key: str
    label: str
    default: str | int | bool
    help: str = ""
    choices: Sequence[tuple[str, str]] = ()
    most: int = 0
    least: int = 1

    def allows(self, value: object) -> bool:
        if self.choices:
            return any(value == choice for choice, _ in self.choices)
        return type(value) is int and self.least <= value <= self.most if self.most else isinstance(value, bool)


@dataclass(frozen=True)
class Arena:
    game: str
    judge: Judge
    terms: Sequence[Term]
    # Shown under every verdict.
    caveat: str
    # Shows the battles behind a verdict, the typical one first.
    watch: Callable[[QWidget, Fight, Verdict], object]
    watch_label: str = "Watch"
    # What to clear in a ship of this game, besides its name, author and notes, since it changes no battle.
    idle_fields: Sequence[str] = ()
    # A few words to stand on a verdict's line, where its notes hold something that must not be missed.
    flag: Callable[[Verdict], str] = lambda verdict: ""


def arena_of(game: str) -> Arena:
    arena: Arena = import_module(ARENAS[game]).ARENA
    return arena
