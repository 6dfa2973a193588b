"""Sends a design out of the window: to a file, the printer or the clipboard."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from designer.files import export, share_code
from designer.files.writing import file_stem, write_file
from designer.window import preferences
from designer.window.controls import dialogs
from designer.window.controls.jobs import run_with_progress
from designer.window.exchange.transfer import CODE_MIME
from rules.errors import DesignError
from rules.model import Design
from rules.wording import counted, sentence

LONG_DESIGN = 30_000


def is_long(design: Design) -> bool:
    """Whether its sheet should be made in another process."""
    # The drawing modules are not needed to show the start screen.
    from templates.registry import template

    return template(design.game).appendix is not None or len(design.model_dump_json()) > LONG_DESIGN


def _name_of(designs: Sequence[Design]) -> str:
    return designs[0].name if len(designs) == 1 else counted(len(designs), "design")


class Output:
    """Its dialogs open over `parent`, and it tells `say` what it did."""

    def __init__(self, parent: QWidget, say: Callable[[str], object]) -> None:
        self.parent, self.say = parent, say

    def _sheet(self, designs: Sequence[Design], paper: str) -> bytes | None:
        if len(designs) == 1 and not is_long(designs[0]):
            return export.sheet_pdf(designs, paper)
        text = "Laying out the pages…"
        content: bytes | None = run_with_progress(self.parent, text, export.sheet_pdf, designs, paper)
        return content

    def _write(self, title: str, name: str, suffix: str, make: Callable[[], bytes | None]) -> None:
        path = dialogs.file_to_save(self.parent, title, preferences.folder_to("export") / (file_stem(name) + suffix))
        try:
            if path and (content := make()):
                write_file(path, content)
                preferences.note_folder("export", path)
                self.say(f"Exported {path}")
                if warning := export.size_warning(len(content)):
                    dialogs.tell(self.parent, "Exported", warning)
        except DesignError as error:
            dialogs.tell(self.parent, "Not exported", sentence(error))

    def export_pdf(self, *designs: Design) -> None:
        self._write("Export PDF", _name_of(designs), ".pdf", lambda: self._sheet(designs, preferences.paper()))

    def export_blank(self, kind: str) -> None:
        name = f"Blank {kind} sheet"
        self._write("Export Blank Sheet", name, ".pdf", lambda: export.blank_pdf(kind, preferences.paper()))

    def export_as(self, design: Design, form: export.Format) -> None:
        self._write(f"Export {form.label}", design.name, form.suffix, lambda: form.write(design))

    def copy_as(self, design: Design, form: export.Format) -> None:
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
        self.say(f"{form.label} copied. Anyone with Hullwright can paste it to open this design.")

    def print_sheet(self, *designs: Design) -> None:
        # Qt's print support and PDFium are slow to load.
        from designer.window.exchange import printing

        printer = printing.choose_printer(self.parent, _name_of(designs))
        try:
            if printer and (content := self._sheet(designs, printing.paper_of(printer))):
                self.say(printing.print_pdf(self.parent, printer, content))
        except DesignError as error:
            dialogs.tell(self.parent, "Not printed", sentence(error))
