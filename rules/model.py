"""The fields that every design shares, and the field types that games build on."""

from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from rules import limits
from rules.validation import explain

T = TypeVar("T")

# The newest format that this Hullwright reads. Nothing else names it.
FORMAT_VERSION = 2

# A design is the same design whatever version its file gave. `to_data` works out the version that it needs.
Version = Annotated[int, Field(strict=True, ge=1, le=FORMAT_VERSION), AfterValidator(lambda _: 1)]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
Notes = Annotated[str, Field(max_length=limits.NOTES_LENGTH)]
Count = Annotated[int, Field(strict=True, ge=0, le=limits.CRAFT_SIZE)]
Points = Annotated[int, Field(strict=True, ge=0, le=limits.POINTS)]
# Stopping at the first bad item keeps one file from raising millions of errors.
Rows = Annotated[tuple[T, ...], Field(max_length=limits.CRAFT_SIZE, fail_fast=True)]
Few = Annotated[tuple[T, ...], Field(max_length=limits.LIST_LENGTH, fail_fast=True)]


class Model(BaseModel):
    """An immutable value that refuses fields it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False, populate_by_name=True)
    # The format version that brought each field in, for those after the first.
    since: ClassVar[dict[str, int]] = {}

    @classmethod
    def of(cls, **fields: Any) -> Self:
        """Builds one from a player's input; what has no meaning raises `DesignError`."""
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise explain(error, cls) from None

    def but(self, **changes: Any) -> Self:
        """A validated copy with some fields changed."""
        return self.of(**{**self.__dict__, **changes})


def version_needed(value: object) -> int:
    """The lowest format version that can hold this, so that an older Hullwright opens whatever it can."""
    if isinstance(value, Model):
        defaults = type(value).model_fields
        own = (version for name, version in value.since.items() if getattr(value, name) != defaults[name].default)
        return max(version_needed(tuple(value.__dict__.values())), *own, 1)
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ()
    return max((version_needed(item) for item in inner if isinstance(item, Model | tuple | dict)), default=1)


class HousePart(Model):
    """A part that a group has added to a game's catalog. Its first field gives its `key`."""

    # For a field that holds one of a few values, what a player calls each.
    choices: ClassVar[dict[str, dict[Any, str]]] = {}

    @property
    def key(self) -> str:
        """What designs call the part."""
        raise NotImplementedError

    @property
    def replaces(self) -> str | None:
        """The name of the book's part that has the same key, if one has."""
        raise NotImplementedError

    def with_value(self, field: str, value: object) -> Self:
        """The part after a player has changed one field, which may bring others with it."""
        return self.but(**{field: value})


class HouseRules(Model):
    """One game's share of a group's house rules. Titles and descriptions label the editor's form."""

    # The fields that change no rule: they hold what a player has copied from the rulebook.
    book_fields: ClassVar[tuple[str, ...]] = ()

    name: Name = ""
    waived: Few[Name] = Field(default=(), title="Waived checks")
    allowed_options: Few[Name] | None = Field(default=None, title="Allowed options")

    def from_book(self) -> Self | None:
        """Only what was copied from the rulebook, if anything was."""
        if not self.book_fields:
            return None
        copied = self.of(**{field: getattr(self, field) for field in self.book_fields})
        return None if copied == self.of() else copied

    def agreed(self) -> Self | None:
        """The house rules proper. There are none if the rulebook's figures are all that it holds."""
        if self.from_book() is None:
            return self
        rest = self.of(**{field: value for field, value in self if field not in self.book_fields})
        return None if rest == self.of(name=self.name) else rest


def with_book_of(house: HouseRules | None, source: HouseRules | None) -> HouseRules | None:
    """The house rules, with the rulebook's figures from `source` if they have none of their own."""
    copied = source.from_book() if source else None
    if house is None or copied is None or house.from_book():
        return house or copied
    return house.but(**{field: getattr(copied, field) for field in copied.book_fields})


class Design(Model):
    """Anything that Hullwright opens in a tab and saves as a file."""

    schema_uri: Annotated[str, Field(max_length=2_000)] = Field(
        default="", validation_alias="$schema", serialization_alias="$schema"
    )
    version: Version = 1
    game: str
    name: Name
    author: Name = ""
    notes: Notes = ""
    options: Few[Name] = ()
    house_rules: HouseRules | None = None

    def in_file_order(self) -> Self:
        """The same design in the order that it is saved in."""
        return self

    def without_locks(self) -> Self:
        """The ship itself, without the player's marks on what advice must leave alone."""
        return self

    def designs_within(self) -> list[tuple[tuple[str | int, ...], "Design"]]:
        """The whole designs that this one holds, each with its path."""
        return []

    def to_data(self) -> dict[str, Any]:
        """Plain JSON data, with defaults left out."""
        data = self.in_file_order().model_dump(mode="json", exclude_defaults=True, by_alias=True)
        return {"version": version_needed(self), "game": self.game, **data}
