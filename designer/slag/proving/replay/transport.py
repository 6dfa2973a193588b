"""Steps, plays and scrubs through a battle's turns."""

from PySide6.QtCore import QSignalBlocker, Qt, QVariantAnimation, Signal
from PySide6.QtWidgets import QSlider, QWidget

from designer.slag.proving.replay.moment import FIRED_BY, Moment
from designer.window.controls import widgets

TURN_MILLISECONDS = 2400


class Transport(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.moment = Moment(0)
        self.playing = False
        self._eventful: list[bool] = []
        self.slider = widgets.named(QSlider(Qt.Orientation.Horizontal), "Turn", pageStep=1, tickInterval=1)
        self.slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        self.back = widgets.button("‹ Back", lambda: self.step(-1), "The turn before. Left arrow")
        self.play_button = widgets.button("Play", self.toggle, "Space")
        self.forward = widgets.button("Next ›", lambda: self.step(1), "The next turn. Right arrow")
        self.caption = widgets.label(bold=True)
        self.caption.setMinimumWidth(widgets.em(self, 7))
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=TURN_MILLISECONDS)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self._play_next)
        self.slider.valueChanged.connect(self.go_to)
        self.setLayout(widgets.row(self.back, self.play_button, self.forward, self.slider, self.caption, spacing=8))
        self.setFocusProxy(self.slider)
        for run, key in (
            (self.toggle, "Space"),
            (lambda: self.step(-1), "Left"),
            (lambda: self.step(1), "Right"),
            (lambda: self.go_to(0), "Home"),
            (lambda: self.go_to(self.last), "End"),
        ):
            self.addAction(widgets.action(self, key, run, key))

    @property
    def last(self) -> int:
        return max(0, len(self._eventful) - 1)

    def load(self, eventful: list[bool]) -> None:
        """For each turn, whether there is fire to linger on."""
        self._eventful = eventful
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, self.last)
        self.go_to(0)

    def go_to(self, turn: int) -> None:
        self.playing = False
        self._clock.stop()
        self._show(Moment(max(0, min(self.last, turn))))

    def step(self, by: int) -> None:
        self.go_to(self.moment.turn + by)

    def pause(self) -> None:
        self.go_to(self.moment.turn)

    def toggle(self) -> None:
        if self.playing or not self.last:
            self.pause()
        else:
            self.moment = Moment(self.moment.turn % self.last)
            self._play_next()

    def _play_next(self) -> None:
        self.playing = False
        self._clock.stop()
        if self.moment.turn == self.last:
            self.pause()
            return
        turn = self.moment.turn + 1
        share = 1.0 if self._eventful[turn] else FIRED_BY
        self._clock.setEndValue(share)
        self._clock.setDuration(round(TURN_MILLISECONDS * share))
        self._clock.start()
        self.playing = True
        self._show(Moment(turn, 0))

    def _tick(self, share: float) -> None:
        # Once the fire has landed, the picture stands still.
        if self.playing and self.moment.fired < 1:
            self._show(self.moment._replace(share=share))

    def _show(self, moment: Moment) -> None:
        self.moment = moment
        with QSignalBlocker(self.slider):
            self.slider.setValue(moment.turn)
        self.caption.setText(f"Turn {moment.turn} of {self.last}" if moment.turn else "Set-up")
        self.play_button.setText("Pause" if self.playing else "Play")
        self.changed.emit()
