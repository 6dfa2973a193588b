"""A bar of the battles won, drawn, stood off and lost."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer.window.controls import theme, widgets
from rules.verdict import Shares

# Your colour and the opponent's, wherever a battle is shown.
SIDE_INKS = ("side-1", "side-2")


def _parts(shares: Shares) -> list[tuple[int, str, str, str]]:
    """Each share with its word, its fill and the ink of its lettering."""
    parts = [
        (shares.wins, "won", SIDE_INKS[0], "paper"),
        (shares.draws, "drawn", "internal", "ink"),
        (shares.stand_offs, "stand-off", "shade", "ink"),
        (shares.losses, "lost", SIDE_INKS[1], "paper"),
    ]
    return [part for part in parts if part[0]]


class ShareBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.shares: Shares | None = None
        self.setFixedSize(widgets.em(self, 11), widgets.em(self, 1.15))
        self.setFont(widgets.scaled_font(self, 0.85))

    def show_shares(self, shares: Shares | None) -> None:
        self.shares = shares
        words = ", ".join(f"{share}% {word}" for share, word, _, _ in _parts(shares)) if shares else ""
        self.setAccessibleName(words)
        self.setToolTip(words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        outline = QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()), 4, 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            painter.setClipPath(outline)
            painter.fillRect(self.rect(), theme.color("grid"))
            left = 0.0
            for share, word, fill, ink in _parts(self.shares) if self.shares else ():
                area = QRectF(left, 0, self.width() * share / 100, self.height())
                painter.fillRect(area, theme.color(fill))
                painter.setPen(theme.color(ink))
                texts = (f"{share}% {word}", f"{share}%")
                fitting = (text for text in texts if self.fontMetrics().horizontalAdvance(text) + 4 < area.width())
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, next(fitting, ""))
                left = area.right()
