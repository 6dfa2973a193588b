"""Input widgets that edit one value of a design. A `Field` says which; `bind` makes its widget."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from designer.window.controls import widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.document.document import Document
from rules import limits, paths


@dataclass(frozen=True)
class Field:
    """`write` replaces the plain assignment, and `read` the plain look-up, for values that need more."""

    label: str
    path: paths.Path
    help: str = ""
    write: Callable[[Any, Any], Any] | None = None
    read: Callable[[Any], Any] | None = None

    def value_in(self, design: Any) -> Any:
        return self.read(design) if self.read else paths.get(design, self.path)

    def changed(self, design: Any, value: object) -> Any:
        return self.write(design, value) if self.write else paths.put(design, self.path, value)


@dataclass(frozen=True)
class Words(Field):
    placeholder: str = ""


@dataclass(frozen=True)
class Notes(Field):
    pass


@dataclass(frozen=True)
class Number(Field):
    """See `NumberFormat`."""

    minimum: int = 0
    maximum: int = limits.CRAFT_SIZE
    step: int = 1
    decimals: int = 0
    prefix: str = ""
    suffix: str = ""
    unset: str = ""

    @property
    def form(self) -> NumberFormat:
        return NumberFormat(*(getattr(self, name) for name in NumberFormat._fields))


@dataclass(frozen=True)
class Choice(Field):
    choices: Sequence[tuple[object, str]] = ()


@dataclass(frozen=True)
class Flag(Field):
    pass


class Binding(QObject):
    """Keeps one widget and one value of the document in step."""

    widget: Any

    def __init__(self, document: Document[Any], field: Any, widget: QWidget) -> None:
        super().__init__(widget)
        self.document, self.field, self.widget = document, field, widget
        self._writing = False
        # The design as a run of typing found it, and as its last key left it.
        self._before_run = document.design
        self._written: object = None
        # The field and its value, as `follow` last found them, unless the widget has been refreshed since.
        self._followed: object = None
        widget.installEventFilter(self)

    def refresh(self, field: Field | None = None) -> None:
        """Shows the document's value. A new `field` of the same kind points the widget elsewhere."""
        self.field, self._followed = field or self.field, None
        if self._writing:
            return
        design = self.document.design
        if self.widget.accessibleName() != self.field.label:
            self.widget.setAccessibleName(self.field.label)
            self.widget.setToolTip(widgets.tip(self.field.help))
        with QSignalBlocker(self.widget):
            self.show(self.field.value_in(design))

    def follow(self, field: Field) -> None:
        """Like `refresh`, for after any edit: most leave the value as it was, and then the widget is not touched."""
        if (found := (field, field.value_in(self.document.design))) != self._followed:
            self.refresh(field)
            self._followed = found

    def show(self, value: Any) -> None:
        raise NotImplementedError

    def write(self, value: object, *, merge: bool = True) -> None:
        """In a run of typing, each value replaces the last: on the way from 10 to 12, the 1 destroys nothing."""
        field, document = self.field, self.document
        if not merge or document.design is not self._written:
            self._before_run = document.design
        before, text = self._before_run, f"Change {field.label.lower()}"
        run = field.path if merge else None
        # What is being typed is left alone, even if it is refused, until the focus leaves.
        self._writing = merge
        try:
            unchanged = merge and value == field.value_in(before)
            if unchanged or not document.edit(text, lambda _: field.changed(before, value), run):
                document.edit(text, lambda _: before, run)
        finally:
            self._writing, self._written = False, document.design
        if not merge:
            self.refresh()

    def _end_run(self) -> None:
        self._written = None
        self.document.end_run()
        self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and not isinstance(self.widget, NumberBox):
            self._end_run()
        elif (
            event.type() == QEvent.Type.Wheel and isinstance(self.field, Number | Choice) and not self.widget.hasFocus()
        ):
            # Scrolling past a field must not change it.
            event.ignore()
            return True
        return False


class _WordsBinding(Binding):
    def __init__(self, document: Document[Any], field: Words) -> None:
        super().__init__(document, field, QLineEdit(maxLength=limits.NAME_LENGTH, placeholderText=field.placeholder))
        self.widget.textEdited.connect(self.write)

    def show(self, value: str | None) -> None:
        self.widget.setPlaceholderText(self.field.placeholder)
        if self.widget.text() != (value or ""):
            self.widget.setText(value or "")
            self.widget.setCursorPosition(0)


class _NotesBinding(Binding):
    def __init__(self, document: Document[Any], field: Notes) -> None:
        super().__init__(document, field, QPlainTextEdit(tabChangesFocus=True, undoRedoEnabled=False))
        self.widget.textChanged.connect(self._typed)

    def _typed(self) -> None:
        text = self.widget.toPlainText()
        if len(text) > limits.NOTES_LENGTH:
            self.document.said.emit(
                f"Notes may have {limits.NOTES_LENGTH:,} characters; that would make {len(text):,}."
            )
            self.refresh()
        else:
            self.write(text)

    def show(self, value: str) -> None:
        if self.widget.toPlainText() != value:
            self.widget.setPlainText(value)
            self.widget.moveCursor(QTextCursor.MoveOperation.End)


class _NumberBinding(Binding):
    def __init__(self, document: Document[Any], field: Number) -> None:
        super().__init__(document, field, NumberBox("", field.form))
        self.widget.valueChanged.connect(self.write)
        self.widget.refused.connect(document.said)
        self.widget.editingFinished.connect(self._end_run)

    def show(self, value: int | Decimal | None) -> None:
        self.widget.set_value(value, self.field.form)


class _ChoiceBinding(Binding):
    def __init__(self, document: Document[Any], field: Choice) -> None:
        super().__init__(document, field, QComboBox(minimumContentsLength=8, maxVisibleItems=20))
        self.widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.widget.currentIndexChanged.connect(lambda: self.write(self.widget.currentData(), merge=False))

    def show(self, value: object) -> None:
        widgets.set_choices(self.widget, self.field.choices)
        widgets.choose(self.widget, value)


class _FlagBinding(Binding):
    def __init__(self, document: Document[Any], field: Flag) -> None:
        super().__init__(document, field, QCheckBox(widgets.caption(field.label)))
        self.widget.toggled.connect(lambda checked: self.write(checked, merge=False))

    def show(self, value: object) -> None:
        self.widget.setChecked(bool(value))


_BINDINGS: dict[type, Callable[[Document[Any], Any], Binding]] = {
    Words: _WordsBinding,
    Notes: _NotesBinding,
    Number: _NumberBinding,
    Choice: _ChoiceBinding,
    Flag: _FlagBinding,
}


def bind(document: Document[Any], field: Field) -> Binding:
    binding = _BINDINGS[type(field)](document, field)
    binding.refresh()
    return binding


def member_flag(label: str, path: paths.Path, member: str, help: str = "", everything: Sequence[str] = ()) -> Flag:
    """A tick for whether `member` is in the list at `path`. With `everything`, None stands for that whole list."""

    def members(design: Any) -> Sequence[str]:
        held: Sequence[str] | None = paths.get(design, path)
        return everything if held is None else held

    def write(design: Any, chosen: bool) -> Any:
        wanted = [item for item in members(design) if item != member] + [member] * chosen
        return paths.put(design, path, None if everything and set(wanted) == set(everything) else wanted)

    return Flag(label, path, help, write, lambda design: member in members(design))
