"""What a player asks of a new ship."""

from typing import NamedTuple

from catalog.slag import SYSTEMS, TECH_LEVELS
from rules.errors import DesignError, quoted
from rules.slag import formulas
from rules.slag.model import POD, Tech
from rules.slag.ruleset import exists_at, tech_range
from rules.slag.ship import Ship
from rules.wording import counted, number

# Past this, a search takes too long to wait for.
LARGEST_PROPOSED = 12
# Without these a ship is not legal, or has a warning.
ESSENTIALS = ("H", "B", "S")
NEEDS = {"JD": "AP", "AG": "AP", "FS": "AP", "JG": "AP", "FT": "F"}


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
    # The codes of systems that it must not have.
    without: tuple[str, ...] = ()

    @property
    def sizes(self) -> list[int]:
        """Those that its points pay for, the largest first."""
        tenths = TECH_LEVELS[self.tech].cost_tenths
        return [
            size for size in range(LARGEST_PROPOSED, -1, -1) if (size + 1) ** 2 * tenths <= round(self.points * 10, 6)
        ]

    @property
    def size(self) -> int:
        """The one to try first. The brief must have passed its check."""
        return next(filter(self.allows, self.sizes))

    def forbids(self, code: str) -> bool:
        return code in self.without or (SYSTEMS[code].delivery == "missile" and not self.missiles)

    def lacks_for(self, code: str) -> str:
        """In words, the forbidden system that this one cannot do without, if there is one."""
        if NEEDS.get(code) not in self.without:
            return ""
        return f"{SYSTEMS[code].name} needs {SYSTEMS[NEEDS[code]].name}, which is forbidden"

    def required(self, size: int) -> list[str]:
        """The boxes that are settled beforehand."""
        can_jump = exists_at(SYSTEMS["JD"], TECH_LEVELS[self.tech]) and not (self.forbids("JD") or self.lacks_for("JD"))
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
        return max(0, self.thrust - ship.thrust) + sum(ship.count[code] for code in self.without)

    def check(self) -> None:
        """Raises DesignError for what no ship could meet."""
        level = TECH_LEVELS[self.tech]
        if not self.sizes:
            cheapest = number(level.cost_tenths / 10)
            raise DesignError(
                f"the smallest {level.name} tech ship costs {cheapest}, which is more than {number(self.points)}."
            )
        self._check_systems()
        if not any(map(self.allows, self.sizes)):
            most = formulas.thrust_cap(2 if self.fighters else 0)
            if self.thrust > most:
                raise DesignError(f"no {'carrier' if self.fighters else 'ship'} may have more than thrust {most}.")
            raise DesignError(f"a carrier needs Size 2, which {counted(self.points, 'point')} will not pay for.")

    def _check_systems(self) -> None:
        level = TECH_LEVELS[self.tech]
        wanted = (*self.systems, *["JD"] * bool(self.jump), *["FB"] * bool(self.fighters))
        for code in (*wanted, *self.without):
            if code not in SYSTEMS or code == POD:
                raise DesignError(f"{quoted(code)} is not the code of a system that takes a box of the ship.")
        for code in wanted:
            if not exists_at(system := SYSTEMS[code], level):
                raise DesignError(f"{system.name} needs {tech_range(system)}, and the ship is to be {level.name} tech.")
            if code == "FB" and self.fighters and self.forbids(code):
                raise DesignError(f"it cannot carry {counted(self.fighters, 'fighter')} with no {system.name}.")
            if self.forbids(code):
                other = system.name if code in self.without else "missiles"
                raise DesignError(f"it cannot have {system.name} and no {other}.")
        for code in self.without:
            if code in ESSENTIALS:
                raise DesignError(f"{SYSTEMS[code].name} cannot be forbidden, since a warship needs it.")
        for code in wanted:
            if self.lacks_for(code):
                raise DesignError(f"{self.lacks_for(code)}.")

    def remark(self) -> str:
        """What its points buy."""
        level, size, largest = TECH_LEVELS[self.tech], self.size, self.sizes[0]
        cost, next_cost = ((it + 1) ** 2 * level.cost_tenths / 10 for it in (size, size + 1))
        words = f"Size {size}, a {formulas.class_of(size).lower()} of {counted(cost, 'point')}."
        if size < largest:
            return f"{words} No larger ship may have thrust {self.thrust}."
        if size == LARGEST_PROPOSED:
            return f"{words} Nothing larger is proposed."
        return words if cost == self.points else f"{words} Size {size + 1} costs {number(next_cost)}."
