"""A set of house rules as it is saved: a section for each game that it changes."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, SerializeAsAny

from rules import registry
from rules.errors import DesignError, quoted, suggestion
from rules.model import Design, HouseRules
from rules.parsing import validated
from rules.validation import Refusal

KIND = "house-rules"
RULED_KINDS = [*registry.GAMES, "fleet"]


def _sections(value: Any) -> Any:
    """Each game's own model decides what its section may hold."""
    if not isinstance(value, dict):
        return value
    for kind in value.keys() - set(RULED_KINDS):
        raise ValueError(f"unknown game {quoted(kind)}. {suggestion(kind, RULED_KINDS)}")
    sections = {}
    for kind in (kind for kind in RULED_KINDS if kind in value):
        try:
            sections[kind] = validated(registry.game(kind).house_model, value[kind])
        except DesignError as error:
            raise Refusal(DesignError(error.reason, f"/{kind}{error.place}")) from None
    return sections


class RuleSet(Design):
    game: Literal["house-rules"] = "house-rules"
    house_rules: None = None
    games: Annotated[dict[str, SerializeAsAny[HouseRules]], BeforeValidator(_sections)] = {}

    def section(self, kind: str) -> Any:
        return self.games.get(kind) or registry.game(kind).house_model()

    def with_section(self, kind: str, section: HouseRules) -> "RuleSet":
        """A section that changes nothing is left out."""
        others = {other: kept for other, kept in self.games.items() if other != kind}
        return self.but(games=others if section == type(section)() else {**others, kind: section})

    def for_design(self, kind: str) -> HouseRules:
        """The section as a design carries it, under the set's name."""
        section: HouseRules = self.section(kind).but(name=self.name)
        return section
