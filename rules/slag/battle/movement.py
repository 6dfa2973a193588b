"""The movement phase: who moves when, which moves are allowed, and what a ship meets on its way."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from rules.slag.battle import chores, events
from rules.slag.battle.defence import mines_strike
from rules.slag.battle.drifting import drift, forced_path, may_turn, pulling_giant
from rules.slag.battle.edges import is_carried_off, leave
from rules.slag.battle.harm import lose, reckon
from rules.slag.battle.lifepods import move_lifepods
from rules.slag.battle.orders import IllegalOrderError, Move
from rules.slag.battle.postures import burn_fuel, dodge_of, mode_of, moved, take_posture, thrust_of
from rules.slag.battle.state import Battle, Minefield, Salvo
from rules.slag.battle.unit import Unit
from rules.slag.combat import gunnery
from rules.slag.combat.gunnery import Combatant, Position
from rules.slag.combat.hexes import FACINGS, Sector, offset
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.tactics.landing import least_missed, lose_box

ATMOSPHERE_COST = 1


def move_ships(battle: Battle) -> None:
    for unit in battle.by_initiative():
        take_posture(battle, unit)
    if battle.lifepods:
        move_lifepods(battle)
    for arrival, unit in enumerate(_order(battle), 1):
        _move(battle, unit, arrival)
    for unit in battle.by_initiative():
        burn_fuel(battle, unit)
    _join_melees(battle)


def _order(battle: Battle) -> Iterator[Unit]:
    """A craft that is recovered before its turn to move is passed over."""

    def rank(unit: Unit) -> tuple[bool, int, int]:
        ship = unit.ship
        steered = ship.motion in ("manoeuvring", "sprinting") and forced_path(battle, unit, ship, unit.speed) is None
        return steered, thrust_of(ship), -ship.size

    ranks = {unit: rank(unit) for unit in battle.by_initiative()}
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__), ranks.__getitem__):
        tied, side = list(group), 1 - battle.initiative
        while tied:
            unit = tied.pop(_first_of(side, tied))
            if unit.afloat:
                side = 1 - unit.side
                yield unit


def _first_of(side: int, units: list[Unit]) -> int:
    """The index of that side's first ship, or 0 if it has none."""
    for index, unit in enumerate(units):
        if unit.side == side:
            return index
    return 0


def may_close(unit: Unit, ship: ShipInPlay, dodge: int, other: Unit) -> bool:
    """With a friend, or a ship of lower thrust. One that lies still keeps its thrust for a coup de grace alone."""
    if other.side == unit.side or dodge > other.now.dodge:
        return other is not unit
    return ship.motion == "drifting" and ship.thrust > 0 and not other.ship.has_usable_engine


def _fault(battle: Battle, unit: Unit, move: Move) -> str | None:
    ship, path, here, heading = unit.ship, move.path, unit.sector, unit.facing
    entering = move.atmosphere and not (unit.atmosphere and not path)
    lifting = unit.grounded and bool(path or not move.atmosphere)
    spare = thrust_of(ship) - len(path) - ATMOSPHERE_COST * (entering + lifting)
    if spare < 0:
        return "goes further than its thrust"
    if path and offset(here, path[0]) != heading:
        return "does not start into the sector that it faces"
    turned = move.facing != heading
    for sector in path:
        here, heading = sector, offset(here, sector)
        turned |= heading != unit.facing
        if heading not in FACINGS:
            return "skips a sector"
    if not (all(map(battle.chart.holds, path)) if path else unit.entered):
        return "leaves the map"
    if turned and ship.motion == "sprinting":
        return "turns in a sprint"
    if move.facing != heading and not (move.facing in FACINGS and (spare if path else may_turn(ship))):
        return "may not turn"
    return "is at no planet" if move.atmosphere and battle.features.get(here) != "planet" else None


