"""The Pentagon War's boxes, extras and damage chart."""

from dataclasses import dataclass

from catalog.loader import records, table


@dataclass(frozen=True, slots=True)
class CraftRules:
    """Accelerations are text, so that they can be read exactly."""

    first_class_boxes: int
    mass_per_class: int
    unmanned_acceleration: str
    manned_acceleration: str
    most_crash_multiple: int
    blast_loss_per_hex: int
    power_per_reinforcement: int
    beam_thrust_per_class: int
    speed_limit: int
    impulses: int
    directional_screen_price: int


@dataclass(frozen=True, slots=True)
class Box:
    """`blast` is what one adds to an explosion, unless it is a secondary weapon."""

    id: str
    name: str
    code: str
    group: str
    mass: int
    blast: int = 0
    price: int | None = None
    note: str = ""


@dataclass(frozen=True, slots=True)
class Extra:
    """Something bought that is not a box."""

    id: str
    name: str
    price: int
    note: str
    blast: int = 0


_PARTS = table("pentagon_war", "parts")
CRAFT = CraftRules(**_PARTS["craft"])
BOXES = records(Box, "pentagon_war", "parts", "box")
EXTRAS = records(Extra, "pentagon_war", "parts", "extra")
GUN_TYPES: dict[str, str] = _PARTS["gun_types"]
REPAIRS: dict[str, int] = _PARTS["repairs"]
DAMAGE_CHART: list[list[str]] = _PARTS["damage_chart"]
