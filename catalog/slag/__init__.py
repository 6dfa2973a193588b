"""Slag! systems, tech levels and ship classes."""

from dataclasses import dataclass
from typing import Literal

from catalog.loader import records, table


@dataclass(frozen=True, slots=True)
class TechLevel:
    id: str
    name: str
    letter: str
    rank: int
    cost_tenths: int
    dogfight_sensors: int
    supply_days: int
    engine: int = 0
    sensors: int = 0
    sensors_max: int = 0
    damage: int = 0
    armor_limit: int = 0
    free_armor: int = 0
    torch_turns: int | None = None
    drive_turns: int | None = None
    jump_parsecs: int | None = None


@dataclass(frozen=True, slots=True)
class System:
    code: str
    name: str
    kind: str
    note: str = ""
    first_tech: str = "very-low"
    last_tech: str = "high"
    layer: Literal["any", "external", "inner"] = "any"
    tech_group: Literal["hull", "sensors", "power"] | None = None
    optional: bool = False
    weapon: bool = False
    military: bool = False
    stores: bool = False
    one_use: bool = False
    engine_points: int | None = None
    ignores_tech: bool = False
    armor: int = 0
    mountable: bool = False
    # Damage and strength are added to the ship's Size; fixed damage is not.
    damage: int | None = None
    strength: int | None = None
    fixed_damage: int | None = None
    extra_hits: bool = False
    dogfight: bool = False
    drops_counters: bool = False
    berths: int | None = None
    largest_berthed: int = 0
    limit: int | None = None


TECH_LEVELS = records(TechLevel, "slag", "parts", "tech")
SYSTEMS = records(System, "slag", "parts", "system")
CLASSES: dict[str, int] = table("slag", "parts")["smallest_size_of_class"]
MOUNT_DAMAGE: dict[str, int] = table("slag", "parts")["mount_damage"]
