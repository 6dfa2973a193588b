"""How a craft spends its mass or points."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple


class Budget(NamedTuple):
    """The shares add up to what is used. A share keeps its place when it is 0, and so keeps its colour."""

    unit: str
    limit: int | Decimal | None
    shares: Sequence[tuple[str, int | Decimal]]

    @property
    def used(self) -> Decimal:
        return sum((Decimal(amount) for _, amount in self.shares), Decimal(0))
