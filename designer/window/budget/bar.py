"""The budget as a bar, with a legend whose rows add up to the total."""

from collections.abc import Iterator

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer.window.controls import theme
from designer.window.controls.painting import paint_shapes
from rules.budget import Budget
from rules.wording import number
from templates.shapes import Line, Rect, Shape, Text

INKS = ("muted", *theme.SERIES, "faint")


class BudgetBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.budget = Budget("", None, ())
        # Each line of the legend: its words, its amount and its ink.
        self.legend: list[tuple[str, str, str | None]] = []

    def show_budget(self, budget: Budget) -> None:
        self.budget = budget
        self.legend = [(name, number(amount), ink) for name, amount, ink in self._shares()]
        self.legend.append((f"Total {budget.unit}", number(budget.used), None))
        if budget.limit is not None:
            left = -budget.used + budget.limit
            self.legend.append(
                (f"{'Left of' if left >= 0 else 'Over'} {number(budget.limit)}", number(abs(left)), None)
            )
        self.setAccessibleName(", ".join(f"{name} {amount}" for name, amount, _ in self.legend))
        self.setFixedHeight(self.fontMetrics().height() * (len(self.legend) + 2) + 6)
        self.update()

    def _shares(self) -> list[tuple[str, float, str]]:
        shares = enumerate(self.budget.shares)
        return [(name, float(amount), INKS[index % len(INKS)]) for index, (name, amount) in shares if amount]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_shapes(painter, self._shapes())

    def _shapes(self) -> Iterator[Shape]:
        line, width, budget = self.fontMetrics().height(), self.width() - 2, self.budget
        size, over = self.fontInfo().pixelSize(), budget.limit is not None and budget.used > budget.limit
        scale, x = width / (float(max(budget.used, budget.limit or 0)) or 1), 1.0
        yield Rect(1, 3, width, line * 1.3, "paper", "faint", 1)
        for _, amount, ink in self._shares():
            yield Rect(x, 3, amount * scale, line * 1.3, ink, "paper", 1)
            x += amount * scale
        if over:
            limit = 1 + float(budget.limit or 0) * scale
            yield Line(((limit, 1), (limit, line * 1.3 + 6)), "error", 3)
        for index, (name, text, swatch) in enumerate(self.legend):
            y = (index + 2.6) * line + (0 if swatch else 3)
            color = "error" if over and index == len(self.legend) - 1 else "ink"
            if swatch:
                yield Rect(2, y - size * 0.8, size * 0.8, size * 0.8, swatch, None, radius=2)
            room = width - line - self.fontMetrics().horizontalAdvance(text) - 12
            yield Text(line if swatch else 2, y, name, size, not swatch, ink=color, max_width=room)
            yield Text(width, y, text, size, not swatch, "right", color)
