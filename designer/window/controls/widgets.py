"""Small builders for widgets. Qt reads markup in labels and tooltips, so players' text goes through here."""

from collections.abc import Callable, Iterable, Iterator
from html import escape
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction, QFont, QKeyEvent, QMouseEvent, QPainter, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListWidget,
    QMenu,
    QMenuBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from designer.window.controls.display import Display, Item, area_of, words
from designer.window.controls.keyboard import Shortcut, keys_for
from designer.window.controls.lettering import face_of, scaled
from rules.wording import printable

W = TypeVar("W", bound=QWidget)

STRETCH = None
Choices = Iterable[tuple[object, str]]


class TickList(QListWidget):
    """A list of check boxes. The theme gives this class outlines that can be seen."""


class Button(QPushButton):
    """Enter presses it, as Space does. Qt does that only in dialogs."""

    _pressed_since_shown = False

    def showEvent(self, event: QShowEvent) -> None:
        self._pressed_since_shown = False
        super().showEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_since_shown = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """One that has just come up under the pointer, as Cancel does, was not meant by the second click."""
        if self._pressed_since_shown:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class OneLine(Display):
    """A line that elides what does not fit, so that it never moves its neighbours. Its tooltip has it all."""

    def __init__(self, *, muted: bool = False, ground: str | None = None) -> None:
        super().__init__(ground)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.ink = "muted" if muted else "ink"
        self._text = ""

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.redraw()

    def items(self, width: int, height: int) -> Iterator[Item]:
        line = words(area_of(self.contentsRect()), self._text, self.ink, self.face)
        if (help := "" if line.text == self._text else tip(self._text)) != self.toolTip():
            self.setToolTip(help)
        yield line


def named(widget: W, name: str, **properties: object) -> W:
    """Gives a widget the name that a screen reader says, and any other Qt properties."""
    widget.setAccessibleName(name)
    for key, value in properties.items():
        getattr(widget, f"set{key[0].upper()}{key[1:]}")(value)
    return widget


def tip(text: str) -> str:
    """A tooltip that shows the text as it is, wrapped."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def caption(text: str, longest: int = 200) -> str:
    """Text for a tab, a menu or a button, where & would mark a shortcut."""
    text = printable(text)
    return (text if len(text) <= longest else text[: longest - 1] + "…").replace("&", "&&")


def scaled_font(widget: QWidget, scale: float = 1, *, bold: bool = False) -> QFont:
    return QFont(scaled(face_of(widget.font()), scale, bold=bold).font)


def label(text: str = "", *, scale: float = 1, bold: bool = False, muted: bool = False, wrap: bool = False) -> QLabel:
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setWordWrap(wrap)
    if wrap:
        # A long unbroken name must not widen the window.
        result.setMinimumWidth(1)
    if scale != 1 or bold:
        result.setFont(scaled_font(result, scale, bold=bold))
    if muted:
        mute(result)
    return result


def mute(words: QLabel, muted: bool = True) -> None:
    """Quieter, but easy to read, which disabled text is not."""
    words.setForegroundRole(QPalette.ColorRole.PlaceholderText if muted else QPalette.ColorRole.WindowText)


def button(text: str, clicked: Callable[[], object], help: str = "") -> QPushButton:
    result = Button(text)
    result.setToolTip(tip(help))
    result.setAutoDefault(False)
    result.clicked.connect(lambda: clicked())
    return result


def combo(name: str, choices: Choices = ()) -> QComboBox:
    result = QComboBox()
    result.setAccessibleName(name)
    set_choices(result, choices)
    return result


def set_choices(box: QComboBox, choices: Choices) -> None:
    wanted = list(choices)
    if wanted != [(box.itemData(index), box.itemText(index)) for index in range(box.count())]:
        box.clear()
        for value, text in wanted:
            box.addItem(text, value)


def choose(box: QComboBox, value: object) -> None:
    box.setCurrentIndex(next((index for index in range(box.count()) if box.itemData(index) == value), -1))


def action(parent: QObject, text: str, run: Callable[[], object], *shortcuts: Shortcut) -> QAction:
    result = QAction(text, parent)
    keys = [key for shortcut in shortcuts for key in keys_for(shortcut)]
    # A key given twice is ambiguous to Qt, and then does nothing.
    result.setShortcuts(list({key.toString(): key for key in keys}.values()))
    result.triggered.connect(lambda: run())
    return result


def submenu(parent: QMenu | QMenuBar, title: str) -> QMenu:
    menu = QMenu(title, parent)
    parent.addMenu(menu)
    return menu


def _filled(layout: QBoxLayout, items: Iterable[QWidget | QLayout | None], margin: int, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        elif item is not None:
            layout.addWidget(item)
    return layout


def row(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, margin, spacing)


def column(*items: QWidget | QLayout | None, margin: int = 0, spacing: int = 6) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, margin, spacing)


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def after_resizing(widget: QWidget, refit: Callable[[], object]) -> None:
    """For a change of height that a new width calls for.

    Inside a scroll area, making it at once can have Qt add and drop the scroll bar until its stack overflows.
    """
    QTimer.singleShot(0, widget, refit)


def scrolling(content: QWidget, name: str) -> QScrollArea:
    area = QScrollArea()
    area.setAccessibleName(name)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def paint_notice(view: QWidget, text: str) -> None:
    """Says why a list is empty, in the place of its rows."""
    with QPainter(view) as painter:
        painter.setPen(view.palette().placeholderText().color())
        painter.drawText(
            view.rect().adjusted(8, 24, -8, 0), Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap, text
        )


def em(widget: QWidget, count: float) -> int:
    """A length that grows with the system font."""
    return round(widget.fontMetrics().height() * count)
