"""Where one ship lies from another, and what that costs a weapon in hits."""

from typing import Literal, get_args

from rules.slag.ship import Part, Ship

Arc = Literal["front", "side", "rear"]
# "ahead" is the spine arc, which is part of the front. "astern" is its opposite, for a weapon that faces aft.
Bearing = Literal["ahead", "front", "side", "rear", "astern"]
# How a weapon is placed, which is all that its penalties depend on.
Station = Literal["front", "rear", "spine", "rear spine", "base spine"]

ARCS: tuple[Arc, ...] = get_args(Arc)
BEARINGS: tuple[Bearing, ...] = get_args(Bearing)
ARC_OF: dict[Bearing, Arc] = {"ahead": "front", "front": "front", "side": "side", "rear": "rear", "astern": "rear"}
_PENALTIES_IN_ORDER: dict[Station, tuple[int, ...]] = {
    "front": (0, 0, 0, 2, 2),
    "rear": (2, 2, 0, 0, 0),
    "spine": (0, 2, 4, 6, 6),
    "rear spine": (6, 6, 4, 2, 0),
    "base spine": (2, 2, 2, 2, 2),
}
PENALTIES = {station: dict(zip(BEARINGS, row, strict=True)) for station, row in _PENALTIES_IN_ORDER.items()}


def station_of(ship: Ship, part: Part) -> Station:
    if not part.spine:
        return "front" if ship.in_front(part) else "rear"
    if ship.is_base:
        return "base spine"
    return "rear spine" if part.code == "PA" else "spine"


def arc_penalty(ship: Ship, part: Part, bearing: Bearing) -> int:
    return PENALTIES[station_of(ship, part)][bearing]
