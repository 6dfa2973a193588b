"""A ship's own three d20 tables of critical hits, in proportion to its design."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from catalog.junction.ships import CRITICALS, PROPELLANTS, SHIP, STATIONS
from rules.junction.ship.model import Component, Drive, PowerPlant
from rules.junction.ship.ship import Fitted, Ship
from rules.validation import slug
from rules.wording import listed, number

WEAPON_SECTIONS = ("weapons", "vls", "catapults")


class Hit(NamedTuple):
    """`weight` is its volume or crew; `repair` is None where repair points do nothing."""

    name: str
    weight: Decimal
    effect: str
    repair: int | None = None


class Entry(NamedTuple):
    faces: range
    hit: Hit

    @property
    def faces_text(self) -> str:
        return f"{self.faces[0]}–{self.faces[-1]}" if len(self.faces) > 1 else str(self.faces[0])

    @property
    def repair_text(self) -> str:
        return "no repair" if self.hit.repair is None else f"{self.hit.repair:,}"


def spot_of(name: str) -> str:
    """What saved games call a row of the tables. Renaming a row would orphan their marks."""
    return f"critical/{slug(name)}"


def share_faces(weights: Sequence[Decimal]) -> list[int]:
    """One face each, and the rest by largest remainder, ties to the earlier row."""
    spare, total = SHIP.faces - len(weights), Fraction(sum(weights))
    quotas = [Fraction(weight) * spare / total for weight in weights]
    by_remainder = sorted(range(len(quotas)), key=lambda row: -(quotas[row] % 1))
    lucky = by_remainder[: spare - sum(map(math.floor, quotas))]
    return [1 + math.floor(quota) + (row in lucky) for row, quota in enumerate(quotas)]


def _largest(ship: Ship, sections: Sequence[str]) -> Fitted | None:
    return max(ship.fitted(*sections), key=lambda row: row.unit.volume, default=None)


def _loss(unit: Component) -> str:
    """What the ship loses with this unit."""
    match unit:
        case PowerPlant():
            return f" Energy −{unit.output:,}."
        case Drive():
            return f" Acceleration −{number(unit.acceleration)}."
    return ""


def _halved(what: str, figure: Decimal) -> str:
    return f"{what} is halved, from {number(figure)} to {number(figure / 2)}."


def restart_price(unit: Component) -> int:
    """The repair points for a unit that has stopped."""
    return math.ceil(2 * unit.volume)


def _stops(name: str, ship: Ship, *sections: str, share: int = 1) -> Iterator[Hit]:
    if largest := _largest(ship, sections):
        also = ", and is also a Magazine Hit" if largest.section == "vls" else ""
        weight = ship.total("volume", *sections) / share
        effect = f"The largest stops: {largest.name}{also}.{_loss(largest.unit)}"
        yield Hit(name, weight, effect, restart_price(largest.unit))


def _leak_text(ship: Ship) -> str:
    held = dict.fromkeys(PROPELLANTS[tank.type] for tank in ship.design.tanks if tank.count)
    once, hazardous = [p.name for p in held if p.leaks_once], [p.name.lower() for p in held if p.hazardous]
    lost = f"Lose {number(ship.total('delta_v', 'tanks') * SHIP.leak_percent / 100)} delta-v"
    if len(once) == len(held):
        return f"{lost}, once only."
    notes = [f"{listed(once)}: once only." * bool(once), f"Hazardous: {listed(hazardous)}." * bool(hazardous)]
    return " ".join(filter(None, [f"{lost} a turn.", *notes]))


def _power(ship: Ship) -> Iterator[Hit]:
    tanks, plants = ship.total("volume", "tanks"), ship.total("volume", "power_plants")
    yield Hit("Propellant Leak", tanks, _leak_text(ship), math.ceil(tanks / 3))
    yield Hit("Radiators Damaged", plants / 2, _halved("Energy", ship.energy_made), math.ceil(plants))
    yield from _stops("Reactor Offline", ship, "power_plants", share=2)
    yield from _stops("Engine Offline", ship, "drives")
    yield from _stops("Jump Offline", ship, "jump_drives")


def _systems(ship: Ship) -> Iterator[Hit]:
    for name, section in (("Sensors Damaged", "sensors"), ("ECM Damaged", "ecm")):
        volume = ship.total("volume", section)
        yield Hit(name, volume, _halved("The rating before bonuses", ship.total("rating", section)), math.ceil(volume))
    yield from _stops("Weapon Disabled", ship, *WEAPON_SECTIONS)
    yield Hit("Magazine Hit", ship.total("volume", "magazines"), "A quarter of the load is lost.")
    yield Hit("Command Hit", ship.total("volume", "command"), "A module and its crew are lost.")


def _personnel(ship: Ship) -> Iterator[Hit]:
    for station in STATIONS.values():
        people = sum(post.people for post in ship.posts if post.type is station)
        casualties = -(-people * station.casualty_percent // 100)
        effect = f"{station.casualty_percent}% casualties: {casualties:,} of {people:,}."
        yield Hit(f"{station.name} breach", Decimal(people), effect)


def _table(hits: Iterator[Hit]) -> list[Entry]:
    rows, entries, first = [hit for hit in hits if hit.weight], [], 1
    for hit, faces in zip(rows, share_faces([hit.weight for hit in rows]), strict=True):
        entries.append(Entry(range(first, first + faces), hit))
        first += faces
    return entries


def tables(ship: Ship) -> dict[str, list[Entry]]:
    """In the order of the d3 that picks one. An empty table is rolled again."""
    return {"Power": _table(_power(ship)), "Systems": _table(_systems(ship)), "Personnel": _table(_personnel(ship))}


def blank_tables() -> dict[str, list[tuple[str, ...]]]:
    """Every row that a ship might have, in general words: its name, effect and repair points."""
    breaches = [
        (f"{post.name} breach", f"{post.casualty_percent}% casualties.", "no repair") for post in STATIONS.values()
    ]
    return {**{name: [*map(tuple, rows)] for name, rows in CRITICALS.items()}, "Personnel": [*breaches]}


def critical_chance(dealt: int, integrity: int) -> int:
    """In percent, of which each full 100 is one for certain."""
    return 10 * -(-100 * dealt // integrity)


def damage_for_chance(integrity: int) -> dict[int, int | None]:
    """The most Integrity that one hit can deal for each chance of a critical, in percent; None if none gives it."""
    most = [integrity * percent // 100 for percent in range(11)]
    return {10 * step: most[step] if most[step] > most[step - 1] else None for step in range(1, 11)}


def armor_for_bypass(armor_value: int) -> dict[int, Decimal]:
    """The Armor Value left at each chance, in percent, that a hit bypasses it."""
    return {chance: Decimal(armor_value) * (100 - chance) / 100 for chance in range(10, 101, 10)}
