"""Damage: what is likely to be gone after each hit, and what armor saves."""

from PySide6.QtWidgets import QTableWidgetItem

from designer.terajoule.proving import work
from designer.terajoule.proving.worked_page import WorkedPage
from designer.window.controls import tables, theme, widgets
from designer.window.controls.plot import Plot, Series
from designer.window.document.document import Document
from rules.terajoule.analysis.damage import HITS, Damage
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.narration import figures

DARKEST_WASH = 110


def percent_points(chances: list[float]) -> list[tuple[float, float]]:
    return [(count, round(100 * chance, 1)) for count, chance in enumerate(chances, 1)]


def _cell(chance: float) -> QTableWidgetItem:
    cell = tables.centred(figures.percent(chance))
    cell.setBackground(theme.wash("error", round(DARKEST_WASH * chance)))
    return cell


class DamagePage(WorkedPage[Damage]):
    def __init__(self, document: Document[TerajouleDesign, Craft]) -> None:
        super().__init__(document, work.damage)
        columns = ["Gone after hits", *map(str, range(1, HITS + 1))]
        self.table = tables.row_table("The chance that it is gone", columns)
        self.table.setAlternatingRowColors(False)
        self.armor = widgets.label(wrap=True)
        self.plot = Plot("The chance that it is gone", "Hits")
        exact = widgets.label("These chances are exact, for a craft that starts whole and fully loaded.", muted=True)
        exact.setWordWrap(True)
        self.lay_out(widgets.column(self.armor, self.table, self.plot, exact, spacing=8))
        self.table.currentCellChanged.connect(self._plot)

    def show_result(self, result: Damage) -> None:
        self.headline.setText(figures.engine_outlook(result))
        self.armor.setText(figures.armor_saves(result))
        tables.fill_rows(self.table, ((risk.name, map(_cell, risk.chances)) for risk in result.risks))
        self._plot()

    def _plot(self) -> None:
        if self.result:
            risk = self.result.risks[self.table.currentRow()]
            series = [Series("As built", percent_points(risk.chances))]
            series += [Series("If its armor stopped nothing", percent_points(risk.bare))] * bool(self.result.armor)
            self.plot.title = f"{risk.name}: the chance that it is gone, in %"
            self.plot.show_series(series)
