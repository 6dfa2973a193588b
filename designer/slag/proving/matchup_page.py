"""Match-up: the open design against another, range by range."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHeaderView, QSplitter, QTableWidgetItem, QWidget

from designer.slag.proving import common
from designer.window.controls import widgets
from designer.window.controls.plot import Plot, Series
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.slag.model import SlagDesign
from rules.slag.proving.board import Board
from rules.slag.proving.conclusion import conclusion
from rules.slag.proving.fire import Stance
from rules.slag.proving.matchup import Battery, Broadside, MatchUp, Terms, match_up
from rules.slag.ship import Ship
from rules.wording import number, printable, sentence

BEARINGS = [
    ("ahead", "Dead ahead"),
    ("front", "In front"),
    ("side", "To the side"),
    ("rear", "Behind"),
    ("astern", "Dead astern"),
]
MOTIONS = [("manoeuvring", "Under thrust"), ("sprinting", "Sprint or drift"), ("silent", "Silent")]
TERRAINS = [("open", "Open space"), ("planet", "Planet or moon"), ("asteroids", "Asteroids")]
ATMOSPHERE = "atmosphere"
DICE = [("none", "No dice"), ("1d6", "Add 1d6−3 hits"), ("2d6", "Roll 2d6")]
STANCE_HEADINGS = ("Sees the other", "Moving", "Its sector", "Drones", "Defence")
MOST_DRONES = 9
# The plot has every range; a table of more than this could not be read.
MOST_RANGE_COLUMNS = 40


class StanceRow(QObject):
    """One ship's circumstances."""

    changed = Signal()

    def __init__(self, who: str, parent: QObject) -> None:
        super().__init__(parent)
        self.bearing = common.narrow_combo(f"{who}: where the other ship lies", BEARINGS)
        self.motion = common.narrow_combo(f"{who}: movement", MOTIONS)
        self.terrain = common.narrow_combo(f"{who}: terrain", [*TERRAINS, (ATMOSPHERE, "In atmosphere")])
        self.drones = common.spin(f"{who}: sensor drones in or next to its sector", 0, MOST_DRONES)
        self.defence = common.narrow_combo(f"{who}: defence that is running")
        self.controls: list[QWidget] = [self.bearing, self.motion, self.terrain, self.drones, self.defence]
        for box in (self.bearing, self.motion, self.terrain, self.defence):
            box.currentIndexChanged.connect(self.changed)
        self.drones.valueChanged.connect(self.changed)

    def stance_of(self, design: SlagDesign) -> Stance:
        common.offer_defences(self.defence, Board(Ship(design)))
        airborne = self.terrain.currentData() == ATMOSPHERE
        return Stance(
            self.bearing.currentData(),
            self.motion.currentData(),
            "planet" if airborne else self.terrain.currentData(),
            airborne,
            self.drones.value(),
            self.defence.currentData(),
        )


class MatchUpPage(Page[SlagDesign, Ship]):
    def __init__(self, document: Document[SlagDesign, Ship]) -> None:
        super().__init__(document)
        self.opponent: SlagDesign | None = None
        self.against = widgets.label(bold=True)
        self.against.setMinimumWidth(1)
        self.pick_button = widgets.button("Opponent…", self._pick, "A ship from the library.")
        self.close_combat = common.tick("Close combat", "Range 0 is close combat: 4 more hits, and railguns can fire.")
        self.as_one = common.tick("Fire as one", "Identical weapons in one half join: 1 more hit for each.")
        self.dice = common.narrow_combo("Optional dice", DICE)
        self.yours, self.theirs = StanceRow("Your ship", self), StanceRow("The opponent", self)
        self.verdict = widgets.label(wrap=True)
        self.verdict.setAccessibleName("Conclusion")
        self.plot = Plot("Hits a turn that get through armor", "Range in sectors")
        self.table = common.table("Hits of each weapon, by range")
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
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.horizontalHeader().setStretchLastSection(True)
        results = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        results.addWidget(self.plot)
        results.addWidget(self.table)
        layout = widgets.column(top, stances, self.verdict, results, margin=6)
        layout.setStretchFactor(results, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.pick_button)

    def _pick(self) -> None:
        if picked := common.pick_ship(self):
            self.opponent = picked
            self.refresh()

    def refresh(self) -> None:
        design = self.document.design
        other = self.opponent or design
        self.against.setText(f"Against {printable(other.name) if self.opponent else 'a ship like itself'}")
        terms = Terms(self.close_combat.isChecked(), self.dice.currentData(), self.as_one.isChecked())
        match = match_up(design, other, self.yours.stance_of(design), self.theirs.stance_of(other), terms)
        averages = ["With dice, hits are averages."] if terms.dice != "none" else []
        self.verdict.setText(" ".join([*conclusion(match), *averages]))
        ranges = range(max(match.yours.ranges, match.theirs.ranges) + 1)
        self._show_plot(match, ranges)
        self._fill_table(match, ranges[:MOST_RANGE_COLUMNS])

    def _show_plot(self, match: MatchUp, ranges: range) -> None:
        sides = [(whose, side) for whose, side in zip(("Yours", "Its"), match, strict=True) if side.hits_at(0)]
        series = [Series(whose, [(at, side.hits_at(at)) for at in ranges]) for whose, side in sides]
        series += [
            Series(
                f"{whose}, less missiles stopped", [(at, side.hits_at(at) - side.missiles_stopped(at)) for at in ranges]
            )
            for whose, side in sides
            if side.missiles_stopped(0)
        ]
        self.plot.show_series(series, empty="Neither ship can harm the other.")

    def _fill_table(self, match: MatchUp, ranges: range) -> None:
        rows: dict[str, list[str]] = {}
        for whose, stopper, side in (("Your", "it stops", match.yours), ("Its", "you stop", match.theirs)):
            for battery in side.batteries:
                count = f"{battery.weapons} × " if battery.weapons > 1 else ""
                name = f"{whose} {count}{battery.label}, {battery.place}"
                # Weapons of two tech levels can share a label.
                while name in rows:
                    name += " "
                hits = [_figure(battery.hits_at(at)) for at in ranges]
                rows[name] = [_strength(battery), *hits, sentence(battery.note)]
            if side.missiles_at(0):
                stopped = [_figure(side.missiles_stopped(at)) for at in ranges]
                rows[f"Missiles {stopper}"] = ["", *stopped, _cover(side)]
        table = self.table
        table.clear()
        table.setColumnCount(len(ranges) + 2)
        table.setHorizontalHeaderLabels(["Strength", "Range 0", *map(str, ranges[1:]), "Notes"])
        table.setRowCount(len(rows))
        table.setVerticalHeaderLabels(list(rows))
        for row, (*figures, note) in enumerate(rows.values()):
            for column, text in enumerate(figures):
                table.setItem(row, column, common.centred(text))
            remark = QTableWidgetItem(note)
            remark.setToolTip(widgets.tip(note))
            table.setItem(row, len(figures), remark)


def _figure(hits: float) -> str:
    return number(round(hits, 1)) if hits else "·"


def _strength(battery: Battery) -> str:
    text = "blast" if battery.strength is None else str(battery.strength).replace("-", "−")
    return text if battery.gets_through else f"{text}, stopped"


def _cover(side: Broadside) -> str:
    guns, racks, for_another, screens = side.target_cover
    shares = (("guns", guns), ("screens", screens), ("racks, if spent", racks), ("for another ship", for_another))
    return sentence("; ".join(f"{name} {number(round(count, 1))}" for name, count in shares if count))
