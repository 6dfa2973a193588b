"""Match-up: the open design against another, range by range."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHeaderView, QSplitter, QTableWidgetItem

from designer.slag.proving import common
from designer.slag.proving.livery import ship_drawing
from designer.slag.proving.posture import Posture
from designer.window.controls import tables, theme, widgets
from designer.window.controls.painting import DrawingView
from designer.window.controls.plot import Plot, Series
from designer.window.document.desk import Desk
from designer.window.document.document import Document
from designer.window.document.page import Page
from designer.window.verdict.share_bar import SIDE_INKS
from rules.slag.analysis.matchup import Battery, Broadside, MatchUp, Terms, hits_at, match_up
from rules.slag.combat.board import Board
from rules.slag.combat.gunnery import Combatant, Position, Terrain
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.model import SlagDesign
from rules.slag.narration.conclusion import closing, conclusion, note
from rules.slag.ship import Ship
from rules.wording import number, printable, sentence

BEARINGS = [
    ("ahead", "Dead ahead"),
    ("front", "In front"),
    ("side", "To the side"),
    ("rear", "Behind"),
    ("astern", "Dead astern"),
]
TERRAINS = [("open", "Open space"), ("planet", "Planet or moon"), ("asteroids", "Asteroids")]
ATMOSPHERE = "atmosphere"
STANCE_HEADINGS = ("Sees the other", "Moving", "Its sector", "Drones", "Defence")
# Its own sector, and the six around it.
MOST_DRONES = 7
# The plot has every range; a table of more than this could not be read.
MOST_RANGE_COLUMNS = 40
SIDE_WASH = 34
# The most of the height that the table takes from the plot.
TABLE_SHARE = 0.65


class StanceRow(QObject):
    """One ship's circumstances."""

    changed = Signal()

    def __init__(self, who: str, parent: QObject) -> None:
        super().__init__(parent)
        self.bearing = common.narrow_combo(f"{who}: where the other ship lies", BEARINGS)
        self.posture = posture = Posture(self, f"{who}: movement", f"{who}: defence that is running")
        self.terrain = common.narrow_combo(f"{who}: terrain", [*TERRAINS, (ATMOSPHERE, "In atmosphere")])
        self.drones = common.spin(f"{who}: sectors with a sensor drone, its own or adjacent", MOST_DRONES)
        self.controls = [self.bearing, posture.motion_box, self.terrain, self.drones, posture.defence_box]
        for signal in (self.bearing.currentIndexChanged, self.terrain.currentIndexChanged, self.drones.valueChanged):
            signal.connect(self.changed)
        posture.changed.connect(self.changed)

    def combatant(self, design: SlagDesign) -> Combatant:
        board = Board(Ship(design))
        self.posture.suit(board)
        airborne = self.terrain.currentData() == ATMOSPHERE
        terrain: Terrain = "planet" if airborne else self.terrain.currentData()
        return Combatant(
            ShipInPlay(board, defence=self.posture.defence, motion=self.posture.motion),
            Position(self.bearing.currentData(), terrain, airborne, self.drones.whole()),
        )


