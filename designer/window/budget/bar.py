"""The budget as a bar, with a legend whose rows add up to the total."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from designer.window.controls import theme
from designer.window.controls.display import Display, Item, Patch, words
from designer.window.controls.lettering import RIGHT, scaled, width_of
from rules.budget import Budget
from rules.wording import number

INKS = ("muted", *theme.SERIES, "faint")


class BudgetBar(Display):
    def __init__(self, inks: Sequence[str] = INKS, columns: int = 1) -> None:
        super().__init__()
        self.inks, self.columns = inks, columns
        self.budget = Budget("", None, ())
        # Each share that has an amount, with its ink.
        self._shares: list[tuple[str, float, str]] = []
        # Each line of the legend: its words, its amount and its ink.
        self.legend: list[tuple[str, str, str | None]] = []
        self._over = False

    def show_budget(self, budget: Budget) -> None:
        if budget == self.budget:
            return
        self.budget, used = budget, budget.used
        self._over = budget.limit is not None and used > budget.limit
        inked = zip(budget.shares, cycle(self.inks))
        self._shares = [(name, float(amount), ink) for (name, amount), ink in inked if amount]
        self.legend = [(name, number(amount), ink) for name, amount, ink in self._shares]
        self.legend.append((f"Total {budget.unit}", number(used), None))
        if budget.limit is not None:
            label = f"{'Over' if self._over else 'Left of'} {number(budget.limit)}"
            self.legend.append((label, number(abs(-used + budget.limit)), None))
        self.setAccessibleName(", ".join(f"{name} {amount}" for name, amount, _ in self.legend))
        self.setFixedHeight(self.face.height * (self._place(len(self.legend) - 1)[0] + 3) + 6)
        self.redraw()

    def _place(self, entry: int) -> tuple[int, int]:
        """The line and column of an entry in the legend. The totals start a line."""
        shares = len(self._shares)
        return divmod(entry if entry < shares else entry + -shares % self.columns, self.columns)

    def items(self, width: int, height: int) -> Iterator[Item]:
        yield from self._bar(width - 4, self.face.em(1.2))
        yield from self._legend(width)

    def _bar(self, width: int, height: int) -> Iterator[Item]:
        limit, used = float(self.budget.limit or 0), 0.0
        scale = width / (max(sum(amount for _, amount, _ in self._shares), limit) or 1)
        yield Patch((1, 3, width + 2, height + 2), "faint")
        yield Patch((2, 4, width, height), "paper")
        for _, amount, ink in self._shares:
            left, used = round(used * scale), used + amount
            yield Patch((2 + left, 4, max(1, round(used * scale) - left - 1), height), ink)
        if self._over:
            yield Patch((1 + round(limit * scale), 0, 3, height + 8), "error")

    def _legend(self, width: int) -> Iterator[Item]:
        line, bold = self.face.height, scaled(self.face, bold=True)
        span, side = (width + line - 2) // self.columns, line * 2 // 3
        for entry, (name, amount, swatch) in enumerate(self.legend):
            row, column = self._place(entry)
            left, top, room = column * span + 2, round((row + 1.8) * line) + (0 if swatch else 3), span - line - 2
            face, indent = (self.face, line) if swatch else (bold, 0)
            ink = "error" if self._over and entry == len(self.legend) - 1 else "ink"
            if swatch:
                yield Patch((left, top + (line - side) // 2, side, side), swatch)
            yield words((left, top, room, line), amount, ink, face, RIGHT)
            name_room = room - indent - width_of(amount, face) - 6
            yield words((left + indent, top, name_room, line), name, ink, face, shrink=True)
