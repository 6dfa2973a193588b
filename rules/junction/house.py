"""The house rules that guided weapons and the ships that carry them share."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field, PlainSerializer

from rules.model import HouseRules

Price = Annotated[Decimal, Field(ge=0, le=1_000_000, decimal_places=1), PlainSerializer(float, when_used="json")]


class JunctionHouseRules(HouseRules):
    max_weapon_price: Price | None = Field(
        default=None, title="Highest weapon price", description="For one guided weapon, with a rack's load."
    )
