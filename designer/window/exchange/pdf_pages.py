"""A PDF's pages as images, for the preview and the printer. PDFium is used from the window's thread only."""

import pypdfium2
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage


class PdfPages:
    def __init__(self, content: bytes) -> None:
        self.content = content
        self._document = pypdfium2.PdfDocument(content)
        self.size = QSizeF(*self._document.get_page_size(0))

    def __len__(self) -> int:
        return len(self._document)

    def image(self, index: int, pixels_per_point: float) -> QImage:
        page = self._document[index]
        bitmap = page.render(scale=pixels_per_point, grayscale=True)
        pixels = bytes(bitmap.buffer)
        image = QImage(pixels, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_Grayscale8).copy()
        page.close()
        return image
