"""The points that a ship has lost, in exact tenths."""

from functools import lru_cache

from rules.slag import formulas
from rules.slag.combat.board import Board
from rules.slag.combat.in_play import ShipInPlay


@lru_cache(maxsize=256)
def whole_tenths(board: Board) -> int:
    return int(board.ship.cost * 10)


@lru_cache(maxsize=256)
def _boxes_by_price(board: Board) -> list[tuple[int, int]]:
    boxes: dict[int, int] = {}
    for box, part in enumerate(board.parts):
        price = formulas.system_cost_tenths(board.ship.size, part.level)
        boxes[price] = boxes.get(price, 0) | 1 << box
    return list(boxes.items())


@lru_cache(maxsize=1 << 12)
def tenths_lost(ship: ShipInPlay) -> int:
    """A lost ship counts its whole cost. On any other, each box destroyed or used up counts its cost per system."""
    if ship.destroyed:
        return whole_tenths(ship.board)
    return sum([price * (boxes & ship.lost).bit_count() for price, boxes in _boxes_by_price(ship.board)])
