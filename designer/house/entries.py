"""An organiser's page: everyone's files, checked against the open set of house rules."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from designer.files.entries import Verdict, judge_files
from designer.window.controls import dialogs, widgets
from designer.window.controls.jobs import Job
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.house.model import RuleSet
from rules.wording import printable


class EntriesPage(Page[RuleSet]):
    def __init__(self, document: Document[RuleSet]) -> None:
        super().__init__(document)
        self.files: list[Path] = []
        self.results = widgets.named(
            QTreeWidget(), "Results", headerLabels=["File and design", "Verdict"], wordWrap=True
        )
        self.results.header().setStretchLastSection(False)
        self.results.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.results.header().resizeSection(1, widgets.em(self, 12))
        self.status = widgets.label(wrap=True)
        self.cancel = widgets.button("Cancel", self._cancel)
        self._job = Job(self)
        self._job.progressed.connect(lambda done, total: self.status.setText(f"Checking {done + 1:,} of {total:,}…"))
        self._job.finished.connect(self._show)
        self._job.failed.connect(self._rest)
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._check)
        bar = widgets.row(widgets.button("Choose Files…", self._choose), self.status, self.cancel)
        bar.setStretchFactor(self.status, 1)
        self.setLayout(widgets.column(bar, self.results, margin=8))
        self._rest("These rules replace each design's own, and a part that they lack is an error.")

    def refresh(self) -> None:
        if self.files:
            self._job.cancel()
            self._pause.start()

    def _choose(self) -> None:
        self.files = dialogs.files_to_open(self, "Files to Check") or self.files
        self.refresh()

    def _check(self) -> None:
        self.results.clear()
        self.status.setText("Checking…")
        self.cancel.show()
        self._job.start(judge_files, self.document.design, self.files)

    def _cancel(self) -> None:
        self._job.cancel()
        self._rest("Cancelled.")

    def _rest(self, status: str) -> None:
        self.cancel.hide()
        self.status.setText(status)

    def _show(self, verdicts: list[Verdict]) -> None:
        for verdict in verdicts:
            item = QTreeWidgetItem(
                self.results, [printable(verdict.subject), f"{'✓' if verdict.legal else '✕'} {verdict.words}"]
            )
            for reason in verdict.reasons:
                line = QTreeWidgetItem(item, [printable(reason)])
                line.setToolTip(0, widgets.tip(reason))
                line.setFirstColumnSpanned(True)
            item.setExpanded(True)
        self._rest(f"{sum(verdict.legal for verdict in verdicts):,} of {len(verdicts):,} are legal under these rules.")
