"""The Junction ship editor: ratings are entered, and the budget is energy."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from catalog.junction.ships import SECTIONS, STATIONS
from catalog.junction.weapons import SIZES
from designer.junction.carrier import CarrierEditor
from designer.junction.criticals import CriticalsPage
from designer.junction.diagram import DiagramPage
from designer.junction.ship_rows import TYPES, load_table, ship_rows
from designer.junction.table import Table
from designer.window.budget.rows import Row
from designer.window.controls import widgets
from designer.window.controls.lazy_page import LazyPage
from rules.budget import Budget
from rules.junction.ship import edits, figures
from rules.junction.ship.model import ShipDesign
from rules.junction.ship.ship import Ship
from rules.offers import Offer
from rules.paths import Path

# Each type of these is offered by name. Other sections start as the type given here, or have none.
BY_TYPE = ("command", "weapons")
FIRST_TYPE = {"jump_drives": "standard"}


class ShipEditor(CarrierEditor[ShipDesign, Ship]):
    row_list = Table
    # The table needs the width that the picture would take.
    narrow_below = 82

    @property
    def ship(self) -> Ship:
        return self.document.report.facts

    def rows(self) -> Sequence[Row]:
        return [*ship_rows(self.ship), *load_table(self.load_rows(self.ship.load))]

    def budget(self) -> Budget:
        return figures.energy_budget(self.ship)

    def notice(self) -> str:
        return figures.NOT_CHECKED

    def obstacle(self, size: str) -> str:
        return "" if self.ship.loaded(size) < self.ship.room(size) else f"no room for a {size} weapon"

    def _component_offers(self) -> Iterator[Offer]:
        for key in BY_TYPE:
            yield from (Offer(f"{key} {kind.id}", SECTIONS[key].name, kind.name) for kind in TYPES[key].values())
        for key, section in SECTIONS.items():
            if key not in BY_TYPE:
                yield Offer(f"{key} {FIRST_TYPE.get(key, '')}".strip(), "Components", section.unit)

    def offers(self) -> Sequence[Offer]:
        stations = [Offer(f"stations {key}", "Combat stations", station.name) for key, station in STATIONS.items()]
        return [*self._component_offers(), *stations, *self.load_offers(list(SIZES))]

    def edit_for(self, key: str) -> Callable[[ShipDesign], ShipDesign] | None:
        field, _, kind = key.partition(" ")
        if field == "stations":
            return lambda design: edits.add_station(design, kind)
        return (lambda design: edits.add_component(design, field, kind)) if field in SECTIONS else super().edit_for(key)

    def add(self, key: str) -> Path | None:
        field = key.partition(" ")[0]
        if field != "stations" and field not in SECTIONS:
            return super().add(key)
        path = (field, len(getattr(self.document.design, field)))
        self.apply(key)
        return path if field == "stations" else (*path, "volume")

    def pages(self) -> Sequence[LazyPage[QWidget]]:
        return [
            LazyPage("Diagram", lambda: DiagramPage(self.document)),
            LazyPage("Critical tables", lambda: CriticalsPage(self.document)),
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Under the table the diagram would be too small to read, so there it is left to its own page."""
        super().resizeEvent(event)
        beside = self.width() >= widgets.em(self, self.narrow_below)
        self.view.setVisible(beside)
        self._halves.setStretch(1, 5 if beside else 0)


EDITOR = ShipEditor
