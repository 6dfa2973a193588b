"""Terajoule frames and systems."""

from dataclasses import dataclass
from typing import Literal

from catalog.loader import records


@dataclass(frozen=True, slots=True)
class Frame:
    id: str
    name: str
    kind: Literal["ship", "torpedo", "missile"]
    engine_mass: int
    acceleration: int
    burn_fuel: int
    fuel_mass: int
    fuel: int
    mass_limit: int | None = None
    burn_energy: int = 0
    burn_heat: int = 0
    power_mass: int = 0
    power: int = 0
    capacitor_mass: int = 0
    capacity: int = 0
    radiator_mass: int = 0
    radiators: int = 0
    sink_mass: int = 0
    heat_sinks: int = 0

    @property
    def mass(self) -> int:
        stores = self.capacitor_mass + self.sink_mass + self.fuel_mass
        return self.engine_mass + self.power_mass + self.radiator_mass + stores


@dataclass(frozen=True, slots=True)
class System:
    """Every figure is for one point. Each `weapon` is one thing, however many points it has."""

    id: str
    name: str
    code: str
    kind: str
    mass: int
    note: str
    short_name: str = ""
    weapon: bool = False
    firing_energy: int = 0
    firing_heat: int = 0
    range: int = 0
    throws: int = 0
    blast: int = 0
    ablative_blast: int = 0
    power: int = 0
    capacity: int = 0
    radiators: int = 0
    heat_sinks: int = 0
    fuel: int = 0
    torpedo_fuel: int = 0

    @property
    def label(self) -> str:
        """What one of its squares is called on a sheet."""
        return self.short_name or self.name


FRAMES = records(Frame, "terajoule", "parts", "frame")
SYSTEMS = records(System, "terajoule", "parts", "system")
