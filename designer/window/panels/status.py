"""Always in view: the legal badge, the stat block and the meters, each against any pinned baseline."""

from PySide6.QtCore import QEvent, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QWidget

from designer.window.controls import theme, widgets
from designer.window.controls.wrapping import CENTRE, LEFT, RIGHT, shrunk_to_fit, width_of, wrapped, write_line
from designer.window.document.document import Document
from designer.window.document.page import Page
from designer.window.panels.baseline import BaselineBar, Baselines
from rules.armament import rearming_text, weapons_text
from rules.differences import ABSENT
from rules.game import Figure, Meter
from rules.report import Report
from rules.wording import number

FIGURES_ACROSS = 4
MOST_WEAPON_LINES = 5


class _Readout(QWidget):
    """Paints one value, and repaints only when that changes. `was` is the baseline's, where that differs."""

    lines = 1.0

    def __init__(self) -> None:
        super().__init__()
        self.shown: object = None
        self.was = ""
        self.setFixedHeight(widgets.em(self, self.lines))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_value(self, value: object, words: str, working: str, was: str = "") -> None:
        if (value, was) != (self.shown, self.was):
            self.shown, self.was = value, was
            words += f" (baseline: {was})" if was else ""
            self.setAccessibleName(words)
            self.setToolTip(widgets.tip(f"{words}\n{working}".strip()))
            self.update()

    def write(self, painter: QPainter, area: QRect, text: str, ink: str, align: float, font: QFont) -> None:
        """Shrinks a little to fit, and then elides."""
        painter.setPen(theme.color(ink))
        write_line(painter, area, text, shrunk_to_fit(text, font, area.width()), align)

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
            words, font = f"{'✓' if legal else '✕'}  {text}", widgets.scaled_font(self, 1.1, bold=True)
            self.write(painter, self.rect().adjusted(6, 0, -6, 0), words, "good" if legal else "error", CENTRE, font)


class FigureTile(_Readout):
    lines = 2.9
    shown: Figure

    def paintEvent(self, event: QPaintEvent) -> None:
        area, split = self.rect().adjusted(3, 2, -3, -2), self.height() * 2 // 5
        upper, lower = area.adjusted(0, 0, 0, split - area.height()), area.adjusted(0, split, 0, 0)
        small, large = widgets.scaled_font(self, 0.88), widgets.scaled_font(self, 1.2, bold=True)
        with QPainter(self) as painter:
            self.ground(painter, self.rect(), "defence" if self.was else "paper")
            if self.was:
                third = area.height() // 3
                upper, lower = area.adjusted(0, -1, 0, -2 * third), area.adjusted(0, third - 2, 0, 2 - third)
                self.write(painter, area.adjusted(0, 2 * third, 0, 2), f"was {self.was}", "accent", CENTRE, small)
            self.write(painter, upper, self.shown.label, "muted", CENTRE, small)
            self.write(painter, lower, self.shown.value, "ink", CENTRE, large)


