"""A craft on the map, which for a fight is one line of hexes."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from rules.terajoule.combat.in_play import CraftInPlay

# Ships move first, and missiles last. A thrown nuke counts as neither torpedo nor missile.
Kind = Literal["ship", "torpedo", "missile", "nuke"]


@dataclass(slots=True, eq=False)
class Unit:
    """`id` is like "A1" for a craft that a side fields, and like "A1 P2" for a munition that it launches."""

    id: str
    name: str
    side: int
    kind: Kind
    craft: CraftInPlay
    position: int
    speed: int
    # The fielded craft that launched it, if one did.
    carrier: "Unit | None" = None
    # What a munition makes for. An escort's is the ship that it guards.
    target: "Unit | None" = None
    escort: bool = False

    @property
    def attacks(self) -> bool:
        """Whether it is a munition that makes for the enemy."""
        return self.kind != "ship" and not self.escort

    def copy(self) -> "Unit":
        return Unit(*_fields(self))

    def distance_to(self, other: "Unit") -> int:
        return abs(self.position - other.position)


_fields = attrgetter(*Unit.__slots__)
