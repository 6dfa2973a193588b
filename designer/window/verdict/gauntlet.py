"""Whom a tab or a dialog fights. They are remembered for each game, and a fleet's apart from a ship's."""

import json
from contextlib import suppress
from math import log
from typing import Any
from weakref import WeakKeyDictionary

from designer.files.reading import read
from designer.files.writing import write_file
from designer.opponents import MOST_OPPONENTS, can_fight, stock_opponents, usual_opponents
from designer.window import preferences
from designer.window.document.document import Document
from designer.window.verdict.arena import Arena
from rules.errors import DesignError
from rules.model import Design
from rules.report import evaluate


def _weight(design: Design) -> float:
    _, cost, size, _ = evaluate(design).summary
    return float(cost or size or 1)


class Gauntlet:
    """Everyone shares `listed`. The `chosen` few, which stand in for it while it is `narrowed`, are this one's own."""

    def __init__(self, arena: Arena, *, fleets: bool) -> None:
        self.game = arena.game
        self.file = preferences.data_folder() / f"gauntlet-{arena.game}-{'fleets' if fleets else 'ships'}.json"
        self._stock = {design.name: design for design in stock_opponents(arena.game)}
        self.usual = usual_opponents(arena.game, fleets=fleets)
        self.listed = list(self.usual)
        self._entries: object = None
        last = self._saved()
        self.chosen = self._designs(last.get("chosen")) or []
        self.narrowed = last.get("narrowed") is True and bool(self.chosen)
        self.load()

    @property
    def opponents(self) -> list[Design]:
        return self.chosen if self.narrowed else self.listed

    def nearest_first(self, design: Design) -> list[Design]:
        """Opponents of about its own cost matter most, and their battles are the quickest."""
        own = _weight(design)
        return sorted(self.opponents, key=lambda opponent: abs(log(_weight(opponent) / own)))

    def load(self) -> None:
        """Takes up the list as another tab has left it."""
        before, self._entries = self._entries, self._saved().get("opponents")
        if self._entries != before:
            designs = self._designs(self._entries)
            self.listed = list(self.usual) if designs is None else designs

    def save(self) -> None:
        """The usual list is not written out, so that it follows the stock of later versions."""
        entries = None if self.listed == self.usual else [self._entry(design) for design in self.listed]
        self._write(opponents=entries)
        self._entries = entries

    def save_choice(self) -> None:
        """For the next tab or dialog to start from."""
        self._write(chosen=[self._entry(design) for design in self.chosen], narrowed=self.narrowed)

    def _saved(self) -> dict[str, Any]:
        """Whatever cannot be read is passed over."""
        with suppress(OSError, ValueError, RecursionError):
            if isinstance(saved := json.loads(self.file.read_bytes()), dict):
                return saved
        return {}

    def _write(self, **changes: object) -> None:
        with suppress(OSError):
            self.file.parent.mkdir(parents=True, exist_ok=True)
        write_file(self.file, json.dumps(self._saved() | changes).encode())

    def _designs(self, entries: object) -> list[Design] | None:
        if not isinstance(entries, list):
            return None
        return [design for design in map(self._design, entries[:MOST_OPPONENTS]) if design]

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


_OF_TABS: WeakKeyDictionary[Document[Any, Any], dict[str, Gauntlet]] = WeakKeyDictionary()


def gauntlet_for(document: Document[Any, Any], arena: Arena) -> Gauntlet:
    """The pages of one tab fight the same opponents."""
    own = _OF_TABS.setdefault(document, {})
    if arena.game not in own:
        own[arena.game] = Gauntlet(arena, fleets=document.design.game == "fleet")
    return own[arena.game]
