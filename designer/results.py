"""What `designer.api` gives back from battles and advice. Scripts rely on every public name here."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from rules.model import Design


@dataclass(frozen=True)
class BattleResult:
    """What many battles came to. Each pair has the first side first, and `points_lost` are means."""

    sides: tuple[str, str]
    runs: int
    wins: tuple[int, int]
    draws: int
    points_lost: tuple[float, float]
    # For the first side: "wins", "loses", "even" or "stand-off".
    result: str
    # In words, whose wording may change.
    lines: tuple[str, ...] = field(repr=False)
    _data: dict[str, Any] = field(repr=False, compare=False)

    def to_data(self) -> dict[str, Any]:
        """What `battle --json` prints."""
        return deepcopy(self._data)


@dataclass(frozen=True)
class Suggestion:
    """A changed ship or a new one. `battles` has a result for each opponent, and `before` the same for the old ship."""

    title: str
    design: Design = field(repr=False)
    lines: tuple[str, ...]
    battles: tuple[BattleResult, ...] = field(repr=False)
    before: tuple[BattleResult, ...] = field(default=(), repr=False)

    def to_data(self) -> dict[str, Any]:
        """What `improve --json` and `propose --json` print for it."""
        return {
            "title": self.title,
            "lines": list(self.lines),
            "design": self.design.to_data(),
            "battles": [battle.to_data() for battle in self.battles],
            "before": [battle.to_data() for battle in self.before],
        }
