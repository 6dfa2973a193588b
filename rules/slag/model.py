"""A Slag! design as it is saved."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from rules import limits
from rules.model import Design, Few, HousePart, HouseRules, Model, Name, Points

Tech = Literal["very-low", "low", "medium", "high"]
Layer = Literal["external", "internal", "core"]
Mount = Literal["standard", "spine", "array"]
Role = Literal["warship", "civilian", "base"]
Site = Literal["space", "planet", "moon", "asteroids", "gas-giant"]
Cell = tuple[int, int]

BOXES_PER_SIZE = 5
LARGEST_SIZE = limits.SLAG_BOXES // BOXES_PER_SIZE - 1
POD = "FP"

Coordinate = Annotated[int, Field(strict=True, ge=-limits.SLAG_REACH, le=limits.SLAG_REACH)]
Size = Annotated[int, Field(strict=True, ge=0, le=LARGEST_SIZE)]
Rating = Annotated[int, Field(strict=True, ge=0, le=99)]
Code = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, max_length=limits.NAME_LENGTH)]
Group = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern="^[A-Za-z]{1,3}$")]


class Box(Model):
    row: Coordinate
    col: Coordinate
    system: Code
    layer: Layer = "external"
    mount: Mount = "standard"
    tech: Tech | None = None
    group: Group | None = Field(default=None, description="A group is a letter, such as “a”.")

    @property
    def cell(self) -> Cell:
        return self.row, self.col


class Midline(Model):
    """The front half is every row ahead of `row`, and the columns `front_cols` of that row."""

    row: Coordinate
    front_cols: Annotated[tuple[Coordinate, ...], Field(max_length=limits.SLAG_BOXES, fail_fast=True)] = ()

    def is_front(self, cell: Cell) -> bool:
        return cell[0] < self.row or (cell[0] == self.row and cell[1] in self.front_cols)


class HouseSystem(HousePart):
    code: Annotated[str, StringConstraints(to_upper=True, pattern="^[A-Za-z]{1,4}$")] = Field(
        default="X", title="Code", description="A code is one to four letters."
    )
    name: Name = Field(default="New system", title="Name")
    tech: Tech = Field(default="very-low", title="Lowest tech")
    layer: Literal["any", "external", "inner"] = Field(default="any", title="Layer")
    limit: Rating | None = Field(default=None, title="Limit", description="The most that one ship may have.")
    thrust: Rating | None = Field(default=None, title="Thrust", description="Engine points, if it is an engine.")
    damage: Rating | None = Field(default=None, title="Damage", description="Its damage, if it is a weapon.")
    adds_size: bool = Field(default=False, title="Damage adds Size", description="As a laser's does.")
    armor: Rating = Field(default=0, title="Armor")

    @property
    def key(self) -> str:
        return self.code


class SlagHouseRules(HouseRules):
    max_points: Points | None = Field(default=None, title="Most points for one ship")
    max_size: Size | None = Field(default=None, title="Largest Size")
    tech_levels: Few[Tech] | None = Field(default=None, title="Allowed tech levels")
    systems: Few[HouseSystem] = Field(default=(), title="Extra systems")


class SlagDesign(Design):
    game: Literal["slag"] = "slag"
    house_rules: SlagHouseRules | None = None
    tech: Tech = "medium"
    role: Role = "warship"
    site: Site = "space"
    target_size: Size | None = None
    midline: Midline | None = None
    boxes: Annotated[tuple[Box, ...], Field(max_length=limits.SLAG_BOXES, fail_fast=True)] = ()

    def in_file_order(self) -> Self:
        return self.model_copy(update={"boxes": tuple(sorted(self.boxes, key=lambda box: box.cell))})
