"""A fleet as it is saved."""

from collections import Counter
from itertools import count, islice
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PlainSerializer

from rules import limits, registry
from rules.errors import DesignError
from rules.model import Design, Few, HouseRules, Model, Name, Points
from rules.parsing import parse
from rules.slag.model import Size, Tech
from rules.tacship.pilots import NO_PILOT, Pilot
from rules.validation import Refusal

ShipCount = Annotated[int, Field(strict=True, ge=0, le=limits.FLEET_SHIPS)]
ShipId = Annotated[int, Field(strict=True, ge=1, le=limits.FLEET_SHIPS)]
_PER_SHIP = Field(max_length=limits.FLEET_SHIPS, fail_fast=True)


def _any_design(value: object) -> Design:
    """The design's own game decides its model."""
    if isinstance(value, Design):
        if value.game not in registry.GAMES:
            raise ValueError(f"only ships can go here, and “{value.name}” is not one.")
        return value
    try:
        return parse({"version": 1, **value} if isinstance(value, dict) else value, registry.GAMES)
    except DesignError as error:
        raise Refusal(error) from None


AnyShip = Annotated[Design, BeforeValidator(_any_design), PlainSerializer(Design.to_data)]


class Squadron(Model):
    """Ships of one design. Those past the end of `names` take the design's name and a number.

    `ids` are roster numbers that last. Ships past their end take the lowest that are free, in the fleet's order.
    """

    since = {"ids": 2, "pilots": 2}

    count: ShipCount = 1
    ids: Annotated[tuple[ShipId, ...], _PER_SHIP] = ()
    names: Annotated[tuple[Name, ...], _PER_SHIP] = ()
    pilots: Annotated[tuple[Pilot, ...], _PER_SHIP] = ()
    design: AnyShip

    def given_name(self, copy: int) -> str:
        return self.names[copy] if copy < len(self.names) else ""

    def default_name(self, copy: int) -> str:
        return self.design.name if self.count == 1 else f"{self.design.name} {copy + 1}"

    def name_of(self, copy: int) -> str:
        return self.given_name(copy) or self.default_name(copy)

    def pilot_of(self, copy: int) -> Pilot:
        return self.pilots[copy] if copy < len(self.pilots) else NO_PILOT


class Berth(Model):
    """The player's choice of carrier for a ship, both by roster number. Carrier 0 is none.

    Its bays count from 1, in reading order. Without one, any will do.
    """

    since = {"bay": 2}

    ship: ShipCount
    carrier: ShipCount
    bay: Annotated[int, Field(strict=True, ge=1, le=limits.SLAG_BOXES)] | None = None


class FleetHouseRules(HouseRules):
    max_points: Points | None = Field(default=None, title="Most points for a fleet")


class Fleet(Design):
    game: Literal["fleet"] = "fleet"
    house_rules: FleetHouseRules | None = None
    points: Points | None = None
    max_size: Size | None = None
    tech_levels: Few[Tech] | None = None
    optional_systems: bool = True
    berths: Annotated[tuple[Berth, ...], _PER_SHIP] = ()
    ships: Annotated[tuple[Squadron, ...], _PER_SHIP] = ()

    @property
    def keeps_numbers(self) -> bool:
        return any(squadron.ids for squadron in self.ships)

    def numbers(self) -> list[list[int]]:
        """Each squadron's roster numbers."""
        kept = [squadron.ids[: squadron.count] for squadron in self.ships]
        taken = {number for ids in kept for number in ids}
        free = (number for number in count(1) if number not in taken)
        return [[*ids, *islice(free, it.count - len(ids))] for it, ids in zip(self.ships, kept, strict=True)]

    def without_locks(self) -> Self:
        ships = tuple(it.model_copy(update={"design": it.design.without_locks()}) for it in self.ships)
        return self.model_copy(update={"ships": ships})

    def designs_within(self) -> list[tuple[tuple[str | int, ...], Design]]:
        return [(("ships", index, "design"), squadron.design) for index, squadron in enumerate(self.ships)]


def check_count(fleet: Fleet) -> None:
    """The ships are few enough, and each is counted once."""
    if (total := sum(squadron.count for squadron in fleet.ships)) > limits.FLEET_SHIPS:
        raise DesignError(f"the fleet has {total:,} ships; the limit is {limits.FLEET_SHIPS:,}.", "/ships")
    holders = Counter(number for numbers in fleet.numbers() for number in numbers)
    if shared := [number for number, ships in holders.items() if ships > 1]:
        raise DesignError(f"two ships have the id {shared[0]}.", "/ships")
