"""The systems that a ship must have, and those that it must not."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QToolButton, QWidget

from catalog.slag import SYSTEMS
from designer.window.controls import widgets
from rules.slag.advice.brief import ESSENTIALS
from rules.slag.model import POD

CODES = [code for code in SYSTEMS if code != POD]


class Wishes(QWidget):
    changed = Signal()

    def __init__(self, required: Iterable[str], forbidden: Iterable[str]) -> None:
        super().__init__()
        self.required = Counter(code for code in required if code in CODES)
        self.forbidden = list(dict.fromkeys(code for code in forbidden if code in CODES))
        self.require_button = self._chooser("&Require", "Choose one again for a second box.", CODES, self._require)
        optional = [code for code in CODES if code not in ESSENTIALS]
        self.forbid_button = self._chooser("For&bid", "The ship will have none.", optional, self._forbid)
        self._rows: list[QWidget] = []
        self._list = widgets.column(widgets.row(self.require_button, self.forbid_button), spacing=2)
        self.setLayout(self._list)
        self._show()

    def _chooser(self, text: str, help: str, codes: list[str], choose: Callable[[str], None]) -> QPushButton:
        button, menu = widgets.button(text, lambda: None, help), QMenu(self)
        for kind in dict.fromkeys(SYSTEMS[code].kind for code in codes):
            group = widgets.submenu(menu, kind)
            for system in (SYSTEMS[code] for code in codes if SYSTEMS[code].kind == kind):
                name = system.name + " (optional)" * system.optional
                group.addAction(widgets.action(group, name, partial(choose, system.code)))
        button.setMenu(menu)
        return button

    def _require(self, code: str) -> None:
        self.required[code] += 1
        self._keep(self.required, [it for it in self.forbidden if it != code])

    def _forbid(self, code: str) -> None:
        del self.required[code]
        self._keep(self.required, list(dict.fromkeys([*self.forbidden, code])))

    def _drop(self, code: str) -> None:
        self.require_button.setFocus()
        self._keep(self.required - Counter([code]), [it for it in self.forbidden if it != code])

    def _keep(self, required: Counter[str], forbidden: list[str]) -> None:
        self.required, self.forbidden = required, forbidden
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        for row in self._rows:
            row.hide()
            row.deleteLater()
        wishes = [(code, f"{count} × {SYSTEMS[code].name}") for code, count in self.required.items()]
        wishes += [(code, f"No {SYSTEMS[code].name}") for code in self.forbidden]
        self._rows = []
        before: QWidget = self.forbid_button
        for code, words in wishes:
            label, drop = widgets.OneLine(), widgets.named(QToolButton(autoRaise=True), f"Drop {words}", text="×")
            label.setText(words)
            drop.setToolTip("One fewer" if self.required[code] > 1 else "Drop this wish")
            drop.clicked.connect(lambda _=False, code=code: self._drop(code))
            self._rows.append(widgets.holding(widgets.row(label, drop)))
            self._list.addWidget(self._rows[-1])
            QWidget.setTabOrder(before, drop)
            before = drop
