"""The moves that a ship has no say in: a drift, and a gas giant's pull. It may still turn, or enter an atmosphere."""

from functools import lru_cache

from rules.slag.battle.orders import IllegalOrderError, Move
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.combat.hexes import FACINGS, Sector, centre, distance, offset, step
from rules.slag.combat.in_play import ShipInPlay


def forced_path(battle: Battle, unit: Unit, ship: ShipInPlay, speed: int) -> tuple[Sector, ...] | None:
    """The move of a ship that has no say in it, or None for one that has. A drift ends at the edge of the map."""
    if battle.features and (giant := pulling_giant(battle, unit)):
        return (_toward(unit.sector, giant),)
    if battle.setup.drifting and not speed and not ship.thrust and not ship.board.ship.is_base:
        speed = int(not (ship.turn.throttle.idle or unit.grounded))
    if not speed:
        return None
    return tuple(filter(battle.chart.holds, (step(unit.sector, unit.facing, count) for count in range(1, speed + 1))))


def pulling_giant(battle: Battle, unit: Unit) -> Sector | None:
    if "gas giant" not in battle.features.values() or may_turn(unit.ship):
        return None
    giants = [sector for sector, feature in battle.features.items() if feature == "gas giant"]
    return min(giants, key=lambda giant: distance(unit.sector, giant))


def _toward(sector: Sector, goal: Sector) -> Sector:
    nearby = [sector, *(step(sector, facing) for facing in FACINGS)]
    return min(nearby, key=lambda near: (distance(near, goal), sum(part**2 for part in centre(offset(near, goal)))))


@lru_cache(maxsize=1 << 13)
def may_turn(ship: ShipInPlay) -> bool:
    return ship.has_usable_engine or ship.board.ship.is_base


def may_turn_adrift(ship: ShipInPlay, speed: int) -> bool:
    """After a forced move. One that coasts at speed holds its facing, and a gas giant pulls none that has an engine."""
    return not speed and may_turn(ship)


def ways_into_atmosphere(battle: Battle, unit: Unit, path: tuple[Sector, ...]) -> list[tuple[Sector, ...]]:
    """Each part of a drift that ends at a planet, with a point of its movement left to pay for entering."""
    before_the_end = enumerate((unit.sector, *path)[:-1])
    return [path[:length] for length, sector in before_the_end if battle.features.get(sector) == "planet"]


def drift(battle: Battle, unit: Unit, path: tuple[Sector, ...]) -> Move:
    move = battle.captain(unit).move_adrift(battle, unit, path)
    on_course = move.path in ways_into_atmosphere(battle, unit, path) if move.atmosphere else move.path == path
    steady = move.facing == unit.facing or (move.facing in FACINGS and may_turn_adrift(unit.ship, unit.speed))
    if not (on_course and steady) or (move.close and move.close.side != unit.side):
        raise IllegalOrderError(f"{unit.id} is drifting, and cannot make {move}")
    if move.atmosphere:
        unit.speed = 0
    return move
