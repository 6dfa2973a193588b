"""What a ship declares before anyone moves, and what that makes of it."""

from functools import lru_cache

from rules.slag.battle.chart import COVER
from rules.slag.battle.events import Mode, Moved
from rules.slag.battle.harm import spend
from rules.slag.battle.orders import IllegalOrderError, Posture, Way
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit, id_of
from rules.slag.combat import upkeep
from rules.slag.combat.arcs import ARC_OF
from rules.slag.combat.gunnery import Combatant, Position
from rules.slag.combat.hexes import Facing, Sector, bearing, offset
from rules.slag.combat.in_play import Defence, Motion, ShipInPlay, Throttle

MOTIONS: dict[Way, Motion] = {
    "manoeuvre": "manoeuvring",
    "sprint": "sprinting",
    "drift": "drifting",
    "still": "drifting",
    "silent": "silent",
}


def _pushing(battle: Battle, unit: Unit) -> bool:
    return bool(battle.features and unit.ship.intact("AG")) and any(
        feature in COVER
        and sector != unit.sector
        and ARC_OF[bearing(unit.facing, offset(unit.sector, sector))] == "rear"
        for sector, feature in battle.features.items()
    )


def postured(battle: Battle, unit: Unit, posture: Posture) -> ShipInPlay:
    """The ship as it would be, before any venting."""
    return _postured(unit.ship, posture, _pushing(battle, unit))


@lru_cache(maxsize=1 << 13)
def _postured(ship: ShipInPlay, posture: Posture, pushing: bool) -> ShipInPlay:
    waking = ship.motion == "silent" and posture.way != "silent"
    turn = ship.turn._replace(throttle=Throttle(posture.idle, posture.doubled, 0, pushing), powering_up=waking)
    return ship._replace(turn=turn, motion=MOTIONS[posture.way], defence=Defence(posture.running))


@lru_cache(maxsize=1 << 13)
def thrust_of(ship: ShipInPlay) -> int:
    """What it can move by under its own power."""
    return ship.thrust if ship.motion in ("manoeuvring", "sprinting") else 0


@lru_cache(maxsize=1 << 13)
def dodge_of(ship: ShipInPlay, atmosphere: bool) -> int:
    return Combatant(ship, Position(atmosphere=atmosphere)).dodge


def take_posture(battle: Battle, unit: Unit) -> None:
    posture = battle.captain(unit).posture(battle, unit)
    if posture.idle & ~unit.board.drives.thirsty:
        raise IllegalOrderError(f"{unit.id} saves no Fuel by leaving those engines cold")
    if posture.vent is not None:
        if not upkeep.ventable(unit.ship) >> posture.vent & 1:
            raise IllegalOrderError(f"{unit.id} cannot vent that box")
        spend(battle, unit, upkeep.vent(unit.ship, posture.vent), "vented")
    ship = postured(battle, unit, posture)
    if posture.doubled and posture.doubled & ~upkeep.doublable(ship):
        raise IllegalOrderError(f"{unit.id} cannot double those torches")
    unit.ship, unit.now.dodge = ship, dodge_of(ship, unit.atmosphere)
    if posture.way not in ("drift", "silent"):
        unit.speed = 0


def mode_of(unit: Unit) -> Mode | None:
    ship, throttle = unit.ship, unit.ship.turn.throttle
    if ship.motion == "silent":
        return "silent"
    if ship.motion == "drifting":
        return "drift" if unit.speed else "still"
    if ship.motion == "sprinting":
        return "sprint"
    if ship.turn.powering_up:
        return "power-up"
    return "burn" if throttle.doubled else "push" if throttle.pushing else None


def moved(
    unit: Unit, path: tuple[Sector, ...], facing: Facing, mode: Mode | None, close: Unit | None, atmosphere: bool
) -> Moved:
    """The event for a move, with the posture in which it is made."""
    ship, turn = unit.ship, unit.ship.turn
    route = unit.id, path, facing, thrust_of(ship), ship.defence.running, mode, id_of(close), atmosphere
    return Moved(*route, turn.powering_up, ship.motion == "silent", turn.throttle.idle, turn.throttle.doubled)


def burn_fuel(battle: Battle, unit: Unit) -> None:
    """When all movement is over. Craft burn none in the turn of their launch."""
    ship = unit.ship
    thirsty = ship.board.drives.thirsty or ship.turn.throttle.doubled
    if thirsty and ship.motion in ("manoeuvring", "sprinting") and not unit.now.launched:
        spend(battle, unit, _burn(ship), "burnt")


_burn = lru_cache(maxsize=1 << 12)(upkeep.burn)
