"""Fill the Remaining Points: ships for a fleet, from those that the player has."""

from math import ceil, sqrt

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from designer.opponents import stock_opponents
from designer.slag.propose import work
from designer.slag.propose.dialog import ProposalsDialog, Search
from designer.window import preferences
from designer.window.controls import widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from rules import limits
from rules.errors import DesignError
from rules.fleet.model import Fleet, Squadron
from rules.fleet.roster import Roster
from rules.model import Design
from rules.report import evaluate
from rules.slag.advice.proposal import Proposal
from rules.slag.advice.reinforce import check_room, points_left
from rules.slag.model import SlagDesign
from rules.wording import counted, number
from templates import layout, typeface
from templates.registry import template
from templates.shapes import Drawing, Text

TILE_GAP = 12
# It holds the sources that are not ticked.
KEY = "fill-slag-without"
SOURCES = {"library": "Your &library", "tabs": "Open &tabs", "fleet": "The fleet's own &designs", "stock": "The &stock"}


def _tile(squadron: Squadron) -> Drawing:
    picture = template(squadron.design.game).picture(evaluate(squadron.design))
    width, size = picture.width, picture.width / 12
    name = typeface.elided(f"{squadron.count} × {squadron.design.name}", size, width, True)
    return layout.stack([Drawing(width, 1.5 * size, [Text(width / 2, size, name, size, True, "center")]), picture])


class FillDialog(ProposalsDialog):
    go_label, take_label = "&Find Ships", "Add to the Fleet"
    invitation = (
        "Press Find Ships for up to three ways to spend what is left, each tried in battle with the whole fleet."
    )
    searching = "Choosing ships, and racing the best fleets…"

    def __init__(self, parent: QWidget, desk: Desk, document: Document[Fleet, Roster]) -> None:
        self.document = document
        self.points = NumberBox(
            "Agreed points", NumberFormat(0, limits.POINTS, unset="No limit"), document.design.points
        )
        self.remark = widgets.label(muted=True, wrap=True)
        unticked = preferences.items(KEY, str)
        self.sources = {key: QCheckBox(text) for key, text in SOURCES.items()}
        super().__init__(parent, desk, self._form(), fleets=True)
        self.setWindowTitle("Fill the Remaining Points")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.points.valueChanged.connect(self.follow)
        for key, tick in self.sources.items():
            tick.setChecked(key not in unticked)
            tick.toggled.connect(self._keep)
        (self.points if self.fleet.points is None else self.go_button).setFocus()

    def _form(self) -> QWidget:
        points = QFormLayout()
        points.addRow("Agreed &points", self.points)
        titles = [widgets.label(text, bold=True, scale=1.1) for text in ("The fleet", "Choose from")]
        titles[1].setContentsMargins(0, 10, 0, 0)
        ticks = self.sources.values()
        return widgets.holding(
            widgets.column(titles[0], points, self.remark, titles[1], *ticks, widgets.STRETCH, spacing=8)
        )

    @property
    def fleet(self) -> Fleet:
        return self.document.design.but(points=self.points.whole_or_none())

    def _keep(self) -> None:
        preferences.store(KEY, [key for key, tick in self.sources.items() if not tick.isChecked()])
        self.follow()

    def follow(self) -> None:
        fleet = self.fleet
        words = f"{counted(Roster(fleet).cost, 'point')} spent"
        if fleet.points is not None and points_left(fleet) > 0:
            words += f", {number(points_left(fleet))} left"
        illegal = bool(fleet.ships) and not evaluate(fleet).legal
        self.remark.setText(f"{words}.{' The fleet is not legal as it stands.' * illegal}")
        super().follow()

    def wanted(self) -> Search:
        fleet, ticked = self.fleet, [key for key, tick in self.sources.items() if tick.isChecked()]
        if fleet.points is None:
            raise DesignError("this fleet has no points limit, so nothing remains to fill. Enter its agreed points.")
        check_room(fleet)
        if not ticked:
            raise DesignError("tick at least one place to choose ships from.")
        offered: dict[str, list[Design]] = {
            "tabs": [document.design for document in self.desk.documents],
            "fleet": [squadron.design for squadron in fleet.ships],
            "stock": stock_opponents("slag"),
        }
        designs = [design for key in ticked for design in offered.get(key, ()) if isinstance(design, SlagDesign)]
        return (
            work.fill_fleet,
            fleet,
            work.Sources(designs, preferences.library_folder() if "library" in ticked else None),
        )

    def picture(self, proposal: Proposal) -> Drawing:
        """Of the ships that it adds."""
        assert isinstance(proposal.design, Fleet)
        before = [*(squadron.count for squadron in self.fleet.ships), *[0] * len(proposal.design.ships)]
        added = [
            it.but(count=it.count - had, names=())
            for it, had in zip(proposal.design.ships, before, strict=False)
            if it.count > had
        ]
        tiles = [_tile(squadron) for squadron in added]
        width = max(tile.width for tile in tiles)
        across = ceil(sqrt(len(tiles)))
        return layout.stack(layout.flow([layout.centred(tile, width) for tile in tiles], across * (width + TILE_GAP)))

    def take(self, proposal: Proposal) -> None:
        filled = proposal.design
        assert isinstance(filled, Fleet)
        if self.document.edit("Fill the remaining points", lambda _: filled):
            self.desk.said.emit(f"Added{proposal.title.removeprefix('Add')}.")
        self.accept()


def fill(parent: QWidget, desk: Desk, document: Document[Fleet, Roster]) -> None:
    FillDialog(parent, desk, document).open()
