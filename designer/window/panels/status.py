"""Always in view: the legal badge, the stat block and the meters."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QWidget

from designer.window.controls import theme, widgets
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.game import Figure, Meter
from rules.wording import number

Align = Qt.AlignmentFlag
FIGURES_ACROSS = 4


class _Readout(QWidget):
    """Paints one value, and repaints only when that changes."""

    lines = 1.0

    def __init__(self) -> None:
        super().__init__()
        self.shown: object = None
        self.setFixedHeight(widgets.em(self, self.lines))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_value(self, value: object, words: str, working: str) -> None:
        if value != self.shown:
            self.shown = value
            self.setAccessibleName(words)
            self.setToolTip(widgets.tip(f"{words}\n{working}".strip()))
            self.update()

    def write(self, painter: QPainter, area: QRect, text: str, ink: str, align: Qt.AlignmentFlag) -> None:
        """Shrinks a little to fit, and then elides."""
        width = painter.fontMetrics().horizontalAdvance(text)
        if width > area.width():
            font = painter.font()
            font.setPointSizeF(font.pointSizeF() * max(0.72, area.width() / width * 0.96))
            painter.setFont(font)
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        painter.setPen(theme.color(ink))
        painter.drawText(area, align | Align.AlignVCenter, text)

    def ground(self, painter: QPainter, area: QRect, ink: str) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.color(ink))
        radius = min(5, area.height() / 2)
        painter.drawRoundedRect(QRectF(area), radius, radius)


class Badge(_Readout):
    lines = 2.0
    shown: tuple[bool, str]

    def paintEvent(self, event: QPaintEvent) -> None:
        legal, text = self.shown
        with QPainter(self) as painter:
            self.ground(painter, self.rect(), "good-ground" if legal else "error-ground")
            painter.setFont(widgets.scaled_font(self, 1.1, bold=True))
            words = f"{'✓' if legal else '✕'}  {text}"
            self.write(
                painter, self.rect().adjusted(6, 0, -6, 0), words, "good" if legal else "error", Align.AlignHCenter
            )


class FigureTile(_Readout):
    lines = 2.5
    shown: Figure

    def paintEvent(self, event: QPaintEvent) -> None:
        area, split = self.rect().adjusted(3, 2, -3, -2), self.height() * 2 // 5
        with QPainter(self) as painter:
            self.ground(painter, self.rect(), "paper")
            painter.setFont(widgets.scaled_font(self, 0.88))
            self.write(
                painter, area.adjusted(0, 0, 0, split - area.height()), self.shown.label, "muted", Align.AlignHCenter
            )
            painter.setFont(widgets.scaled_font(self, 1.2, bold=True))
            self.write(painter, area.adjusted(0, split, 0, 0), self.shown.value, "ink", Align.AlignHCenter)


class FigureLine(_Readout):
    lines = 1.1
    shown: Figure

    def paintEvent(self, event: QPaintEvent) -> None:
        split = max(self.width() // 3, self.width() - self.fontMetrics().horizontalAdvance(self.shown.value) - 8)
        with QPainter(self) as painter:
            self.write(painter, QRect(2, 0, split - 4, self.height()), self.shown.label, "muted", Align.AlignLeft)
            painter.setFont(self.font())
            self.write(painter, self.rect().adjusted(split, 0, -2, 0), self.shown.value, "ink", Align.AlignRight)


def meter_text(meter: Meter) -> str:
    fault = "" if meter.met else "short: " if meter.minimum else "over: "
    return f"{fault}{number(meter.value)} of {number(meter.limit)}"


class MeterBar(_Readout):
    lines = 1.2
    shown: Meter

    def paintEvent(self, event: QPaintEvent) -> None:
        meter, width, height = self.shown, self.width(), self.height()
        ink = ("good" if meter.minimum else "accent") if meter.met else "error"
        start, words = width * 42 // 100, int(self.fontMetrics().horizontalAdvance(meter_text(meter)) * 1.18) + 8
        track = QRect(start, height // 2 - 3, max(12, min(width * 27 // 100, width - start - words)), 6)
        share = min(1, meter.value / meter.limit) if meter.limit > 0 else float(meter.value > 0)
        with QPainter(self) as painter:
            self.ground(painter, track, "shade")
            if share > 0:
                self.ground(painter, QRect(track.left(), track.top(), max(6, round(track.width() * share)), 6), ink)
            self.write(painter, QRect(2, 0, track.left() - 6, height), meter.label, "ink", Align.AlignLeft)
            painter.setFont(widgets.scaled_font(self, bold=not meter.met))
            area = self.rect().adjusted(track.right() + 5, 0, -2, 0)
            self.write(painter, area, meter_text(meter), "ink" if meter.met else "error", Align.AlignRight)


class _Readouts(QWidget):
    """As many readouts of one kind as there are values."""

    def __init__(self, kind: type[_Readout], across: int, spacing: int) -> None:
        super().__init__()
        self.kind, self.across = kind, across
        self.readouts: list[_Readout] = []
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(spacing)

    def show_values(self, values: list[tuple[object, str, str]]) -> None:
        if len(values) != len(self.readouts):
            for readout in self.readouts:
                readout.hide()
                readout.deleteLater()
            self.readouts = [self.kind() for _ in values]
            for index, readout in enumerate(self.readouts):
                row, col = divmod(index, self.across)
                self.grid.addWidget(readout, row, col, 1, self.across - col if index == len(values) - 1 else 1)
        for readout, value in zip(self.readouts, values, strict=True):
            readout.show_value(*value)


class _Yielding(QScrollArea):
    """As tall as its content, unless a small window or a large font leaves no room."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        widgets.named(self, "Figures", frameShape=QScrollArea.Shape.NoFrame, focusPolicy=Qt.FocusPolicy.NoFocus)
        self.content = content
        self.setWidget(content)

    def sizeHint(self) -> QSize:
        return self.content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 40)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class StatusPanel(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.badge = Badge()
        self.house = widgets.OneLine()
        self.house.setFont(widgets.scaled_font(self, bold=True))
        self.tiles = _Readouts(FigureTile, FIGURES_ACROSS, 3)
        self.lines = _Readouts(FigureLine, 1, 0)
        self.goal = widgets.label(bold=True)
        self.meters = _Readouts(MeterBar, 1, 0)
        figures = widgets.holding(widgets.column(self.tiles, self.lines, self.goal, self.meters, widgets.STRETCH))
        self.setLayout(widgets.column(self.badge, self.house, _Yielding(figures)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def refresh(self) -> None:
        report = self.document.report
        self.badge.show_value((report.legal, report.verdict), report.verdict, "")
        self.house.setVisible(report.house_rules is not None)
        self.house.setText(f"⚑ Uses house rules: {report.house_rules}")
        for readouts, main in ((self.tiles, True), (self.lines, False)):
            chosen = [figure for figure in report.figures if figure.main == main]
            readouts.show_values([(figure, f"{figure.label}: {figure.value}", figure.working) for figure in chosen])
        self.goal.setVisible(report.outlook is not None)
        self.goal.setText(f"Building for {report.outlook.goal}" if report.outlook else "")
        self.meters.show_values(
            [(meter, f"{meter.label}: {meter_text(meter)}", meter.working) for meter in report.meters]
        )
