"""What a ship does as its move ends: it drops counters, launches and recovers craft, and shuts drives down."""

from rules.slag.battle import events
from rules.slag.battle.harm import arm_bays, spend
from rules.slag.battle.orders import Drop, IllegalOrderError
from rules.slag.battle.postures import dodge_of, moved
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
        _work_bays(battle, unit, chores.launch, chores.recover)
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


def sweepers(ship: ShipInPlay) -> int:
    """The railguns and arrays, which can clear a sector."""
    board = ship.board
    return board.where(lambda part: part.code in ("R", "AMR") or part.box.mount == "array") & ~ship.lost


def within_bay_limits(carrier: Unit, craft: list[Unit]) -> list[Unit]:
    """As many of these as the bays can handle in a turn: all of a Fighter Bay's, and one of a Hangar's."""
    handled: list[Unit] = []
    for each in craft:
        hangar = carrier.board.parts[each.bay].code == "HG"
        if carrier.ship.works(each.bay) and not (hangar and any(other.bay == each.bay for other in handled)):
            handled.append(each)
    return handled


def recoverable(battle: Battle, carrier: Unit) -> list[Unit]:
    """Its own craft, each to the bay that it came from."""
    own = (craft for craft in battle.afloat[carrier.side] if craft.carrier is carrier and not craft.now.launched)
    return [craft for craft in own if craft.sector == carrier.sector] if carrier.stayed else []


def _work_bays(battle: Battle, carrier: Unit, launch: tuple[Unit, ...], recover: tuple[Unit, ...]) -> None:
    allowed = set(launch) <= set(carrier.aboard) and set(recover) <= set(recoverable(battle, carrier))
    within = all(within_bay_limits(carrier, list(craft)) == list(craft) for craft in (launch, recover))
    hangars = carrier.board.having("HG")
    both_ways = {craft.bay for craft in launch} & {craft.bay for craft in recover}
    if not (allowed and within and all(hangars >> bay & 1 for bay in both_ways)):
        raise IllegalOrderError(f"{carrier.id} cannot launch or recover those craft")
    for craft in launch:
        _launch(battle, carrier, craft)
    for craft in recover:
        if not craft.now.moved:
            _tell_of_staying(battle, craft, "recover")
        craft.status = "aboard"
        carrier.aboard.append(craft)
        battle.afloat[craft.side].remove(craft)
        battle.tell(events.Recovered(craft.id, carrier.id))
    arm_bays(carrier)


def _launch(battle: Battle, carrier: Unit, craft: Unit) -> None:
    carrier.aboard.remove(craft)
    battle.afloat[craft.side].append(craft)
    craft.status, craft.sector, craft.facing, craft.speed = "afloat", carrier.sector, carrier.facing, 0
    craft.ship = craft.ship._replace(motion="manoeuvring")
    craft.atmosphere = carrier.atmosphere
    craft.grounded = carrier.atmosphere and carrier.board.ship.is_base
    now = craft.now
    now.moved = now.launched = True
    now.arrival, now.came_from = carrier.now.arrival, carrier.now.came_from
    now.dodge = dodge_of(craft.ship, craft.atmosphere)
    battle.tell(events.Launched(craft.id, carrier.id))
    _tell_of_staying(battle, craft, "launch")


def _tell_of_staying(battle: Battle, craft: Unit, mode: events.Mode) -> None:
    """Every ship that is on the map in a turn has a move."""
    battle.tell(moved(craft, (craft.sector,), craft.facing, mode, None, craft.atmosphere))
