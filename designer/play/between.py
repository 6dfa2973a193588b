"""Between games: each ship's repair bill, refits, and the next game."""

from collections.abc import Iterator
from decimal import Decimal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from designer.play.seat import Seat
from designer.play.starting import open_unsaved
from designer.window.controls import dialogs, theme, widgets
from designer.window.document.desk import Desk
from designer.window.document.page import Page
from designer.window.library.picker import choose_designs
from rules.play import campaign
from rules.play.campaign import Item
from rules.play.model import SIDES, Play
from rules.play.state import GameState, ShipState
from rules.wording import counted, number, printable

Check, Flag = Qt.CheckState, Qt.ItemFlag
# With more ships than this, their bills start folded.
MOST_UNFOLDED = 6


class Bills(QTreeWidget):
    """The theme gives this class's check boxes outlines that can be seen."""


def _price(price: Decimal | None) -> str:
    return "no price" if price is None else number(price)


class BetweenGames(Page[Play, GameState]):
    def __init__(self, seat: Seat, desk: Desk) -> None:
        super().__init__(seat.document)
        self.seat, self.desk = seat, desk
        self._rows: list[tuple[ShipState, QTreeWidgetItem, list[tuple[Item, QTreeWidgetItem]]]] = []
        # What the player has ticked or cleared, by ship and spot. It outlasts the rows.
        self._wanted: dict[tuple[str, str], bool] = {}
        self.bills = widgets.named(Bills(), "Repair bills", columnCount=3, uniformRowHeights=True)
        header = self.bills.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.terms, self.total = widgets.label(muted=True, wrap=True), widgets.label(bold=True, wrap=True)
        self.repair = widgets.button("Repair What Is Ticked", self._repair)
        self.refit = widgets.button("Refit…", self._refit, "Gives the chosen ship another design, and says the price.")
        self.next = widgets.button("Start the Next Game", self._next, "Opens a new game with the survivors.")
        ticks = [
            widgets.button("Tick All", lambda: self._tick(Check.Checked)),
            widgets.button("Tick None", lambda: self._tick(Check.Unchecked)),
        ]
        about = widgets.label("Tick what to repair. What you leave goes with the ship into its next game.", wrap=True)
        top = widgets.row(about, *ticks)
        top.setStretch(0, 1)
        buttons = widgets.row(self.repair, self.refit, widgets.STRETCH, self.next)
        self.setLayout(widgets.column(top, self.bills, self.terms, self.total, buttons, margin=8))
        self.bills.itemChanged.connect(self._follow_ticks)
        self.bills.currentItemChanged.connect(self._follow_row)

    def refresh(self) -> None:
        game = self.document.report.facts
        unit = next((ship.tracker.price_unit[1] for ship in game.ships if ship.tracker.price_unit[1]), "")
        self.bills.blockSignals(True)
        self.bills.clear()
        self.bills.setHeaderLabels(["Ship and damage", "State", f"Price in {unit}" if unit else "Price"])
        self._rows = [self._add_ship(ship, len(game.ships) <= MOST_UNFOLDED) for ship in game.ships]
        for ship, row, _ in self._rows:
            if ship is self.seat.ship:
                self.bills.setCurrentItem(row)
        self.bills.blockSignals(False)
        self.next.setEnabled(any(ship.standing != "lost" for ship in game.ships))
        self._follow_row()
        self._show_total()

    def _add_ship(
        self, ship: ShipState, unfolded: bool
    ) -> tuple[ShipState, QTreeWidgetItem, list[tuple[Item, QTreeWidgetItem]]]:
        bill, free = campaign.bill_for(ship), ship.tracker.free_repairs(ship.marks)
        total = campaign.total_of(bill)
        row = QTreeWidgetItem(self.bills, [printable(ship.label), ship.verdict, "" if total is None else number(total)])
        lines = []
        for item in bill:
            price = "its own repair" if free and item.spot in free else _price(item.price)
            lines.append((item, line := QTreeWidgetItem(row, [printable(item.words), "", price])))
            ticked = self._wanted.get((ship.id, item.spot), item.price is not None or item.spot in (free or ()))
            line.setCheckState(0, Check.Checked if ticked else Check.Unchecked)
        if bill:
            row.setFlags(row.flags() | Flag.ItemIsAutoTristate)
        for each in (row, *(line for _, line in lines)):
            each.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for column in range(self.bills.columnCount()):
            row.setFont(column, widgets.scaled_font(self, bold=True))
            if ship.standing == "lost":
                row.setForeground(column, theme.color("disabled"))
        row.setExpanded(unfolded)
        return ship, row, lines

    @property
    def _chosen(self) -> ShipState | None:
        item = self.bills.currentItem()
        return next((ship for ship, row, _ in self._rows if item and row is (item.parent() or item)), None)

    def _follow_row(self) -> None:
        ship = self._chosen
        afloat = ship is not None and ship.standing != "lost"
        self.refit.setEnabled(afloat)
        terms = ship.tracker.repair_terms(ship.marks) if ship and afloat else "It is lost, and past repair."
        self.terms.setText(f"{printable(ship.label)}: {terms}" if ship else "")
        if ship:
            self.seat.turn_to(ship.id)

    def _ticked(self) -> Iterator[tuple[ShipState, list[Item]]]:
        for ship, _, lines in self._rows:
            if items := [item for item, line in lines if line.checkState(0) == Check.Checked]:
                yield ship, items

    def _tick(self, state: Qt.CheckState) -> None:
        self.bills.blockSignals(True)
        for line in (line for _, _, lines in self._rows for _, line in lines):
            line.setCheckState(0, state)
        self.bills.blockSignals(False)
        self._follow_ticks()

    def _follow_ticks(self) -> None:
        for ship, _, lines in self._rows:
            self._wanted |= {(ship.id, item.spot): line.checkState(0) == Check.Checked for item, line in lines}
        self._show_total()

    def _show_total(self) -> None:
        ticked, totals = list(self._ticked()), []
        for side, letter in enumerate(SIDES):
            if own := [(ship, items) for ship, items in ticked if ship.side == side]:
                totals.append(f"Side {letter}: {campaign.total_text(own[0][0], [it for _, its in own for it in its])}.")
        self.total.setText("  ".join(totals) or "Nothing is ticked.")
        self.repair.setEnabled(bool(ticked))

    def _repair(self) -> None:
        chosen = {ship.id: {item.spot for item in items} for ship, items in self._ticked()}
        self.document.edit("Repair", lambda play: campaign.repaired(play, chosen))

    def _refit(self) -> None:
        ship = self._chosen
        chosen = ship and choose_designs(self, self.desk, "Refit To", [ship.report.design.game], several=False)
        if not (ship and chosen):
            return
        design = chosen[0]
        price, words = campaign.refit_quote(ship, design)
        cost = "" if price is None else f"The refit costs {ship.tracker.price_text(price)}. "
        question = f"Refit {printable(ship.label)} as {printable(design.name)}?"
        if dialogs.ask(self, "Refit", f"{question}\n\n{cost}{words}\n\nIt comes out undamaged.", "Refit"):
            self.document.edit("Refit", lambda play: campaign.refitted(play, ship.id, design))

    def _next(self) -> None:
        play = campaign.next_game(self.document.design)
        open_unsaved(self.desk, play)
        self.desk.said.emit(f"{counted(len(play.ships), 'ship')} went on to the next game.")
