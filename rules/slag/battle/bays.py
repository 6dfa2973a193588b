"""Launches craft from a carrier's bays, and recovers any friendly craft to them."""

from collections.abc import Sequence

from rules.slag.battle import events
from rules.slag.battle.harm import arm_bays
from rules.slag.battle.orders import Chores, IllegalOrderError, Recovery
from rules.slag.battle.postures import dodge_of, moved
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.combat.numbering import members


def _can_handle(carrier: Unit, bay: int, already: int) -> bool:
    """In a turn, a Hangar handles one craft each way, and a Fighter Bay all of its own."""
    return carrier.ship.works(bay) and not (already and _is_hangar(carrier, bay))


def _is_hangar(carrier: Unit, bay: int) -> bool:
    return carrier.board.parts[bay].code == "HG"


def launchable(carrier: Unit, craft: Sequence[Unit]) -> list[Unit]:
    """As many of these as its bays can launch in a turn."""
    handled: list[Unit] = []
    for each in dict.fromkeys(craft):
        if each in carrier.aboard and _can_handle(carrier, each.bay, sum(it.bay == each.bay for it in handled)):
            handled.append(each)
    return handled


def alongside(battle: Battle, carrier: Unit) -> list[Unit]:
    """The friends in the sector in which it has started and ended its move, other than those just launched."""
    friends = (it for it in battle.afloat[carrier.side] if it is not carrier and it.sector == carrier.sector)
    return [it for it in friends if not (it.now.launched or it.board.ship.is_base)] if carrier.stayed else []


def _has_berth(carrier: Unit, recovery: Recovery, earlier: Sequence[Recovery]) -> bool:
    craft, bay = recovery
    system, arriving = carrier.board.parts[bay].system, sum(it.bay == bay for it in earlier)
    free = carrier.board.ship.berths_of(system) - sum(it.bay == bay for it in carrier.aboard) - arriving
    return free > 0 and craft.ship.size <= system.largest_berthed and _can_handle(carrier, bay, arriving)


def berths_for(carrier: Unit, craft: Sequence[Unit]) -> list[Recovery]:
    """For as many of these as its bays can recover in a turn. Each goes back to the bay that it left, if it can."""
    bays = list(members(carrier.board.bays))
    found: list[Recovery] = []
    for each in craft:
        choices = (Recovery(each, bay) for bay in ([each.bay, *bays] if each.carrier is carrier else bays))
        if berth := next((it for it in choices if _has_berth(carrier, it, found)), None):
            found.append(berth)
    return found


def work_bays(battle: Battle, carrier: Unit, chores: Chores) -> None:
    """Launches come first, so a Hangar may recover to the berth that one has freed."""
    if launchable(carrier, chores.launch) != list(chores.launch):
        raise IllegalOrderError(f"{carrier.id} cannot launch those craft")
    busy = {craft.bay for craft in chores.launch if not _is_hangar(carrier, craft.bay)}
    for craft in chores.launch:
        _launch(battle, carrier, craft)
        craft.now.joins_carrier = craft not in chores.aloof
    for index, recovery in enumerate(chores.recover):
        craft, bay = recovery
        handled = sum(it.bay == bay for it in chores.recover[:index])
        waiting = craft in alongside(battle, carrier) and bay not in busy
        if not (waiting and _can_handle(carrier, bay, handled) and _has_berth(carrier, recovery, ())):
            raise IllegalOrderError(f"{carrier.id} cannot recover {craft.id} to that bay")
        _recover(battle, carrier, craft, bay)
    arm_bays(carrier)


def _recover(battle: Battle, carrier: Unit, craft: Unit, bay: int) -> None:
    if not craft.now.moved:
        _tell_of_staying(battle, craft, "recover")
    craft.status, craft.carrier, craft.bay = "aboard", carrier, bay
    carrier.aboard.append(craft)
    battle.afloat[craft.side].remove(craft)
    battle.tell(events.Recovered(craft.id, carrier.id, bay))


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
