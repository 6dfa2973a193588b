"""A Terajoule design as it is saved."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, StringConstraints

from catalog.terajoule import FRAMES, SYSTEMS
from rules import limits
from rules.model import Count, Design, Few, HousePart, HouseRules, Model, Name, Notes, Rows, Version
from rules.validation import slug

PartId = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=limits.NAME_LENGTH)]
Percent = Annotated[int, Field(strict=True, ge=0, le=100)]
Positive = Annotated[int, Field(strict=True, ge=1, le=limits.CRAFT_SIZE)]


class Fitting(Model):
    system: PartId
    points: Count
    count: Count = 1


class Load(Model):
    count: Count = 1
    design: "Munition"


class Munition(Model):
    """A craft inside another. `version` and `game` are allowed, so that a whole file can be pasted in."""

    version: Version = 1
    game: Literal["terajoule"] = "terajoule"
    name: Name
    author: Name = ""
    notes: Notes = ""
    frame: PartId
    antimatter: Percent = 0
    systems: Rows[Fitting] = ()
    munitions: Rows[Load] = ()


class _NamedPart(HousePart):
    name: Name = Field(default="Custom", title="Name")

    @property
    def key(self) -> str:
        return slug(self.name)


class HouseFrame(_NamedPart):
    since: ClassVar = {"note": 2}

    note: Name = Field(default="", title="Rules text", description="It prints on the sheet.")
    kind: Literal["ship", "torpedo"] = Field(default="ship", title="Kind")
    mass_limit: Positive = Field(default=100, title="Mass limit")
    engine_mass: Count = Field(default=0, title="Engine mass")
    acceleration: Count = Field(default=0, title="Acceleration")
    burn_fuel: Positive = Field(default=1, title="Fuel a burn")
    burn_energy: Count = Field(default=0, title="Energy a burn")
    burn_heat: Count = Field(default=0, title="Heat a burn")
    power_mass: Count = Field(default=0, title="Power supply mass")
    power: Count = Field(default=0, title="Energy a turn")
    capacitor_mass: Count = Field(default=0, title="Capacitor mass")
    capacity: Count = Field(default=0, title="Energy stored")
    radiator_mass: Count = Field(default=0, title="Radiator mass")
    radiators: Count = Field(default=0, title="Heat shed a turn")
    sink_mass: Count = Field(default=0, title="Heat sink mass")
    heat_sinks: Count = Field(default=0, title="Heat stored")
    fuel_mass: Positive = Field(default=1, title="Fuel tank mass")
    fuel: Count = Field(default=0, title="Fuel")

    @property
    def replaces(self) -> str | None:
        return FRAMES[self.key].name if self.key in FRAMES else None


class HouseSystem(_NamedPart):
    mass: Positive = Field(default=1, title="Mass a point")
    note: Name = Field(default="", title="Rules text", description="It prints on the sheet.")
    firing_energy: Count = Field(default=0, title="Energy to fire", description="For each point, if it is a weapon.")
    firing_heat: Count = Field(default=0, title="Heat to fire")
    range: Count = Field(default=0, title="Range", description="For each point, if it hits as a laser does.")
    power: Count = Field(default=0, title="Energy a turn")
    capacity: Count = Field(default=0, title="Energy stored")
    radiators: Count = Field(default=0, title="Heat shed a turn")
    heat_sinks: Count = Field(default=0, title="Heat stored")
    fuel: Count = Field(default=0, title="Fuel")

    @property
    def replaces(self) -> str | None:
        return SYSTEMS[self.key].name if self.key in SYSTEMS else None


class TerajouleHouseRules(HouseRules):
    max_antimatter: Percent | None = Field(default=None, title="Most antimatter (%)")
    frames: Few[HouseFrame] = Field(default=(), title="Extra frames")
    systems: Few[HouseSystem] = Field(default=(), title="Extra systems")


class TerajouleDesign(Design):
    game: Literal["terajoule"] = "terajoule"
    house_rules: TerajouleHouseRules | None = None
    frame: PartId
    antimatter: Percent = 0
    bank_size: Positive = 1
    systems: Rows[Fitting] = ()
    munitions: Rows[Load] = ()


Blueprint = TerajouleDesign | Munition
