"""What a ship does as its move ends: it drops counters, launches and recovers craft, and shuts drives down."""

from rules.slag.battle import events
from rules.slag.battle.bays import work_bays
from rules.slag.battle.harm import spend
from rules.slag.battle.orders import Drop, IllegalOrderError
from rules.slag.battle.postures import dodge_of
from rules.slag.battle.state import Battle, Minefield
from rules.slag.battle.unit import Unit
from rules.slag.combat import upkeep
from rules.slag.combat.attacks import attack_of
from rules.slag.combat.hexes import Sector
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.numbering import members


def do(battle: Battle, unit: Unit, path: tuple[Sector, ...]) -> None:
    chores = battle.captain(unit).chores(battle, unit, path)
    for drop in chores.drops:
        if drop.sector not in path or not 0 < drop.counters <= droppable(unit, drop.rack, drop.sector):
            raise IllegalOrderError(f"{unit.id} cannot drop {drop}")
        _drop(battle, unit, drop)
    if chores.launch or chores.recover:
        work_bays(battle, unit, chores)
    for drive in members(chores.shut_down & upkeep.stoppable(unit.ship)) if chores.shut_down else ():
        unit.ship = upkeep.shut_down(unit.ship, drive).ship
        unit.now.dodge = dodge_of(unit.ship, unit.atmosphere)
        battle.tell(events.ShutDown(unit.id, 1 << drive))
    if chores.clear:
        weapon, kind = chores.clear
        if not (unit.stayed and sweepers(unit.ship) >> weapon & 1) or weapon in unit.now.stops_left:
            raise IllegalOrderError(f"{unit.id} cannot clear its sector")
        unit.now.used |= 1 << weapon
        unit.now.clearing = weapon, kind


def droppable(unit: Unit, rack: int, sector: Sector) -> int:
    system = unit.board.parts[rack].system
    inside = system.delivery == "mine" and unit.atmosphere and sector == unit.sector
    return unit.counters_left(rack) if system.drops_counters and not inside else 0


def _drop(battle: Battle, unit: Unit, drop: Drop) -> None:
    rack, sector, counters = drop
    mines = unit.board.parts[rack].system.delivery == "mine"
    if mines:
        attack, fields = attack_of(unit.ship, rack), battle.mines.setdefault(sector, [])
        laid = next((field for field in fields if (field.layer.side, field.attack) == (unit.side, attack)), None)
        if laid:
            fields[fields.index(laid)] = laid._replace(counters=laid.counters + counters)
        else:
            fields.append(Minefield(unit, unit.board.label(rack), attack, counters))
    else:
        battle.drones[unit.side][sector] += counters
    battle.tell(events.Dropped(unit.id, "mines" if mines else "drones", sector, counters, 1 << rack))
    unit.dropped[rack] = unit.dropped.get(rack, 0) + counters
    if not unit.counters_left(rack):
        spend(battle, unit, upkeep.expend(unit.ship, rack), "emptied")
        del unit.dropped[rack]
        # A house rack may be an engine too.
        unit.now.dodge = dodge_of(unit.ship, unit.atmosphere)


def sweepers(ship: ShipInPlay) -> int:
    """The railguns and arrays, which can clear a sector."""
    board = ship.board
    return board.where(lambda part: part.code in ("R", "AMR") or part.box.mount == "array") & ~ship.lost
