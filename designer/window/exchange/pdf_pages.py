"""A PDF's pages as images, for the preview and the printer. PDFium is used from the window's thread only."""

import pypdfium2
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage


class PdfPages:
    def __init__(self, content: bytes, colour: bool = False) -> None:
        self.content, self._colour = content, colour
        self._document = pypdfium2.PdfDocument(content)
        self.size = QSizeF(*self._document.get_page_size(0))

    def __len__(self) -> int:
        return len(self._document)

    def image(self, index: int, pixels_per_point: float) -> QImage:
        page = self._document[index]
        bitmap = page.render(scale=pixels_per_point, grayscale=not self._colour)
        pixels = bytes(bitmap.buffer)
        form = QImage.Format.Format_BGR888 if self._colour else QImage.Format.Format_Grayscale8
        image = QImage(pixels, bitmap.width, bitmap.height, bitmap.stride, form).copy()
        page.close()
        return image
