"""Sends a design out of the window: to a file, the printer or the clipboard."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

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
from rules.wording import counted, printable, sentence

if TYPE_CHECKING:
    from designer.window.exchange.kit_dialog import Errand
    from templates.kit.choices import Kit


def _name_of(designs: Sequence[Design]) -> str:
    return designs[0].name if len(designs) == 1 else counted(len(designs), "design")


class Output:
    """Its dialogs open over `parent`, and it tells `say` what it did."""

    def __init__(self, parent: QWidget, say: Callable[[str], object]) -> None:
        self.parent, self.say = parent, say

    def _sheet(self, designs: Sequence[Design], kit: "Kit") -> bytes | None:
        if not export.is_long(designs, kit):
            return export.sheet_pdf(designs, kit)
        content: bytes | None = run_with_progress(self.parent, "Laying out the pages…", export.sheet_pdf, designs, kit)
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
        self._start("pdf", designs, ask=export.has_fleet(designs))

    def print_sheet(self, *designs: Design) -> None:
        self._start("print", designs, ask=export.has_fleet(designs))

    def choose_kit(self, *designs: Design) -> None:
        self._start("pdf", designs, ask=True)

    def _start(self, errand: "Errand", designs: Sequence[Design], *, ask: bool) -> None:
        # The kit and its preview are not needed to show the start screen.
        from designer.window.exchange.kit_dialog import KitDialog
        from designer.window.exchange.remembered import kit_to_print

        kit = kit_to_print(designs)
        if ask:
            dialog = KitDialog(self.parent, designs, printable(_name_of(designs)), errand)
            accepted = dialog.exec()
            kit, errand = dialog.kit, dialog.errand
            dialog.deleteLater()
            if not accepted:
                return
        {"pdf": self._export_pdf, "print": self._print, "counters": self._export_counters}[errand](designs, kit)

    def _export_pdf(self, designs: Sequence[Design], kit: "Kit") -> None:
        self._write("Export PDF", _name_of(designs), ".pdf", lambda: self._sheet(designs, kit))

    def _export_counters(self, designs: Sequence[Design], kit: "Kit") -> None:
        # The drawing modules are not needed to show the start screen.
        from designer.files.counter_pictures import counter_pictures, in_the_way, write_pictures

        within = dialogs.folder_to_save(self.parent, "Where to Put the Folder of Counters")
        if not within:
            return
        folder = within / f"{file_stem(_name_of(designs))} counters"
        try:
            pictures = run_with_progress(self.parent, "Drawing the counters…", counter_pictures, designs, kit)
            clash = pictures and in_the_way(folder, pictures)
            if pictures and (not clash or dialogs.ask(self.parent, "Export Counters", clash, "Replace")):
                write_pictures(folder, pictures)
                preferences.note_folder("export", folder)
                self.say(f"Exported {counted(len(pictures), 'counter')} to {folder}")
        except DesignError as error:
            dialogs.tell(self.parent, "Not exported", sentence(error))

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

    def _print(self, designs: Sequence[Design], kit: "Kit") -> None:
        # Qt's print support and PDFium are slow to load.
        from designer.window.exchange import printing

        printer = printing.choose_printer(self.parent, _name_of(designs), kit.colour)
        try:
            if printer and (content := self._sheet(designs, replace(kit, paper=printing.paper_of(printer)))):
                self.say(printing.print_pdf(self.parent, printer, content, kit.colour))
        except DesignError as error:
            dialogs.tell(self.parent, "Not printed", sentence(error))
