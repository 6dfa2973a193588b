"""The editor that most games share: rows beside the budget and a picture."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from designer.window.budget.bar import BudgetBar
from designer.window.budget.rows_editor import RowsEditor
from designer.window.controls import widgets
from designer.window.controls.painting import DrawingView
from designer.window.controls.palette import Palette
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from rules.generics import D, F
from templates.registry import template
from templates.shapes import Drawing

# In heights of a line of text.
NARROW = 46


class BudgetEditor(RowsEditor[D, F]):
    narrow_below = NARROW

    def __init__(self, document: Document[D, F], desk: Desk) -> None:
        super().__init__(document, desk, Palette("Click a part to add it."), BudgetBar())
        self.banner = widgets.label(wrap=True)
        # Beside the notice, for a game that has something to offer about it.
        self.back_button = widgets.Button()
        self.view = DrawingView("Picture of this design", 1.4)
        notice = widgets.row(self.banner, self.back_button)
        notice.setStretchFactor(self.banner, 1)
        self._side = side = widgets.column(self.bar, self.view)
        self._halves = layout = widgets.row(widgets.column(notice, self.scroller), side, margin=6, spacing=8)
        layout.setStretch(0, 8)
        layout.setStretch(1, 5)
        self.setLayout(widgets.column(layout, self.forecast, spacing=0))
        self.back_button.hide()
        self.setFocusProxy(self.list)

    def edit_for(self, key: str) -> Callable[[D], D] | None:
        """The edit that `add` applies, for its preview. None if it cannot be known yet, as for a file."""
        return None

    def apply(self, key: str, text: str = "") -> None:
        """Makes the edit that was previewed. `text` names the undo step."""
        if edit := self.edit_for(key):
            self.document.edit(text or f"Add {self.parts.offers[key].name}", edit)

    def notice(self) -> str:
        """A line above the rows."""
        return ""

    def picture(self) -> Drawing:
        return template(self.document.design.game).picture(self.document.report)

    def refresh(self) -> None:
        super().refresh()
        self.view.show_drawing(self.picture())
        self.banner.setText(self.notice())
        self.banner.setVisible(bool(self.banner.text()))

    def foresee(self) -> None:
        offer = self.parts.pointed_at
        if offer and (edit := self.edit_for(offer.key)):
            self.forecast.show_edit(offer.name, edit)
        else:
            self.forecast.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the rows need the whole width, the bar and the picture go below them."""
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        narrow = self.width() < widgets.em(self, self.narrow_below)
        self._halves.setDirection(down if narrow else across)
        self._halves.setStretch(0, 14 if narrow else 8)
        self._side.setDirection(across if narrow else down)
        self._side.setStretch(0, narrow)
        self._side.setStretch(1, 1)
