"""What each box does for a ship in a fight, as it stands, in ordinary boxes."""

from functools import lru_cache

from rules.slag.combat.board import Board
from rules.slag.combat.in_play import ShipInPlay, defences_of
from rules.slag.combat.numbering import members
from rules.slag.tactics import weights


def usefulness(ship: ShipInPlay) -> list[float]:
    board, lost = ship.board, ship.lost
    values = list(_standing(board))
    for boxes in (board.senses, board.drives.boxes | board.screens):
        for box, value in _losses(board, boxes, lost & boxes):
            values[box] += value
    guns = [gun for gun in board.gun_groups if not gun & lost] + [1 << box for box in members(board.lone_guns & ~lost)]
    for gun in guns:
        for box in members(gun):
            values[box] += weights.WEAPON + weights.FIREPOWER / len(guns)
    return values


@lru_cache(maxsize=256)
def _standing(board: Board) -> tuple[float, ...]:
    """The part that damage elsewhere does not change."""
    return tuple(
        weights.USE_OF.get(part.code, 0.0)
        + weights.ARMOR_POINT * part.system.armor
        + weights.DAMAGE_POINT * (board.ship.damage_of(part) or 0)
        for part in board.parts
    )


def _rating(ship: ShipInPlay) -> float:
    sensors = (ship.sensors() + ship.sensors(spine=True)) / 2
    moving = weights.THRUST_POINT * ship.thrust + weights.AN_ENGINE * ship.has_usable_engine
    return weights.SENSOR_POINT * sensors + moving + weights.SCREEN * ship.screens_up.bit_count()


@lru_cache(maxsize=4096)
def _losses(board: Board, boxes: int, lost: int) -> tuple[tuple[int, float], ...]:
    """What the loss of each of these boxes would take from its sensors, thrust and screens."""
    ship = ShipInPlay(board, lost, defence=defences_of(board)[0])
    rating = _rating(ship)
    return tuple((box, max(0, rating - _rating(ship.losing(1 << box)))) for box in members(boxes & ~lost))
