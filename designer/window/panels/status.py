"""Always in view: the legal badge, the stat block and the meters, each against any pinned baseline."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QWidget

from designer.window.controls import widgets
from designer.window.document.document import Document
from designer.window.document.page import Page
from designer.window.panels.baseline import BaselineBar, Baselines
from designer.window.panels.readouts import Badge, FigureLine, FigureTile, MeterBar, Readout, WeaponList, filling
from rules.armament import rearming_text, weapons_text
from rules.differences import ABSENT
from rules.game import Figure
from rules.report import Report

FIGURES_ACROSS = 4


class _Readouts(QWidget):
    """As many readouts of one kind as there are values."""

    def __init__(self, kind: type[Readout], across: int, spacing: int) -> None:
        super().__init__()
        self.kind, self.across = kind, across
        self.readouts: list[Readout] = []
        self._values: Sequence[tuple[object, str]] = ()
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(spacing)

    def show_values(self, values: Sequence[tuple[object, str]]) -> None:
        """Each comes with the baseline's, if that is another."""
        if len(values) != len(self.readouts):
            for readout in self.readouts:
                readout.hide()
                readout.deleteLater()
            self.readouts = [self.kind() for _ in values]
            for index, readout in enumerate(self.readouts):
                row, col = divmod(index, self.across)
                self.grid.addWidget(readout, row, col, 1, self.across - col if index == len(values) - 1 else 1)
        before, self._values = self._values if len(self._values) == len(values) else (), values
        for readout, value, old in zip_longest(self.readouts, values, before):
            if value != old:
                readout.show_value(*value)


class _Yielding(QScrollArea):
    """As tall as its content, unless a small window or a large font leaves no room."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        widgets.named(self, "Figures", frameShape=QScrollArea.Shape.NoFrame, focusPolicy=Qt.FocusPolicy.NoFocus)
        self.content = content
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        return self.content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 40)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class StatusPanel(Page):
    def __init__(self, document: Document, baselines: Baselines) -> None:
        super().__init__(document)
        self.baseline = BaselineBar(document, baselines)
        baselines.changed.connect(self._changed)
        self._headings: object = None
        self.badge = Badge()
        self.house = widgets.OneLine()
        self.house.setFont(widgets.scaled_font(self, bold=True))
        self.tiles = _Readouts(FigureTile, FIGURES_ACROSS, 3)
        self.lines = _Readouts(FigureLine, 1, 0)
        self.weapons, self.rearming = WeaponList(), WeaponList()
        self.rearming.ink = "accent"
        self.goal = widgets.label(bold=True)
        self.meters = _Readouts(MeterBar, 1, 0)
        words = widgets.column(self.weapons, self.rearming, self.lines, spacing=0)
        figures = widgets.holding(widgets.column(self.tiles, words, self.goal, self.meters, widgets.STRETCH))
        # With a ground of its own, the window behind it is not repainted at every edit.
        self.setAutoFillBackground(True)
        self.setLayout(widgets.column(self.badge, self.house, self.baseline, _Yielding(figures)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def refresh(self) -> None:
        report = self.document.report
        self.badge.show_value((report.legal, report.verdict))
        pinned, goal = self.baseline.pinned, report.outlook.goal if report.outlook else None
        if (headings := (report.house_rules, goal, pinned and pinned.design.name)) != self._headings:
            self._headings = headings
            self._show_headings(report.house_rules, goal)
        self._show_figures(report, pinned or report)
        self._show_weapons(report, pinned or report)
        self._show_meters(report, pinned or report)

    def _show_headings(self, house_rules: str | None, goal: str | None) -> None:
        self.house.setVisible(house_rules is not None)
        self.house.setText(f"⚑ Uses house rules: {house_rules}")
        self.baseline.refresh()
        self.goal.setVisible(goal is not None)
        self.goal.setText(f"Building for {goal}" if goal else "")

    def _show_figures(self, report: Report, baseline: Report) -> None:
        shown = [(figure, "") for figure in report.figures] if baseline is report else _compared(report, baseline)
        self.tiles.show_values([it for it in shown if it[0].main])
        self.lines.show_values([it for it in shown if not it[0].main])

    def _show_weapons(self, report: Report, baseline: Report) -> None:
        weapons, old = report.weapons, baseline.weapons
        self.weapons.show_list("Weapons", "" if weapons is None else weapons_text(weapons))
        changes = "" if weapons is None or old is None or old is weapons else rearming_text(old, weapons)
        self.rearming.show_list("Changed", changes)

    def _show_meters(self, report: Report, baseline: Report) -> None:
        old = {} if baseline is report else {meter.label: filling(meter) for meter in baseline.meters}
        self.meters.show_values(
            [(it, _if_other(old[it.label], filling(it)) if it.label in old else "") for it in report.meters]
        )


def _compared(report: Report, baseline: Report) -> list[tuple[Figure, str]]:
    old, labels = {f.label: f.value for f in baseline.figures}, {figure.label for figure in report.figures}
    lost = [Figure(label, ABSENT, "Only the baseline has this.", False) for label in old if label not in labels]
    return [(it, _if_other(old.get(it.label, ABSENT), it.value)) for it in (*report.figures, *lost)]


def _if_other(was: str, now: str) -> str:
    return "" if was == now else was
