"""Tune: a few plants for the same weapons, side by side, each a click away."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from designer.terajoule.proving import work
from designer.terajoule.proving.worked_page import WorkedPage
from designer.window.controls import theme, widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.document.document import Document
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.narration import figures
from rules.terajoule.tuning.tune import MOST_TURNS, PASS_TURNS, SYSTEMS, USUAL_TURNS, Tuning, with_plant

TERMS = (
    "A volley is every laser and railgun at once, from a full and cold start, without overheating. “Points fired "
    "singly” adds up the weapons’ points if each fires whenever it can. Weapons, defences and munitions stay as they "
    "are, and spare mass goes to fuel."
)
CENTRE = Qt.AlignmentFlag.AlignCenter


def _figure(value: int, built: int, *, judged: bool) -> QLabel:
    """With how it differs from the craft as built. More is better if it is `judged`."""
    change = value - built
    label = widgets.label(f"{value:,}" + (f"  ({change:+,})".replace("-", "−") if change else ""), bold=judged)
    label.setAlignment(CENTRE)
    if judged and change:
        palette = label.palette()
        for group in (palette.ColorGroup.Active, palette.ColorGroup.Inactive):
            palette.setColor(group, palette.ColorRole.Text, theme.color("good" if change > 0 else "error"))
        label.setPalette(palette)
    return label


def _merits(tuning: Tuning) -> tuple[int, ...]:
    return *tuning.merits, tuning.points_fired


class TunePage(WorkedPage[list[Tuning]]):
    def __init__(self, document: Document[TerajouleDesign, Craft]) -> None:
        super().__init__(document, work.tuned)
        self.turns = NumberBox("Turns to tune for", NumberFormat(PASS_TURNS + 1, MOST_TURNS), USUAL_TURNS)
        self._sheet: QWidget = QFrame()
        self._column = widgets.column(
            self._sheet, widgets.label(TERMS, muted=True, wrap=True), widgets.STRETCH, spacing=8
        )
        self.lay_out(self._column, widgets.label("Turns"), self.turns)
        self.turns.valueChanged.connect(self.refresh)

    def choices(self) -> tuple[int]:
        return (self.turns.whole(),)

    def show_result(self, result: list[Tuning]) -> None:
        self.headline.setText(figures.tune_outlook(result, self.turns.whole()))
        sheet = QFrame(frameShape=QFrame.Shape.StyledPanel)
        sheet.setAutoFillBackground(True)
        sheet.setBackgroundRole(sheet.palette().ColorRole.Base)
        sheet.setLayout(self._grid(result))
        self._column.replaceWidget(self._sheet, sheet)
        self._sheet.hide()
        self._sheet.deleteLater()
        self._sheet = sheet

    def _grid(self, tunings: list[Tuning]) -> QGridLayout:
        built, turns, systems = tunings[0], self.turns.whole(), self.document.report.facts.ruleset.systems
        grid = QGridLayout()
        grid.setContentsMargins(*[widgets.em(self, 0.9)] * 4)
        grid.setVerticalSpacing(widgets.em(self, 0.6))
        merits = (
            f"Volleys in {PASS_TURNS} turns",
            f"Volleys in {turns} turns",
            "…while burning",
            "Delta-v",
            "Points fired singly",
        )
        names = ["", "", *merits, "", *(systems[system].name for system in SYSTEMS)]
        for row, name in enumerate(names):
            if name:
                grid.addWidget(widgets.label(name), row, 0)
            elif row:
                grid.addWidget(QFrame(frameShape=QFrame.Shape.HLine, frameShadow=QFrame.Shadow.Sunken), row, 0, 1, -1)
        for column, tuning in enumerate(tunings, 1):
            title = widgets.label(tuning.title, bold=True, wrap=True)
            title.setAlignment(CENTRE)
            cells = [title, None, *map(partial(_figure, judged=True), _merits(tuning), _merits(built)), None]
            cells += [_figure(tuning.plant[system], built.plant[system], judged=False) for system in SYSTEMS]
            for row, cell in enumerate(cells):
                if cell:
                    grid.addWidget(cell, row, column)
            if tuning is not built:
                grid.addWidget(self._button(tuning, fitted=tuning.plant == built.plant), len(names), column, CENTRE)
            grid.setColumnStretch(column, 1)
        return grid

    def _button(self, tuning: Tuning, *, fitted: bool) -> QWidget:
        def apply() -> None:
            self.document.edit(f"Tune: {tuning.title}", lambda design: with_plant(design, tuning.plant))

        button = widgets.button("Fitted" if fitted else "Apply", apply)
        return widgets.named(button, f"Apply {tuning.title}", enabled=not fitted)
