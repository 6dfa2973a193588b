"""How many hits one weapon scores on one target."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from rules.slag import formulas
from rules.slag.proving.attacks import MISSILES, fires
from rules.slag.proving.board import Arc
from rules.slag.proving.condition import Defence
from rules.slag.ship import Part, Ship

Bearing = Literal["ahead", "front", "side", "rear", "astern"]
Motion = Literal["manoeuvring", "sprinting", "silent"]
Terrain = Literal["open", "planet", "asteroids"]
Dice = Literal["none", "1d6", "2d6"]

BEARINGS: tuple[Bearing, ...] = ("ahead", "front", "side", "rear", "astern")
ARC_OF: dict[Bearing, Arc] = {"ahead": "front", "front": "front", "side": "side", "rear": "rear", "astern": "rear"}
SPINE_PENALTIES = (0, 2, 4, 6, 6)
WRONG_HALF_PENALTY = 2
BASE_SPINE_PENALTY = 2
CLOSE_COMBAT_BONUS = 4
SILENT_PENALTY = 5
TERRAIN_PENALTY: dict[Terrain, int] = {"open": 0, "planet": 1, "asteroids": 2}
RAILGUNS = ("R", "AMR")
TOUGH_MISSILES = ("KK", "FM")


class Stance(NamedTuple):
    """One ship's circumstances. `bearing` is where the other ship lies; `terrain` is its own sector's."""

    bearing: Bearing = "ahead"
    motion: Motion = "manoeuvring"
    terrain: Terrain = "open"
    atmosphere: bool = False
    drones: int = 0
    defence: Defence = "screens"


class Fighter(NamedTuple):
    ship: Ship
    stance: Stance = Stance()

    @property
    def dodge(self) -> int:
        """The thrust that counts against fire."""
        if self.stance.motion != "manoeuvring" or self.ship.is_base:
            return 0
        points = self.ship.engine_points
        if self.stance.defence == "dampers" and self.ship.count["ND"]:
            points -= sum(part.code != "AM" and self.ship.points_of(part) > 0 for part in self.ship.engines)
        return formulas.thrust(points, self.ship.size_with_pods)


def countermeasures(target: Fighter, attacker: Ship) -> int:
    ship, silent = target.ship, target.stance.motion == "silent"
    count = min(formulas.EC_LIMIT, ship.count["EC"]) + 1 if silent else ship.countermeasures
    if not count:
        return 0
    rank = max((part.level.rank for part in ship.having("EC") or ship.having("AI")), default=ship.level.rank)
    return max(0, count + rank - attacker.sensor_level.rank)


def apparent_size(target: Fighter, attacker: Ship) -> int:
    return target.ship.size_with_pods - countermeasures(target, attacker)


def arc_penalty(ship: Ship, part: Part, bearing: Bearing) -> int:
    if part.spine:
        order = BEARINGS[::-1] if part.code == "PA" else BEARINGS
        return BASE_SPINE_PENALTY if ship.is_base else SPINE_PENALTIES[order.index(bearing)]
    return WRONG_HALF_PENALTY if ARC_OF[bearing] == ("rear" if ship.in_front(part) else "front") else 0


def aim(attacker: Fighter, part: Part, bearing: Bearing, drones: int = 0) -> int:
    """The attacker's own share of the sum: sensors, drones and the weapon's bonus, less the arc penalty."""
    ship = attacker.ship
    if part.system.dogfight:
        return part.level.dogfight_sensors - arc_penalty(ship, part, bearing)
    rating = ship.sensors_spine if bearing == "ahead" else ship.sensors
    if attacker.stance.motion == "silent":
        rating = min(rating, rating // 2)
    rating += drones if ship.count["B"] or ship.count["AC"] else 0
    bonus = ship.extra_hits_of(part)
    if part.system.extra_hits:
        rating, bonus = rating + bonus, 0
    return min(rating, ship.sensors_max) + bonus - arc_penalty(ship, part, bearing)


def obstacle(attacker: Fighter, part: Part, target: Fighter, distance: int, close: bool) -> str:
    """Why a weapon cannot be used at all, or nothing if it can."""
    airborne = attacker.stance.atmosphere, target.stance.atmosphere
    if part.code in ("P", "PA") and airborne[0] != airborne[1]:
        return "particle beams do not enter or leave atmosphere"
    if part.code == "AMR" and any(airborne):
        return "not in atmosphere"
    if part.code == "R" and airborne[0] != airborne[1]:
        return "both ships must be in the atmosphere"
    orion_in_use = target.ship.count["OD"] and target.stance.motion != "silent"
    if part.code in MISSILES and orion_in_use and ARC_OF[target.stance.bearing] == "rear":
        return "no missile hits an Orion Drive from the rear"
    if (part.code in RAILGUNS or part.system.dogfight) and not close:
        return "close combat only"
    return "its own sector only" if distance and (part.code == "PA" or part.system.drops_counters) else ""


def hits(attacker: Fighter, part: Part, target: Fighter, distance: int, close: bool = False) -> int | None:
    """The book's sum, which may be negative. None if the weapon cannot be used. Close combat is at range 0."""
    close = close and not distance
    if obstacle(attacker, part, target, distance, close):
        return None
    if part.system.drops_counters:
        return mine_hits(target, attacker.ship.counters_dropped)
    total = aim(attacker, part, attacker.stance.bearing, attacker.stance.drones)
    total += apparent_size(target, attacker.ship) + CLOSE_COMBAT_BONUS * close - distance - target.dodge
    total -= 0 if part.code in MISSILES else TERRAIN_PENALTY[target.stance.terrain]
    return total - SILENT_PENALTY * (target.stance.motion == "silent")


def mine_hits(target: Fighter, counters: int) -> int | None:
    """None for a base: mines hit only what moves."""
    return None if target.ship.is_base else target.ship.size_with_pods + counters - target.dodge


def point_defence(defender: Fighter, part: Part) -> int | None:
    """The point-defence hits of one weapon in a turn, or None if it is not one that can be aimed."""
    if not fires(part.system) or part.system.drops_counters:
        return None
    return aim(defender, part, "side")


def outcomes(total: int, dice: Dice, *, defending: bool = False) -> dict[int, Fraction]:
    """The chance of each number of hits."""
    if dice == "none":
        rolled = [total]
    elif dice == "1d6":
        rolled = [total + die - 3 for die in range(1, 7)]
    else:
        margins = [total + 7 - one - other for one, other in product(range(1, 7), repeat=2)]
        rolled = [min(4, 1 + formulas.half_up(by)) * (1 + defending) if by >= 0 else 0 for by in margins]
    return {count: Fraction(ways, len(rolled)) for count, ways in Counter(max(0, n) for n in rolled).items()}


@lru_cache(maxsize=4096)
def average_hits(total: int | None, dice: Dice, *, defending: bool = False) -> float:
    if total is None:
        return 0.0
    return float(sum(count * chance for count, chance in outcomes(total, dice, defending=defending).items()))


@lru_cache(maxsize=4096)
def likely_hit(total: int | None, dice: Dice) -> bool:
    """Whether a hit is at least as likely as not."""
    return total is not None and outcomes(total, dice).get(0, 0) <= Fraction(1, 2)
