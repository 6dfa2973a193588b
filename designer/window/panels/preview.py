"""The live preview of the record sheet. It shows the very PDF that is exported and printed."""

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea

from designer.files.export import sheet_pdf
from designer.window import preferences
from designer.window.controls import theme, widgets
from designer.window.controls.jobs import Job
from designer.window.document.document import Document
from designer.window.document.page import Page
from designer.window.exchange.output import Output, is_long
from designer.window.exchange.pdf_pages import PdfPages
from designer.window.exchange.sending import send_out
from rules.errors import DesignError
from rules.wording import counted, sentence
from templates.paper import PAPERS

GAP = 12
MOST_CACHED = 6


class PageView(QAbstractScrollArea):
    """Renders only the pages in view."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Record sheet preview")
        self.pages: PdfPages | None = None
        self.whole_page = False
        self._images: dict[int, QImage] = {}
        self.verticalScrollBar().setSingleStep(40)

    def show_pages(self, pages: PdfPages | None) -> None:
        self.pages = pages
        self.lay_out()

    def _page_rect(self, pages: PdfPages) -> QRect:
        room = self.viewport().size()
        scale = min(2.0, (self.width() - 24 - 2 * GAP) / pages.size.width())
        if self.whole_page:
            scale = min(scale, (room.height() - 2 * GAP) / pages.size.height())
        size = (pages.size * max(0.1, scale)).toSize()
        return QRect(QPoint((room.width() - size.width()) // 2, GAP), size)

    def lay_out(self) -> None:
        self._images.clear()
        height = len(self.pages) * (self._page_rect(self.pages).height() + GAP) + GAP if self.pages else 0
        self.verticalScrollBar().setRange(0, max(0, height - self.viewport().height()))
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.color("shade"))
            if self.pages is None:
                return
            page, top = self._page_rect(self.pages), self.verticalScrollBar().value()
            stride = page.height() + GAP
            if len(self._images) > MOST_CACHED:
                self._images.clear()
            for index in range(top // stride, min(len(self.pages), (top + self.height()) // stride + 1)):
                if index not in self._images:
                    scale = page.width() * self.devicePixelRatioF() / self.pages.size.width()
                    self._images[index] = self.pages.image(index, scale)
                painter.drawImage(page.translated(0, index * stride - top), self._images[index])


class SheetPreview(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.view = PageView()
        self.paper = widgets.combo("Paper", ((key, paper.name) for key, paper in PAPERS.items()))
        self.zoom = widgets.combo("Zoom", ((False, "Page width"), (True, "Whole page")))
        self.note = widgets.label(muted=True, wrap=True)
        output = Output(self, document.said.emit)
        export = widgets.button("Export PDF…", lambda: send_out(self, document, output.export_pdf))
        printing = widgets.button("Print…", lambda: send_out(self, document, output.print_sheet))
        bar = widgets.row(self.paper, self.zoom, self.note, export, printing, margin=6)
        bar.setStretchFactor(self.note, 1)
        self.setLayout(widgets.column(bar, self.view, spacing=0))
        self._job = Job(self)
        self._job.finished.connect(self._show_pdf)
        self._job.failed.connect(self._show_failure)
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._render)
        self.paper.activated.connect(self._paper_chosen)
        self.zoom.activated.connect(self._zoom_chosen)

    def showEvent(self, event: QShowEvent) -> None:
        self._stale |= self.paper.currentData() != preferences.paper()
        super().showEvent(event)

    def refresh(self) -> None:
        widgets.choose(self.paper, preferences.paper())
        self._pause.start(150 if self.view.pages else 0)

    def _paper_chosen(self) -> None:
        preferences.store("paper", self.paper.currentData())
        self.refresh()

    def _zoom_chosen(self) -> None:
        self.view.whole_page = self.zoom.currentData()
        self.view.lay_out()

    def _render(self) -> None:
        design = self.document.design
        if is_long(design):
            self.note.setText("Laying out the pages…")
            self._job.start(sheet_pdf, [design], preferences.paper())
            return
        self._job.cancel()
        try:
            self._show_pdf(sheet_pdf([design], preferences.paper()))
        except DesignError as error:
            self._show_failure(str(error))

    def _show_pdf(self, content: bytes) -> None:
        pages = PdfPages(content)
        self.view.show_pages(pages)
        self.note.setText(counted(len(pages), "page"))

    def _show_failure(self, reason: str) -> None:
        self.view.show_pages(None)
        self.note.setText(sentence(reason))
