"""What happens in a battle, as data. Ships go by ids such as "A1", and a set of boxes is an int on its ship's board."""

from dataclasses import dataclass
from typing import Literal

from rules.slag.combat.arcs import Arc, Bearing
from rules.slag.combat.attacks import Attack
from rules.slag.combat.events import Strength
from rules.slag.combat.gunnery import HitSum
from rules.slag.combat.hexes import Facing, Sector

# What makes a move other than an ordinary one. "burn" doubles torches, and "push" is Antigrav against terrain.
Mode = Literal["sprint", "drift", "still", "silent", "power-up", "burn", "push", "launch", "recover", "pulled"]
Use = Literal["fired", "point defence", "burnt", "vented", "emptied", "boarding", "repair"]
Fate = Literal["destroyed", "rammed", "ramming", "gas giant", "aboard", "bay", "off the map"]
Menace = Literal["missiles", "mines", "boarders"]
CounterKind = Literal["mines", "drones"]


@dataclass(frozen=True, slots=True)
class Placed:
    ship: str
    sector: Sector
    facing: Facing


@dataclass(frozen=True, slots=True)
class Initiative:
    side: int


# The commonest events are not frozen, since that makes them several times slower to build.
@dataclass(slots=True)
class Moved:
    """`path` starts where the ship stood. `thrust` is what it had for this move, and `running` its defence."""

    ship: str
    path: tuple[Sector, ...]
    facing: Facing
    thrust: int
    running: str
    mode: Mode | None = None
    close: str | None = None
    atmosphere: bool = False
    powering_up: bool = False
    # Also while a gas giant pulls it, when `mode` does not say so.
    silent: bool = False
    # The engines that it leaves cold, and the torches that burn a Fuel for double points.
    idle: int = 0
    doubled: int = 0


@dataclass(slots=True)
class Fired:
    """`hits` is the count before any defence. `joined` holds the weapons of other ships that fire as one with these."""

    volley: int
    ship: str
    target: str
    weapons: int
    hits: int
    sum: HitSum
    # Where the target lies from the ship, and the ship from the target.
    bearing: Bearing
    arc: Arc
    joined: tuple[tuple[str, int], ...] = ()
    coup_de_grace: bool = False

    @property
    def gunners(self) -> tuple[str, ...]:
        return self.ship, *(ship for ship, _ in self.joined)

    @property
    def weapon_count(self) -> int:
        return self.weapons.bit_count() + sum(boxes.bit_count() for _, boxes in self.joined)


@dataclass(slots=True)
class FiredOnLifepods(Fired):
    """`target` is the ship that they left."""


@dataclass(frozen=True, slots=True)
class ScreensSplit:
    """`boxes` are those against missiles."""

    ship: str
    as_armor: int
    against_missiles: int
    boxes: int


@dataclass(frozen=True, slots=True)
class Defended:
    """One weapon's point defence. `against` is what it shot at, and `stopped` the hits or the strength taken off."""

    ship: str
    protecting: str
    weapons: int
    stopped: int
    against: Menace


@dataclass(slots=True)
class Struck:
    """What became of one attack's hits. `by` is None for the alien base.

    Of `hits`, some are `shot_down`, `screened`, `warded` off by a field, dampers or an Orion's stern, or `blocked` by
    armor and screens. `through` reached a box; any others found the ship gone.
    """

    ship: str
    by: str | None
    label: str
    attack: Attack
    hits: int
    shot_down: int = 0
    screened: int = 0
    warded: int = 0
    blocked: int = 0
    through: int = 0
    # The sum for the first hit that met armor.
    strength: Strength | None = None
    boxes: int = 0
    # Those boxes hit by hit, for each hit that was not shot down and found the ship still there.
    taken: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Destroyed:
    ship: str
    boxes: int


@dataclass(frozen=True, slots=True)
class UsedUp:
    ship: str
    boxes: int
    use: Use


@dataclass(frozen=True, slots=True)
class Repaired:
    ship: str
    boxes: int


@dataclass(frozen=True, slots=True)
class ShutDown:
    ship: str
    boxes: int


@dataclass(frozen=True, slots=True)
class ShipLost:
    ship: str
    fate: Fate


@dataclass(frozen=True, slots=True)
class Left:
    """For `sector`, which is off the map. One that is not `safe` is then lost."""

    ship: str
    sector: Sector
    safe: bool


@dataclass(frozen=True, slots=True)
class Dropped:
    ship: str
    kind: CounterKind
    sector: Sector
    count: int
    weapons: int


@dataclass(frozen=True, slots=True)
class Cleared:
    """Clearing drones takes only the enemy's, and clearing mines takes them all."""

    ship: str
    kind: CounterKind
    sector: Sector
    weapons: int


@dataclass(frozen=True, slots=True)
class Rammed:
    ship: str
    target: str


@dataclass(frozen=True, slots=True)
class Boarded:
    """With no target, it is the alien base that is boarded and shut down."""

    ship: str
    target: str | None
    strength: int


@dataclass(frozen=True, slots=True)
class Launched:
    ship: str
    carrier: str


@dataclass(frozen=True, slots=True)
class Recovered:
    """`bay` is a box of the carrier."""

    ship: str
    carrier: str
    bay: int


@dataclass(frozen=True, slots=True)
class LifepodsAway:
    ship: str
    sector: Sector
    facing: Facing


@dataclass(frozen=True, slots=True)
class LifepodsMoved:
    """`ship` is the one that they left, and `path` starts where they stood."""

    ship: str
    path: tuple[Sector, ...]
    facing: Facing


@dataclass(frozen=True, slots=True)
class LifepodsLost:
    """To so many hits `by` a ship, or else by mines."""

    ship: str
    sector: Sector
    hits: int
    by: str | None = None


@dataclass(frozen=True, slots=True)
class LifepodsLeft:
    """For `sector`, which is off the map."""

    ship: str
    sector: Sector


@dataclass(frozen=True, slots=True)
class LifepodsRescued:
    ship: str
    survivors_of: str
    points: int


Event = (
    Placed
    | Initiative
    | Moved
    | Fired
    | ScreensSplit
    | Defended
    | Struck
    | Destroyed
    | UsedUp
    | Repaired
    | ShutDown
    | ShipLost
    | Left
    | Dropped
    | Cleared
    | Rammed
    | Boarded
    | Launched
    | Recovered
    | LifepodsAway
    | LifepodsMoved
    | LifepodsLost
    | LifepodsLeft
    | LifepodsRescued
)