class FigureLine(_Readout):
    lines = 1.1
    shown: Figure

    def paintEvent(self, event: QPaintEvent) -> None:
        text, ink = (f"{self.was} → {self.shown.value}", "accent") if self.was else (self.shown.value, "ink")
        font = self.font()
        split = max(self.width() // 3, self.width() - width_of(text, font) - 8)
        with QPainter(self) as painter:
            self.write(painter, QRect(2, 0, split - 4, self.height()), self.shown.label, "muted", LEFT, font)
            self.write(painter, self.rect().adjusted(split, 0, -2, 0), text, ink, RIGHT, font)


class WeaponList(_Readout):
    """As many lines as the list needs, up to a limit. Its tooltip has it all."""

    ink = "ink"
    shown: tuple[str, str]

    def __init__(self) -> None:
        super().__init__()
        self.shown = "", ""
        self._rows: tuple[str, ...] = ()

    def show_list(self, label: str, text: str) -> None:
        if (label, text) != self.shown:
            self.show_value((label, text), f"{label}: {text}", "")
            self._wrap()
        self.setVisible(bool(text))

    def _wrap(self) -> None:
        (label, text), font = self.shown, self.font()
        room = self.width() - width_of(label, font) - 14
        self._rows = wrapped(tuple(text.split(", ")), font, room, MOST_WEAPON_LINES)
        self.setFixedHeight(widgets.em(self, len(self._rows) + 0.1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, font = QRect(2, 0, self.width() - 4, self.fontMetrics().height()), self.font()
        with QPainter(self) as painter:
            self.write(painter, line, self.shown[0], "muted", LEFT, font)
            for index, row in enumerate(self._rows):
                self.write(painter, line.translated(0, index * line.height()), row, self.ink, RIGHT, font)


def _filling(meter: Meter) -> str:
    return f"{number(meter.value)} of {number(meter.limit)}"


def meter_text(meter: Meter) -> str:
    if meter.minimum and meter.value > meter.limit:
        return f"{number(meter.value)}, needs {number(meter.limit)}"
    fault = "" if meter.met else "short: " if meter.minimum else "over: "
    return fault + _filling(meter)


class MeterBar(_Readout):
    lines = 1.2
    shown: Meter

    def paintEvent(self, event: QPaintEvent) -> None:
        meter, width, height = self.shown, self.width(), self.height()
        ink = ("good" if meter.minimum else "accent") if meter.met else "error"
        text = f"{self.was} → {meter_text(meter)}" if self.was else meter_text(meter)
        start, words = width * 42 // 100, int(width_of(text, self.font()) * 1.18) + 8
        track = QRect(start, height // 2 - 3, max(12, min(width * 27 // 100, width - start - words)), 6)
        share = min(1, meter.value / meter.limit) if meter.limit > 0 else float(meter.value > 0)
        with QPainter(self) as painter:
            self.ground(painter, track, "shade")
            if share > 0:
                self.ground(painter, QRect(track.left(), track.top(), max(6, round(track.width() * share)), 6), ink)
            self.write(painter, QRect(2, 0, track.left() - 6, height), meter.label, "ink", LEFT, self.font())
            area, font = (
                self.rect().adjusted(track.right() + 5, 0, -2, 0),
                widgets.scaled_font(self, bold=not meter.met),
            )
            self.write(painter, area, text, ("accent" if self.was else "ink") if meter.met else "error", RIGHT, font)


class _Readouts(QWidget):
    """As many readouts of one kind as there are values."""

    def __init__(self, kind: type[_Readout], across: int, spacing: int) -> None:
        super().__init__()
        self.kind, self.across = kind, across
        self.readouts: list[_Readout] = []
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setSpacing(spacing)

    def show_values(self, values: list[tuple[object, str, str, str]]) -> None:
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
    def __init__(self, document: Document, baselines: Baselines) -> None:
        super().__init__(document)
        self.baseline = BaselineBar(document, baselines)
        baselines.changed.connect(self._changed)
        self.badge = Badge()
        self.house = widgets.OneLine()
        self.house.setFont(widgets.scaled_font(self, bold=True))
        self.tiles = _Readouts(FigureTile, FIGURES_ACROSS, 3)
        self.lines = _Readouts(FigureLine, 1, 0)
        self.weapons, self.rearming = WeaponList(), WeaponList()
        self.rearming.ink = "accent"
        self.goal = widgets.label(bold=True)
        self.meters = _Readouts(MeterBar, 1, 0)
        words = widgets.column(self.weapons, self.rearming, self.lines, spacing=0)
        figures = widgets.holding(widgets.column(self.tiles, words, self.goal, self.meters, widgets.STRETCH))
        # With a ground of its own, the window behind it is not repainted at every edit.
        self.setAutoFillBackground(True)
        self.setLayout(widgets.column(self.badge, self.house, self.baseline, _Yielding(figures)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def refresh(self) -> None:
        report = self.document.report
        self.badge.show_value((report.legal, report.verdict), report.verdict, "")
        self.house.setVisible(report.house_rules is not None)
        self.house.setText(f"⚑ Uses house rules: {report.house_rules}")
        self.baseline.refresh()
        baseline = self.baseline.pinned or report
        self._show_figures(report, baseline)
        self._show_weapons(report, baseline)
        self.goal.setVisible(report.outlook is not None)
        self.goal.setText(f"Building for {report.outlook.goal}" if report.outlook else "")
        self._show_meters(report, baseline)

    def _show_figures(self, report: Report, baseline: Report) -> None:
        old, labels = {f.label: f.value for f in baseline.figures}, {figure.label for figure in report.figures}
        lost = [Figure(label, ABSENT, "Only the baseline has this.", False) for label in old if label not in labels]
        for readouts, main in ((self.tiles, True), (self.lines, False)):
            chosen = [figure for figure in (*report.figures, *lost) if figure.main == main]
            readouts.show_values(
                [(f, f"{f.label}: {f.value}", f.working, _if_other(old.get(f.label, ABSENT), f.value)) for f in chosen]
            )

    def _show_weapons(self, report: Report, baseline: Report) -> None:
        weapons, old = report.weapons, baseline.weapons
        self.weapons.show_list("Weapons", "" if weapons is None else weapons_text(weapons))
        self.rearming.show_list("Changed", "" if weapons is None or old is None else rearming_text(old, weapons))

    def _show_meters(self, report: Report, baseline: Report) -> None:
        old = {} if baseline is report else {meter.label: _filling(meter) for meter in baseline.meters}
        self.meters.show_values(
            [
                (m, f"{m.label}: {meter_text(m)}", m.working, _if_other(old.get(m.label, ""), _filling(m)))
                for m in report.meters
            ]
        )


def _if_other(was: str, now: str) -> str:
    return "" if was == now else was
