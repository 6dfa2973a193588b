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
from rules.slag.ship import Part, Ship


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


def jamming(ship: ShipInPlay) -> int:
    """What its countermeasures take from the hits of an attacker of its own tech level."""
    return gunnery.countermeasures(Combatant(ship), ship)


def jamming_by_tech(ship: ShipInPlay) -> dict[str, int]:
    """The change in that against each other tech level, by the level's name."""
    usual, target = jamming(ship), Combatant(ship)
    changes = {it.name: gunnery.countermeasures_against(target, it) - usual for it in TECH_LEVELS.values()}
    return {name: change for name, change in changes.items() if change}


def least_damage(ship: ShipInPlay, code: str, arc: Arc = "front") -> int:
    """The damage that a gun of this kind needs to destroy a box."""
    return 1 - impact.strength(ship, Attack(SYSTEMS[code], 0), arc).total


def least_damage_unarmored(ship: Ship) -> int:
    """The part of that which no loss changes."""
    bare = unscreened(as_built(ship))
    return least_damage(bare, "L") - bare.armor()


def unscreened(ship: ShipInPlay) -> ShipInPlay:
    return ship._replace(defence=Defence("none"))


def bonus_is_held(ship: Ship, battery: Battery) -> bool:
    """Whether the sensor maximum cuts its bonus short in some arc, so that it falls later than the sensors do."""
    best = as_built(ship).sensors(spine=True) + ship.extra_hits_of(battery.part)
    return battery.part.system.extra_hits and best > ship.sensors_max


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
