"""A craft resolved against its ruleset, with the munitions inside it and every figure."""

from collections.abc import Iterator
from typing import NamedTuple

from catalog.terajoule import System
from rules import limits
from rules.errors import DesignError
from rules.paths import Path
from rules.terajoule.model import Blueprint, TerajouleDesign
from rules.terajoule.ruleset import ruleset_for
from rules.validation import pointer

ANTIMATTER_STEP = 5
MOST_ANTIMATTER = 50


class Installed(NamedTuple):
    """One row of a craft's systems: `copies` of it, each of `points`."""

    path: Path
    system: System
    points: int
    copies: int

    @property
    def total_points(self) -> int:
        return self.points * self.copies

    @property
    def mass(self) -> int:
        return self.system.mass * self.total_points

    @property
    def energy(self) -> int:
        """To fire one of them."""
        return self.system.firing_energy * self.points

    @property
    def heat(self) -> int:
        return self.system.firing_heat * self.points

    @property
    def title(self) -> str:
        return f"{self.points}-point {self.system.name}"


class Craft:
    """`path` leads to its blueprint in the design. `count` is how many its carrier holds."""

    def __init__(
        self,
        design: TerajouleDesign,
        blueprint: Blueprint | None = None,
        path: Path = (),
        count: int = 1,
        carrier: "Craft | None" = None,
    ) -> None:
        self.design, self.path, self.count, self.carrier = design, path, count, carrier
        self.blueprint: Blueprint = blueprint or design
        self.ruleset = ruleset_for(design.house_rules)
        self.frame = frame = self.ruleset.frames[self.blueprint.frame]
        self.systems = [
            Installed((*path, "systems", index), self.ruleset.systems[fitting.system], fitting.points, fitting.count)
            for index, fitting in enumerate(self.blueprint.systems)
        ]
        self.munitions: list[Craft] = [
            Craft(design, load.design, (*path, "munitions", index, "design"), load.count, self)
            for index, load in enumerate(self.blueprint.munitions)
        ]
        self.weapons = [row for row in self.systems if row.system.weapon and row.total_points]
        self.munition_mass = sum(munition.mass * munition.count for munition in self.munitions)
        self.payload: int = sum(row.mass for row in self.systems) + self.munition_mass
        self.mass: int = frame.mass + self.payload
        self.payload_limit = None if frame.mass_limit is None else frame.mass_limit - frame.mass
        self.antimatter_steps = self.blueprint.antimatter // ANTIMATTER_STEP
        self.acceleration = frame.acceleration * (5 + self.antimatter_steps) // 5
        self.fuel = frame.fuel + sum(self.fuel_a_point(row.system) * row.total_points for row in self.systems)
        self.burns = self.fuel // frame.burn_fuel
        self.delta_v = self.burns * self.acceleration
        self.power_supply_mass = frame.power_mass + sum(row.mass for row in self.systems if row.system.power)
        self.power = frame.power + self.total("power") + self.antimatter_steps * self.power_supply_mass
        self.capacity = frame.capacity + self.total("capacity")
        self.radiators = frame.radiators + self.total("radiators")
        self.heat_sinks = frame.heat_sinks + self.total("heat_sinks")
        self.volley_energy = self.total("firing_energy")
        self.volley_heat = self.total("firing_heat")

    def total(self, figure: str) -> int:
        """One of the catalog's per-point figures, summed over the systems."""
        return sum(getattr(row.system, figure) * row.total_points for row in self.systems)

    def fuel_a_point(self, system: System) -> int:
        return system.torpedo_fuel if self.frame.kind == "torpedo" else system.fuel

    def power_a_point(self, system: System) -> int:
        return system.power + self.antimatter_steps * system.mass if system.power else 0

    def points_of(self, system: str) -> int:
        return sum(row.total_points for row in self.systems if row.system.id == system)

    @property
    def name(self) -> str:
        return self.blueprint.name

    @property
    def free_payload(self) -> int | None:
        return None if self.payload_limit is None else self.payload_limit - self.payload

    @property
    def room(self) -> int:
        """The mass that it can gain before it, or anything that carries it, is overloaded."""
        own = limits.CRAFT_SIZE - self.mass if self.free_payload is None else self.free_payload
        return min(own, self.carrier.room // self.count) if self.carrier and self.count else own

    @property
    def row_pointer(self) -> str:
        """Where a finding about the whole craft points: a munition's row, or the frame."""
        return pointer(self.path[:-1]) if self.path else "/frame"

    def has(self, option: str) -> bool:
        return option in self.design.options

    def everything(self) -> Iterator["Craft"]:
        """Itself, and each munition at any depth."""
        yield self
        for munition in self.munitions:
            yield from munition.everything()


def check_mass(design: TerajouleDesign) -> None:
    for craft in Craft(design).everything():
        if craft.mass > limits.CRAFT_SIZE:
            reason = f"the mass comes to {craft.mass:,}; the limit for any craft is {limits.CRAFT_SIZE:,}."
            raise DesignError(reason, pointer(craft.path))
