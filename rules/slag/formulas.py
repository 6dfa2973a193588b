"""The book's arithmetic on plain numbers, shared by intact ships and damaged ones."""

from catalog.slag import CLASSES, TechLevel
from rules.slag.model import BOXES_PER_SIZE

EC_LIMIT = 2
ORION_ARMOR = 2


def half_up(value: int) -> int:
    return -(-value // 2)


def size_of(boxes: int) -> int:
    return max(0, (boxes - 1) // BOXES_PER_SIZE)


def boxes_at(size: int) -> int:
    return (size + 1) * BOXES_PER_SIZE


def class_of(size: int) -> str:
    return [name for name, smallest in CLASSES.items() if size >= smallest][-1]


def thrust_cap(size: int) -> int:
    return max(1, 8 - size)


def thrust(engine_points: int, size: int) -> int:
    return max(0, min(engine_points - size, thrust_cap(size)))


def hull_required(size: int, engines: int) -> int:
    return max(1, min(half_up(size) + engines, size + 1))


def system_cost_tenths(size: int, level: TechLevel) -> int:
    """(Size + 1) / 5 × the cost factor, to the nearest tenth. It never falls on a half."""
    return ((size + 1) * level.cost_tenths + 2) // 5


def countermeasures(boxes: int, intelligence: bool, thrust: int) -> int:
    """An AI adds a point past the limit, while the ship is under thrust."""
    return min(EC_LIMIT, boxes) + (intelligence and thrust >= 1)


def sensors_max(size: int, level: TechLevel) -> int:
    return 2 * (size + 1) + level.sensors_max


def command_penalty(size: int, bridge: bool, auxiliary: bool) -> int:
    return 0 if size == 0 or bridge else 1 if auxiliary else 2


def sensors(size: int, level: TechLevel, count: int, bridge: bool, auxiliary: bool) -> int:
    start = size + (count - 1) // 2 if count else -2
    penalty = 0 if auxiliary and not count else command_penalty(size, bridge, auxiliary)
    return min(start - penalty + level.sensors, sensors_max(size, level))


def scout_sensors(size: int, level: TechLevel, count: int, bridge: bool, auxiliary: bool) -> int:
    start = size + 2 + (max(count, 1) - 1) // 2
    return min(start - command_penalty(size, bridge, auxiliary) + level.sensors, sensors_max(size, level))
