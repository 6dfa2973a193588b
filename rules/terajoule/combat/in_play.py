"""A craft in play: its design, the squares that it has lost, and what it has spent."""

from functools import lru_cache
from typing import NamedTuple

from rules.terajoule.combat.layout import Carried, Gun, Layout, each_square
from rules.terajoule.craft import Craft
from rules.terajoule.upkeep import at_start
from rules.terajoule.weapons import blast_by_distance


@lru_cache(maxsize=256)
def _blast(craft: Craft, points: int) -> tuple[int, ...]:
    return tuple(blast_by_distance(craft, points))


class CraftInPlay(NamedTuple):
    """`knocked_out` follows from `marked`, so change either only through `with_marks`."""

    layout: Layout
    fuel: int
    energy: int
    heat: int
    marked: int = 0
    # The squares of munitions and nukes that have left it.
    launched: int = 0
    knocked_out: int = 0

    @classmethod
    def fresh(cls, layout: Layout) -> "CraftInPlay":
        return cls(layout, *at_start(layout.craft))

    def with_marks(self, marked: int) -> "CraftInPlay":
        """With just these squares marked. It holds no more fuel or energy than what still works can."""
        layout = self.layout
        kept = self.marked & marked == self.marked
        out, fresh = (self.knocked_out, marked & ~self.knocked_out) if kept else (0, marked)
        if marked | self.launched == layout.every_square:
            out, fresh = marked, 0
        for square in each_square(fresh):
            out |= layout.unit_of[square]
        fuel, energy = min(self.fuel, layout.figure("fuel", out)), min(self.energy, layout.figure("capacity", out))
        return CraftInPlay(layout, fuel, energy, self.heat, marked, self.launched, out)

    def with_stores(self, fuel: int, energy: int, heat: int) -> "CraftInPlay":
        return CraftInPlay(self.layout, fuel, energy, heat, self.marked, self.launched, self.knocked_out)

    @property
    def open_squares(self) -> int:
        """Those that a hit can still mark."""
        return self.layout.every_square & ~(self.marked | self.launched)

    @property
    def destroyed(self) -> bool:
        return self.marked | self.launched == self.layout.every_square

    @property
    def mass(self) -> int:
        """Wreckage weighs as much as ever."""
        return self.layout.craft.mass - self.launched.bit_count()

    @property
    def mass_lost(self) -> int:
        """What no longer works. A munition that was launched is spent, and not lost."""
        return (self.knocked_out & ~self.launched).bit_count()

    @property
    def has_engine(self) -> bool:
        """A missile's has no mass, and goes with its last square."""
        return not (self.layout.engine & self.marked or self.destroyed)

    @property
    def acceleration(self) -> int:
        return self.layout.craft.acceleration if self.has_engine else 0

    @property
    def burns(self) -> int:
        """As many as its fuel allows."""
        return self.fuel // self.layout.craft.frame.burn_fuel if self.has_engine else 0

    @property
    def can_burn(self) -> bool:
        return self.burns > 0 and self.energy >= self.layout.craft.frame.burn_energy

    @property
    def power(self) -> int:
        return self.layout.figure("power", self.knocked_out)

    @property
    def capacity(self) -> int:
        return self.layout.figure("capacity", self.knocked_out)

    @property
    def radiators(self) -> int:
        return self.layout.figure("radiators", self.knocked_out)

    @property
    def heat_sinks(self) -> int:
        return self.layout.figure("heat_sinks", self.knocked_out)

    @property
    def tanks(self) -> int:
        return self.layout.figure("fuel", self.knocked_out)

    @property
    def armor(self) -> int:
        return self.layout.figure("armor", self.knocked_out)

    @property
    def ecm(self) -> int:
        return self.layout.figure("ecm", self.knocked_out)

    @property
    def point_defense(self) -> int:
        return self.layout.figure("point-defense", self.knocked_out)

    @property
    def nuke_squares(self) -> int:
        return self.layout.nukes & ~(self.knocked_out | self.launched)

    @property
    def nukes(self) -> int:
        """In points."""
        return self.nuke_squares.bit_count()

    @property
    def blast(self) -> tuple[int, ...]:
        """What its working nukes would do, by distance."""
        return _blast(self.layout.craft, self.nukes)

    @property
    def guns(self) -> list[Gun]:
        """The lasers and railguns that still work."""
        return [gun for gun in self.layout.guns if not gun.squares & self.marked]

    @property
    def aboard(self) -> list[Carried]:
        """The munitions that it can still launch."""
        gone = self.marked | self.launched
        return [carried for carried in self.layout.load if not carried.squares & gone]

    def ram_hits(self, vector_difference: int) -> int:
        """What both take when it rams."""
        return self.mass * vector_difference

    def can_fire(self, gun: Gun) -> bool:
        return not gun.squares & self.marked and gun.energy <= self.energy
