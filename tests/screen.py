"""What is really on the screen, to tell whether repainting only a part has left anything stale."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication


def on_screen(widget):
    """What the window holds now. Grabbing a widget would paint it anew."""
    QApplication.processEvents()
    window = widget.window()
    corner = widget.mapTo(window, QPoint())
    picture = window.screen().grabWindow(window.winId(), *corner.toTuple(), *widget.size().toTuple())
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
    return bytes(image.constBits())


def alike(one, other):
    """Qt smooths an edge a shade differently where a patch cuts through it."""
    blocks = ((one[at : at + 512], other[at : at + 512]) for at in range(0, len(one), 512))
    pairs = (pair for old, new in blocks if old != new for pair in zip(old, new, strict=True))
    return all(abs(a - b) < 24 for a, b in pairs)
