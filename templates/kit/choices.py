"""What to print. The dialog, the command line and `api.sheet` all make this one value."""

from dataclasses import dataclass, fields, replace
from typing import Any

from rules.errors import DesignError, quoted
from templates.paper import PAPERS

# Each choice that is not a plain yes or no: its values, and the words that players see for them.
CHOICES: dict[str, dict[Any, str]] = {
    "paper": {key: paper.name for key, paper in PAPERS.items()},
    "ships": {"packed": "Packed, to save paper", "pages": "One to a page", "none": "None"},
    "map": {"none": "None", "small": "Small, 12 × 16", "large": "Large, 24 × 32"},
    "side": {1: "Blue, solid", 2: "Red, striped", 3: "Green, dotted", 4: "Amber, checked"},
    "counters_show": {"all": "Name and outline", "known": "What an opponent may know"},
    "counter_size": {16: "16 mm (⅝ inch)", 20: "20 mm (¾ inch)", 25: "25 mm (1 inch)"},
}


@dataclass(frozen=True)
class Kit:
    """A part that is left as None is printed as is usual: see `for_fleet` and `for_ships`."""

    paper: str = "a4"
    colour: bool = False
    roster: bool | None = None
    ships: str | None = None
    # Whether craft that are small enough go on cards, in place of records.
    cards: bool | None = None
    counters: bool | None = None
    aid: bool | None = None
    map: str = "none"
    side: int = 1
    counters_show: str = "all"
    # In millimetres.
    counter_size: int = 20

    def __post_init__(self) -> None:
        for field in fields(self):
            value, allowed = getattr(self, field.name), CHOICES.get(field.name, (True, False))
            if value is not field.default and not any(type(value) is type(it) and value == it for it in allowed):
                choices = ", ".join(map(str, allowed))
                raise DesignError(f"unknown {field.name} {quoted(str(value))}. The choices are {choices}.")

    def _filled(self, **usual: Any) -> "Kit":
        return replace(self, **{name: value for name, value in usual.items() if getattr(self, name) is None})

    def for_fleet(self) -> "Kit":
        return self._filled(roster=True, ships="packed", cards=True, counters=True, aid=True)

    def for_ships(self) -> "Kit":
        """For designs that are in no fleet."""
        return self._filled(roster=False, ships="pages", cards=False, counters=False, aid=False)

    @property
    def is_empty(self) -> bool:
        parts = self.roster, self.cards, self.counters, self.aid
        return all(part is False for part in parts) and self.ships == self.map == "none"

    def next_side(self) -> "Kit":
        return replace(self, side=self.side % len(CHOICES["side"]) + 1)

    @property
    def side_name(self) -> str:
        return CHOICES["side"][self.side].partition(",")[0]


USUAL = Kit()
