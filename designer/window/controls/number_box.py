"""A spin box that never changes what was typed. Qt's own drops the keys that it dislikes, so that 2,5 becomes 25."""

from decimal import Decimal
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QValidator
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QToolTip

from designer.files.typed_numbers import readings
from designer.window.controls import dialogs, widgets
from rules.errors import DesignError, quoted
from rules.wording import counted, number

Value = int | Decimal | None
Step = QAbstractSpinBox.StepEnabledFlag
# A box is as wide as this many digits, unless it shows more.
USUAL_DIGITS = 4


class NumberFormat(NamedTuple):
    """With `unset`, an empty box shows that word and stands for None."""

    minimum: int = 0
    maximum: int = 999_999
    step: int = 1
    decimals: int = 0
    prefix: str = ""
    suffix: str = ""
    unset: str = ""

    def meanings(self, text: str) -> list[Value]:
        """One value, or two to choose between. Raises DesignError if there is none that is allowed."""
        bare = text.strip().removeprefix(self.prefix.strip()).removesuffix(self.suffix.strip())
        if self.unset and bare.strip().casefold() in ("", self.unset.casefold()):
            return [None]
        # Nobody writes a whole number with three decimal places.
        found = readings(bare)[: None if self.decimals else 1]
        if not found:
            raise DesignError(f"{quoted(text)} is not a number." if bare else "a number is needed here.")
        if len(found) == 1 and found[0] != round(found[0], self.decimals):
            places = f"has more than {counted(self.decimals, 'decimal place')}" if self.decimals else "is not whole"
            raise DesignError(f"{quoted(text)} {places}.")
        if len(found) == 1 and not self.allows(found[0]):
            raise DesignError(f"{quoted(text)} is not from {self.minimum:,} to {self.maximum:,}.")
        return [self.tidy(value) for value in found]

    def allows(self, value: Value) -> bool:
        return value is None or self.minimum <= value <= self.maximum

    def tidy(self, value: Decimal | int) -> int | Decimal:
        return round(Decimal(value), self.decimals).normalize() + 0 if self.decimals else int(value)


def _digits(value: Value) -> str:
    return "" if value is None else number(value).replace(",", "")


class NumberBox(QAbstractSpinBox):
    """The value follows the typing while that is a clear number, and otherwise goes back to what it was before."""

    valueChanged = Signal(object)
    # Why what was typed was not taken.
    refused = Signal(str)

    def __init__(self, name: str, form: NumberFormat, value: Value = 0) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccelerated(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.form = form
        self._value = self._before_typing = value
        self._typing = False
        # With a ground of its own, the frame and the arrows are not repainted with each new value.
        self.lineEdit().setAutoFillBackground(True)
        self.lineEdit().textEdited.connect(self._typed)
        self._show()

    def value(self) -> Value:
        return self._value

    def whole(self) -> int:
        return int(self._value or 0)

    def whole_or_none(self) -> int | None:
        return None if self._value is None else self.whole()

    def set_value(self, value: Value, form: NumberFormat | None = None) -> None:
        """Typing that already means this value is left as it stands."""
        if (value, form or self.form) != (self._value, self.form):
            sized_for = self.form, len(_digits(self._value))
            self.form, self._typing = form or self.form, False
            self._take(value)
            self._show()
            if sized_for != (self.form, len(_digits(value))):
                self.updateGeometry()

    def _take(self, value: Value) -> None:
        if value != self._value:
            self._value = value
            self.valueChanged.emit(value)

    def _show(self) -> None:
        """With the focus it shows the bare number, so that any of it can be typed over."""
        form, digits = self.form, _digits(self._value)
        self.lineEdit().setPlaceholderText(form.unset)
        text = f"{form.prefix}{digits}{form.suffix}" if digits and not self.hasFocus() else digits
        # Setting it again would drop the selection.
        if text != self.text():
            self.lineEdit().setText(text)

    def _typed(self, text: str) -> None:
        if not self._typing:
            self._typing, self._before_typing = True, self._value
        try:
            meanings = self.form.meanings(text)
        except DesignError:
            meanings = []
        self._take(meanings[0] if len(meanings) == 1 else self._before_typing)

    def finish(self, *, ask_later: bool = False) -> None:
        """Ends the typing: says why it was not taken, or asks what it meant."""
        if not self._typing:
            return
        text, self._typing = self.text(), False
        self._show()
        try:
            meanings = self.form.meanings(text)
        except DesignError as error:
            self._refuse(error.reason)
            return
        if len(meanings) > 1 and ask_later:
            QTimer.singleShot(0, self, lambda: self._ask(text, meanings))
        elif len(meanings) > 1:
            self._ask(text, meanings)

    def _refuse(self, reason: str) -> None:
        message = f"{self.accessibleName()} was not changed: {reason}"
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), widgets.tip(message))
        self.refused.emit(message)

    def _ask(self, text: str, meanings: list[Value]) -> None:
        choices = {_digits(value): value for value in meanings}
        question = f"Is {quoted(text)} {' or '.join(choices)}?"
        answer = dialogs.ask(self, self.accessibleName(), question, *choices)
        if answer and not self.form.allows(choices[answer]):
            self._refuse(f"{answer} is not from {self.form.minimum:,} to {self.form.maximum:,}.")
        elif answer:
            self.set_value(choices[answer])

    def stepBy(self, steps: int) -> None:
        self.finish()
        form = self.form
        moved = (form.minimum - 1 if self._value is None else self._value) + steps * form.step
        self.set_value(
            None if form.unset and moved < form.minimum else form.tidy(max(form.minimum, min(moved, form.maximum)))
        )
        self.selectAll()

    def stepEnabled(self) -> Step:
        value, form = self._value, self.form
        up = Step.StepUpEnabled if value is None or value < form.maximum else Step.StepNone
        down = value is not None and (value > form.minimum or bool(form.unset))
        return up | Step.StepDownEnabled if down else up

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text, position

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finish()
        super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self._typing:
            self._show()
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            # After the click itself, which would put the selection away.
            QTimer.singleShot(0, self, lambda: None if self._typing else self.selectAll())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            # A dialog cannot open while the focus is on the move.
            self.finish(ask_later=True)
            self._show()
        super().focusOutEvent(event)

    def sizeHint(self) -> QSize:
        form = self.form
        digits = "0" * max(len(_digits(self._value)), min(USUAL_DIGITS, len(str(form.maximum))))
        width = max(map(self.fontMetrics().horizontalAdvance, (f"{form.prefix}{digits}{form.suffix}", form.unset)))
        return QSize(width + widgets.em(self, 2.1), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


def finish_typing() -> None:
    """A command acts on the design, so a number that is still being typed must be settled first."""
    if isinstance(box := QApplication.focusWidget(), NumberBox):
        box.finish()
