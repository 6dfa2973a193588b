"""A tab whose content is built only when it is first needed."""

from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from designer.window.controls import widgets

W = TypeVar("W", bound=QWidget, covariant=True)


class LazyPage(QWidget, Generic[W]):
    """It scrolls its content if the window is too small."""

    # Asks whatever holds this page to show it.
    wanted = Signal()

    def __init__(self, title: str, build: Callable[[], W]) -> None:
        super().__init__()
        self.title = title
        self._build = build
        self._area = widgets.scrolling(QWidget(), "Page")
        self.setLayout(widgets.column(self._area))

    @cached_property
    def content(self) -> W:
        content = self._build()
        self._area.setWidget(content)
        return content

    def bring_forward(self) -> W:
        self.wanted.emit()
        return self.content

    def showEvent(self, event: QShowEvent) -> None:
        self.content.show()
