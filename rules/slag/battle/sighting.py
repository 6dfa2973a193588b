"""What one ship's weapons can do to another from where the two stand."""

from functools import lru_cache

from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.combat import gunnery
from rules.slag.combat.arcs import Bearing
from rules.slag.combat.gunnery import Combatant, HitSum, Position
from rules.slag.combat.hexes import bearing, distance, offset
from rules.slag.combat.in_play import ShipInPlay


def bearing_of(battle: Battle, unit: Unit, other: Unit) -> Bearing:
    """Where the other lies. Within one sector, the later to arrive counts as in the sector that it came from."""
    if unit.sector != other.sector:
        return bearing(unit.facing, offset(unit.sector, other.sector))
    if unit.now.came_from and unit.now.arrival > other.now.arrival:
        return bearing(unit.facing, offset(unit.now.came_from, other.sector))
    if other.now.came_from:
        return bearing(unit.facing, offset(unit.sector, other.now.came_from))
    if unit.now.dodge == other.now.dodge:
        return "side"
    if (unit, other) not in battle.chosen_arcs:
        faster, slower = (unit, other) if unit.now.dodge > other.now.dodge else (other, unit)
        arcs = battle.captain(faster).arcs(battle, faster, slower)
        battle.chosen_arcs[faster, slower], battle.chosen_arcs[slower, faster] = arcs
    return battle.chosen_arcs[unit, other]


def hit_sum(battle: Battle, unit: Unit, box: int, target: Unit) -> HitSum | None:
    """None if the weapon cannot be used on that target."""
    ours, theirs = battle.position(unit, bearing_of(battle, unit, target)), battle.position(target)
    apart, close = distance(unit.sector, target.sector), battle.in_close_combat(unit, target)
    return _hit_sum(unit.ship, ours, box, target.ship, theirs, apart, close)


@lru_cache(maxsize=1 << 15)
def _hit_sum(
    ship: ShipInPlay, ours: Position, box: int, target: ShipInPlay, theirs: Position, apart: int, close: bool
) -> HitSum | None:
    return gunnery.hit_sum(Combatant(ship, ours), box, Combatant(target, theirs), apart, close)


def is_coup_de_grace(unit: Unit, target: Unit) -> bool:
    return unit.now.coup_de_grace and unit.now.close_with is target


def unfired(unit: Unit) -> int:
    """The boxes that have neither fired nor been committed to point defence."""
    taken = unit.now.used
    for box in unit.now.stops_left:
        taken |= 1 << box
    return ~taken
