"""Chooses a ship's posture: what fuel to burn or vent, which defence to run, and whether to drift or run silent."""

from collections.abc import Callable, Iterator

from rules.slag.battle.movement import forced_path, hostile_mines
from rules.slag.battle.orders import Posture
from rules.slag.battle.postures import postured, thrust_of
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.helm import Helm
from rules.slag.captains.routes import Route
from rules.slag.captains.situation import Situation
from rules.slag.combat import upkeep
from rules.slag.combat.hexes import FACINGS, distance, step
from rules.slag.combat.in_play import ShipInPlay, defences_of
from rules.slag.combat.numbering import first, members

# Fuel is worth its points, and more as it runs low: so many boxes for the last.
LAST_FUEL = 2.5
# What a sprint saves of the next turn's fuel, by letting the ship drift.
SPRINT_SAVING = 0.9
# In the worth of one of its own boxes: what it takes to give up manoeuvring.
RELUCTANCE = 0.3

Appraise = Callable[[ShipInPlay], Situation]


def choose_posture(battle: Battle, unit: Unit, appraise: Appraise, lying_low: bool) -> Posture:
    """`lying_low` says that the ship has nothing to gain by fighting, and so may hide."""
    usual = Posture(running=defences_of(unit.board)[0].running)
    if unit.ship.motion == "silent" and unit.speed and _creeps_on(battle, unit, appraise):
        return usual._replace(way="silent")
    options = [usual, *_fuel_options(unit, usual), *_defence_options(unit, usual)]
    options += [usual._replace(way="drift")] if unit.speed else []
    options += [usual._replace(way="silent")] if lying_low and unit.entered and not unit.board.ship.is_base else []
    options += [usual._replace(way="still")] if hostile_mines(battle, unit, unit.sector) else []
    if len(options) == 1:
        return usual
    return max(options, key=lambda posture: _score(battle, unit, posture, appraise))


def _creeps_on(battle: Battle, unit: Unit, appraise: Appraise) -> bool:
    """A ship that started silent powers up a turn before it can fire, or when its drift no longer takes it nearer."""
    aim = appraise(unit.ship._replace(motion="drifting")).aim
    if not unit.entered or aim is None or aim.pull < 0:
        return not unit.entered
    foe = aim.foe
    nearer = foe.distance - distance(step(unit.sector, unit.facing, unit.speed), foe.unit.sector)
    closing = max(foe.profile.dodge, foe.unit.speed)
    return 2 * nearer > unit.speed and foe.distance - 2 * (nearer + closing) > max(aim.range, 1)


def _fuel_options(unit: Unit, usual: Posture) -> Iterator[Posture]:
    ship, board = unit.ship, unit.board
    if thirsty := ship.running_engines & board.drives.thirsty:
        everything = board.drives.thirsty
        # Orion Drives share one Fuel, so they run all together or not at all.
        counts = (0,) if thirsty & board.having("OD") else range(thirsty.bit_count())
        yield from (usual._replace(idle=everything & ~first(count, thirsty)) for count in counts)
        yield usual._replace(way="sprint")
    if board.drives.tanks or board.pods:
        torches = upkeep.doublable(ship)
        yield from (usual._replace(doubled=first(count + 1, torches)) for count in range(torches.bit_count()))
        if spare := upkeep.ventable(ship):
            yield usual._replace(vent=max(members(spare)))


def _defence_options(unit: Unit, usual: Posture) -> Iterator[Posture]:
    board = unit.board
    if board.field or board.dampers or (board.screens and board.having("AG")):
        kinds = dict.fromkeys([*(defence.running for defence in defences_of(board)), "none"])
        yield from (usual._replace(running=kind) for kind in kinds if kind != usual.running)


def _score(battle: Battle, unit: Unit, posture: Posture, appraise: Appraise) -> float:
    ship = postured(battle, unit, posture)
    if posture.doubled & ~upkeep.doublable(ship) if posture.doubled else False:
        return float("-inf")
    if posture.vent is not None:
        ship = upkeep.vent(ship, posture.vent).ship
    helm = Helm(appraise(ship))
    forced = forced_path(battle, unit, ship, unit.speed if posture.way in ("drift", "silent") else 0)
    drift = Route((forced or (unit.sector,))[-1], forced or (), (FACINGS.index(unit.facing),))
    choice = helm.best(helm.options() if forced is None else [drift])
    if choice is None or (posture.way == "sprint" and not choice.move.path):
        return float("-inf")
    burnt = upkeep.fuel_to_burn(ship) if ship.motion in ("manoeuvring", "sprinting") else 0
    price = _fuel_price(unit.ship, burnt | ship.lost & ~unit.ship.lost) * helm.own.box_points
    saving = SPRINT_SAVING * price if posture.way == "sprint" and not helm.foes else 0
    reluctance = (
        RELUCTANCE
        * helm.own.box_worth
        * (posture.way in ("silent", "still") or (not thrust_of(ship) and bool(helm.foes)))
    )
    return choice.score - price + saving - reluctance


def _fuel_price(ship: ShipInPlay, spent: int) -> float:
    """In boxes."""
    left = ship.intact("F", "FP").bit_count()
    return sum(1 + LAST_FUEL / remaining**2 for remaining in range(left, left - spent.bit_count(), -1))
