"""One side of a battle, made ready from a ship or a fleet."""

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from rules.errors import DesignError
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.model import Design
from rules.slag.combat.board import Board
from rules.slag.fleet import bays
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship


class Entrant(NamedTuple):
    """A carried ship has its carrier's place in the force, from 1, and the box of its bay. `number` makes its id."""

    name: str
    board: Board
    carrier: int | None = None
    bay: int = 0
    number: int = 1


class Force(NamedTuple):
    name: str
    ships: tuple[Entrant, ...]

    @property
    def cost(self) -> float:
        return float(sum(entrant.board.ship.cost for entrant in self.ships))

    @property
    def boards(self) -> list[Board]:
        """One for each design."""
        return list(dict.fromkeys(entrant.board for entrant in self.ships))


@lru_cache(maxsize=256)
def board_for(design: SlagDesign) -> Board:
    """The same board for the same design, so that what has been worked out for it serves again."""
    return Board(Ship(design))


def force_of(design: Design, copies: int = 1) -> Force:
    """With `copies`, so many of the ship, or of the whole fleet. Later copies take the lowest numbers that are free."""
    ships = _fleet(design) if isinstance(design, Fleet) else [Entrant(design.name, _fighting_board(design))]
    if not ships:
        raise DesignError(f"the fleet “{design.name}” has no ships to fight with.")
    if copies == 1:
        return Force(design.name, tuple(ships))
    kept = {ship.number for ship in ships}
    free = (number for number in count(1) if number not in kept)
    numbered = (
        ship._replace(
            name=f"{ship.name} {copy + 1}",
            carrier=ship.carrier and ship.carrier + copy * len(ships),
            number=next(free) if copy else ship.number,
        )
        for copy in range(copies)
        for ship in ships
    )
    return Force(design.name, tuple(numbered))


def _fighting_board(design: Design) -> Board:
    if not isinstance(design, SlagDesign):
        raise DesignError(f"only Slag! ships can fight in a Slag! battle, and “{design.name}” is not one.")
    return board_for(design)


def _fleet(fleet: Fleet) -> list[Entrant]:
    roster = Roster(fleet)
    boards = {index: _fighting_board(report.design) for index, report in roster.fielded}
    ships = {it.number: Entrant(it.name, boards[it.squadron], number=it.number) for it in roster.vessels}
    for number, place in roster.places.items():
        carrier = ships[place.carrier].board
        bay = carrier.number[bays(carrier.ship)[place.bay].cell]
        ships[number] = ships[number]._replace(carrier=roster.order[place.carrier], bay=bay)
    return list(ships.values())
