"""A Slag! design as it is saved."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, StringConstraints, ValidationInfo, field_validator

from catalog.slag import SYSTEMS, TECH_LEVELS, System
from rules import limits
from rules.errors import quoted, suggestion
from rules.model import Design, Few, HousePart, HouseRules, Model, Name, Points

Tech = Literal["very-low", "low", "medium", "high"]
Layer = Literal["external", "internal", "core"]
Mount = Literal["standard", "spine", "array"]
Role = Literal["warship", "civilian", "base"]
Site = Literal["space", "planet", "moon", "asteroids", "gas-giant"]
Hit = Literal["laser", "graser", "particle", "railgun", "missile"]
Cell = tuple[int, int]

BOXES_PER_SIZE = 5
LARGEST_SIZE = limits.SLAG_BOXES // BOXES_PER_SIZE - 1
POD = "FP"
# Pods and APs have rules of their own for where they sit, which no house system can take on.
IMITABLE = [code for code in SYSTEMS if code not in (POD, "AP")]
WEAPON_OF_HIT: dict[Hit, str] = {"laser": "L", "graser": "G", "particle": "P", "railgun": "R", "missile": "M"}

Coordinate = Annotated[int, Field(strict=True, ge=-limits.SLAG_REACH, le=limits.SLAG_REACH)]
Size = Annotated[int, Field(strict=True, ge=0, le=LARGEST_SIZE)]
Rating = Annotated[int, Field(strict=True, ge=0, le=99)]
Code = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, max_length=limits.NAME_LENGTH)]
Group = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, pattern="^[A-Za-z]{1,3}$")]


class Box(Model):
    """Improve and Arrange leave a `locked` box exactly as it is."""

    since: ClassVar = {"locked": 2}

    row: Coordinate
    col: Coordinate
    system: Code
    layer: Layer = "external"
    mount: Mount = "standard"
    tech: Tech | None = None
    group: Group | None = Field(default=None, description="A group is a letter, such as “a”.")
    locked: bool = False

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
    since: ClassVar = dict.fromkeys(("acts_like", "note", "hits_as", "carries", "carries_size"), 2)
    choices: ClassVar = {
        "acts_like": {None: "Nothing in the book"}
        | {code: f"{SYSTEMS[code].name} ({code})" for code in sorted(IMITABLE, key=lambda code: SYSTEMS[code].name)},
        "hits_as": {None: "Unchanged"} | {hit: SYSTEMS[code].name for hit, code in WEAPON_OF_HIT.items()},
        "layer": {"any": "Any", "external": "External", "inner": "Internal or core"},
        "tech": {level.id: level.name for level in TECH_LEVELS.values()},
    }

    code: Annotated[str, StringConstraints(to_upper=True, pattern="^[A-Za-z]{1,4}$")] = Field(
        default="X", title="Code", description="A code is one to four letters."
    )
    name: Name = Field(default="New system", title="Name")
    acts_like: Code | None = Field(
        default=None, title="Acts like", description="It follows every rule of this system, but for what you change."
    )
    note: Name = Field(default="", title="Rules text", description="It prints on the sheet.")
    tech: Tech = Field(default="very-low", title="Lowest tech")
    layer: Literal["any", "external", "inner"] = Field(default="any", title="Layer")
    limit: Rating | None = Field(default=None, title="Limit", description="The most that one ship may have.")
    thrust: Rating | None = Field(default=None, title="Thrust", description="Engine points, if it is an engine.")
    hits_as: Hit | None = Field(default=None, title="Hits as", description="What each of its hits does to a ship.")
    damage: Rating | None = Field(
        default=None, title="Damage", description="A weapon's damage or strength. Explosions and rams have none."
    )
    adds_size: bool = Field(default=False, title="Damage adds Size", description="As a laser's does.")
    armor: Rating = Field(default=0, title="Armor")
    carries: Annotated[int, Field(strict=True, ge=1, le=99)] | None = Field(
        default=None, title="Ships carried", description="By each box, on a ship of Size 2 or more."
    )
    carries_size: Annotated[int, Field(strict=True, ge=0, le=1)] | None = Field(
        default=None,
        title="Largest Size carried",
        description="0 or 1. Unless it is set, a new kind of bay takes both.",
    )

    @field_validator("acts_like")
    @classmethod
    def _can_be_imitated(cls, model: str | None, info: ValidationInfo) -> str | None:
        code = info.data.get("code")
        if model is not None and model not in IMITABLE:
            raise ValueError(f"a house system cannot act like {quoted(model)}. {suggestion(model, IMITABLE)}".strip())
        if code in SYSTEMS and model not in (None, code):
            raise ValueError(f"{code} is the book's code for {SYSTEMS[code].name}, so it can act like nothing else.")
        return model

    @property
    def key(self) -> str:
        return self.code

    @property
    def replaces(self) -> str | None:
        return SYSTEMS[self.code].name if self.code in SYSTEMS else None

    def with_value(self, field: str, value: object) -> Self:
        """Choosing what it acts like fills in that system's figures, but for those that the player has changed."""
        if field == "acts_like":
            old, new = _figures_of(self.acts_like), _figures_of(value)
            return self.but(acts_like=value, **{name: new[name] for name in new if getattr(self, name) == old[name]})
        if field == "code" and (code := str(value).upper()) in SYSTEMS and self.acts_like:
            return (
                self.with_value("acts_like", None)
                .but(code=code)
                .with_value("acts_like", code if code in IMITABLE else None)
            )
        return super().with_value(field, value)


def _figures_of(code: object) -> dict[str, object]:
    """A system of the book in a house system's terms."""
    system = SYSTEMS.get(str(code)) or System("", "", "")
    by_size = system.strength if system.damage is None else system.damage
    return {
        "tech": system.first_tech,
        "layer": system.layer,
        "thrust": system.engine_points,
        "damage": system.fixed_damage if by_size is None else by_size,
        "adds_size": by_size is not None,
        "armor": system.armor,
    }


class SlagHouseRules(HouseRules):
    max_points: Points | None = Field(default=None, title="Most points for one ship")
    max_size: Size | None = Field(default=None, title="Largest Size")
    tech_levels: Few[Tech] | None = Field(default=None, title="Allowed tech levels")
    systems: Few[HouseSystem] = Field(default=(), title="Extra systems")


class SlagDesign(Design):
    """Improve keeps every box of the `locked_systems`, by code, though it may move them."""

    since: ClassVar = {"locked_systems": 2}

    game: Literal["slag"] = "slag"
    house_rules: SlagHouseRules | None = None
    tech: Tech = "medium"
    role: Role = "warship"
    site: Site = "space"
    target_size: Size | None = None
    midline: Midline | None = None
    locked_systems: Few[Code] = ()
    boxes: Annotated[tuple[Box, ...], Field(max_length=limits.SLAG_BOXES, fail_fast=True)] = ()

    def in_file_order(self) -> Self:
        return self.model_copy(update={"boxes": tuple(sorted(self.boxes, key=lambda box: box.cell))})

    @property
    def has_locks(self) -> bool:
        return bool(self.locked_systems) or any(box.locked for box in self.boxes)

    def without_locks(self) -> Self:
        if not self.has_locks:
            return self
        boxes = tuple(box.model_copy(update={"locked": False}) for box in self.boxes)
        return self.model_copy(update={"boxes": boxes, "locked_systems": ()})
