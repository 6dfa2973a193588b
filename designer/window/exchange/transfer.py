"""Designs in the clipboard, or in something dropped on the window."""

from PySide6.QtCore import QMimeData

from designer.files.reading import read
from rules.errors import DesignError
from rules.game import Reading

CODE_MIME = "application/x-hullwright-code"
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
