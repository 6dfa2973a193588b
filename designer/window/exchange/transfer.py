"""Designs in the clipboard, or in something dropped on the window."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QWidget

from designer.files.reading import read
from designer.window.controls import dialogs
from rules.errors import DesignError
from rules.game import Reading
from rules.wording import printable

CODE_MIME = "application/x-hullwright-code"
MOST_REMARKS = 12
_FORMATS = (CODE_MIME, "application/pdf", "image/svg+xml", "text/plain", "text/csv", "image/png")


def readings_in(data: QMimeData | None) -> list[Reading]:
    """From the first form that holds a design. A spreadsheet offers its cells as a picture too."""
    errors = []
    for mime in _FORMATS:
        if data and data.hasFormat(mime):
            content = data.text().encode(errors="replace") if mime == "text/plain" else bytes(data.data(mime).data())
            try:
                return read(content)
            except DesignError as error:
                errors.append(error)
    if data and data.hasImage():
        errors.append(DesignError("this picture holds no design. Open the picture's file, or ask for the share code."))
    raise errors[0] if errors else DesignError("it is empty. Copy a share code, a typed grid or a design's file first.")


def tell_remarks(parent: QWidget, title: str, readings: Sequence[Reading]) -> None:
    """Shows whatever the reader had to guess or leave out."""
    remarks = [
        printable(f"{reading.design.name}: {remark}" if len(readings) > 1 else remark)
        for reading in readings
        for remark in reading.remarks
    ]
    if len(remarks) > MOST_REMARKS:
        remarks[MOST_REMARKS - 1 :] = [f"There are {len(remarks) - MOST_REMARKS + 1} more remarks."]
    if remarks:
        dialogs.tell(parent, title, "\n\n".join(remarks))
