"""Kinds of component and crew, combat stations and morale."""

from dataclasses import dataclass

from catalog.loader import records, table


@dataclass(frozen=True, slots=True)
class ShipRules:
    faces: int
    allies_per_uplink_volume: int
    leak_percent: int
    engineering_percent: int
    shipmind_ecm: int
    shipmind_sensors: int
    shipmind_acceleration: int
    shipmind_jump_percent: int
    shipmind_miss_percent: int
    shipmind_miss_percent_per_morale: int
    automaton_morale: int
    brainwashed_morale: int
    station_morale: list[int]
    morale_step: int


@dataclass(frozen=True, slots=True)
class Section:
    """One of a ship's lists of components."""

    id: str
    name: str
    unit: str
    ink: str


@dataclass(frozen=True, slots=True)
class CommandType:
    id: str
    name: str
    crew: int
    military: bool


@dataclass(frozen=True, slots=True)
class JumpType:
    id: str
    name: str
    turns: int


@dataclass(frozen=True, slots=True)
class WeaponType:
    """`special` names the one rating that only this type has."""

    id: str
    name: str
    special: str
    suffix: str = ""


@dataclass(frozen=True, slots=True)
class Propellant:
    id: str
    name: str
    hazardous: bool = False
    leaks_once: bool = False


@dataclass(frozen=True, slots=True)
class MoraleLine:
    id: str
    name: str
    change: int


@dataclass(frozen=True, slots=True)
class StationType:
    """Each tuple runs over the levels. With `output`, more teams do more; with `in_percent`, crew is a share."""

    id: str
    name: str
    casualty_percent: int
    crew: tuple[tuple[tuple[int, tuple[str, ...]], ...], ...]
    in_percent: bool = False
    effect: tuple[str, ...] = ()
    output: tuple[int, ...] = ()
    output_text: str = ""
    both_bonus: tuple[int, ...] = (0, 0, 0, 0)


SHIP = ShipRules(**table("junction", "ships")["ship"])
CREW: dict[str, str] = table("junction", "ships")["crew"]
SECTIONS = records(Section, "junction", "ships", "section")
COMMAND = records(CommandType, "junction", "ships", "command")
JUMPS = records(JumpType, "junction", "ships", "jump")
WEAPONS = records(WeaponType, "junction", "ships", "weapon")
PROPELLANTS = records(Propellant, "junction", "ships", "propellant")
MORALE = records(MoraleLine, "junction", "ships", "morale")
SETBACKS = records(MoraleLine, "junction", "ships", "setback")
CRITICALS: dict[str, list[list[str]]] = table("junction", "ships")["critical"]
STATIONS = records(StationType, "junction", "ships", "station")
