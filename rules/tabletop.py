"""What a game puts on the map besides its ships, and what an opponent may know of a ship there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple

from rules.generics import F

StoreKind = Literal["missile", "torpedo", "mine", "drone", "decoy", "lifepod"]
TerrainKind = Literal["planet", "moon", "asteroids", "gas-giant", "alien-base"]


class Store(NamedTuple):
    """Something that leaves a ship and needs a counter. `mark` is its id on the ship's record, if it has one."""

    kind: StoreKind
    name: str
    mark: str = ""


class Glimpse(NamedTuple):
    """All that an opponent may know of a ship: how large it seems, and what drives it."""

    size: int
    engines: tuple[str, ...]


class Terrain(NamedTuple):
    kind: TerrainKind
    name: str


@dataclass(frozen=True)
class Tabletop(Generic[F]):
    # One for each counter.
    stores: Callable[[F], Iterable[Store]] = lambda _: ()
    # Only for a game that hides its ships.
    glimpse: Callable[[F], Glimpse] | None = None
    terrain: tuple[Terrain, ...] = ()
