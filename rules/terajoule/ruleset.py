"""The frames and systems that a design may use: the catalog's, and those of its house rules."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from catalog.terajoule import FRAMES, SYSTEMS, Frame, System
from rules import limits
from rules.errors import DesignError
from rules.game import UnknownPart
from rules.terajoule.model import Blueprint, HouseSystem, TerajouleDesign, TerajouleHouseRules


class Ruleset(NamedTuple):
    frames: Mapping[str, Frame]
    systems: Mapping[str, System]


@lru_cache(maxsize=16)
def ruleset_for(house: TerajouleHouseRules | None) -> Ruleset:
    if house is None:
        return Ruleset(FRAMES, SYSTEMS)
    frames = {frame.key: Frame(frame.key, **frame.model_dump(exclude={"note"})) for frame in house.frames}
    systems = dict(SYSTEMS)
    for system in house.systems:
        systems[system.key] = _as_system(system, {known.code for known in systems.values()})
    return Ruleset(FRAMES | frames, systems)


def _as_system(house: HouseSystem, taken: set[str]) -> System:
    stem = "".join(filter(str.isalnum, house.name.upper()))[:3] or "X"
    code = next(code for n in range(len(taken) + 1) if (code := f"{stem}{n or ''}") not in taken)
    weapon = bool(house.firing_energy or house.firing_heat or house.range)
    return System(
        house.key, code=code, kind="House systems", weapon=weapon, torpedo_fuel=house.fuel, **house.model_dump()
    )


def unknown_parts(design: TerajouleDesign) -> Iterator[UnknownPart]:
    return _unknown_in(design, ruleset_for(design.house_rules), "", 0)


def _unknown_in(craft: Blueprint, ruleset: Ruleset, pointer: str, depth: int) -> Iterator[UnknownPart]:
    if depth > limits.NESTING:
        raise DesignError(f"munitions may be nested {limits.NESTING} deep at most.", pointer)
    if craft.frame not in ruleset.frames:
        yield UnknownPart(f"{pointer}/frame", "frame", craft.frame, {f.id: f.name for f in ruleset.frames.values()})
    for index, fitting in enumerate(craft.systems):
        if fitting.system not in ruleset.systems:
            names = {system.id: system.name for system in ruleset.systems.values()}
            yield UnknownPart(f"{pointer}/systems/{index}/system", "system", fitting.system, names)
    for index, load in enumerate(craft.munitions):
        yield from _unknown_in(load.design, ruleset, f"{pointer}/munitions/{index}/design", depth + 1)
