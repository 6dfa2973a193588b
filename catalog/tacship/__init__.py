"""What a Tacship fighter can buy."""

from dataclasses import dataclass

from catalog.loader import records, table


@dataclass(frozen=True, slots=True)
class FighterRules:
    points: int
    least_boxes: int
    most_survivability: int
    most_laser_power: int
    turret_crew: int
    speed_per_turn_point: int
    die: int


@dataclass(frozen=True, slots=True)
class PlayRules:
    most_armed: int
    tailing_range: int
    missile_ahead: int
    missile_speed: int
    missile_turns: int
    missile_straight: int
    mine_astern: int
    mine_reach: int
    decoy_reach: int
    blast: list[str]


@dataclass(frozen=True, slots=True)
class Rating:
    """A number on the record chart, bought a step at a time."""

    id: str
    name: str
    unit: str
    cost: int
    note: str


@dataclass(frozen=True, slots=True)
class Mount:
    id: str
    name: str
    covers: str
    surcharge: int
    turret: bool


@dataclass(frozen=True, slots=True)
class Ordnance:
    id: str
    name: str
    weapon: bool
    note: str


FIGHTER = FighterRules(**table("tacship", "parts")["fighter"])
PLAY = PlayRules(**table("tacship", "parts")["play"])
RATINGS = records(Rating, "tacship", "parts", "rating")
MOUNTS = records(Mount, "tacship", "parts", "mount")
ORDNANCE = records(Ordnance, "tacship", "parts", "ordnance")
