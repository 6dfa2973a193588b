"""Beside the tool bar, while a ship is edited inside its fleet: how the fleet stands, and the way back."""

from textwrap import shorten

from PySide6.QtWidgets import QSizePolicy, QToolBar

from designer.window.controls import widgets
from designer.window.shell.open_tabs import OpenTabs
from rules.wording import number, printable


class PartBar(QToolBar):
    def __init__(self, tabs: OpenTabs) -> None:
        super().__init__("Fleet", movable=False)
        self.tabs = tabs
        self.toggleViewAction().setVisible(False)
        self.standing = widgets.OneLine()
        self.standing.setFont(widgets.scaled_font(self, bold=True))
        back = widgets.button("◂ Back to the Fleet", self._go_back, "Your edits are in the fleet already.")
        line = widgets.row(back, self.standing, spacing=12)
        line.setStretchFactor(self.standing, 1)
        self.addSeparator()
        holder = widgets.holding(line)
        holder.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(holder)
        self.hide()
        tabs.retitled.connect(self._refresh)

    def _go_back(self) -> None:
        self.tabs.tabCloseRequested.emit(self.tabs.currentIndex())

    def _refresh(self) -> None:
        document = self.tabs.current.document if self.tabs.current else None
        self.setVisible(document is not None and document.whole is not document)
        if document is None or document.whole is document:
            return
        report = document.whole.report
        totals = [f"{number(meter.value)} of {number(meter.limit)} points" for meter in report.meters]
        mark, verdict = ("✓", "The fleet is legal.") if report.legal else ("✕", report.findings[0].message)
        about = ": ".join((shorten(report.design.name, 30, placeholder="…") or "The fleet", *totals[:1]))
        self.standing.ink = "ink" if report.legal else "error"
        self.standing.setText(printable(f"{mark} {about}. {verdict}"))
