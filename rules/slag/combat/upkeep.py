"""What a crew does between hits: spend, vent, shut down, repair, and end the turn.

Each takes a ship and gives the ship that results, with what happened. One that is not allowed changes nothing.
"""

from typing import NamedTuple

from rules.slag.combat import events
from rules.slag.combat.events import UpkeepEvent
from rules.slag.combat.in_play import ShipInPlay, ThisTurn
from rules.slag.combat.numbering import first, members


class Change(NamedTuple):
    ship: ShipInPlay
    events: tuple[UpkeepEvent, ...] = ()


def expendable(ship: ShipInPlay) -> int:
    """The racks and Boarding Parties that could be used up. Damage Control is used by repairing."""
    return (
        ship.board.where(lambda part: part.system.weapon and (part.system.one_use or part.system.drops_counters))
        & ~ship.lost
    )


def _used_up(ship: ShipInPlay, box: int) -> ShipInPlay:
    return ship._replace(wear=ship.wear._replace(used_up=ship.wear.used_up | 1 << box)).losing(1 << box)


def expend(ship: ShipInPlay, box: int) -> Change:
    if not expendable(ship) >> box & 1:
        return Change(ship)
    return Change(_used_up(ship, box), (events.UsedUp(box),))


def fuel_to_burn(ship: ShipInPlay) -> int:
    """The Fuel and pods that this turn's use of the engines takes. Pods go first, but never as Orion bombs."""
    board, running = ship.board, ship.running_engines
    bombs = first(1, ship.intact("F")) if running & board.having("OD") else 0
    thirsty = board.drives.thirsty | ship.turn.throttle.doubled
    torches = (running & thirsty & board.having("FT")).bit_count()
    pods = first(torches, ship.intact("FP"))
    return bombs | pods | first(torches - pods.bit_count(), ventable(ship) & ~board.pods & ~bombs)


def burn(ship: ShipInPlay) -> Change:
    burnt = fuel_to_burn(ship)
    ship = ship._replace(turn=ship.turn._replace(throttle=ship.turn.throttle._replace(burnt=burnt)))
    for box in members(burnt):
        ship = _used_up(ship, box)
    return Change(ship, tuple(map(events.UsedUp, members(burnt))))


def doublable(ship: ShipInPlay) -> int:
    """The running torches that could each burn a Fuel for double points. Very Low tech ones cannot."""
    torches = ship.running_engines & ship.board.where(lambda part: part.code == "FT" and part.level.torch_turns)
    return first(ventable(ship).bit_count(), torches)


def ventable(ship: ShipInPlay) -> int:
    """Fuel and pods, but not the last Fuel of a ship with Orion Drives, which is their bombs."""
    tanks = ship.intact("F")
    bombs = tanks if tanks.bit_count() == 1 and ship.intact("OD") else 0
    return ship.intact("F", "FP") & ~bombs


def vent(ship: ShipInPlay, box: int) -> Change:
    if not ventable(ship) >> box & 1:
        return Change(ship)
    wear = ship.wear._replace(vented=ship.wear.vented | 1 << box)
    return Change(
        ship._replace(wear=wear, turn=ship.turn._replace(venting=True)).losing(1 << box), (events.Vented(box),)
    )


def stoppable(ship: ShipInPlay) -> int:
    """The Antimatter drives that could be shut down for good."""
    return ship.intact("AM") & ~ship.wear.shut_down


def shut_down(ship: ShipInPlay, box: int) -> Change:
    if not stoppable(ship) >> box & 1:
        return Change(ship)
    wear = ship.wear._replace(shut_down=ship.wear.shut_down | 1 << box)
    return Change(ship._replace(wear=wear), (events.ShutDown(box),))


def repairable(ship: ShipInPlay) -> int:
    """What Damage Control could mend or reload now."""
    if ship.destroyed or not ship.intact("DC"):
        return 0
    return ship.lost & ~ship.board.having("AM", "DC", "FP") & ~ship.wear.vented


def repair(ship: ShipInPlay, box: int) -> Change:
    if not repairable(ship) >> box & 1:
        return Change(ship)
    crew, reloaded = next(members(ship.intact("DC"))), bool(ship.wear.used_up >> box & 1)
    wear = ship.wear._replace(used_up=ship.wear.used_up & ~(1 << box))
    mended = ship._replace(lost=ship.lost & ~(1 << box), wear=wear)
    return Change(_used_up(mended, crew), (events.Repaired(box, reloaded), events.UsedUp(crew)))


def end_turn(ship: ShipInPlay) -> Change:
    """Screens recover, vented fuel clears, and a field sheds."""
    load = max(0, ship.wear.field_load - ship.board.ship.field_shedding)
    shed = (events.FieldShed(load),) if ship.wear.field_load else ()
    return Change(ship._replace(wear=ship.wear._replace(field_load=load), turn=ThisTurn()), shed)
