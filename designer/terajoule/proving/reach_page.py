"""Reach: how far and how fast each munition gets, and what can dodge it."""

from itertools import islice

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QAbstractItemView

from designer.terajoule.proving.worked_page import headline
from designer.window.controls import tables, theme, widgets
from designer.window.controls.plot import Plot, Series
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.terajoule.analysis.reach import MOST_FLIGHTS, TURNS, Flight, flights
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.narration import figures
from rules.wording import printable
from templates.shapes import Point

LONGEST_NAME = 40
TERMS = (
    "Distance and speed are from a carrier that coasts, burning from the first turn. The last row is for a munition "
    "that is aimed at a coasting target and saves its burns: it still arrives on that turn against so much "
    "acceleration. The stock ships have 3 or 4."
)


def _name(flight: Flight) -> str:
    return printable(figures.flight_name(flight._replace(name=flight.name[:LONGEST_NAME])))[: 2 * LONGEST_NAME]


class ReachPage(Page[TerajouleDesign, Craft]):
    def __init__(self, document: Document[TerajouleDesign, Craft]) -> None:
        super().__init__(document)
        self.flights: list[Flight] = []
        self.headline, self.choice = headline(), widgets.combo("Munition")
        self.choice.setSizeAdjustPolicy(self.choice.SizeAdjustPolicy.AdjustToContents)
        self.choice.setMinimumWidth(widgets.em(self, 8))
        self.table = tables.row_table("Flight", ["After turns", *map(str, range(1, TURNS + 1))])
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.plot = Plot("Distance in hexes", "Turns of flight")
        self.terms = widgets.label(TERMS, muted=True, wrap=True)
        top = widgets.row(self.headline, self.choice)
        top.setStretch(0, 1)
        self.setLayout(widgets.column(top, self.table, self.plot, self.terms, margin=8, spacing=8))
        self.choice.currentIndexChanged.connect(self._show)

    def refresh(self) -> None:
        self.flights, chosen = (
            list(islice(flights(self.document.report.facts), MOST_FLIGHTS)),
            self.choice.currentIndex(),
        )
        with QSignalBlocker(self.choice):
            widgets.set_choices(self.choice, enumerate(map(_name, self.flights)))
            self.choice.setCurrentIndex(max(0, min(chosen, len(self.flights) - 1)))
        for widget in (self.choice, self.table, self.terms):
            widget.setVisible(bool(self.flights))
        self._show()

    def _show(self) -> None:
        if not self.flights:
            self.headline.setText("It carries no munitions")
            self.plot.show_series([], empty="Load a torpedo or a missile to see how far it gets.")
            return
        chosen = self.choice.currentIndex()
        flight, most = self.flights[chosen], len(theme.SERIES)
        self.headline.setText(figures.flight_outlook(flight))
        rows = (
            (label, [tables.centred(f"{getattr(leg, field):,}") for leg in flight.legs])
            for label, field in figures.LEG_ROWS
        )
        tables.fill_rows(self.table, rows)
        # As many as have colours of their own, with the chosen one among them. Those that fly alike share a line.
        shown = self.flights[chosen // most * most :][:most]
        alike: dict[tuple[Point, ...], list[Flight]] = {}
        for each in shown:
            alike.setdefault(((0, 0), *((leg.turn, leg.distance) for leg in each.legs)), []).append(each)
        self.plot.show_series([Series(" = ".join(map(_name, same)), points) for points, same in alike.items()])
