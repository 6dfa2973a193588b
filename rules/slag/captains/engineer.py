"""Chooses a ship's posture: what fuel to burn or vent, which defence to run, and whether to drift or run silent."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import inf

from rules.slag.battle.drifting import forced_path, may_turn_adrift
from rules.slag.battle.edges import may_leave
from rules.slag.battle.movement import hostile_mines
from rules.slag.battle.orders import Move, Posture, Way
from rules.slag.battle.postures import postured, thrust_of
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.helm import Helm
from rules.slag.captains.routes import carried
from rules.slag.captains.situation import Situation, profile_as
from rules.slag.combat import upkeep
from rules.slag.combat.hexes import distance, step
from rules.slag.combat.in_play import ShipInPlay, Throttle, defences_of
from rules.slag.combat.numbering import first, members

# Fuel is worth its points, and more as it runs low: so many boxes for the last.
LAST_FUEL = 2.5
# What a sprint saves of the next turn's fuel, by letting the ship drift.
SPRINT_SAVING = 0.9
# In the worth of one of its own boxes: what it takes to give up manoeuvring.
RELUCTANCE = 0.3


def choose_posture(battle: Battle, unit: Unit, appraise: Callable[[ShipInPlay], Situation], lying_low: bool) -> Posture:
    """`lying_low` says that the ship has nothing to gain by fighting, and so may hide."""
    usual, *options = _postures(unit.ship)
    silent = _going(usual, "silent")
    if unit.ship.motion == "silent" and not unit.entered:
        return silent
    options += [_going(usual, "drift")] if unit.speed else []
    options += [silent] if lying_low and unit.entered and not unit.board.ship.is_base else []
    options += [_going(usual, "still")] if battle.mines and hostile_mines(battle, unit, unit.sector) else []
    if not options:
        return usual
    situation = appraise(unit.ship if unit.ship.motion == "manoeuvring" else unit.ship._replace(motion="manoeuvring"))
    if unit.ship.motion == "silent" and unit.speed and _creeps_on(situation):
        return silent
    in_danger = any(
        foe.distance - foe.thrust - situation.own.dodge <= foe.exchange.their_reach for foe in situation.foes
    )
    # Fuel is vented only against a threat, and a sprint leaves the ship open to any.
    options = [it for it in options if (it.way != "sprint" if in_danger else it.vent is None)]
    best, best_score = usual, -inf
    for posture in [usual, *options] if options else ():
        if (score := _score(situation, posture, best_score)) > best_score:
            best, best_score = posture, score
    return best


@lru_cache(maxsize=256)
def _going(posture: Posture, way: Way) -> Posture:
    return posture._replace(way=way)


def _creeps_on(situation: Situation) -> bool:
    """A ship that started silent powers up a turn before it can fire, or when its drift no longer takes it nearer."""
    aim, unit = situation.aim, situation.unit
    if aim is None or aim.pull < 0:
        return False
    foe = aim.foe
    nearer = foe.distance - distance(step(unit.sector, unit.facing, unit.speed), foe.unit.sector)
    closing = max(foe.profile.dodge, foe.unit.speed)
    return 2 * nearer > unit.speed and foe.distance - 2 * (nearer + closing) > max(aim.range, 1)


@lru_cache(maxsize=1 << 12)
def _postures(ship: ShipInPlay) -> tuple[Posture, ...]:
    """The usual one first, and then the others that its systems allow."""
    usual = Posture(running=defences_of(ship.board)[0].running)
    # Of the ways to run the engines that give the same thrust, only the thriftiest is worth a thought.
    by_thrust: dict[int, Posture] = {}
    for posture in _throttles(ship, usual):
        throttle = Throttle(posture.idle, posture.doubled)
        by_thrust.setdefault(ship._replace(turn=ship.turn._replace(throttle=throttle)).thrust, posture)
    usual = by_thrust.pop(ship.thrust)
    sprint = [usual._replace(way="sprint")] if ship.running_engines & ship.board.drives.thirsty and ship.thrust else []
    vent = [usual._replace(vent=max(members(fuel)))] if (fuel := upkeep.ventable(ship)) else []
    return usual, *by_thrust.values(), *sprint, *vent, *_other_defences(ship, usual)


def _throttles(ship: ShipInPlay, usual: Posture) -> Iterator[Posture]:
    """From the least fuel burnt to the most."""
    thirsty = ship.board.drives.thirsty
    running, torches = ship.running_engines & thirsty, upkeep.doublable(ship)
    yield from (usual._replace(idle=thirsty & ~first(count, running)) for count in range(running.bit_count()))
    yield from (usual._replace(doubled=first(count, torches)) for count in range(torches.bit_count() + 1))


def _other_defences(ship: ShipInPlay, usual: Posture) -> Iterator[Posture]:
    board = ship.board
    if board.field or board.dampers or (board.screens and board.having("AG")):
        kinds = dict.fromkeys([*(defence.running for defence in defences_of(board)), "none"])
        yield from (usual._replace(running=kind) for kind in kinds if kind != usual.running)


def _score(situation: Situation, posture: Posture, to_beat: float) -> float:
    """-inf if it is no more than `to_beat`."""
    battle, unit = situation.battle, situation.unit
    ship, price = _paid_for(postured(battle, unit, posture), posture.vent)
    helm = Helm(situation.but_as(profile_as(ship)))
    price *= helm.own.box_points * (1 - SPRINT_SAVING * (posture.way == "sprint"))
    helpless = posture.way in ("silent", "still") or (not thrust_of(ship) and bool(helm.foes))
    price += RELUCTANCE * helm.own.box_worth * helpless
    speed = unit.speed if posture.way in ("drift", "silent") else 0
    forced = forced_path(battle, unit, ship, speed)
    if forced is None:
        options = helm.options()
    else:
        options = [carried(unit.sector, unit.facing, forced, may_turn_adrift(ship, speed))]
    choice = helm.best(options, to_beat + price)
    if choice is None or (posture.way == "sprint" and not choice.move.path):
        return -inf
    if battle.setup.drifting and _would_drift_off(battle, unit, ship, choice.move):
        price += helm.own.points_left
    return choice.score - price


def _would_drift_off(battle: Battle, unit: Unit, ship: ShipInPlay, move: Move) -> bool:
    """Whether it burns or vents its last Fuel, and the drifting option then takes it over the edge before the end."""
    spent = upkeep.burn(ship).ship if ship.motion in ("manoeuvring", "sprinting") else ship
    if upkeep.end_turn(spent).ship.has_usable_engine or not may_leave(battle, unit):
        return False
    return not battle.chart.holds(step((unit.sector, *move.path)[-1], move.facing, battle.setup.turns - battle.turn))


@lru_cache(maxsize=1 << 12)
def _paid_for(ship: ShipInPlay, vent: int | None) -> tuple[ShipInPlay, float]:
    """The ship after any venting, and what that and its burning cost, in boxes."""
    left = ship.intact("F", "FP").bit_count()
    ship = ship if vent is None else upkeep.vent(ship, vent).ship
    burnt = upkeep.fuel_to_burn(ship) if ship.motion in ("manoeuvring", "sprinting") else 0
    spent = burnt.bit_count() + (vent is not None)
    return ship, sum(1 + LAST_FUEL / remaining**2 for remaining in range(left, left - spent, -1))
