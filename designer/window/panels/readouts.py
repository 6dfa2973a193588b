"""The small displays of the status panel, each of one value and of the baseline's where that differs."""

from collections.abc import Iterator

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from designer.window.controls import widgets
from designer.window.controls.display import Display, Item, Patch, words
from designer.window.controls.lettering import CENTRE, RIGHT, scaled, width_of, wrapped
from rules.game import Figure, Meter
from rules.wording import number

MOST_WEAPON_LINES = 5
CORNER, TRACK_HEIGHT = 5, 6


class Readout(Display):
    lines = 1.0

    def __init__(self) -> None:
        super().__init__()
        self.shown: object = None
        self.was = ""
        self.setFixedHeight(self.face.em(self.lines))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_value(self, value: object, was: str = "") -> None:
        if (value, was) != (self.shown, self.was):
            self.shown, self.was = value, was
            said, working = self.described()
            said += f" (baseline: {was})" if was else ""
            self.setAccessibleName(said)
            self.setToolTip(widgets.tip(f"{said}\n{working}".strip()))
            self.redraw()

    def described(self) -> tuple[str, str]:
        """The value in words, and how it is worked out."""
        raise NotImplementedError


class Badge(Readout):
    lines = 2.0
    shown: tuple[bool, str]

    def described(self) -> tuple[str, str]:
        return self.shown[1], ""

    def items(self, width: int, height: int) -> Iterator[Item]:
        legal, verdict = self.shown
        text, ink = (f"✓  {verdict}", "good") if legal else (f"✕  {verdict}", "error")
        yield Patch((0, 0, width, height), f"{ink}-ground", CORNER)
        yield words((6, 0, width - 12, height), text, ink, scaled(self.face, 1.1, bold=True), CENTRE, shrink=True)


class _FigureReadout(Readout):
    shown: Figure

    def described(self) -> tuple[str, str]:
        return f"{self.shown.label}: {self.shown.value}", self.shown.working


class FigureTile(_FigureReadout):
    lines = 2.9

    def items(self, width: int, height: int) -> Iterator[Item]:
        small, large = scaled(self.face, 0.88), scaled(self.face, 1.2, bold=True)
        room, depth, split = width - 6, height - 4, height * 2 // 5
        upper, lower = (3, 2, room, split), (3, 2 + split, room, depth - split)
        yield Patch((0, 0, width, height), "defence" if self.was else "paper", CORNER)
        if self.was:
            third = depth // 3
            rest = depth - 2 * third
            upper, lower = (3, 1, room, rest + 1), (3, third, room, rest + 4)
            yield words((3, 2 + 2 * third, room, rest + 2), f"was {self.was}", "accent", small, CENTRE, shrink=True)
        yield words(upper, self.shown.label, "muted", small, CENTRE, shrink=True)
        yield words(lower, self.shown.value, "ink", large, CENTRE, shrink=True)


class FigureLine(_FigureReadout):
    lines = 1.1

    def items(self, width: int, height: int) -> Iterator[Item]:
        text, ink = (f"{self.was} → {self.shown.value}", "accent") if self.was else (self.shown.value, "ink")
        split = max(width // 3, width - width_of(text, self.face) - 8)
        yield words((2, 0, split - 4, height), self.shown.label, "muted", self.face, shrink=True)
        yield words((split, 0, width - split - 2, height), text, ink, self.face, RIGHT, shrink=True)


class WeaponList(Readout):
    """As many lines as the list needs, up to a limit. Its tooltip has it all."""

    ink = "ink"
    shown: tuple[str, str]

    def __init__(self) -> None:
        super().__init__()
        self.shown = "", ""
        self.hide()

    def show_list(self, label: str, text: str) -> None:
        if (label, text) != self.shown:
            self.show_value((label, text))
            self._fit()
            self.setVisible(bool(text))

    def described(self) -> tuple[str, str]:
        return ": ".join(self.shown), ""

    def _rows(self, width: int) -> tuple[str, ...]:
        label, text = self.shown
        return wrapped(tuple(text.split(", ")), self.face, width - width_of(label, self.face) - 14, MOST_WEAPON_LINES)

    def _fit(self) -> None:
        self.setFixedHeight(self.face.em(len(self._rows(self.width())) + 0.1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        widgets.after_resizing(self, self._fit)

    def items(self, width: int, height: int) -> Iterator[Item]:
        line = self.face.height
        yield words((2, 0, width - 4, line), self.shown[0], "muted", self.face)
        for index, row in enumerate(self._rows(width)):
            yield words((2, index * line, width - 4, line), row, self.ink, self.face, RIGHT)


def filling(meter: Meter) -> str:
    return f"{number(meter.value)} of {number(meter.limit)}"


def meter_text(meter: Meter) -> str:
    if meter.minimum and meter.value > meter.limit:
        return f"{number(meter.value)}, needs {number(meter.limit)}"
    fault = "" if meter.met else "short: " if meter.minimum else "over: "
    return fault + filling(meter)


class MeterBar(Readout):
    lines = 1.2
    shown: Meter

    def described(self) -> tuple[str, str]:
        return f"{self.shown.label}: {meter_text(self.shown)}", self.shown.working

    def items(self, width: int, height: int) -> Iterator[Item]:
        meter, face = self.shown, self.face
        was = self.was.removesuffix(f" of {number(meter.limit)}")
        text = f"{was} → {meter_text(meter)}" if was else meter_text(meter)
        start, top = width * 42 // 100, (height - TRACK_HEIGHT) // 2
        length = max(12, min(width * 27 // 100, width - start - int(width_of(text, face) * 1.18) - 8))
        share = min(1, meter.value / meter.limit) if meter.limit > 0 else float(meter.value > 0)
        fill, ink = ("good" if meter.minimum else "accent"), ("accent" if self.was else "ink")
        if not meter.met:
            fill, ink, face = "error", "error", scaled(face, bold=True)
        yield Patch((start, top, length, TRACK_HEIGHT), "shade", TRACK_HEIGHT / 2)
        if share > 0:
            yield Patch((start, top, max(TRACK_HEIGHT, round(length * share)), TRACK_HEIGHT), fill, TRACK_HEIGHT / 2)
        yield words((2, 0, start - 6, height), meter.label, "ink", self.face, shrink=True)
        yield words((start + length + 4, 0, width - start - length - 6, height), text, ink, face, RIGHT, shrink=True)
