"""What new designs start with: a group's house rules, and prices that are typed in once."""

from contextlib import suppress

from designer.window import preferences
from rules import registry
from rules.errors import DesignError
from rules.model import Design, HouseRules
from rules.parsing import validated


def remembered(kind: str) -> HouseRules | None:
    for data in preferences.items(f"house-rules/{kind}", dict):
        with suppress(DesignError):
            house: HouseRules = validated(registry.game(kind).house_model, data)
            return house
    return None


def remember(kind: str, house: HouseRules | None) -> None:
    data = [house.model_dump(mode="json", exclude_defaults=True, by_alias=True)] if house else []
    preferences.store(f"house-rules/{kind}", data)


def new_design(kind: str) -> Design:
    design: Design = registry.game(kind).new()
    return design.but(house_rules=house) if (house := remembered(kind)) else design
