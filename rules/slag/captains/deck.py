"""Chooses a ship's chores: counters to drop, craft to launch or recover, sectors to clear, and what to repair."""

from collections.abc import Iterator
from functools import lru_cache

from rules.slag.battle.bays import alongside, berths_for, launchable
from rules.slag.battle.chores import droppable, sweepers
from rules.slag.battle.events import CounterKind
from rules.slag.battle.movement import hostile_mines
from rules.slag.battle.orders import Chores, Drop
from rules.slag.battle.sighting import unfired
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.doctrine import Doctrine
from rules.slag.captains.situation import Foe, foes_of, profile_of
from rules.slag.combat import gunnery, upkeep
from rules.slag.combat.board import Board
from rules.slag.combat.dice import Dice
from rules.slag.combat.hexes import Sector, distance
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.numbering import members
from rules.slag.tactics.landing import box_values

# Craft are launched when an enemy is within so many sectors of the reach of either ship.
LAUNCH_MARGIN = 8
# In ordinary boxes: the least that a box must be worth for a Damage Control to be used on it.
WORTH_REPAIRING = 2.0
NO_CHORES = Chores()


@lru_cache(maxsize=256)
def _counter_racks(board: Board) -> int:
    return board.where(lambda part: part.system.drops_counters)


def choose_chores(battle: Battle, unit: Unit, path: tuple[Sector, ...], doctrine: Doctrine) -> Chores:
    spare = _spare_drive(unit.ship)
    clear = _clearing(battle, unit) if battle.mines or battle.drones[1 - unit.side] else None
    spent = [it for it in alongside(battle, unit) if not _worth_launching(it)] if unit.board.bays else []
    if not (unit.aboard or spent or _counter_racks(unit.board) & ~unit.ship.lost):
        return Chores(shut_down=spare, clear=clear) if spare or clear else NO_CHORES
    foes = foes_of(battle, unit, profile_of(battle, unit), doctrine)
    near = doctrine.screens or any(foe.distance <= foe.exchange.reach + LAUNCH_MARGIN for foe in foes)
    launch = launchable(unit, [craft for craft in unit.aboard if near and _worth_launching(craft)])
    recover = [] if launch else berths_for(unit, spent)
    drops = (*_drones(battle, unit, path, foes), *_mines(unit, foes, battle.setup.dice))
    return Chores(drops, tuple(launch), tuple(recover), spare, clear)


def _worth_launching(craft: Unit) -> bool:
    """One with an Antimatter drive is a danger to its carrier."""
    return bool(craft.ship.weapons or craft.ship.explosive & ~craft.ship.lost)


@lru_cache(maxsize=1 << 12)
def _spare_drive(ship: ShipInPlay) -> int:
    """An Antimatter drive that adds nothing, and could only explode."""
    for drive in members(upkeep.stoppable(ship)) if ship.lost and not ship.intact("DC") else ():
        without = upkeep.shut_down(ship, drive).ship
        if without.has_usable_engine and not ship.can_move:
            return 1 << drive
    return 0


def _racks(unit: Unit, *, mines: bool) -> Iterator[tuple[int, int]]:
    """Each with the counters that it could drop."""
    for rack in members(_counter_racks(unit.board)):
        if (unit.board.parts[rack].system.delivery == "mine") == mines:
            yield rack, droppable(unit, rack, unit.sector)


def _drones(battle: Battle, unit: Unit, path: tuple[Sector, ...], foes: list[Foe]) -> Iterator[Drop]:
    """In its own sector and the one before, when they would add to a shot. The last costs the rack."""
    gaps = [foe.distance - max(0, foe.thrust) - foe.exchange.our_reach for foe in foes if foe.exchange.potential]
    if not gaps or min(gaps) > 2 or not unit.ship.commanded:
        return
    bare = [
        it
        for it in dict.fromkeys(reversed(path))
        if distance(it, unit.sector) <= 1 and it not in battle.drones[unit.side]
    ]
    for rack, counters in _racks(unit, mines=False):
        for _ in range(min(len(bare), counters - (min(gaps) > 0))):
            yield Drop(rack, bare.pop(0))


def _mines(unit: Unit, foes: list[Foe], dice: Dice) -> Iterator[Drop]:
    """In its own sector, against an enemy that could come into it. The last is kept: it costs the rack."""
    for rack, counters in _racks(unit, mines=True):
        closing = (foe for foe in foes if foe.distance <= 2 * foe.profile.dodge)
        if counters > 1 and any(gunnery.mine_hits(foe.profile.combatant, counters - 1, dice) for foe in closing):
            yield Drop(rack, unit.sector, counters - 1)


def _clearing(battle: Battle, unit: Unit) -> tuple[int, CounterKind] | None:
    mined, watched = hostile_mines(battle, unit, unit.sector), unit.sector in battle.drones[1 - unit.side]
    weapons = sweepers(unit.ship) & unfired(unit) if unit.stayed and (mined or watched) else 0
    return (weapons.bit_length() - 1, "mines" if mined else "drones") if weapons else None


@lru_cache(maxsize=1 << 12)
def best_repair(ship: ShipInPlay) -> int | None:
    kinds = {(ship.board.label(box), ship.board.parts[box].box.group): box for box in members(upkeep.repairable(ship))}
    worth = {box: box_values(upkeep.repair(ship, box).ship)[box] for box in kinds.values()}
    return max((box for box in worth if worth[box] >= WORTH_REPAIRING), key=worth.__getitem__, default=None)
