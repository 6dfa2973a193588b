"""What a craft costs, as far as its prices are known."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from catalog.pentagon_war import BOXES, CRAFT, EXTRAS
from rules.pentagon_war import options
from rules.pentagon_war.model import PentagonDesign, PentagonHouseRules
from rules.wording import number


class Charge(NamedTuple):
    """Some boxes or extras of one kind, at one price each."""

    kind: str
    quantity: int
    price: Decimal | None


def guns_by_type(design: PentagonDesign) -> dict[str, int]:
    """The gun boxes by type; those with none are under "gun"."""
    left, guns = design.boxes.get("gun", 0), dict[str, int]()
    for gun_type, count in sorted(design.gun_types.items()):
        guns[gun_type] = min(count, left)
        left -= guns[gun_type]
    return {gun_type: count for gun_type, count in {**guns, "gun": left}.items() if count}


class Bill:
    def __init__(self, design: PentagonDesign, counts: Counter[str], house: PentagonHouseRules) -> None:
        self._design, self._prices = design, house.prices
        self._charges = list(self._charge(counts))
        self.points = sum((self.cost_of(kind) for kind in (*counts, *EXTRAS)), Decimal(0))
        lacking = {charge.kind for charge in self._charges if charge.price is None}
        self.unpriced = [kind for kind in counts if kind in lacking]
        self.limit = min((limit for limit in (design.budget, house.points_limit) if limit is not None), default=None)
        self.over = self.limit is not None and self.points > self.limit

    def price_of(self, kind: str) -> Decimal | None:
        if kind == "screen" and options.DIRECTIONAL_SCREENS.id in self._design.options:
            return Decimal(CRAFT.directional_screen_price)
        listed, known = self._prices.price_of(kind), BOXES[kind].price
        return Decimal(known) if listed is None and known is not None else listed

    def cost_of(self, kind: str) -> Decimal:
        """The priced part of what the craft pays for a kind of box or extra."""
        return sum((count * price for what, count, price in self._charges if what == kind and price), Decimal(0))

    @property
    def limit_to_show(self) -> int | None:
        """A partial total is never set against a limit that it seems to meet."""
        return self.limit if self.over or not self.unpriced else None

    @property
    def points_text(self) -> str:
        return f"{self.total_text} {'point' if self.points == 1 else 'points'}"

    @property
    def total_text(self) -> str:
        return f"{'at least ' if self.unpriced else ''}{number(self.points)}"

    def _charge(self, counts: Counter[str]) -> Iterator[Charge]:
        design = self._design
        yield from (Charge(kind, count, self.price_of(kind)) for kind, count in counts.items() if kind != "gun")
        for gun_type, count in guns_by_type(design).items():
            own = self._prices.price_of(gun_type)
            yield Charge("gun", count, self.price_of("gun") if own is None else own)
        for extra, count in extras_of(design).items():
            yield Charge(extra, count, Decimal(EXTRAS[extra].price))


def extras_of(design: PentagonDesign) -> dict[str, int]:
    counts = {
        "special-electronics": int(options.SPECIAL_ELECTRONICS.id in design.options),
        "suicide-bomb": design.suicide_bombs,
        "hyper-bomb": design.hyper_bombs,
    }
    return {extra: count for extra, count in counts.items() if count}
