"""Sends a design out of the window: to a file, the printer or the clipboard."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtWidgets import QApplication, QMainWindow, QProgressDialog, QWidget

from designer.files import export, share_code
from designer.files.writing import file_stem, write_file
from designer.window import dialogs, preferences
from designer.window.jobs import run_with_progress
from designer.window.transfer import CODE_MIME
from rules.errors import DesignError
from rules.model import Design
from rules.wording import sentence
from templates.registry import template

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

PRINT_DPI = 400
LONG_DESIGN = 30_000


def say(parent: QWidget, text: str) -> None:
    window = parent.window()
    if isinstance(window, QMainWindow):
        window.statusBar().showMessage(text, 10_000)


def is_long(design: Design) -> bool:
    """Whether its sheet should be made in another process."""
    return template(design.game).appendix is not None or len(design.model_dump_json()) > LONG_DESIGN


def _sheet(parent: QWidget, design: Design, paper: str) -> bytes | None:
    if not is_long(design):
        return export.sheet_pdf([design], paper)
    content: bytes | None = run_with_progress(parent, "Laying out the pages…", export.sheet_pdf, [design], paper)
    return content


def _write(parent: QWidget, title: str, name: str, suffix: str, make: Callable[[], bytes | None]) -> None:
    path = dialogs.file_to_save(parent, title, file_stem(name), suffix)
    try:
        if path and (content := make()):
            write_file(path, content)
            say(parent, f"Exported {path}")
            if warning := export.size_warning(len(content)):
                dialogs.tell(parent, "Exported", warning)
    except DesignError as error:
        dialogs.tell(parent, "Not exported", sentence(error))


def export_pdf(parent: QWidget, design: Design) -> None:
    _write(parent, "Export PDF", design.name, ".pdf", lambda: _sheet(parent, design, preferences.paper()))


def export_blank(parent: QWidget, kind: str) -> None:
    _write(
        parent, "Export Blank Sheet", f"Blank {kind} sheet", ".pdf", lambda: export.blank_pdf(kind, preferences.paper())
    )


def export_as(parent: QWidget, design: Design, form: export.Format) -> None:
    _write(parent, f"Export {form.label}", design.name, form.suffix, lambda: form.write(design))


def copy_as(parent: QWidget, design: Design, form: export.Format) -> None:
    content, data = form.write(design), QMimeData()
    if form.mime.startswith("image/"):
        # The raw bytes keep the design inside; a bare image would lose it.
        data.setData(form.mime, content)
    if form.suffix == ".png":
        data.setImageData(QImage.fromData(content))
        data.setData(CODE_MIME, share_code.encode(design).encode())
    else:
        data.setText(content.decode().removesuffix("\n"))
    QApplication.clipboard().setMimeData(data)
    say(parent, f"{form.label} copied. Anyone with Hullwright can paste it to open this design.")


def print_sheet(parent: QWidget, design: Design) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    sizes = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(sizes[preferences.paper()]))
    printer.setDocName(file_stem(design.name))
    if not QPrintDialog(printer, parent).exec():
        return
    chosen = printer.pageLayout().pageSize().id()
    paper = next((paper for paper, size in sizes.items() if size == chosen), preferences.paper())
    try:
        if content := _sheet(parent, design, paper):
            print_pdf(parent, printer, content)
            say(parent, f"Printed to {printer.outputFileName() or printer.printerName()}")
    except DesignError as error:
        dialogs.tell(parent, "Not printed", sentence(error))


def print_pdf(parent: QWidget, printer: "QPrinter", content: bytes) -> None:
    from designer.window.pdf_pages import PdfPages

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
