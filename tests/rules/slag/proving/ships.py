"""Ships typed as grids, and a way to follow a hit pick by pick."""

import re

from rules.slag.model import Box, Cell, SlagDesign
from rules.slag.proving.attacks import EFFECTS, Attack
from rules.slag.proving.board import Arc, Board
from rules.slag.proving.condition import Condition, Defence, Wear
from rules.slag.proving.hit import Hit, State
from rules.slag.proving.steps import PASS
from rules.slag.ship import Ship

BOOK_SHIP = """
    .   M   .
    .   M   .
    A  (H)  R
    S  (B)  A
    .   H   .
    .   PD  .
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


def weapon(code: str, power: int = 0) -> Attack:
    return Attack(code, code, EFFECTS[code], power)


class Target:
    """Boxes are numbered from 1 in reading order, as in the book's example."""

    def __init__(self, ship: str | SlagDesign, *, gone: tuple[int, ...] = (), defence: Defence = "screens") -> None:
        self.board = Board(Ship(design(ship) if isinstance(ship, str) else ship))
        self.condition = Condition(self.board, defence)
        self.state = State(sum(1 << number - 1 for number in gone), Wear())

    def fire(self, attack: Attack, *picks: int | None, arc: Arc = "side", **options: bool) -> "Target":
        assert not self.state.steps
        self.hit = Hit(self.condition, attack, arc, **options)
        self.state = self.hit.begin(self.state)
        return self.pick(*picks)

    def pick(self, *picks: int | None) -> "Target":
        """None passes."""
        for number in picks:
            assert self.state.offer.may_pass if number is None else number in self.choice[1]
            self.state = self.hit.choose(self.state, PASS if number is None else number - 1)
        return self

    def numbers(self, boxes: int) -> set[int]:
        return {box + 1 for box in range(boxes.bit_length()) if boxes >> box & 1}

    def adjacent(self, cell: Cell) -> set[Cell]:
        return set(self.board.cells(self.board.adjacent[self.board.number[cell]]))

    @property
    def choice(self) -> tuple[str, set[int]] | None:
        return (self.state.offer.player, self.numbers(self.state.offer.boxes)) if self.state.steps else None

    @property
    def destroyed(self) -> set[int]:
        return self.numbers(self.state.dead)

    @property
    def lost(self) -> bool:
        return self.condition.lost(*self.state[:2])

    @property
    def thrust(self) -> int:
        return self.condition.thrust(*self.state[:2])
