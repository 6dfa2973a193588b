"""The very PDF that would be exported or printed, kept up to date on the screen."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer

from designer.files.export import is_long, sheet_pdf
from designer.window.controls import widgets
from designer.window.controls.jobs import Job
from designer.window.exchange.page_view import ZOOMS, PageView, Zoom
from designer.window.exchange.pdf_pages import PdfPages
from rules.errors import DesignError
from rules.model import Design
from rules.wording import counted, sentence
from templates.kit.choices import USUAL, Kit

PAUSE_MILLISECONDS = 150


class LivePages(QObject):
    """Its owner lays out `view`, `zoom` and `note`. The last pages stay in view until the next are ready."""

    def __init__(self, parent: QObject, zoom: Zoom) -> None:
        super().__init__(parent)
        self.view = PageView()
        self.zoom = widgets.combo("Zoom", ZOOMS.items())
        self.note = widgets.label(muted=True, wrap=True)
        self.kit = USUAL
        self._designs: Sequence[Design] = ()
        self._job = Job(self)
        self._job.finished.connect(self._show_pdf)
        self._job.failed.connect(self._show_failure)
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._render)
        self.zoom.currentIndexChanged.connect(lambda: self.view.zoom_to(self.zoom.currentData()))
        self.view.page_clicked.connect(self._look_closer)
        widgets.choose(self.zoom, zoom)

    def show(self, designs: Sequence[Design], kit: Kit) -> None:
        self.stop()
        self._designs, self.kit = designs, kit
        self._pause.start(PAUSE_MILLISECONDS if self.view.pages else 0)

    def stop(self) -> None:
        self._pause.stop()
        self._job.cancel()

    def _look_closer(self, index: int) -> None:
        widgets.choose(self.zoom, "width")
        self.view.scroll_to(index)

    def _render(self) -> None:
        if is_long(self._designs, self.kit):
            self.note.setText("Laying out the pages…")
            self._job.start(sheet_pdf, self._designs, self.kit)
            return
        try:
            self._show_pdf(sheet_pdf(self._designs, self.kit))
        except DesignError as error:
            self._show_failure(str(error))

    def _show_pdf(self, content: bytes) -> None:
        pages = PdfPages(content, self.kit.colour)
        self.view.show_pages(pages)
        self.note.setText(counted(len(pages), "page"))

    def _show_failure(self, reason: str) -> None:
        self.view.show_pages(None)
        self.note.setText(sentence(reason))
