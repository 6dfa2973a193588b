"""The two type variables that shared code is written with. Left out, they stand for any design of any game."""

from typing import Any

from typing_extensions import TypeVar

from rules.model import Design

# A game's design model, and the facts that it works out from one.
D = TypeVar("D", bound=Design, default=Design)
F = TypeVar("F", default=Any)
