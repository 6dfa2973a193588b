"""Slag! systems, tech levels and ship classes."""

from dataclasses import dataclass
from typing import Literal

from catalog.loader import records, table

# How an attack reaches its target, and what each of its hits then does.
Delivery = Literal["gun", "missile", "mine", "ram", "boarding"]
Effect = Literal["laser", "graser", "particle", "railgun", "blast", "ram", "boarding"]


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
    # In place of Size plus `berths`, once that comes to 1 or more.
    fixed_berths: int | None = None
    largest_berthed: int = 0
    limit: int | None = None
    # Both are None for a system that cannot harm a ship.
    delivery: Delivery | None = None
    effect: Effect | None = None
    nuclear: bool = False
    # Whether it explodes when it is destroyed.
    explosive: bool = False
    close_only: bool = False
    close_damage: int = 0
    # The Size of a missile that hits as a ram.
    body_size: int | None = None
    # The point-defence hits that it takes to stop one of its own.
    hits_to_stop: int = 1
    # For a house system, the code of the book's system whose rules it follows.
    acts_like: str = ""

    def __hash__(self) -> int:
        """Battles look attacks up all the time, and hashing every field is slow."""
        return hash(self.code)

    @property
    def rule_code(self) -> str:
        """The code that the rules know it by."""
        return self.acts_like or self.code


TECH_LEVELS = records(TechLevel, "slag", "parts", "tech")
SYSTEMS = records(System, "slag", "parts", "system")
# A ship that rams is its own weapon.
RAM = System("ram", "Ram", "Weapons", delivery="ram", effect="ram")
CLASSES: dict[str, int] = table("slag", "parts")["smallest_size_of_class"]
MOUNT_DAMAGE: dict[str, int] = table("slag", "parts")["mount_damage"]
