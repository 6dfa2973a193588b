"""The choices that a battle leaves to a side, and the captain who makes them."""

from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from rules.slag.battle.events import CounterKind
from rules.slag.battle.unit import Lifepods, Unit
from rules.slag.combat.arcs import Bearing
from rules.slag.combat.attacks import Attack
from rules.slag.combat.hexes import Facing, Sector
from rules.slag.combat.in_play import Running

if TYPE_CHECKING:
    from rules.slag.battle.state import Battle

# "still" gives up its thrust and any drift.
Way = Literal["manoeuvre", "sprint", "drift", "still", "silent"]


class IllegalOrderError(Exception):
    """A captain's mistake, never a player's."""


class Posture(NamedTuple):
    """What is declared before anyone moves. With `running` "none", the screens' AP is free for Antigrav."""

    way: Way = "manoeuvre"
    running: Running = "screens"
    idle: int = 0
    doubled: int = 0
    vent: int | None = None


class Move(NamedTuple):
    """`path` holds the sectors entered, and not the one that it starts in."""

    path: tuple[Sector, ...]
    facing: Facing
    close: Unit | None = None
    atmosphere: bool = False


class Drop(NamedTuple):
    rack: int
    sector: Sector
    counters: int = 1


class Recovery(NamedTuple):
    craft: Unit
    bay: int


class Chores(NamedTuple):
    """What a ship does as its move ends."""

    drops: tuple[Drop, ...] = ()
    launch: tuple[Unit, ...] = ()
    recover: tuple[Recovery, ...] = ()
    shut_down: int = 0
    # The weapon that is kept back to clear the sector, and what of.
    clear: tuple[int, CounterKind] | None = None
    # Those of the launched craft that keep out of any close combat that it is in.
    aloof: tuple[Unit, ...] = ()


class Shot(NamedTuple):
    """Several weapons fire as one, and so do those of the `joined` ships. The target may be `Lifepods`."""

    target: Unit
    weapons: int
    joined: tuple[tuple[Unit, int], ...] = ()


class Captain(Protocol):
    """Commands every ship of one side, and sees everything."""

    def entry(self, battle: "Battle", unit: Unit) -> int:
        """The column at which it enters, as its own side sees the map."""

    def silent_speed(self, battle: "Battle", unit: Unit) -> int:
        """How fast it drifts if it starts the game silent; 0 if it does not."""

    def posture(self, battle: "Battle", unit: Unit) -> Posture: ...

    def move(self, battle: "Battle", unit: Unit) -> Move: ...

    def move_adrift(self, battle: "Battle", unit: Unit, path: tuple[Sector, ...]) -> Move:
        """For a ship that drifts along this path. Only an atmosphere can cut it short."""

    def steer_lifepods(self, battle: "Battle", pods: Lifepods) -> Move:
        """They may go off the map."""

    def chores(self, battle: "Battle", unit: Unit, path: tuple[Sector, ...]) -> Chores:
        """`path` holds every sector in which it may drop counters, ending with its own."""

    def arcs(self, battle: "Battle", unit: Unit, other: Unit) -> tuple[Bearing, Bearing]:
        """As the faster of two at rest in one sector: where the other lies from it, and it from the other."""

    def screens_against_missiles(self, battle: "Battle", unit: Unit, first: Attack) -> int:
        """How many, on being targeted for the first time in a turn."""

    def shots(self, battle: "Battle", unit: Unit, volley: int) -> list[Shot]:
        """What it would fire now, in order. In the first volley only the first is fired. Unfired weapons defend.

        When it is asked again within a volley, no shot is rated above its `rank`.
        """

    def spends_rack(self, battle: "Battle", unit: Unit, target: Unit, attack: Attack, stopped: int) -> bool:
        """Whether to use up a missile rack on so many hits that nothing else would stop."""

    def turns_on_mines(self, battle: "Battle", unit: Unit, gun: int, target: Unit, attack: Attack, hits: int) -> bool:
        """Whether to use a gun on so many hits by mines, after which it can fire at no ship this turn."""

    def rams(self, battle: "Battle", unit: Unit, targets: list[Unit]) -> Unit | None: ...

    def boards(self, battle: "Battle", unit: Unit, targets: list[Unit]) -> Unit | None: ...

    def boards_alien_base(self, battle: "Battle", unit: Unit) -> bool:
        """For a ship in its sector, with boarders enough to shut it down."""

    def repairs(self, battle: "Battle", unit: Unit) -> int | None:
        """The box on which to use a Damage Control."""
