"""What a game says about the marks on one of its designs."""

from collections.abc import Callable, Collection, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from rules.play.marks import LOG_CELL, LOST, Marks, Spot, tick
from rules.play.table import Table
from rules.wording import counted

Facts = TypeVar("Facts")
Standing = Literal["whole", "damaged", "crippled", "lost"]


class Condition(NamedTuple):
    """A ship as its marks leave it. Figures go by their labels, which are those of the sheet where it has them."""

    figures: Mapping[str, str]
    # The share of it that is unharmed, from 0 to 1.
    left: float
    # What it can no longer do at all, such as "cannot move".
    troubles: Sequence[str] = ()
    destroyed: bool = False
    # The value of each number or choice that bears no mark.
    readings: Mapping[str, object] = {}
    # The unmarked boxes that are out with another, each with the state that it shares.
    implied: Mapping[str, str] = {}
    # Lesser figures that only the sheet shows, by their ids.
    totals: Mapping[str, str] = {}
    # Its losses and gains, in tenths of the `loss_unit`. None in a game that counts none.
    tenths_lost: int | None = None
    tenths_gained: int = 0
    # What its figures do not tell, and a player must not miss.
    reminder: str = ""


class Outcome(NamedTuple):
    marks: Marks
    words: str = ""
    # The spot that the player will want next.
    look_at: str = ""


class Order(NamedTuple):
    """Something that the crew can do now."""

    label: str
    carry_out: Callable[[], Outcome]


class Setting(NamedTuple):
    """One thing to say about a hit: a number, or the place of one of its `choices`.

    Each choice may preset a later setting, or make it needless with None.
    """

    id: str
    label: str
    low: int = 0
    high: int = 0
    choices: Sequence[str] = ()
    presets: Sequence[Mapping[str, int | None]] = ()


class Quote(NamedTuple):
    """A price in the tracker's `price_unit`, or None where the rules give none, with the reason for either."""

    price: Decimal | None
    words: str


class Tracker(Generic[Facts]):
    """Only `own_spots` and `condition` are required. Every method is given only marks that their spots take."""

    # What repairs are paid in, singular and plural.
    price_unit = ("", "")
    # What players would call its `orders`, if it has any.
    orders_title = ""
    # What its losses are counted in, and whether the side that has lost less is ahead.
    loss_unit = ("point", "points")
    losses_decide = False
    # The spots that hold its gains, which outlast a refit.
    gains: Collection[str] = ()

    def __init__(self, facts: Facts) -> None:
        self.facts = facts

    def own_spots(self) -> dict[str, Spot]:
        raise NotImplementedError

    def condition(self, marks: Marks) -> Condition:
        raise NotImplementedError

    def log_line(self, line: str) -> str | None:
        """The name of a line of the turn log, if there is one with this id."""
        return None

    def log_unit(self, line: str) -> str:
        """What the cells of that line are counted in."""
        return "turn"

    @cached_property
    def spots(self) -> dict[str, Spot]:
        return {LOST: tick("Ship", "lost"), **self.own_spots()}

    @cached_property
    def as_built(self) -> Condition:
        return self.condition({})

    def spot(self, key: str) -> Spot | None:
        if key in self.spots:
            return self.spots[key]
        cell = LOG_CELL.fullmatch(key)
        name = cell and self.log_line(cell[2])
        return Spot(f"{name}, {self.log_unit(cell[2])} {cell[1]}", "text") if cell and name else None

    def settled(self, before: Marks, after: Marks) -> Marks:
        """The marks after a change by hand or a repair, with those that must come or go with it."""
        return after

    def warning(self, marks: Marks, spot: str, value: str) -> str:
        """What else a player must do on making this mark by hand."""
        return ""

    def hit_settings(self, marks: Marks, enemies: Sequence["Tracker[Any]"]) -> list[Setting]:
        """None, if the rules have no way to hit it."""
        return []

    def due_hit(self, marks: Marks) -> Mapping[str, int]:
        """The settings that take the hits that are due."""
        return {}

    def take_hit(
        self, marks: Marks, chosen: Mapping[str, int], enemies: Sequence["Tracker[Any]"], table: Table
    ) -> Marks:
        """It is played again from the start for each answer, so it must depend on nothing else."""
        raise NotImplementedError

    def orders(self, marks: Marks) -> list[Order]:
        return []

    def end_turn(self, marks: Marks, turn: int) -> Outcome:
        return Outcome(marks)

    def repair_price(self, marks: Marks, spot: str) -> Decimal | None:
        return None

    def free_repairs(self, marks: Marks) -> Collection[str] | None:
        """What the ship can mend by itself, in a game where that is limited."""
        return None

    def repair_terms(self, marks: Marks) -> str:
        return "The rules give no price for repairs."

    def refit(self, marks: Marks, new: Facts) -> Quote:
        return Quote(None, "The rules give no price for a refit.")

    def price_text(self, price: Decimal) -> str:
        return counted(price, *self.price_unit)


def share_left(lost: int, whole: int) -> float:
    return max(0.0, 1 - lost / whole) if whole else 1.0
