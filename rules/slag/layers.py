"""The most boxes that an inner layer can hold, given that each one is an outer box the fewer."""

from rules.slag import formulas
from rules.slag.ship import Ship

# An internal box and the four external ones that allow it.
BOXES_PER_INTERNAL = 5


def internal_kept(ship: Ship) -> int:
    """The most that can be internal when boxes change layers, and none is added beyond the plan."""
    return (len(ship.body) + ship.boxes_to_come - ship.layers["core"]) // BOXES_PER_INTERNAL


def most_internal(ship: Ship) -> int:
    """By changing layers, or by adding internal boxes within the Size."""
    at_full_size = (formulas.boxes_at(ship.size) - ship.layers["core"]) // BOXES_PER_INTERNAL
    return max(internal_kept(ship), min(ship.internal_limit, at_full_size))


def most_core(ship: Ship) -> int:
    boxes_per_core = 1 + (2 if ship.is_base else 4) * BOXES_PER_INTERNAL
    return min(ship.core_limit, formulas.boxes_at(ship.size) // boxes_per_core)
