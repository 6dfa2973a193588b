"""How many hits one weapon scores on one ship, and how many missiles it stops. Either ship may be damaged."""

from typing import Literal, NamedTuple

from catalog.slag import TechLevel
from rules.slag import formulas
from rules.slag.combat.arcs import Bearing, arc_penalty
from rules.slag.combat.dice import Dice, average_hits
from rules.slag.combat.in_play import ShipInPlay

Terrain = Literal["open", "planet", "asteroids"]
Obstacle = Literal["out of action", "atmosphere", "across atmosphere", "close combat only", "own sector only"]

CLOSE_COMBAT_BONUS = 4
SILENT_PENALTY = 5
UNSTREAMLINED_DODGE = 1
# The point-defence hits that count as one, against missiles aimed at another ship.
GUARDING_COST = 2
TERRAIN_PENALTY: dict[Terrain, int] = {"open": 0, "planet": 1, "asteroids": 2}


class Position(NamedTuple):
    """`bearing` is where the other ship lies. `drones` counts its own and adjacent sectors that hold a drone."""

    bearing: Bearing = "ahead"
    terrain: Terrain = "open"
    atmosphere: bool = False
    drones: int = 0
    # The thrust that counted against fire when movement ended, which later damage does not change.
    dodge: int | None = None


class Combatant(NamedTuple):
    """A ship, where it stands as another sees it."""

    ship: ShipInPlay
    position: Position = Position()

    @property
    def dodge(self) -> int:
        """The thrust that counts against fire."""
        ship = self.ship
        if self.position.dodge is not None:
            return self.position.dodge
        if ship.motion != "manoeuvring":
            return 0
        streamlined = ship.screens_up or ship.intact("SR").bit_count() >= ship.board.ship.streamlining_required
        return ship.thrust if streamlined or not self.position.atmosphere else min(ship.thrust, UNSTREAMLINED_DODGE)


class HitSum(NamedTuple):
    """The book's sum, term by term. Those that count against the shot are negative."""

    # With drones, and held to the maximum.
    sensors: int
    weapon: int
    arc: int
    close_combat: int = 0
    terrain: int = 0
    size: int = 0
    countermeasures: int = 0
    silence: int = 0
    thrust: int = 0
    distance: int = 0

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def rating(self) -> int:
        """The effective sensor rating, which sets the order of fire."""
        return self.sensors + self.arc + self.close_combat + self.terrain


def may_close(one: Combatant, other: Combatant) -> bool:
    """Whether two enemies alone in a sector can be in close combat, which only the faster may declare."""
    return one.dodge != other.dodge


def countermeasures(target: Combatant, attacker: ShipInPlay | None) -> int:
    """With no attacker, as if the two were of one tech level."""
    return countermeasures_against(target, attacker.board.ship.sensor_level if attacker else None)


def countermeasures_against(target: Combatant, sensors: TechLevel | None) -> int:
    ship, board = target.ship, target.ship.board
    jammers, minds = ship.intact("EC"), ship.intact("AI")
    count = formulas.countermeasures(jammers.bit_count(), bool(minds), target.dodge) + (ship.motion == "silent")
    levels = [board.ship.at[cell].level for cell in board.cells(jammers or minds)] or [board.ship.level]
    ahead = max(level.rank for level in levels) - sensors.rank if sensors else 0
    return max(0, count + ahead) if count else 0


def aim(attacker: Combatant, box: int, bearing: Bearing) -> HitSum:
    """The attacker's own share of the sum."""
    ship, built = attacker.ship, attacker.ship.board.ship
    part = ship.board.parts[box]
    arc = -arc_penalty(built, part, bearing)
    if part.system.dogfight:
        return HitSum(part.level.dogfight_sensors, 0, arc)
    drones = attacker.position.drones if ship.commanded else 0
    sensors = min(ship.sensors(spine=bearing == "ahead") + drones, built.sensors_max)
    bonus = built.extra_hits_of(part)
    # An array's bonus goes on top of the maximum.
    return HitSum(sensors, min(bonus, built.sensors_max - sensors) if part.system.extra_hits else bonus, arc)


def exposure(target: Combatant, attacker: ShipInPlay | None) -> HitSum:
    """The target's share of the sum."""
    ship = target.ship
    silence = -SILENT_PENALTY * (ship.motion == "silent")
    jamming = -countermeasures(target, attacker)
    return HitSum(0, 0, 0, size=ship.size_with_pods, countermeasures=jamming, silence=silence, thrust=-target.dodge)


def obstacle(attacker: Combatant, box: int, target: Combatant, distance: int, close: bool) -> Obstacle | None:
    """Why a weapon cannot be used on this target at all, if it cannot."""
    system = attacker.ship.board.parts[box].system
    airborne = attacker.position.atmosphere, target.position.atmosphere
    if not attacker.ship.works(box):
        return "out of action"
    if any(airborne) and (system.effect == "particle" or system.delivery == "mine" or system.rule_code == "AMR"):
        return "atmosphere"
    if system.delivery == "gun" and system.effect == "railgun" and airborne[0] != airborne[1]:
        return "across atmosphere"
    if (system.close_only or system.delivery == "boarding") and not close:
        return "close combat only"
    return "own sector only" if distance and (system.rule_code == "PA" or system.delivery == "mine") else None


def hit_sum(attacker: Combatant, box: int, target: Combatant, distance: int, close: bool) -> HitSum | None:
    """For a gun or a missile rack; None if it cannot be used. `close` counts only within one sector."""
    close = close and not distance
    if obstacle(attacker, box, target, distance, close):
        return None
    missile = attacker.ship.board.parts[box].system.delivery == "missile"
    crossed = (attacker.position.terrain, target.position.terrain) if distance else ()
    own = aim(attacker, box, attacker.position.bearing)
    return exposure(target, attacker.ship)._replace(
        sensors=own.sensors,
        weapon=own.weapon,
        arc=own.arc,
        close_combat=CLOSE_COMBAT_BONUS * close,
        terrain=-sum(TERRAIN_PENALTY[terrain] for terrain in crossed if not (missile and terrain == "asteroids")),
        distance=-distance,
    )


def firing_as_one(total: int, weapons: int) -> int:
    """The hits of identical weapons in one arc that fire together, where each alone would score `total`."""
    return total + weapons - 1


def mine_count(size: int, counters: int, dodge: int) -> int:
    return size + counters - dodge


def mine_sum(target: Combatant, counters: int) -> int | None:
    """On a ship that enters the counters' sector. None unless it moves by its own engines: mines strike no other."""
    ship = target.ship
    return mine_count(ship.size_with_pods, counters, target.dodge) if ship.under_way else None


def mine_hits(target: Combatant, counters: int, dice: Dice = "none") -> float:
    """Averaged over any dice."""
    total = mine_sum(target, counters)
    return 0.0 if total is None else average_hits(total, dice)


def point_defence(defender: Combatant, box: int, *, for_another: bool = False) -> int | None:
    """One weapon's hits on missiles in a turn, or None if it cannot be used so. See also `guarding`."""
    system = defender.ship.board.parts[box].system
    if system.delivery not in ("gun", "missile") or not defender.ship.works(box):
        return None
    if defender.position.atmosphere and (system.rule_code == "AMR" or (system.effect == "particle" and for_another)):
        return None
    return aim(defender, box, "side").total


def guarding(hits: int) -> int:
    """What one weapon's point-defence hits come to against missiles aimed at another ship in its sector."""
    return hits // GUARDING_COST
