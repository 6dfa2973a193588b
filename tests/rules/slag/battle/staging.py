"""Stands ships on a map, and plays turns in which they do only what they are told."""

from itertools import accumulate
from random import Random
from typing import NamedTuple

import pytest

from rules.slag.battle import events
from rules.slag.battle.chart import chart_for
from rules.slag.battle.forces import board_for
from rules.slag.battle.harm import arm_bays
from rules.slag.battle.orders import Chores, Drop, IllegalOrderError, Move, Posture, Recovery, Shot
from rules.slag.battle.play import play_turn
from rules.slag.battle.setup import Setup
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.captain import DoctrineCaptain
from rules.slag.captains.doctrine import CLOSE_IN
from rules.slag.combat.hexes import FACINGS, step
from rules.slag.combat.in_play import ShipInPlay, defences_of
from rules.slag.combat.numbering import first, members
from rules.slag.combat.upkeep import repairable
from tests.rules.slag.targets import design

N, NE, SE, S, SW, NW = FACINGS
HERE = (0, 0)
OURS, THEIRS = 0, 1


def north(sectors):
    return step(HERE, N, sectors)


def ship(fore="", *, size=2, thrust=2, aft="", eyes="B S", **fields):
    """One column of boxes, filled out with Cargo. With the usual `eyes`, its sensor rating is its Size.

    Its engines are Plasma Drives, and a torch with its Fuel for an odd point. With thrust 0 it has none.
    """
    points = size + thrust if thrust else 0
    torch = ["FT", "F"] * (points % 2)
    engines = ["PD"] * ((points - 3 * (points % 2)) // 2) + torch
    nose, tail = [*fore.split(), *eyes.split()], [*aft.split(), *engines, "H"]
    cargo = 5 * size + 5 - len(nose) - len(tail) + nose.count("FP")
    assert cargo >= 0, "too many systems for that Size"
    return design("\n".join([*nose, *["C"] * cargo, *tail]), **fields)


def box(unit, code):
    """The first of its boxes with that code."""
    return next(members(unit.board.having(code)))


def left(unit, code):
    return unit.ship.intact(code).bit_count()


def boxes_lost(unit):
    return unit.ship.lost.bit_count()


def wreck(unit, *codes):
    unit.ship = unit.ship.losing(unit.board.having(*codes))


def strip(unit, *kept):
    """Leaves only these systems and the Hull, so that the next hit must take one of them."""
    unit.ship = unit.ship.losing(unit.board.body & ~unit.board.having("H", *kept))


def refused():
    return pytest.raises(IllegalOrderError)


class Orders(NamedTuple):
    """One ship's turn. A shot is a code and a target, such as ("L", foe); "L L" is two lasers that fire as one."""

    way: str = "manoeuvre"
    running: str = "screens"
    idle: int = 0
    doubled: int = 0
    vent: str | None = None
    # The direction of each step, and the last facing if it is not that of the last step.
    go: tuple = ()
    face: tuple | None = None
    close: Unit | None = None
    atmosphere: bool = False
    # Each drop is a code, a sector and a count; `clear` is a code and "mines" or "drones".
    drop: tuple = ()
    launch: tuple = ()
    aloof: tuple = ()
    # Craft are recovered to the bay with this code, or else to the first.
    recover: tuple = ()
    bay: str | None = None
    shut_down: bool = False
    clear: tuple | None = None
    arcs: tuple = ("side", "side")
    screens_against_missiles: int = 0
    first: tuple | Shot | None = None
    second: tuple = ()
    racks_defend: bool = False
    # The codes of the guns that it does not use against mines.
    held_from_mines: tuple = ()
    ram: Unit | None = None
    board: Unit | None = None
    boards_alien_base: bool = False
    repair: tuple = ()


class Script:
    """A captain for both sides. A ship with no orders stays where it is, once it is on the map."""

    def __init__(self, column=5, silent_speed=0):
        self.orders, self.column, self.speed = {}, column, silent_speed

    def _of(self, unit):
        return self.orders.get(unit, Orders())

    def entry(self, battle, unit):
        return self.column

    def silent_speed(self, battle, unit):
        return self.speed

    def posture(self, battle, unit):
        orders = self._of(unit)
        idle, doubled = (first(count, unit.ship.intact("FT")) for count in (orders.idle, orders.doubled))
        running = "none" if orders.running == "screens" and not unit.board.screens else orders.running
        return Posture(orders.way, running, idle, doubled, orders.vent and box(unit, orders.vent))

    def move(self, battle, unit):
        orders, path = self._of(unit), [unit.sector]
        steps = orders.go if unit.entered or unit in self.orders else [unit.facing]
        for direction in steps:
            path.append(step(path[-1], direction))
        facing = orders.face or (steps[-1] if steps else unit.facing)
        return Move(tuple(path[1:]), facing, orders.close, orders.atmosphere)

    def move_adrift(self, battle, unit, path):
        """With orders to `go`, it takes those steps in place of its drift."""
        orders = self._of(unit)
        if orders.go or orders.atmosphere:
            path = tuple(accumulate(orders.go, step, initial=unit.sector))[1:]
        return Move(path, orders.face or unit.facing, orders.close, orders.atmosphere)

    def steer_lifepods(self, battle, pods):
        """By the orders that are given for their lost ship."""
        orders = self._of(pods.wreck)
        path = list(accumulate(orders.go, step, initial=pods.sector))
        return Move(tuple(path[1:]), orders.face or (pods.facing, *orders.go)[-1])

    def chores(self, battle, unit, path):
        orders = self._of(unit)
        drops = tuple(Drop(box(unit, code), sector, count) for code, sector, count in orders.drop)
        clear = orders.clear and (box(unit, orders.clear[0]), orders.clear[1])
        drives = unit.ship.intact("AM") if orders.shut_down else 0
        bay = box(unit, orders.bay) if orders.bay else next(members(unit.board.bays), 0)
        recover = tuple(Recovery(craft, bay) for craft in orders.recover)
        return Chores(drops, tuple(orders.launch), recover, drives, clear, tuple(orders.aloof))

    def arcs(self, battle, unit, other):
        return self._of(unit).arcs

    def screens_against_missiles(self, battle, unit, first):
        return self._of(unit).screens_against_missiles

    def shots(self, battle, unit, volley):
        orders, taken, shots = self._of(unit), unit.now.used, []
        for shot in filter(None, [orders.first] if volley == 1 else orders.second):
            if not isinstance(shot, Shot):
                codes = shot[0].split()
                shot = Shot(shot[1], first(len(codes), unit.ship.intact(*codes) & ~taken))
            if shot.weapons and shot.target.afloat:
                shots.append(shot)
                taken |= shot.weapons
        return shots

    def spends_rack(self, battle, unit, target, attack, stopped):
        return self._of(unit).racks_defend

    def turns_on_mines(self, battle, unit, gun, target, attack, hits):
        return unit.board.parts[gun].code not in self._of(unit).held_from_mines

    def rams(self, battle, unit, targets):
        return self._of(unit).ram if self._of(unit).ram in targets else None

    def boards(self, battle, unit, targets):
        return self._of(unit).board if self._of(unit).board in targets else None

    def boards_alien_base(self, battle, unit):
        return self._of(unit).boards_alien_base

    def repairs(self, battle, unit):
        return next(members(unit.board.having(*self._of(unit).repair) & repairable(unit.ship)), None)


class _Coin(Random):
    """Always gives one side the initiative. Dice still roll."""

    winner = OURS

    def randrange(self, sides):
        return self.winner


class Table:
    """A battle under way, on a floating map unless the set-up says otherwise."""

    def __init__(self, terrain=None, *, battle=None, **agreed):
        setup, script = Setup(**{"map": "floating", **agreed}), Script()
        self.battle = battle or Battle(setup, chart_for(setup.map, 0), (script, script), Random())
        self.battle.rng = _Coin(1)
        self.battle.features.update(terrain or {})

    def hand_over(self, side):
        """From now on the program's captain commands that side."""
        captains = list(self.battle.captains)
        captains[side] = DoctrineCaptain(CLOSE_IN, Random(0))
        self.battle.captains = tuple(captains)
        return captains[side]

    def _enlist(self, side, design, **where):
        board, number = board_for(design), 1 + sum(unit.side == side for unit in self.battle.units)
        unit = Unit(side, number, design.name, ShipInPlay(board, defence=defences_of(board)[0]), **where)
        self.battle.units.append(unit)
        if unit.afloat:
            self.battle.afloat[side].append(unit)
        return unit

    def ours(self, design, at=HERE, facing=N):
        return self._enlist(OURS, design, sector=at, facing=facing)

    def theirs(self, design, at=HERE, facing=S):
        return self._enlist(THEIRS, design, sector=at, facing=facing)

    def aboard(self, carrier, bay, design):
        craft = self._enlist(carrier.side, design, status="aboard", carrier=carrier, bay=box(carrier, bay))
        carrier.aboard.append(craft)
        arm_bays(carrier)
        return craft

    def play(self, orders=None, *, initiative=OURS):
        for captain in self.battle.captains:
            captain.orders = orders or {}
        self.battle.rng.winner = initiative
        play_turn(self.battle)

    def told(self, kind, unit=None):
        """The latest turn's events of one kind: all of them, or one ship's."""
        return [it for it in self.battle.log[-1] if isinstance(it, kind) and (not unit or it.ship == unit.id)]

    def in_order(self, kind):
        """The ship of each such event."""
        units = {unit.id: unit for unit in self.battle.units}
        return [units[event.ship] for event in self.told(kind)]

    def hits(self, unit):
        """Of each shot that it fired in the latest turn."""
        return [fired.hits for fired in self.told(events.Fired, unit)]
