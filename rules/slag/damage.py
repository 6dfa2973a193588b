"""A ship's lasting damage by cell, as it can be saved. The combat core's box numbers would not outlive an edit."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from rules import limits
from rules.errors import DesignError
from rules.model import Count, Model
from rules.slag.combat.board import Board
from rules.slag.combat.in_play import ShipInPlay, Wear
from rules.slag.model import Cell, Coordinate

Cells = Annotated[tuple[tuple[Coordinate, Coordinate], ...], Field(max_length=limits.SLAG_BOXES, fail_fast=True)]


class Damage(Model):
    """Each cell is a row and a column."""

    destroyed: Cells = ()
    used_up: Cells = ()
    vented: Cells = ()
    shut_down: Cells = ()
    field_load: Count = 0
    crushed: bool = False


def damage_of(ship: ShipInPlay) -> Damage:
    wear = ship.wear

    def cells(boxes: int) -> tuple[Cell, ...]:
        return tuple(sorted(ship.board.cells(boxes)))

    return Damage(
        destroyed=cells(ship.lost & ~wear.used_up & ~wear.vented),
        used_up=cells(wear.used_up),
        vented=cells(wear.vented),
        shut_down=cells(wear.shut_down),
        field_load=wear.field_load,
        crushed=wear.crushed,
    )


def damaged(board: Board, damage: Damage) -> ShipInPlay:
    """The ship at the start of a turn."""

    def boxes(field: str, cells: Sequence[Cell]) -> int:
        for index, (row, col) in enumerate(cells):
            if (row, col) not in board.number:
                raise DesignError(f"the ship has no box at row {row}, column {col}.", f"/{field}/{index}")
        return board.boxes(set(cells))

    used_up, vented = boxes("used_up", damage.used_up), boxes("vented", damage.vented)
    wear = Wear(used_up, vented, boxes("shut_down", damage.shut_down), damage.field_load, damage.crushed)
    return ShipInPlay(board, boxes("destroyed", damage.destroyed) | used_up | vented, wear)
