"""What follows from a guided weapon's parts."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from catalog.junction.weapons import GUIDANCE, PAYLOADS, PROPULSION, SIZES, Part
from rules import limits
from rules.errors import DesignError
from rules.junction.house import JunctionHouseRules
from rules.junction.weapon.model import Blueprint, WeaponLoad
from rules.paths import Path


class Guided:
    """`path` leads to its blueprint, and is empty for a design of its own. `count` is how many its carrier holds."""

    def __init__(self, blueprint: Blueprint, house: JunctionHouseRules | None, path: Path = (), count: int = 1) -> None:
        self.blueprint, self.house, self.path, self.count = blueprint, house, path, count
        self.name = blueprint.name
        self.size, self.guidance = SIZES[blueprint.size], GUIDANCE[blueprint.guidance]
        self.payload, self.propulsion = PAYLOADS[blueprint.payload], PROPULSION[blueprint.propulsion]
        self.load = carried(blueprint.load, house, path)
        self.loaded = sum(weapon.count for weapon in self.load)
        self.load_price: Decimal = price_of_all(self.load)
        self.price: Decimal = sum(map(self.price_of, self.parts), self.load_price)
        column = self.size.column
        self.durability = self.payload.durability[column] if self.payload.durability else self.size.durability
        self.effect = self.payload.effect[column]
        self.point_defence = self.payload.point_defence[column]
        self.rounds = self.payload.rounds[column]
        self.rack_room = self.size.rack_room if self.payload.rack else 0

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.guidance, self.payload, self.propulsion

    @property
    def spot(self) -> str:
        """What saved games call this row of a load: "load/2", or "load/2/load/1" for the first row inside that."""
        return "/".join(str(step + 1) if isinstance(step, int) else step for step in self.path if step != "design")

    def price_of(self, part: Part) -> Decimal:
        return Decimal(part.tenths[self.size.column]) / 10

    def attack_at(self, speed: int) -> Decimal:
        """Of a payload that strikes by its relative speed; otherwise 0."""
        return Decimal(self.payload.speed_attack[self.size.column] * speed**2) / 10

    def everything(self) -> Iterator["Guided"]:
        yield self
        for weapon in self.load:
            yield from weapon.everything()


def carried(load: Sequence[WeaponLoad], house: JunctionHouseRules | None, path: Path = ()) -> list[Guided]:
    return [Guided(row.design, house, (*path, "load", index, "design"), row.count) for index, row in enumerate(load)]


def price_of_all(weapons: Sequence[Guided]) -> Decimal:
    return sum((weapon.count * weapon.price for weapon in weapons), Decimal(0))


def check_load(load: Sequence[WeaponLoad], place: str = "", depth: int = 1) -> int:
    """How many weapons a load multiplies out to. A row of none counts as one, since it is still shown."""
    total = 0
    for index, row in enumerate(load):
        if depth > limits.NESTING:
            raise DesignError(f"guided weapons may be nested {limits.NESTING} deep at most.", f"{place}/load")
        total += max(1, row.count) * (1 + check_load(row.design.load, f"{place}/load/{index}/design", depth + 1))
        if total > limits.CRAFT_SIZE:
            reason = f"the load comes to {total:,} guided weapons or more; the limit is {limits.CRAFT_SIZE:,}."
            raise DesignError(reason, f"{place}/load/{index}")
    return total
