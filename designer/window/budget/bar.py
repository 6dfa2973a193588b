"""The budget as a bar, with a legend whose rows add up to the total."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer.window.controls import theme, widgets
from designer.window.controls.wrapping import RIGHT, shrunk_to_fit, width_of, write_line
from rules.budget import Budget
from rules.wording import number

INKS = ("muted", *theme.SERIES, "faint")


class BudgetBar(QWidget):
    def __init__(self, inks: Sequence[str] = INKS, columns: int = 1) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.inks, self.columns = inks, columns
        self.budget = Budget("", None, ())
        # Each line of the legend: its words, its amount and its ink.
        self.legend: list[tuple[str, str, str | None]] = []

    def show_budget(self, budget: Budget) -> None:
        if budget == self.budget:
            return
        self.budget = budget
        self.legend = [(name, number(amount), ink) for name, amount, ink in self._shares()]
        self.legend.append((f"Total {budget.unit}", number(budget.used), None))
        if budget.limit is not None:
            left = -budget.used + budget.limit
            self.legend.append(
                (f"{'Left of' if left >= 0 else 'Over'} {number(budget.limit)}", number(abs(left)), None)
            )
        self.setAccessibleName(", ".join(f"{name} {amount}" for name, amount, _ in self.legend))
        self.setFixedHeight(self.fontMetrics().height() * (self._places()[-1][0] + 3) + 6)
        self.update()

    def _shares(self) -> list[tuple[str, float, str]]:
        shares = enumerate(self.budget.shares)
        return [(name, float(amount), self.inks[index % len(self.inks)]) for index, (name, amount) in shares if amount]

    def _places(self) -> list[tuple[int, int]]:
        """The line and column of each entry in the legend. The totals start a line."""
        shares = len(self._shares())
        slots = (index if index < shares else index + -shares % self.columns for index in range(len(self.legend)))
        return [divmod(slot, self.columns) for slot in slots]

    @property
    def _over(self) -> bool:
        return self.budget.limit is not None and self.budget.used > self.budget.limit

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("window"))
            self._paint_bar(painter)
            self._paint_legend(painter)

    def _paint_bar(self, painter: QPainter) -> None:
        budget, bar = self.budget, QRect(2, 4, self.width() - 4, widgets.em(self, 1.2))
        scale, used = bar.width() / (float(max(budget.used, budget.limit or 0)) or 1), 0.0
        painter.fillRect(bar.adjusted(-1, -1, 1, 1), theme.color("faint"))
        painter.fillRect(bar, theme.color("paper"))
        for _, amount, ink in self._shares():
            left, used = round(used * scale), used + amount
            width = max(1, round(used * scale) - left - 1)
            painter.fillRect(bar.x() + left, bar.y(), width, bar.height(), theme.color(ink))
        if self._over:
            painter.fillRect(1 + round(float(budget.limit or 0) * scale), 0, 3, bar.height() + 8, theme.color("error"))

    def _paint_legend(self, painter: QPainter) -> None:
        line, plain, bold = widgets.em(self, 1), self.font(), widgets.scaled_font(self, bold=True)
        span, side = (self.width() + line - 2) // self.columns, line * 2 // 3
        for entry, (row, column) in zip(self.legend, self._places(), strict=True):
            name, amount, swatch = entry
            area = QRect(column * span + 2, round((row + 1.8) * line) + (0 if swatch else 3), span - line - 2, line)
            if swatch:
                painter.fillRect(area.x(), area.y() + (line - side) // 2, side, side, theme.color(swatch))
            font = plain if swatch else bold
            painter.setPen(theme.color("error" if self._over and entry is self.legend[-1] else "ink"))
            write_line(painter, area, amount, font, RIGHT)
            area.adjust(line if swatch else 0, 0, -width_of(amount, font) - 6, 0)
            write_line(painter, area, name, shrunk_to_fit(name, font, area.width()))
