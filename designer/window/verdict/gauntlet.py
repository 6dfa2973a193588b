"""The opponents that a player has chosen. They are kept for each game, and a fleet's apart from a ship's."""

import json
from contextlib import suppress
from math import log
from typing import Any

from designer.files.reading import read
from designer.files.writing import write_file
from designer.opponents import MOST_OPPONENTS, can_fight, stock_opponents, usual_opponents
from designer.window import preferences
from designer.window.verdict.arena import Arena
from rules.errors import DesignError
from rules.model import Design
from rules.report import evaluate


def _weight(design: Design) -> float:
    _, cost, size, _ = evaluate(design).summary
    return float(cost or size or 1)


class Gauntlet:
    """`lone` is the last single opponent, and `alone` says that it stands in for the whole list."""

    def __init__(self, arena: Arena, *, fleets: bool) -> None:
        self.game = arena.game
        self.file = preferences.data_folder() / f"gauntlet-{arena.game}-{'fleets' if fleets else 'ships'}.json"
        self._stock = {design.name: design for design in stock_opponents(arena.game)}
        self.usual = usual_opponents(arena.game, fleets=fleets)
        self.listed = list(self.usual)
        self.lone: Design | None = None
        self.alone = False
        self._content = b""
        self.load()

    @property
    def opponents(self) -> list[Design]:
        return [self.lone] if self.alone and self.lone else self.listed

    def nearest_first(self, design: Design) -> list[Design]:
        """Opponents of about its own cost matter most, and their battles are the quickest."""
        own = _weight(design)
        return sorted(self.opponents, key=lambda opponent: abs(log(_weight(opponent) / own)))

    def load(self) -> None:
        """Takes up what another tab has saved. Whatever cannot be read is passed over."""
        with suppress(OSError, ValueError, RecursionError):
            content, before = self.file.read_bytes(), self._content
            self._content = content
            if content != before and isinstance(saved := json.loads(content), dict):
                entries = saved.get("opponents")
                chosen = map(self._design, entries[:MOST_OPPONENTS]) if isinstance(entries, list) else self.usual
                self.listed = [design for design in chosen if design]
                self.lone = self._design(saved.get("lone"))
                self.alone = saved.get("alone") is True and self.lone is not None

    def save(self) -> None:
        """The usual list is not written out, so that it follows the stock of later versions."""
        opponents = None if self.listed == self.usual else [self._entry(design) for design in self.listed]
        saved = {"opponents": opponents, "lone": self.lone and self._entry(self.lone), "alone": self.alone}
        content = json.dumps(saved).encode()
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
        write_file(self.file, content)
        self._content = content

    def _entry(self, design: Design) -> Any:
        return design.name if self._stock.get(design.name) == design else design.to_data()

    def _design(self, entry: object) -> Design | None:
        if not isinstance(entry, dict):
            return self._stock.get(str(entry))
        try:
            design = read(json.dumps(entry).encode())[0].design
        except DesignError:
            return None
        return design if can_fight(design, self.game) else None
