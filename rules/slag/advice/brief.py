"""What a player asks of a new ship."""

from typing import NamedTuple

from catalog.slag import SYSTEMS, TECH_LEVELS
from rules.errors import DesignError
from rules.slag import formulas
from rules.slag.model import Tech
from rules.slag.ruleset import exists_at, tech_range
from rules.slag.ship import Ship
from rules.wording import number

# Past this, a search takes too long to wait for.
LARGEST_PROPOSED = 12


class Brief(NamedTuple):
    """`jump` None gives it a Jump Drive if it would otherwise have to be carried, from Size 1 up."""

    points: float
    tech: Tech = "medium"
    jump: bool | None = None
    thrust: int = 0
    # The ships of Size 0 that it must have berths for.
    fighters: int = 0
    missiles: bool = True
    optional_systems: bool = False
    # The codes of systems that it must have, once for each box.
    systems: tuple[str, ...] = ()

    @property
    def sizes(self) -> list[int]:
        """Those that its points pay for, the largest first."""
        tenths = TECH_LEVELS[self.tech].cost_tenths
        return [
            size for size in range(LARGEST_PROPOSED, -1, -1) if (size + 1) ** 2 * tenths <= round(self.points * 10, 6)
        ]

    def required(self, size: int) -> list[str]:
        """The boxes that are settled beforehand."""
        can_jump = exists_at(SYSTEMS["JD"], TECH_LEVELS[self.tech])
        jumps = can_jump and size > 0 if self.jump is None else self.jump
        bays = -(-self.fighters // (size + (SYSTEMS["FB"].berths or 0))) if self.fighters else 0
        return [
            *self.systems,
            *["JD"] * (jumps and "JD" not in self.systems),
            *["FB"] * (bays - self.systems.count("FB")),
        ]

    def allows(self, size: int) -> bool:
        return self.thrust <= formulas.thrust_cap(size) and (size > 1 or not self.fighters)

    def shortfall(self, ship: Ship) -> int:
        return max(0, self.thrust - ship.thrust)

    def check(self) -> None:
        """Raises DesignError for what no ship could meet."""
        level = TECH_LEVELS[self.tech]
        if not self.sizes:
            cheapest = number(level.cost_tenths / 10)
            raise DesignError(
                f"the smallest {level.name} tech ship costs {cheapest}, which is more than {number(self.points)}."
            )
        for code in (*self.systems, *["JD"] * bool(self.jump)):
            if code not in SYSTEMS or code == "FP":
                raise DesignError(f"“{code}” is not the code of a system that takes a box of the ship.")
            if not exists_at(system := SYSTEMS[code], level):
                raise DesignError(f"{system.name} needs {tech_range(system)}, and the ship is to be {level.name} tech.")
            if system.delivery == "missile" and not self.missiles:
                raise DesignError(f"it cannot have {system.name} and no missiles.")
        if not any(map(self.allows, self.sizes)):
            most = formulas.thrust_cap(2 if self.fighters else 0)
            if self.thrust > most:
                raise DesignError(f"no {'carrier' if self.fighters else 'ship'} may have more than thrust {most}.")
            raise DesignError(f"a carrier needs Size 2, which {number(self.points)} points do not pay for.")
