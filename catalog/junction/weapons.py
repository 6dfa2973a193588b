"""The parts of a guided weapon. A tuple holds the light figure and the heavy one; prices are in tenths."""

from dataclasses import dataclass

from catalog.loader import records


@dataclass(frozen=True, slots=True)
class Size:
    """`column` picks this size's figure from a pair."""

    id: str
    name: str
    column: int
    sensors: int
    durability: int
    point_defence_reach: int
    rack_room: int


@dataclass(frozen=True, slots=True)
class Guidance:
    id: str
    name: str
    tenths: tuple[int, int]
    criticals: str
    jammed: str


@dataclass(frozen=True, slots=True)
class Propulsion:
    id: str
    name: str
    tenths: tuple[int, int]
    acceleration: int
    delta_v: int
    note: str = ""


@dataclass(frozen=True, slots=True)
class Payload:
    """`speed_attack` is in tenths of the relative speed squared; `rounds` are a light rack's mini-missiles."""

    id: str
    name: str
    tenths: tuple[int, int]
    effect: tuple[str, str]
    durability: tuple[int, int] | None = None
    speed_attack: tuple[int, int] = (0, 0)
    point_defence: tuple[bool, bool] = (False, False)
    rack: bool = False
    rounds: tuple[int, int] = (0, 0)


Part = Guidance | Payload | Propulsion

SIZES = records(Size, "junction", "weapons", "size")
GUIDANCE = records(Guidance, "junction", "weapons", "guidance")
PAYLOADS = records(Payload, "junction", "weapons", "payload")
PROPULSION = records(Propulsion, "junction", "weapons", "propulsion")
# By the design's field that chooses one.
SLOTS: dict[str, dict[str, Part]] = {"guidance": {**GUIDANCE}, "payload": {**PAYLOADS}, "propulsion": {**PROPULSION}}
