"""Defence: how large a salvo of each munition the craft can stop."""

from designer.terajoule.proving import work
from designer.terajoule.proving.damage_page import percent_points
from designer.terajoule.proving.worked_page import WorkedPage
from designer.window.controls import tables, widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.controls.plot import Plot, Series
from designer.window.document.document import Document
from rules.terajoule.analysis.defence import LARGEST_SALVO, USUAL_ECM_TURNS, Defence
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.narration import figures
from rules.wording import sentence

MOST_ECM_TURNS = 10
COLUMNS = ("Munition", "Kind", "Stops one", "Salvo it stops", "Salvo that strikes")
TERMS = (
    "The last two columns hold nine times in ten, and every chance is exact. A salvo arrives in the craft’s hex all "
    "together, and its lasers fire once, from full and cold. Drones and escorts are left out."
)


def _cells(defence: Defence) -> list[str]:
    sure, through = defence.withstood, defence.overwhelming
    return [
        sentence(figures.threat_kind(defence)),
        figures.percent(defence.stopped[0]),
        f"up to {sure}" if sure else "none",
        f"{through} or more" if through else f"more than {LARGEST_SALVO}",
    ]


class DefencePage(WorkedPage[list[Defence]]):
    def __init__(self, document: Document[TerajouleDesign, Craft]) -> None:
        super().__init__(document, work.defences)
        self.turns = NumberBox("Turns of ECM", NumberFormat(1, MOST_ECM_TURNS), USUAL_ECM_TURNS)
        self.turns.setToolTip(widgets.tip("ECM rolls on the turn that a missile is launched, and each turn it flies."))
        self.table = tables.row_table("Salvos", COLUMNS)
        self.table.horizontalHeader().resizeSection(0, widgets.em(self, 6))
        self.guard = widgets.label(wrap=True)
        self.plot = Plot("The chance of stopping them all", "Munitions in the salvo")
        terms = widgets.label(TERMS, muted=True, wrap=True)
        body = widgets.column(self.guard, self.table, self.plot, terms, spacing=8)
        self.lay_out(body, widgets.label("Turns of ECM"), self.turns)
        self.turns.valueChanged.connect(self.refresh)
        self.table.currentCellChanged.connect(self._plot)

    def choices(self) -> tuple[int]:
        return (self.turns.whole(),)

    def show_result(self, result: list[Defence]) -> None:
        tables.fill_rows(self.table, ((each.name, map(tables.centred, _cells(each))) for each in result))
        self._plot()

    def _plot(self) -> None:
        if self.result:
            defence = self.result[self.table.currentRow()]
            self.headline.setText(figures.overwhelmed_by(defence).removesuffix("."))
            self.guard.setText(figures.guard_text(defence))
            self.plot.title = f"{defence.name}: the chance of stopping the whole salvo, in %"
            self.plot.show_series([Series("All stopped", [(0, 100), *percent_points(defence.stopped)])])
