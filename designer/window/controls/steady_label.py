"""A label for words that change on every edit."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from designer.window.controls.display import Area, Display, Item, Passage, area_of, words
from designer.window.controls.lettering import LEFT, Face, width_of

UNBOUNDED = 100_000


@lru_cache(maxsize=256)
def _size_of(text: str, face: Face, room: int, wrap: bool) -> tuple[int, int]:
    if "\n" not in text and (width := width_of(text, face)) <= room:
        return width, face.height
    box = face.metrics.boundingRect(0, 0, room, UNBOUNDED, Qt.TextFlag.TextWordWrap.value if wrap else 0, text)
    return box.width(), box.height()


class SteadyLabel(Display):
    """QLabel has every row laid out again when its text changes. This does so only if the text needs other room."""

    def __init__(self, ground: str | None, ink: str = "ink", *, wrap: bool = False, align: float = LEFT) -> None:
        super().__init__(ground)
        self.ink, self._wrap, self._align = ink, wrap, align
        # The words on show, and those for which the label was last laid out.
        self._text = self._sized_for = ""
        self._room: Area = 0, 0, 0, 0
        self.setWordWrap(wrap)
        if wrap:
            # A long unbroken name must not widen the window.
            self.setMinimumWidth(1)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text == self._text:
            return
        self._text = text
        self.setAccessibleName(text)
        room = self._room[2]
        width, height = _size_of(text, self.face, room, self._wrap)
        if width > room or height != _size_of(self._sized_for, self.face, room, self._wrap)[1] or not self._sized_for:
            self._ask_for_room()
        self.redraw()

    def heightForWidth(self, width: int) -> int:
        return _size_of(self._sized_for, self.face, width - max(0, self.indent()), self._wrap)[1] if self._wrap else -1

    def _ask_for_room(self) -> None:
        self._sized_for = self._text
        super().setText(self._text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        left, top, width, height = area_of(self.contentsRect())
        indent = max(0, self.indent())
        self._room = left + indent, top, width - indent, height
        self._ask_for_room()

    def items(self, width: int, height: int) -> Iterator[Item]:
        room = self._room[2]
        length, depth = _size_of(self._text, self.face, room, self._wrap)
        if depth > self.face.height or length > room:
            yield Passage(self._room, self.ink, self._text, self.face)
        else:
            yield words(self._room, self._text, self.ink, self.face, self._align)