def _move(battle: Battle, unit: Unit, arrival: int) -> None:
    start, mode = unit.sector, mode_of(unit)
    giant = pulling_giant(battle, unit) if battle.features else None
    forced = forced_path(battle, unit, unit.ship, unit.speed)
    if forced is None:
        move = battle.captain(unit).move(battle, unit)
        if fault := _fault(battle, unit, move):
            raise IllegalOrderError(f"{unit.id} {fault}: {move}")
    else:
        move = Move(() if giant == start else forced, unit.facing) if giant else drift(battle, unit, forced)
        mode = "pulled" if giant else "silent" if mode == "silent" else "drift"
        if unit.ship.motion != "silent":
            unit.ship = unit.ship._replace(motion="drifting")
    path, was_inside = (start, *move.path), unit.atmosphere and not move.path
    close = move.close
    dodge = dodge_of(unit.ship, move.atmosphere) if close else 0
    if close and not (_is_there(battle, close, path[-1]) and may_close(unit, unit.ship, dodge, close)):
        raise IllegalOrderError(f"{unit.id} may not declare close combat with {close.id}")
    battle.tell(moved(unit, path, move.facing, mode, close, move.atmosphere))
    if forced == () and is_carried_off(battle, unit):
        leave(battle, unit)
        return

    if move.path:
        unit.now.arrival, unit.now.left, unit.now.came_from, unit.atmosphere = arrival, start, path[-2], False
    if battle.mines and not (unit.atmosphere and move.atmosphere):
        _cross_mines(battle, unit, move.path or (start,))
        if not unit.afloat:
            return
    unit.sector, unit.facing, unit.entered, unit.atmosphere = path[-1], move.facing, True, move.atmosphere
    unit.grounded &= was_inside and move.atmosphere
    unit.now.moved, unit.now.close_with = True, close
    unit.now.coup_de_grace = bool(close and close.side != unit.side and dodge <= close.now.dodge)
    if unit.ship.motion == "sprinting":
        unit.speed = len(move.path)
    if unit.sector == giant:
        lose(battle, unit, "gas giant")
    elif move.atmosphere and not was_inside:
        _enter_atmosphere(battle, unit)
    if unit.afloat:
        unit.now.dodge = dodge_of(unit.ship, unit.atmosphere)
        # Only the start of its first move can be off the map.
        chores.do(battle, unit, path if battle.chart.holds(start) else move.path)


def _is_there(battle: Battle, unit: Unit, sector: Sector) -> bool:
    """Lifepods are not among a side's ships."""
    return unit.sector == sector and unit in battle.afloat[unit.side]


def hostile_mines(battle: Battle, unit: Unit, sector: Sector) -> list[Minefield]:
    """A ship that nobody commands is an enemy to its own side's too."""
    fields, ship = battle.mines.get(sector, []), unit.ship
    if fields and ship.commanded:
        return [field for field in fields if field.layer.side != unit.side]
    return fields


def _cross_mines(battle: Battle, unit: Unit, sectors: tuple[Sector, ...]) -> None:
    """It dodges them all with the thrust with which it began its move."""
    dodging = Position(dodge=dodge_of(unit.ship, False))
    for sector in sectors:
        unit.sector = sector
        for field in hostile_mines(battle, unit, sector):
            total = gunnery.mine_sum(Combatant(unit.ship, dodging), field.counters)
            if total is not None and (hits := battle.roll(total)):
                mines_strike(battle, unit, Salvo(field.layer, field.label, field.attack, "side", hits))
            if not unit.afloat:
                return


def entry_toll(ship: ShipInPlay) -> int:
    """The boxes that entering atmosphere costs, unless an Ablative Armor goes in their place."""
    return 0 if ship.screens_up else max(0, ship.board.ship.streamlining_required - ship.intact("SR").bit_count())


def _enter_atmosphere(battle: Battle, unit: Unit) -> None:
    before, toll = unit.ship.lost, entry_toll(unit.ship)
    plates = unit.ship.intact("AA")
    for _ in range(min(toll, 1) if plates else toll):
        if not unit.ship.destroyed:
            unit.ship = lose_box(unit.ship, least_missed(unit.ship, plates or unit.board.body & ~unit.ship.lost))
    reckon(battle, unit, before)


def _links(battle: Battle) -> Iterator[tuple[Unit, Unit]]:
    for unit in battle.by_initiative():
        other = unit.now.close_with
        if other and other.afloat and other.sector == unit.sector:
            yield unit, other


def _join_melees(battle: Battle) -> None:
    for one, other in _links(battle):
        _link(battle, one, other)
    for craft in battle.by_initiative() if battle.melees else ():
        if craft.now.joins_carrier and craft.carrier in battle.melees:
            _join_carrier(battle, craft, craft.carrier)


def _link(battle: Battle, one: Unit, other: Unit) -> None:
    melee = battle.melees.get(one, {one}) | battle.melees.get(other, {other})
    battle.melees.update(dict.fromkeys(melee, melee))


def _join_carrier(battle: Battle, craft: Unit, carrier: Unit) -> None:
    """A later mover may have drawn the carrier in, so the craft's move is given its declaration only now."""
    craft.now.close_with = carrier
    _link(battle, craft, carrier)
    happened = battle.log[-1]
    for index, event in enumerate(happened):
        if isinstance(event, events.Moved) and event.ship == craft.id:
            happened[index] = replace(event, close=carrier.id)
