"""Leaving a fixed map. No ship may retreat before the score is taken, so only a hulk that drifts goes over the edge."""

from rules.slag.battle import events
from rules.slag.battle.harm import lose
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.combat.hexes import step

STAYING_LEVELS = ("very-low", "low")


def may_leave(battle: Battle, unit: Unit) -> bool:
    """A ship of the lowest tech levels may only if every ship in the battle is of one."""

    def stays(ship: Unit) -> bool:
        return ship.board.ship.level.id in STAYING_LEVELS

    return not stays(unit) or all(map(stays, battle.units))


def is_carried_off(battle: Battle, unit: Unit) -> bool:
    """For a ship that drifts against the edge. With an engine, or without the drifting option, it could stop."""
    return battle.setup.drifting and not unit.ship.has_usable_engine and may_leave(battle, unit)


def leave(battle: Battle, unit: Unit) -> None:
    beyond = step(unit.sector, unit.facing)
    home = battle.chart.is_behind(unit.side, beyond)
    safe = home and unit.ship.can_jump
    battle.tell(events.Left(unit.id, beyond, safe))
    if safe:
        unit.status = "left"
        battle.afloat[unit.side].remove(unit)
        return
    for craft in [craft for craft in unit.aboard if home and craft.ship.can_jump and unit.ship.works(craft.bay)]:
        craft.status = "left"
        unit.aboard.remove(craft)
        battle.tell(events.Left(craft.id, beyond, True))
    lose(battle, unit, "off the map")
