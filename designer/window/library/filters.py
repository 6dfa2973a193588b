"""The search and filters above the library's table."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from catalog.registry import KINDS
from designer.files.library_index import Query
from designer.window.controls import widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.library.columns import has_costs
from rules import limits, registry
from rules.wording import sentence

HINT = "Choose a game to sort and filter by its own figures, such as thrust, armor and weapons."


def _ceiling(name: str) -> NumberFormat:
    return NumberFormat(maximum=limits.CRAFT_SIZE, prefix=f"{name} ≤ ", unset=f"Any {name.lower()}")


class Filters(QWidget):
    changed = Signal()

    def __init__(self, kinds: Collection[str], sources: widgets.Choices) -> None:
        super().__init__()
        self.kinds = tuple(kinds)
        self.search = widgets.named(
            QLineEdit(placeholderText="Search names, authors and notes", clearButtonEnabled=True), "Search"
        )
        names = [(kind, sentence(KINDS[kind].full_name)) for kind in self.kinds or KINDS]
        self.game = widgets.combo("Game", names if len(names) == 1 else [(None, "Any game"), *names])
        self.game.setEnabled(len(names) > 1)
        self.source = widgets.combo("Source", sources)
        self.legality = widgets.combo("Legality", [(None, "Legal or not"), (True, "Legal"), (False, "Not legal")])
        self.cost = NumberBox("Largest cost", _ceiling("Cost"), None)
        self.size_limit = NumberBox("Largest size", _ceiling("Size"), None)
        self.floors: list[NumberBox] = []
        self._hint = widgets.OneLine(muted=True)
        self._hint.setText(HINT)
        self._figures = widgets.row(self.cost, self.size_limit, self._hint, widgets.STRETCH)
        self._figures.setStretchFactor(self._hint, 100)
        self.setLayout(widgets.column(widgets.row(self.search, self.game, self.source, self.legality), self._figures))
        self.setFocusProxy(self.search)
        self._follow_game()
        self.game.currentIndexChanged.connect(self._follow_game)
        for signal in (
            self.search.textChanged,
            *(box.currentIndexChanged for box in (self.game, self.source, self.legality)),
            *(box.valueChanged for box in (self.cost, self.size_limit)),
        ):
            signal.connect(self.changed)

    def _follow_game(self) -> None:
        game = registry.game(kind) if (kind := self.game.currentData()) else None
        self._hint.setVisible(game is None)
        self.cost.setVisible(has_costs(kind))
        self.size_limit.set_value(self.size_limit.value(), _ceiling(game.size_label if game else "Size"))
        for box in self.floors:
            box.hide()
            box.deleteLater()
        self.floors = []
        for label in (rating.label for rating in (game.ratings if game else ())):
            form = NumberFormat(prefix=f"{label} ≥ ", unset=f"Any {label.lower()}")
            box = NumberBox(f"Least {label.lower()}", form, None)
            # They give way in a small window.
            box.setMinimumWidth(widgets.em(self, 4))
            box.valueChanged.connect(self.changed)
            self._figures.insertWidget(self._figures.indexOf(self._hint), box)
            self.setTabOrder(self.floors[-1] if self.floors else self.size_limit, box)
            self.floors.append(box)

    def query(self) -> Query:
        game, floors = self.game.currentData(), [box.whole_or_none() for box in self.floors]
        return Query(
            text=self.search.text(),
            games=(game,) if game else self.kinds,
            source=self.source.currentData(),
            legal=self.legality.currentData(),
            most_cost=None if self.cost.isHidden() else self.cost.whole_or_none(),
            most_size=self.size_limit.whole_or_none(),
            least=tuple((place, floor) for place, floor in enumerate(floors) if floor is not None),
        )
