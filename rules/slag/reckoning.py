"""The sums that a record sheet does for the player. Each asks the combat core about the undamaged ship."""

from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from catalog.slag import SYSTEMS, TECH_LEVELS
from rules.slag import formulas
from rules.slag.combat import gunnery, impact, steps
from rules.slag.combat.arcs import BEARINGS, Arc, Bearing, Station, station_of
from rules.slag.combat.attacks import Attack
from rules.slag.combat.board import Board
from rules.slag.combat.gunnery import Combatant, HitSum, Position
from rules.slag.combat.in_play import Defence, ShipInPlay
from rules.slag.combat.numbering import first
from rules.slag.ship import Part, Ship

MOST_SCREEN_CASES = 4


@lru_cache(maxsize=8)
def as_built(ship: Ship) -> ShipInPlay:
    return ShipInPlay(Board(ship))


class Battery(NamedTuple):
    """Weapons that are alike and placed alike. `hits` is the attacker's share of the sum, for one of them."""

    part: Part
    weapons: int
    station: Station
    hits: dict[Bearing, int]
    # The part of `hits` to the side that is the weapon's own, which does not count for the order of fire.
    bonus: int
    # Its hits as point defence.
    stops: int
    boxes: tuple[int, ...]

    def figure_id(self, column: str) -> str:
        """Names one of its totals, so that a game in play can write over it."""
        return f"total/{self.boxes[0]}/{column}"


def batteries(ship: Ship) -> list[Battery]:
    """Its guns and missile racks, in reading order."""
    fresh, alike = as_built(ship), dict[object, list[int]]()
    for box, part in enumerate(fresh.board.parts):
        if part.system.delivery in ("gun", "missile"):
            alike.setdefault(
                (part.system.code, ship.label_of(part), ship.damage_of(part), part.level.id, station_of(ship, part)), []
            ).append(box)
    return [battery_of(fresh, tuple(boxes)) for boxes in alike.values()]


def battery_of(ship: ShipInPlay, boxes: tuple[int, ...]) -> Battery:
    """Of working weapons that are alike."""
    part, own = ship.board.parts[boxes[0]], Combatant(ship)
    sums = {bearing: gunnery.aim(own, boxes[0], bearing) for bearing in BEARINGS}
    hits = {bearing: terms.total for bearing, terms in sums.items()}
    stops = max(0, gunnery.point_defence(own, boxes[0]) or 0)
    return Battery(part, len(boxes), station_of(ship.board.ship, part), hits, sums["side"].weapon, stops, boxes)


def to_hit(ship: ShipInPlay, dodge: int | None = None) -> HitSum:
    """The target's share of the sum, against an attacker of its own tech level. `dodge` overrules its thrust."""
    return gunnery.exposure(Combatant(ship, Position(dodge=dodge)), ship)


def to_hit_by_tech(ship: Ship) -> dict[str, int]:
    """That share against each other tech level, by the level's name."""
    fresh = as_built(ship)
    usual = to_hit(fresh)
    return {name: total for name, total in to_hit_at_each_level(fresh, usual).items() if total != usual.total}


def to_hit_at_each_level(ship: ShipInPlay, usual: HitSum) -> dict[str, int]:
    target, rest = Combatant(ship, Position(dodge=-usual.thrust)), usual.total - usual.countermeasures
    return {it.name: rest - gunnery.countermeasures_against(target, it) for it in TECH_LEVELS.values()}


def least_damage(ship: ShipInPlay, code: str, arc: Arc = "front") -> int:
    """The damage that a gun of this kind needs to destroy a box."""
    return 1 - impact.strength(ship, Attack(SYSTEMS[code], 0), arc).total


def armor_cases(ship: ShipInPlay) -> list[int | None]:
    """The counts of screens as armor that are worth tabling, and None for a shot from a side that differs."""
    screens = ship.screen_rating
    counts = range(screens, -1, -1) if screens <= MOST_SCREEN_CASES else (screens, screens // 2, 0)
    return [*counts, *([None] if ship.armor("side") != ship.armor("front") else [])]


def needed(ship: ShipInPlay, code: str, case: int | None) -> int:
    """The least damage in one of the `armor_cases`."""
    return least_damage(ship, code, "side") if case is None else least_damage(screened(ship, case), code)


def screened(ship: ShipInPlay, count: int) -> ShipInPlay:
    """With so many of its screens set as armor, and the rest against missiles."""
    return ship._replace(defence=Defence(against_missiles=first(ship.screens_up.bit_count() - count, ship.screens_up)))


def splash(ship: Ship) -> tuple[int, bool]:
    """The boxes that a missile takes besides the one that it hits, and whether they may be on another layer."""
    boxes = max(0, steps.FULL_SPLASH + ship.damage_modifier)
    return boxes, boxes == steps.FULL_SPLASH


def points_for(ship: Ship, boxes: int) -> Decimal:
    """What so many boxes at the ship's own tech level count for, destroyed or used up."""
    return ship.cost_per_system * boxes


def points_at_other_levels(ship: Ship) -> dict[str, Decimal]:
    """What one box counts for at each other tech level aboard, by the level's name."""
    return {
        part.level.name: Decimal(formulas.system_cost_tenths(ship.size, part.level)) / 10 for part in ship.other_tech
    }
