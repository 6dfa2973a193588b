"""Ships typed as grids, and a way to follow a hit pick by pick."""

import re

from catalog.slag import RAM, SYSTEMS
from rules.slag.combat import hit
from rules.slag.combat.arcs import Arc
from rules.slag.combat.attacks import Attack
from rules.slag.combat.board import Board
from rules.slag.combat.gunnery import Combatant, Position
from rules.slag.combat.hit import HitState
from rules.slag.combat.impact import impact
from rules.slag.combat.in_play import Defence, ShipInPlay
from rules.slag.combat.steps import PASS
from rules.slag.model import Box, Cell, SlagDesign
from rules.slag.ship import Ship

BOOK_SHIP = """
    .   M   .
    .   M   .
    A  (H)  R
    S  (B)  A
    .   H   .
    .   PD  .
"""
LAYERED = """
    .   C   C   C   .
    C   C  (C)  C   C
    C  (C) [H] (C)  C
    C   C  (C)  C   C
    .   C   PD  H   .
"""
CELL = re.compile(r"([(\[]?)([A-Z]+)([sd]?)(?::(\w))?[)\]]?")


def design(grid: str, **fields: object) -> SlagDesign:
    """`( )` is internal, `[ ]` core, `s` a spine mount, `d` an array, and `:a` a group."""
    boxes = []
    for row, line in enumerate(grid.strip().splitlines()):
        for col, text in enumerate(line.split()):
            if text != ".":
                bracket, system, mount, group = CELL.fullmatch(text).groups()
                layer = {"": "external", "(": "internal", "[": "core"}[bracket]
                mount = {"": "standard", "s": "spine", "d": "array"}[mount]
                boxes.append(Box(row=row, col=col, system=system, layer=layer, mount=mount, group=group))
    return SlagDesign.of(**{"name": "Test", "boxes": boxes, **fields})


def sized(size: int, *codes: str, **fields: object) -> SlagDesign:
    """One column: these systems from the nose, then Cargo to fill out the Size, and a Hull last."""
    return design("\n".join([*codes, *["C"] * (5 * size + 4 - len(codes)), "H"]), **fields)


def weapon(code: str, power: int = 0, **more: object) -> Attack:
    return Attack(SYSTEMS[code], power, **more)


def ram(size: int, antimatter: bool = False) -> Attack:
    return Attack(RAM, size, antimatter)


def bits(*numbers: int) -> int:
    """Boxes are numbered from 1 in reading order, as in the book's example. Pods come last."""
    return sum(1 << number - 1 for number in numbers)


def numbers(boxes: int) -> set[int]:
    return {box + 1 for box in range(boxes.bit_length()) if boxes >> box & 1}


def in_play(ship: str | SlagDesign, *gone: int, running: str = "screens", **fields: object) -> ShipInPlay:
    board = Board(Ship(design(ship) if isinstance(ship, str) else ship))
    return ShipInPlay(board, bits(*gone), **{"defence": Defence(running), **fields})


def placed(ship: SlagDesign | ShipInPlay, **position: object) -> Combatant:
    return Combatant(in_play(ship) if isinstance(ship, SlagDesign) else ship, Position(**position))


class Target:
    """`events` are those of the latest hit."""

    def __init__(self, ship: str | SlagDesign | ShipInPlay, *, gone: tuple[int, ...] = (), **fields: object) -> None:
        self.state = HitState(ship if isinstance(ship, ShipInPlay) else in_play(ship, *gone, **fields))
        self.events = []

    def fire(self, attack: Attack, *picks: int | None, arc: Arc = "side") -> "Target":
        assert not self.state.steps
        landed = impact(self.ship, attack, arc)
        self.state, self.events = hit.begin(landed), list(landed.events)
        return self.pick(*picks)

    def pick(self, *picks: int | None) -> "Target":
        """None passes."""
        for number in picks:
            before, pick = self.state, PASS if number is None else number - 1
            assert pick in before.prompt.picks
            self.state = hit.choose(before, pick)
            self.events += hit.events_of(before, pick, self.state)
        return self

    def adjacent(self, cell: Cell) -> set[Cell]:
        board = self.ship.board
        return set(board.cells(board.adjacent[board.number[cell]]))

    @property
    def ship(self) -> ShipInPlay:
        return self.state.ship

    @property
    def choice(self) -> tuple[str, set[int]] | None:
        return (self.state.prompt.player, numbers(self.state.prompt.boxes)) if self.state.steps else None

    @property
    def destroyed(self) -> set[int]:
        return numbers(self.ship.lost)


MISSILE, MINE = weapon("M"), weapon("SM")
