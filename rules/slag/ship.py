"""A design resolved against its ruleset, with every figure that follows from its boxes."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from catalog.slag import MOUNT_DAMAGE, TECH_LEVELS, System, TechLevel
from rules.slag import formulas
from rules.slag.cover import Cover, assign_cover
from rules.slag.geometry import default_midline
from rules.slag.model import POD, Box, Cell, Layer, Midline, SlagDesign
from rules.slag.ruleset import systems_for

MOUNT_LETTER = {"standard": "", "spine": "s", "array": "D"}


class Part(NamedTuple):
    """A box with its system and tech level looked up. `position` is its place in the design's list.

    `code` is what the rules know it by. Players see `system.code`, which differs for a house system that acts like
    one in the book.
    """

    cell: Cell
    position: int
    code: str
    layer: Layer
    box: Box
    system: System
    level: TechLevel

    @property
    def spine(self) -> bool:
        """Whether APs can be dedicated to it."""
        return self.code == "PA" or (self.system.mountable and self.box.mount == "spine")

    @property
    def dedicated(self) -> bool:
        return self.code == "AP" and self.box.group is not None

    @property
    def tech_group(self) -> str | None:
        return "sensors" if self.dedicated else self.system.tech_group


def targets(parts: Iterable[Part]) -> tuple[str, ...]:
    return tuple(f"/boxes/{part.position}" for part in parts)


class Ship:
    """With `planned_size`, the ship as it will be once external boxes have filled out that Size."""

    def __init__(self, design: SlagDesign, planned_size: int | None = None) -> None:
        self.design = design
        self.systems = systems = systems_for(design)
        self.level = level = TECH_LEVELS[design.tech]
        self.parts = sorted(
            Part(
                (box.row, box.col),
                position,
                systems[box.system].rule_code,
                box.layer,
                box,
                systems[box.system],
                TECH_LEVELS[box.tech] if box.tech else level,
            )
            for position, box in enumerate(design.boxes)
        )
        self.at = {part.cell: part for part in self.parts}
        self.body = [part for part in self.parts if part.code != POD]
        self.count = Counter([part.code for part in self.parts])
        # `count` goes by the codes that the rules know, and `fitted` by those on the boxes.
        self.fitted = Counter([part.box.system for part in self.parts])
        self.layers = Counter([part.layer for part in self.body])
        self.engines = [part for part in self.parts if part.system.engine_points is not None]
        self.other_tech = [part for part in self.parts if part.level is not level]
        self.groups: dict[str, list[Part]] = {}
        for part in self.parts:
            if part.box.group:
                self.groups.setdefault(part.box.group, []).append(part)
        self.is_base = design.role == "base"
        self.engine_points = sum(self.points_of(engine) for engine in self.engines)
        self.dedicated_power = sum(part.dedicated for group in self.groups.values() for part in group)
        self.shared_power = self.count["AP"] - self.dedicated_power
        self.power_required = self.count["AG"] + self.count["JG"] + min(1, self.count["FS"])
        self.spare_power = max(0, self.shared_power - self.power_required)
        self.sensor_level = self.group_level("sensors")
        self._size_up(planned_size)

    def _size_up(self, planned_size: int | None) -> None:
        self.planning = planned_size is not None
        self.size = formulas.size_of(len(self.body)) if planned_size is None else planned_size
        self.free_boxes = formulas.boxes_at(self.size) - len(self.body)
        self.boxes_to_come = self.free_boxes if self.planning else 0
        self.size_with_pods = formulas.size_of(len(self.parts) + self.boxes_to_come)
        self.thrust = self.thrust_from(self.engine_points)

    def planned_for(self, size: int) -> "Ship":
        planned = copy(self)
        planned._size_up(size)
        return planned

    def having(self, *codes: str) -> list[Part]:
        if self.count.keys().isdisjoint(codes) and self.fitted.keys().isdisjoint(codes):
            return []
        return [part for part in self.parts if part.code in codes or part.box.system in codes]

    def group_level(self, tech_group: str) -> TechLevel:
        """The level of one of the three tech groups: the lowest if it is mixed."""
        if not self.other_tech:
            return self.level
        levels = [part.level for part in self.parts if part.tech_group == tech_group]
        return min(levels, key=lambda level: level.rank, default=self.level)

    def power_for(self, part: Part) -> int:
        """The APs dedicated to a spine weapon."""
        if not (part.box.group and part.spine):
            return 0
        return sum(member.dedicated for member in self.groups[part.box.group])

    def points_of(self, engine: Part) -> int:
        modifier = 0 if engine.system.ignores_tech else engine.level.engine
        return max(0, (engine.system.engine_points or 0) + modifier) + self.power_for(engine)

    def damage_of(self, part: Part) -> int | None:
        system = part.system
        if system.damage is None:
            return system.fixed_damage
        mount = MOUNT_DAMAGE[part.box.mount] if system.mountable else 0
        return self.size + system.damage + part.level.damage + mount + self.power_for(part)

    def strength_of(self, part: Part) -> int | None:
        if part.system.strength is None:
            return None
        if part.code == "TB":
            return self.size + part.system.strength + max(0, self.count["TB"] - 1)
        return self.size + part.system.strength + part.level.damage

    def extra_hits_of(self, part: Part) -> int:
        array = part.system.mountable and part.box.mount == "array"
        return formulas.half_up(self.size) if array or part.system.extra_hits else 0

    def label_of(self, part: Part) -> str:
        if not part.system.mountable:
            return part.system.code
        return f"{part.system.code}{self.damage_of(part)}{MOUNT_LETTER[part.box.mount]}"

    def berths_of(self, system: System) -> int:
        by_size = 0 if system.berths is None else max(0, self.size + system.berths)
        return system.fixed_berths if by_size and system.fixed_berths else by_size

    @property
    def counters_dropped(self) -> int:
        return self.size // 2 + 1

    def thrust_from(self, engine_points: int) -> int:
        return 0 if self.is_base else formulas.thrust(engine_points, self.size)

    @property
    def thrust_with_pods(self) -> int:
        return 0 if self.is_base else formulas.thrust(self.engine_points, self.size_with_pods)

    @property
    def antigrav_boost(self) -> int:
        return self.spare_power if self.count["AG"] else 0

    @property
    def torch_boost(self) -> int:
        """The points that burning fuel adds. Very Low tech torches cannot do it."""
        return sum(self.points_of(torch) for torch in self.having("FT") if torch.level.torch_turns)

    @property
    def hull_required(self) -> int:
        return formulas.hull_required(self.size, len(self.engines))

    @property
    def torches_need_fuel(self) -> bool:
        return not (self.size <= 1 and "atmosphere-only" in self.design.options)

    @property
    def fuel_required(self) -> int:
        return self.count["FT"] * self.torches_need_fuel + min(1, self.count["OD"])

    @property
    def short_of_fuel(self) -> bool:
        no_bombs = self.count["OD"] > 0 and not self.count["F"]
        return no_bombs or self.count["F"] + self.count["FP"] < self.fuel_required

    @property
    def field_capacity(self) -> int:
        return 2 * (self.size + 1)

    @property
    def field_shedding(self) -> int:
        return self.size + 1

    @property
    def screen_capacity(self) -> int:
        """The missile hits that one screen stops in a turn."""
        return self.size + 1

    @property
    def streamlining_required(self) -> int:
        return max(1, self.size)

    @property
    def internal_limit(self) -> int:
        return (self.layers["external"] + self.boxes_to_come) // 4

    @property
    def core_limit(self) -> int:
        if self.is_base:
            return self.layers["internal"] // 2
        return self.layers["internal"] // 4 if len(self.body) + self.boxes_to_come > 20 else 0

    @property
    def armor_codes(self) -> list[str]:
        return [code for code in self.fitted if self.systems[code].armor]

    @property
    def armor_boxes(self) -> int:
        return sum(self.fitted[code] for code in self.armor_codes)

    @property
    def armor_limit(self) -> int:
        return self.size + 1 + self.level.armor_limit

    @property
    def screen_limit(self) -> int:
        return self.size // 2 + 1

    @property
    def damage_control_limit(self) -> int:
        return self.size // 2 if self.count["AI"] else self.size

    @property
    def redundant_limit(self) -> int:
        return max(0, self.size - 2)

    @property
    def free_armor(self) -> int:
        return self.level.free_armor + (2 if self.is_base and self.design.site == "asteroids" else 0)

    @property
    def armor(self) -> int:
        return sum(self.systems[code].armor * self.fitted[code] for code in self.armor_codes) + self.free_armor

    @property
    def damage_modifier(self) -> int:
        return -(self.size // 2)

    @property
    def countermeasures(self) -> int:
        return formulas.countermeasures(self.count["EC"], self.count["AI"] > 0, self.thrust)

    @property
    def sensors_max(self) -> int:
        return formulas.sensors_max(self.size, self.sensor_level)

    def sensors_from(self, count: Counter[str], *, spine: bool = False) -> int:
        """The rating that a given set of working systems gives this ship."""
        scouting = spine and count["SS"] and not self.is_base
        formula = formulas.scout_sensors if scouting else formulas.sensors
        return formula(self.size, self.sensor_level, count["S"], count["B"] > 0, count["AC"] > 0)

    @property
    def sensors(self) -> int:
        return self.sensors_from(self.count)

    @property
    def sensors_spine(self) -> int:
        return self.sensors_from(self.count, spine=True)

    @property
    def cost_per_system(self) -> Decimal:
        return Decimal(formulas.system_cost_tenths(self.size, self.level)) / 10

    @property
    def cost(self) -> Decimal:
        each = formulas.system_cost_tenths(self.size, self.level)
        mixed = sum(formulas.system_cost_tenths(self.size, part.level) - each for part in self.other_tech)
        return Decimal((self.size + 1) ** 2 * self.level.cost_tenths + each * self.count[POD] + mixed) / 10

    @property
    def credits_millions(self) -> Decimal:
        return Decimal(len(self.body) ** 2 * self.level.cost_tenths) / (20 if self.design.role == "civilian" else 10)

    @cached_property
    def cover(self) -> Cover:
        return assign_cover({part.cell: part.layer for part in self.body})

    @cached_property
    def midline(self) -> Midline:
        return self.design.midline or default_midline([part.cell for part in self.body])

    def in_front(self, part: Part) -> bool:
        return self.midline.is_front(part.cell)
