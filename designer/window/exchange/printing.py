"""Puts a PDF on paper."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressDialog, QWidget

from designer.files.writing import file_stem
from designer.window import preferences
from designer.window.exchange.pdf_pages import PdfPages
from rules.errors import DesignError

PRINT_DPI = 400
PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def choose_printer(parent: QWidget, name: str) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(PAGE_SIZES[preferences.paper()]))
    printer.setDocName(file_stem(name))
    return printer if QPrintDialog(printer, parent).exec() else None


def paper_of(printer: QPrinter) -> str:
    chosen = printer.pageLayout().pageSize().id()
    return next((paper for paper, size in PAGE_SIZES.items() if size == chosen), preferences.paper())


def print_pdf(parent: QWidget, printer: QPrinter, content: bytes) -> None:
    pages = PdfPages(content)
    wanted = range(max(0, printer.fromPage() - 1), min(len(pages), printer.toPage() or len(pages)))
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise DesignError("the printer would not start. Export a PDF and print that instead.")
    progress = QProgressDialog("Printing…", "Cancel", wanted.start, wanted.stop, parent, minimumDuration=500)
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    # True size keeps the boxes at 9 mm. Only smaller paper shrinks them.
    scale = min(printer.resolution() / 72, printer.width() / pages.size.width(), printer.height() / pages.size.height())
    for index in wanted:
        progress.setValue(index)
        if progress.wasCanceled():
            printer.abort()
            break
        if index > wanted.start:
            printer.newPage()
        area = QRectF(0, 0, pages.size.width() * scale, pages.size.height() * scale)
        painter.drawImage(area, pages.image(index, PRINT_DPI / 72))
    painter.end()
    progress.reset()
    progress.deleteLater()
