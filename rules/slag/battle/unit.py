"""One ship in a battle: its damage, where it is, and what it has done this turn."""

from dataclasses import dataclass, field
from typing import Literal

from rules.slag.battle.events import CounterKind
from rules.slag.combat.board import Board
from rules.slag.combat.hexes import NORTH, Facing, Sector
from rules.slag.combat.in_play import ShipInPlay

SIDES = "AB"


@dataclass(slots=True, eq=False)
class Activity:
    """What ends with the turn."""

    moved: bool = False
    # Its place among the turn's moves, counting from 1, and the sector before its last. 0 and None if it stayed put.
    arrival: int = 0
    came_from: Sector | None = None
    # The sector in which its move began.
    left: Sector | None = None
    # The thrust that counts against fire. It is fixed when its move ends.
    dodge: int = 0
    close_with: "Unit | None" = None
    launched: bool = False
    joins_carrier: bool = False
    coup_de_grace: bool = False
    screens_split: bool = False
    # The weapons that have been fired, or are kept for clearing a sector.
    used: int = 0
    clearing: tuple[int, CounterKind] | None = None
    # The point-defence hits that each weapon has left, once it is committed to that.
    stops_left: dict[int, int] = field(default_factory=dict)
    # The ship as the first volley left it, which is what its point defence goes by.
    after_first_volley: ShipInPlay | None = None
    # Its place in the order of the volley that is being fired. It has let its turn pass for any shot rated higher.
    rank: int | None = None
    done_firing: bool = False


@dataclass(slots=True, eq=False)
class Unit:
    side: int
    number: int
    name: str
    ship: ShipInPlay
    # One that has "left" the map is safe, and so are the craft that are still "aboard" it.
    status: Literal["afloat", "aboard", "lost", "left"] = "afloat"
    sector: Sector = (0, 0)
    facing: Facing = NORTH
    # Until its first move, it stands just off its own edge.
    entered: bool = True
    atmosphere: bool = False
    # Launched from a base on a planet, and yet to lift.
    grounded: bool = False
    # How far it may drift.
    speed: int = 0
    # The ship and the box that carry it, or last did; and those that it began the battle in.
    carrier: "Unit | None" = None
    bay: int = 0
    first_berth: "tuple[Unit, int] | None" = None
    aboard: "list[Unit]" = field(default_factory=list)
    # The counters that each rack of mines or drones has dropped.
    dropped: dict[int, int] = field(default_factory=dict)
    # The points that it gains for lifepods, if it survives.
    rescued: int = 0
    lost_in: int = 0
    now: Activity = field(default_factory=Activity)
    id: str = field(init=False)
    board: Board = field(init=False)

    def __post_init__(self) -> None:
        self.id, self.board = f"{SIDES[self.side]}{self.number}", self.ship.board

    @property
    def afloat(self) -> bool:
        return self.status == "afloat"

    @property
    def stayed(self) -> bool:
        """Whether it is in the sector in which it began the turn, even if it has been out and back."""
        return self.now.left in (None, self.sector)

    def counters_left(self, rack: int) -> int:
        return self.board.ship.counters_dropped - self.dropped.get(rack, 0) if self.ship.works(rack) else 0


@dataclass(slots=True, eq=False)
class Lifepods(Unit):
    """Those of one lost ship, whose id they go by. They can be fired on, but are not among their side's ships."""

    wreck: Unit = field(kw_only=True)

    @property
    def thrust(self) -> int:
        return 0 if self.wreck.board.ship.level.id == "very-low" else 1


def id_of(unit: Unit | None) -> str | None:
    return unit.id if unit else None
