"""The systems that a design may use: the catalog's, and those of the house rules it carries."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from catalog.slag import SYSTEMS, TECH_LEVELS, System, TechLevel
from rules.errors import DesignError
from rules.game import UnknownPart
from rules.slag.house_systems import as_system
from rules.slag.model import Cell, HouseSystem, SlagDesign


def systems_for(design: SlagDesign) -> Mapping[str, System]:
    house = design.house_rules
    return _with_house_systems(house.systems) if house and house.systems else SYSTEMS


@lru_cache(maxsize=16)
def _with_house_systems(extra: tuple[HouseSystem, ...]) -> Mapping[str, System]:
    return {**SYSTEMS, **{system.code: as_system(system) for system in extra}}


def exists_at(system: System, level: TechLevel) -> bool:
    return TECH_LEVELS[system.first_tech].rank <= level.rank <= TECH_LEVELS[system.last_tech].rank


def tech_range(system: System) -> str:
    first = TECH_LEVELS[system.first_tech].name
    return f"{first} tech" if system.first_tech == system.last_tech else f"{first} tech or up"


def unknown_parts(design: SlagDesign) -> Iterator[UnknownPart]:
    systems = systems_for(design)
    for index, box in enumerate(design.boxes):
        if box.system not in systems:
            names = {code: system.name for code, system in systems.items()}
            yield UnknownPart(f"/boxes/{index}/system", "system", box.system, names)


def check_cells(design: SlagDesign) -> None:
    taken: dict[Cell, int] = {}
    for index, box in enumerate(design.boxes):
        if (first := taken.setdefault((box.row, box.col), index)) != index:
            reason = f"two boxes are in one cell, row {box.row}, column {box.col}: this one and /boxes/{first}."
            raise DesignError(reason, f"/boxes/{index}")
