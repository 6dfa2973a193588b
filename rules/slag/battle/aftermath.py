"""The end of a turn: repairs, clearing sectors, picking up lifepods, and fields shedding."""

from functools import lru_cache

from rules.slag.battle import events
from rules.slag.battle.lifepods import pick_up_lifepods, save_waiting_lifepods
from rules.slag.battle.orders import IllegalOrderError
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Activity, Unit
from rules.slag.combat import upkeep
from rules.slag.combat.in_play import ShipInPlay


def end_turn(battle: Battle) -> None:
    for unit in battle.by_initiative():
        if unit.now.clearing:
            _clear(battle, unit, *unit.now.clearing)
        if battle.lifepods:
            pick_up_lifepods(battle, unit)
        if unit.ship.lost:
            _repair(battle, unit)
    if battle.waiting_lifepods:
        save_waiting_lifepods(battle)
    for unit in battle.units:
        if unit.status != "lost":
            unit.ship, unit.now = _rested(unit.ship), Activity()
    battle.salvoes, battle.melees, battle.chosen_arcs = {}, {}, {}


@lru_cache(maxsize=1 << 13)
def _rested(ship: ShipInPlay) -> ShipInPlay:
    return upkeep.end_turn(ship._replace(defence=ship.defence._replace(against_missiles=0))).ship


def _clear(battle: Battle, unit: Unit, weapon: int, kind: events.CounterKind) -> None:
    counters = battle.mines if kind == "mines" else battle.drones[1 - unit.side]
    if unit.ship.works(weapon) and unit.sector in counters:
        del counters[unit.sector]
        battle.tell(events.Cleared(unit.id, kind, unit.sector, 1 << weapon))


def _repair(battle: Battle, unit: Unit) -> None:
    while upkeep.repairable(unit.ship) and (box := battle.captain(unit).repairs(battle, unit)) is not None:
        mended = upkeep.repair(unit.ship, box).ship
        if mended == unit.ship:
            raise IllegalOrderError(f"{unit.id} cannot repair that box")
        battle.tell(events.Repaired(unit.id, 1 << box))
        battle.tell(events.UsedUp(unit.id, mended.lost & ~unit.ship.lost, "repair"))
        unit.ship = mended
        unit.dropped.pop(box, None)
