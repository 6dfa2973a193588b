"""What combat needs, worked out from a ship's ratings."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from catalog.junction.ships import COMMAND, JUMPS, PROPELLANTS, SECTIONS, SHIP, WEAPONS
from rules import limits
from rules.errors import DesignError
from rules.junction.ship import crew
from rules.junction.ship.model import CommandModule, Component, Gun, JumpDrive, ShipDesign, Tank
from rules.junction.weapon.guided import Guided, carried, check_load, price_of_all
from rules.paths import Path

# The levels of engineering that offer more energy, and that give every bonus at once.
ENERGY_LEVEL, FULL_LEVEL = 2, 4


class Fitted(NamedTuple):
    """A row of components, and where it is in the design."""

    section: str
    row: int
    unit: Component

    @property
    def path(self) -> Path:
        return self.section, self.row

    @property
    def kind(self) -> str:
        match self.unit:
            case CommandModule(type=module):
                return COMMAND[module].name
            case Gun(type=gun):
                return WEAPONS[gun].name
            case JumpDrive(type=jump):
                return f"{JUMPS[jump].name} jump drive"
            case Tank(type=propellant) if propellant != "other":
                return f"Tank ({PROPELLANTS[propellant].name})"
        return SECTIONS[self.section].unit

    @property
    def name(self) -> str:
        return self.unit.name.strip() or self.kind


def rows_of(design: ShipDesign) -> list[Fitted]:
    return [Fitted(key, row, unit) for key in SECTIONS for row, unit in enumerate(getattr(design, key))]


def check_size(design: ShipDesign) -> None:
    check_load(design.load)
    if (units := sum(row.unit.count for row in rows_of(design))) > limits.CRAFT_SIZE:
        raise DesignError(f"the ship has {units:,} components; the limit is {limits.CRAFT_SIZE:,}.")


class Ship:
    """The ratings include each bonus that always holds, and none that is a choice made in play."""

    def __init__(self, design: ShipDesign) -> None:
        self.design = design
        self.rows = rows_of(design)
        self.load = carried(design.load, design.house_rules)
        self.load_price = price_of_all(self.load)
        self.crew = crew.headcount(design.crew)
        self.morale = crew.morale(design)
        self.posts = [crew.Post(row, index, design.crew) for index, row in enumerate(design.stations)]
        self.modules = [COMMAND[module.type] for module in design.command if module.count]
        self.command_demands = [
            crew.Demand(people, crew.ANYONE, ("command", index))
            for index, module in enumerate(design.command)
            if (people := COMMAND[module.type].crew * module.count)
        ]
        self.command_crew = sum(demand.people for demand in self.command_demands)
        self.demands = [*(demand for post in self.posts for demand in post.demands), *self.command_demands]
        self.crew_needed = sum(demand.people for demand in self.demands)
        self.shipmind = COMMAND["shipmind"] in self.modules
        self.engineering = max((post.level for post in self.posts if post.type.id == "engineering"), default=0)
        self.energy_demand = self.energy_of(*SECTIONS)
        self.fitted_volume = self.total("volume", *SECTIONS)
        self.repair_points = sum(post.output for post in self.posts if post.type.id == "damage-control")

    def everything(self) -> Iterator[Guided]:
        for weapon in self.load:
            yield from weapon.everything()

    def fitted(self, *sections: str) -> list[Fitted]:
        return [row for row in self.rows if row.section in sections and row.unit.count]

    def total(self, figure: str, *sections: str) -> Decimal:
        return sum((getattr(row.unit, figure) * row.unit.count for row in self.fitted(*sections)), Decimal(0))

    def energy_each(self, row: Fitted) -> Decimal:
        """What one unit spends in combat, where a Shipmind makes a jump cheaper."""
        saved = SHIP.shipmind_jump_percent if self.shipmind and row.section == "jump_drives" else 0
        return Decimal(row.unit.energy) * (100 - saved) / 100

    def energy_of(self, *sections: str) -> Decimal:
        return sum((self.energy_each(row) * row.unit.count for row in self.fitted(*sections)), Decimal(0))

    def loaded(self, size: str) -> int:
        return sum(weapon.count for weapon in self.load if weapon.size.id == size)

    def room(self, size: str) -> int:
        return int(self.total(f"{size}_room", "vls", "magazines"))

    def boosted(self, figure: Decimal) -> Decimal:
        """With engineering's tenth."""
        return figure * (100 + SHIP.engineering_percent) / 100

    @property
    def energy_made(self) -> Decimal:
        made = self.total("output", "power_plants")
        return self.boosted(made) if self.engineering == FULL_LEVEL else made

    @property
    def delta_v(self) -> Decimal:
        held = self.total("delta_v", "tanks")
        return self.boosted(held) if self.engineering == FULL_LEVEL else held

    @property
    def acceleration(self) -> Decimal:
        own = self.total("acceleration", "drives")
        # Between its first level and its last, engineering offers a choice.
        bonus = SHIP.shipmind_acceleration * self.shipmind + (self.engineering in (1, FULL_LEVEL))
        return own + bonus if own >= 1 else own

    @property
    def nerve_bonus(self) -> int:
        return max((post.type.both_bonus[post.level - 1] for post in self.posts), default=0)

    @property
    def sensors(self) -> Decimal:
        return self.total("rating", "sensors") + SHIP.shipmind_sensors * self.shipmind + self.nerve_bonus

    @property
    def ecm(self) -> Decimal:
        return self.total("rating", "ecm") + SHIP.shipmind_ecm * self.shipmind + self.nerve_bonus

    @property
    def extra_misses(self) -> int:
        """The percentage that a Shipmind adds to the misses of shots that can miss."""
        if not self.shipmind:
            return 0
        return SHIP.shipmind_miss_percent + SHIP.shipmind_miss_percent_per_morale * max(0, self.morale)
