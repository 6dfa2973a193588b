"""Will it work? What a plan skips, plots of its energy, heat and fuel, and laser hits by range."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain, islice

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QListWidget, QListWidgetItem, QSizePolicy

from designer.window.controls import theme, widgets
from designer.window.controls.number_box import NumberBox, NumberFormat
from designer.window.controls.plot import Plot, Series
from designer.window.document.document import Document
from designer.window.document.page import Page
from rules.paths import Path
from rules.terajoule import endurance, troubles, weapons, yields
from rules.terajoule.craft import Craft, Installed
from rules.terajoule.model import TerajouleDesign
from rules.wording import counted, listed, printable

MOST_TURNS = 200
MOST_LASERS = 6
MOST_LISTED = 100
MOST_REMARKS = 40
REMARKS_IN_VIEW = 5
LONGEST_NAME = 40


def _rate_text(rate: Fraction) -> str:
    if rate == 1:
        return "a volley every turn"
    return f"{counted(rate.numerator, 'volley')} in {counted(rate.denominator, 'turn')}" if rate else "no volleys"


def _rates_text(coasting: Fraction, burning: Fraction) -> str:
    if not coasting:
        return "It cannot keep firing these together: there is too little energy, or too much heat."
    return f"It can keep up {_rate_text(coasting)} while coasting, and {_rate_text(burning)} while burning."


class EndurancePage(Page[TerajouleDesign, Craft]):
    def __init__(self, document: Document[TerajouleDesign, Craft]) -> None:
        super().__init__(document)
        self.subject = widgets.combo("Craft or munition")
        self._crafts: list[Craft] = []
        self.movement = widgets.combo(
            "Movement", ((MOST_TURNS, "Burn every turn"), (0, "Coast"), (None, "Burn, then coast"))
        )
        self.burn_turns = NumberBox("Turns of burning", NumberFormat(1, MOST_TURNS, suffix=" turns"), 3)
        every = NumberFormat(1, 20, prefix="1 turn in ")
        self.interval = NumberBox("Turns between volleys", every, 1)
        self.turns = NumberBox("Turns shown", NumberFormat(5, MOST_TURNS, suffix=" turns"), 12)
        self.weapons = widgets.named(widgets.TickList(), "Weapons that fire", maximumHeight=widgets.em(self, 5))
        self._held: set[Path] = set()
        self._listed: list[Installed] = []
        self.verdict = widgets.label(bold=True, wrap=True)
        self.rate = widgets.label(wrap=True)
        self.remarks = widgets.named(QListWidget(), "What is skipped, and the munitions aboard", wordWrap=True)
        self.remarks.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.remarks.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.energy, self.heat, self.fuel = (Plot(title, "Turn") for title in ("Stored energy", "Heat", "Fuel"))
        self.hits = Plot("Laser hits by range", "Distance in hexes")

        self._plan = plan = QFormLayout()
        plan.addRow("Plan for", self.subject)
        plan.addRow("Movement", widgets.row(self.movement, self.burn_turns))
        plan.addRow("Fire", widgets.row(self.interval, widgets.label("Show"), self.turns))
        plots = QGridLayout()
        for index, plot in enumerate((self.energy, self.heat, self.fuel, self.hits)):
            # They take the height that is left, so that the page need not scroll.
            plot.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
            plots.addWidget(plot, *divmod(index, 2))
        choices = widgets.row(plan, self.weapons, spacing=12)
        layout = widgets.column(choices, self.verdict, self.rate, self.remarks, plots, margin=8)
        layout.setStretchFactor(plots, 1)
        self.setLayout(layout)
        self.subject.currentIndexChanged.connect(self._list_weapons)
        self.movement.currentIndexChanged.connect(self._plot)
        self.weapons.itemChanged.connect(self._weapon_toggled)
        for box in (self.burn_turns, self.interval, self.turns):
            box.valueChanged.connect(self._plot)

    @property
    def craft(self) -> Craft:
        return self._crafts[self.subject.currentIndex()]

    def refresh(self) -> None:
        whole = self.document.report.facts
        chosen = self.craft.path if self._crafts else ()
        self._crafts = list(islice(whole.everything(), MOST_LISTED))
        names = [printable(yields.lineage(craft, whole))[:LONGEST_NAME] for craft in self._crafts]
        with QSignalBlocker(self.subject):
            widgets.set_choices(self.subject, enumerate(names))
            widgets.choose(self.subject, next((i for i, craft in enumerate(self._crafts) if craft.path == chosen), 0))
        self._plan.setRowVisible(self.subject, len(self._crafts) > 1)
        self._list_weapons()

    def _list_weapons(self) -> None:
        self._listed, names = self.craft.weapons[:MOST_LISTED], weapons.row_names(self.craft)
        with QSignalBlocker(self.weapons):
            self.weapons.clear()
            for weapon in self._listed:
                which = f"{weapon.copies} × " if weapon.copies > 1 else "the "
                text = f"Fire {which}{names[weapon.path]} ({weapon.energy} energy, {weapon.heat} heat a shot)"
                item = QListWidgetItem(text, self.weapons)
                item.setCheckState(Qt.CheckState.Unchecked if weapon.path in self._held else Qt.CheckState.Checked)
        self.weapons.setVisible(bool(self._listed))
        self._plot()

    def _weapon_toggled(self, item: QListWidgetItem) -> None:
        self._held ^= {self._listed[self.weapons.row(item)].path}
        self._plot()

    def _plot(self) -> None:
        craft = self.craft
        burn_turns = self.movement.currentData()
        self.burn_turns.setVisible(burn_turns is None)
        firing = [weapon for weapon in craft.weapons if weapon.path not in self._held]
        burning = self.burn_turns.whole() if burn_turns is None else burn_turns
        turns = endurance.simulate(craft, endurance.Plan(burning, firing, self.interval.whole() or 1, MOST_TURNS))
        firsts, shown = endurance.first_troubles(turns), turns[: self.turns.whole() + 1]

        def line(name: str, figure: str) -> Series:
            return Series(name, [(turn.number, getattr(turn, figure)) for turn in shown])

        def marks(word: str) -> list[tuple[float, str]]:
            return [(turn, f"Turn {turn}: {words}") for turn, words in firsts if word in words and turn < len(shown)]

        sinks = Series("Heat sinks", [(0, craft.heat_sinks), (shown[-1].number, craft.heat_sinks)], guide=True)
        self.energy.show_series([line("End of turn", "energy"), line("After firing", "energy_low")], marks("energy"))
        self.heat.show_series([line("After radiating", "heat"), sinks], marks("overheats"))
        self.fuel.show_series([line("Fuel left", "fuel")], marks("fuel"))
        self.verdict.setText(
            f"On this plan it {listed(f'{words} on turn {turn}' for turn, words in firsts)}."
            if firsts
            else f"This plan works for at least {MOST_TURNS} turns."
        )
        rates = (endurance.sustained_rate(craft, firing, burning=burn) for burn in (False, True))
        self.rate.setText(_rates_text(*rates) if firing else "")
        self.rate.setVisible(bool(firing))
        self._show_remarks(chain(troubles.skipped(craft, turns), troubles.aboard(craft)))
        self._plot_lasers(craft)

    def _show_remarks(self, remarks: Iterable[troubles.Remark]) -> None:
        """Troubles come first, so that none is scrolled out of sight by what is well."""
        listed_first = sorted(remarks, key=lambda remark: not remark.trouble)
        self.remarks.clear()
        for text, trouble in listed_first[:MOST_REMARKS]:
            item = QListWidgetItem(f"{theme.GLYPHS['warning'] if trouble else '·'}  {printable(text)}", self.remarks)
            if trouble:
                item.setForeground(theme.color("warning"))
        if (unlisted := len(listed_first) - MOST_REMARKS) > 0:
            self.remarks.addItem(f"And {unlisted:,} more.")
        self.remarks.setVisible(bool(listed_first))
        self.remarks.setFixedHeight(widgets.em(self, 1.15 * min(REMARKS_IN_VIEW, len(listed_first) + 1)) + 4)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._crafts:
            self._plot()

    def _plot_lasers(self, craft: Craft) -> None:
        lasers = list({weapon.title: weapon for weapon in craft.weapons if weapon.system.range}.values())[:MOST_LASERS]
        reach = max(map(weapons.laser_range, lasers), default=0) + 1
        distances = range(0, reach + 1, 1 + reach // 200)
        series = [Series(laser.title, [(d, weapons.laser_hits(laser, d)) for d in distances]) for laser in lasers]
        self.hits.show_series(series, empty="This craft has no laser.")
