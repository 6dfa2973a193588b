"""Puts a PDF on paper."""

import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressDialog, QWidget

from designer.files.writing import file_stem
from designer.window import preferences
from designer.window.exchange.pdf_pages import PdfPages
from rules.errors import DesignError
from rules.wording import counted

PRINT_DPI = 400
PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def choose_printer(parent: QWidget, name: str, colour: bool) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(PAGE_SIZES[preferences.paper()]))
    printer.setColorMode(QPrinter.ColorMode.Color if colour else QPrinter.ColorMode.GrayScale)
    printer.setDocName(file_stem(name))
    return printer if QPrintDialog(printer, parent).exec() else None


def paper_of(printer: QPrinter) -> str:
    chosen = printer.pageLayout().pageSize().id()
    return next((paper for paper, size in PAGE_SIZES.items() if size == chosen), preferences.paper())


def page_order(printer: QPrinter, count: int) -> list[int]:
    """The index of each page to send, in turn. Copies are made here unless the printer makes them."""
    ranges = printer.pageRanges()
    pages = [index for index in range(count) if ranges.isEmpty() or ranges.contains(index + 1)]
    if not pages:
        raise DesignError(f"there is no page {ranges.toString()}: this sheet has {counted(count, 'page')}.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return pages * copies if printer.collateCopies() else [index for index in pages for _ in range(copies)]


def print_pdf(parent: QWidget, printer: QPrinter, content: bytes, colour: bool = False) -> str:
    """Says how it went. Windows cannot take a page back, so every page is made ready before the first is sent."""
    pages = PdfPages(content, colour)
    order = page_order(printer, len(pages))
    progress = QProgressDialog("Printing…", "Cancel", 0, len(set(order)) + len(order), parent, minimumDuration=500)
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setValue(0)

    def until_cancelled(indexes: Iterable[int]) -> Iterator[int]:
        for index in indexes:
            if progress.wasCanceled():
                return
            yield index
            progress.setValue(progress.value() + 1)

    try:
        ready = {index: _Packed.of(pages.image(index, PRINT_DPI / 72)) for index in until_cancelled(set(order))}
        if progress.wasCanceled():
            return "Printing was cancelled. Nothing was sent."
        sent = _send(printer, pages.size, (ready[index].image() for index in until_cancelled(order)))
    finally:
        progress.reset()
        progress.deleteLater()
    if sent < len(order):
        return f"Printing was cancelled after {counted(sent, 'page')}."
    return f"Printed to {printer.outputFileName() or printer.printerName()}"


class _Packed(NamedTuple):
    """A page's image, deflated: it is 15 MB as it stands, or 46 in colour."""

    pixels: bytes
    width: int
    height: int
    stride: int
    form: QImage.Format

    @classmethod
    def of(cls, image: QImage) -> "_Packed":
        pixels = zlib.compress(image.constBits(), 1)
        return cls(pixels, image.width(), image.height(), image.bytesPerLine(), image.format())

    def image(self) -> QImage:
        pixels = zlib.decompress(self.pixels)
        return QImage(pixels, self.width, self.height, self.stride, self.form).copy()


def _send(printer: QPrinter, size: QSizeF, images: Iterable[QImage]) -> int:
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise DesignError("the printer would not start. Export a PDF and print that instead.")
    # True size keeps the boxes at 9 mm. Only smaller paper shrinks them.
    scale = min(printer.resolution() / 72, printer.width() / size.width(), printer.height() / size.height())
    sent = 0
    for image in images:
        if sent:
            printer.newPage()
        painter.drawImage(QRectF(QPointF(), size * scale), image)
        sent += 1
    painter.end()
    return sent
