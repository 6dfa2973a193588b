"""A page whose figures are worked out in a job."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QLayout, QWidget

from designer.window.controls import widgets
from designer.window.controls.jobs import Job
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.wording import sentence

R = TypeVar("R")


def headline() -> widgets.OneLine:
    line = widgets.OneLine()
    line.setFont(widgets.scaled_font(line, 1.3, bold=True))
    return line


def bare_design(design: TerajouleDesign) -> TerajouleDesign:
    """Without its words, so that a rename starts nothing anew."""
    return design.model_copy(update={"name": "", "author": "", "notes": ""})


class WorkedPage(Page[TerajouleDesign, Craft], Generic[R]):
    """Its `body` is greyed while it is out of date. `work` takes the design, and then the page's `choices`."""

    def __init__(self, document: Document[TerajouleDesign, Craft], work: Callable[..., R]) -> None:
        super().__init__(document)
        self._work, self.job = work, Job(self)
        self._asked: tuple[object, ...] = ()
        self.result: R | None = None
        self.headline, self.notice, self.body = headline(), widgets.label(wrap=True), QWidget()
        self.job.finished.connect(self._arrived)
        self.job.failed.connect(self._failed)

    def lay_out(self, body: QLayout, *controls: QWidget) -> None:
        self.body.setLayout(body)
        top = widgets.row(self.headline, *controls)
        top.setStretch(0, 1)
        layout = widgets.column(top, self.notice, self.body, margin=8, spacing=8)
        layout.setStretchFactor(self.body, 1)
        layout.addStretch()
        self.setLayout(layout)
        self.notice.hide()
        self.body.hide()

    def choices(self) -> tuple[object, ...]:
        return ()

    def show_result(self, result: R) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        if (asked := (bare_design(self.document.design), *self.choices())) != self._asked:
            self._asked = asked
            self.body.setEnabled(False)
            if self.result is None:
                self.headline.setText("Working it out…")
            self.job.start(self._work, *asked)

    def _arrived(self, result: R) -> None:
        self.result = result
        self.notice.hide()
        self.body.setEnabled(True)
        self.body.show()
        self.show_result(result)

    def _failed(self, reason: str) -> None:
        self.result = None
        self.headline.setText("Nothing to show")
        self.notice.setText(sentence(reason))
        self.notice.show()
        self.body.hide()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.result is not None:
            self.show_result(self.result)