class MatchUpPage(Page[SlagDesign, Ship]):
    def __init__(self, document: Document[SlagDesign, Ship], desk: Desk) -> None:
        super().__init__(document)
        self.desk = desk
        self.opponent: SlagDesign | None = None
        self.against = widgets.label(bold=True)
        self.against.setMinimumWidth(1)
        self.pick_button = widgets.button("Opponent…", self._pick, "From your tabs, library or files, or the stock.")
        self.close_combat = common.tick(
            "Close combat", "Range 0 is close combat, if one ship has more thrust: 4 more hits, and railguns can fire."
        )
        self.as_one = common.tick("Fire as one", "Identical weapons in one half join: 1 more hit for each.")
        self.dice = common.narrow_combo("Optional dice", common.DICE)
        self.yours, self.theirs = StanceRow("Your ship", self), StanceRow("The opponent", self)
        self.headline = widgets.label(bold=True, wrap=True, scale=1.15)
        self.conclusion = widgets.named(widgets.label(wrap=True), "Conclusion")
        self.pictures = [DrawingView("Your ship", 1), DrawingView("The opponent", 1)]
        self.plot = Plot("Hits a turn that get through", "Range in sectors")
        self.table = tables.table("Hits of each weapon that armor does not stop, by range")
        # The columns have their widths only once the table has been laid out.
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self._fitting.timeout.connect(self._fit_table)
        self._lay_out()
        for signal in (
            self.close_combat.toggled,
            self.as_one.toggled,
            self.dice.currentIndexChanged,
            self.yours.changed,
            self.theirs.changed,
        ):
            signal.connect(self.refresh)

    def _lay_out(self) -> None:
        top = widgets.row(self.pick_button, self.against, self.close_combat, self.as_one, self.dice)
        top.setStretchFactor(self.against, 1)
        stances = QGridLayout()
        stances.setVerticalSpacing(2)
        for column, text in enumerate(STANCE_HEADINGS, 1):
            stances.addWidget(widgets.label(text, muted=True), 0, column)
            stances.setColumnStretch(column, text != "Drones")
        for row, (who, stance) in enumerate((("You", self.yours), ("It", self.theirs)), 1):
            for column, control in enumerate([widgets.label(who), *stance.controls]):
                stances.addWidget(control, row, column)
        self.table.setWordWrap(True)
        self.table.horizontalHeader().sectionResized.connect(lambda: self._fitting.start())
        self._results = results = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        facing = widgets.row(self.pictures[0], self.plot, self.pictures[1])
        for place, share in enumerate((2, 5, 2)):
            facing.setStretch(place, share)
        results.addWidget(widgets.holding(facing))
        results.addWidget(self.table)
        results.setStretchFactor(0, 1)
        layout = widgets.column(top, self.headline, self.conclusion, results, stances, margin=6)
        layout.setStretchFactor(results, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.pick_button)

    def _pick(self) -> None:
        if picked := common.pick_ship(self, self.desk, "Choose an Opponent"):
            self.face(picked)

    def face(self, opponent: SlagDesign) -> None:
        self.opponent = opponent
        self.refresh()

    def refresh(self) -> None:
        design = self.document.design
        other = self.opponent or design
        self.against.setText(f"Against {printable(other.name) if self.opponent else 'a ship like itself'}")
        terms = Terms(self.close_combat.isChecked(), self.dice.currentData(), self.as_one.isChecked())
        ships = self.yours.combatant(design), self.theirs.combatant(other)
        match = match_up(*ships, terms)
        averages = ["With dice, hits are averages."] if terms.dice != "none" else []
        headline, *rest = conclusion(match, closing(*ships, terms))
        self.headline.setText(headline)
        self.conclusion.setText(" ".join([*rest, *averages]))
        for side, shown in enumerate((design, other)):
            self.pictures[side].show_drawing(ship_drawing(shown, side))
        ranges = range(max(match.yours.ranges, match.theirs.ranges) + 1)
        self._show_plot(match, ranges)
        self._fill_table(match, ranges[:MOST_RANGE_COLUMNS])

    def _show_plot(self, match: MatchUp, ranges: range) -> None:
        sides = zip(("By you", "By it"), (match.yours, match.theirs), SIDE_INKS, strict=True)
        series = [
            Series(whose + ": none" * (not side.landing(0)), [(at, side.landing(at)) for at in ranges], ink=ink)
            for whose, side, ink in sides
        ]
        self.plot.show_series(series)

    def _fill_table(self, match: MatchUp, ranges: range) -> None:
        rows: dict[str, list[str]] = {}
        inks: list[str] = []
        sides = ("Your", "it stops", match.yours), ("Its", "you stop", match.theirs)
        for (whose, stopper, side), ink in zip(sides, SIDE_INKS, strict=True):
            for battery in side.batteries:
                count = f"{battery.weapons} × " if battery.weapons > 1 else ""
                name = f"{whose} {count}{battery.label}, {battery.station}"
                # Weapons of two tech levels can share a label.
                while name in rows:
                    name += " "
                hits = [_figure(battery.hits_at(at) * battery.gets_through) for at in ranges]
                rows[name] = [_strength(battery), *hits, sentence(note(battery))]
            for kind, batteries in (("Missiles", side.missiles), ("Mines", side.mines)):
                if hits_at(batteries, 0):
                    stopped = [_figure(side.target_defence.stops(batteries, at)) for at in ranges]
                    rows[f"{kind} {stopper}"] = ["", *stopped, _defence(side)]
            inks += [ink] * (len(rows) - len(inks))
        table = self.table
        table.clear()
        table.setColumnCount(len(ranges) + 2)
        table.setHorizontalHeaderLabels(["Strength", "Range 0", *map(str, ranges[1:]), "Notes"])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.horizontalHeader().setSectionResizeMode(len(ranges) + 1, QHeaderView.ResizeMode.Stretch)
        table.setRowCount(len(rows))
        table.setVerticalHeaderLabels(list(rows))
        for row, (*figures, text) in enumerate(rows.values()):
            for column, figure in enumerate(figures):
                item = tables.centred(figure)
                item.setBackground(theme.wash(inks[row], SIDE_WASH))
                table.setItem(row, column, item)
            remark = QTableWidgetItem(text)
            remark.setToolTip(widgets.tip(text))
            table.setItem(row, len(figures), remark)
        self._fitting.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fitting.start()

    def _fit_table(self) -> None:
        """Notes wrap, and the table takes the height that its rows need, as far as the plot can spare it."""
        table, last = self.table, self.table.columnCount() - 1
        room, metrics = max(table.columnWidth(last) - 10, widgets.em(self, 8)), table.fontMetrics()
        for row in range(table.rowCount()):
            text = item.text() if (item := table.item(row, last)) else ""
            wrapped = metrics.boundingRect(0, 0, room, 0, Qt.TextFlag.TextWordWrap, text).height() + 4
            table.setRowHeight(row, max(wrapped, table.verticalHeader().defaultSectionSize()))
        needed = table.horizontalHeader().sizeHint().height() + table.verticalHeader().length() + 2 * table.frameWidth()
        whole = sum(self._results.sizes())
        given = min(needed, round(whole * TABLE_SHARE))
        self._results.setSizes([whole - given, given])


def _figure(hits: float) -> str:
    return number(round(hits, 1)) if hits else "·"


def _strength(battery: Battery) -> str:
    if battery.strength is None:
        return "stopped" if not battery.gets_through else "absorbed" if not battery.impact.steps else "blast"
    return str(battery.strength).replace("-", "−") + ("" if battery.gets_through else ", stopped")


def _defence(side: Broadside) -> str:
    guns, racks, for_another, screens = side.target_defence
    shares = (
        (guns, "by guns"),
        (screens, "by screens"),
        (racks, "by using up racks"),
        (for_another, "if aimed at a friend"),
    )
    return "; ".join(f"{number(round(count, 1))} {how}" for count, how in shares if count)
