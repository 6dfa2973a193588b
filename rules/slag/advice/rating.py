"""How good a design looks without a battle. It only chooses which designs are worth fighting with."""

from collections.abc import Callable
from functools import cache, lru_cache

from rules.slag.combat.board import Board
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.slag.verdict.gauntlet import Gauntlet, prospects, rivals_in

# The sums are for undamaged ships, so what keeps a ship going under fire is counted apart.
FOR_A_SPARE = 0.012
FOR_SHELTER = 0.006


def staying_power(ship: Ship) -> float:
    count = ship.count
    spares: float = min(1, count["H"] - ship.hull_required) + min(2, count["DC"]) + min(1, count["S"] + count["AC"] - 1)
    spares += (
        min(2, count["RS"]) + min(ship.armor, ship.size) / 2 + min(3, sum(bool(it.system.effect) for it in ship.parts))
    )
    sheltered = {part.code for part in ship.body if part.layer != "external"} & {"H", "B", "AM", "AP"}
    return FOR_A_SPARE * spares + FOR_SHELTER * len(sheltered)


def rater(like: SlagDesign, gauntlet: Gauntlet) -> Callable[[SlagDesign], float]:
    """For designs of about the same cost as this one."""
    rivals = rivals_in(gauntlet.matches(like))

    @cache
    def rate(design: SlagDesign) -> float:
        board = _board(design)
        return prospects(board, rivals) + staying_power(board.ship)

    return rate


@lru_cache(maxsize=512)
def _board(design: SlagDesign) -> Board:
    """Kept apart from the battles' boards, which a search would crowd out."""
    return Board(Ship(design))
