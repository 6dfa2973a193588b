"""Menus of marks: the other states of one spot, what the crew can do, and the spots that the sheet lacks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QInputDialog, QMenu

from designer.play.seat import Seat
from designer.window.controls import widgets
from rules.play.marks import LOST, THIS_TURN, Spot
from rules.play.state import ShipState
from rules.play.tracker import Order
from rules.wording import sentence
from templates.play.targets import Markable

MOST_ENTRIES = 300


def _add(menu: QMenu, text: str, run: Callable[[], object], checked: bool | None = None) -> None:
    action = widgets.action(menu, widgets.caption(text, 70), run)
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    menu.addAction(action)


def fill_states(menu: QMenu, seat: Seat, ship: ShipState, key: str, spot: Spot) -> None:
    now = ship.marks.get(key)
    for state, word in spot.states.items() if spot.kind == "box" else ():
        _add(menu, sentence(word or "taken"), partial(seat.set, key, state), state == now)
    _add(menu, "Clear", partial(seat.set, key, None))
    menu.actions()[-1].setEnabled(now is not None)


def fill_orders(menu: QMenu, seat: Seat) -> None:
    def carry_out(order: Order) -> None:
        seat.accept(order.label, order.carry_out())

    menu.clear()
    for order in seat.ship.tracker.orders(seat.ship.marks)[:MOST_ENTRIES] if seat.ship else ():
        _add(menu, order.label, partial(carry_out, order))
    if menu.isEmpty():
        menu.addAction("It can do none of these now").setEnabled(False)


def _ask_number(menu: QMenu, seat: Seat, ship: ShipState, key: str) -> None:
    spot, now = ship.tracker.spots[key], int(ship.value_at(key) or 0)
    value, accepted = QInputDialog.getInt(menu.parentWidget(), "Mark", spot.name, now, spot.low, spot.high)
    if accepted:
        seat.set(key, str(value))


def fill_others(menu: QMenu, seat: Seat, ship: ShipState, sheet: Markable) -> None:
    """So that every mark can be made and cleared, whatever the sheet has room for."""
    _add(menu, "Ship Lost", partial(seat.toggle, LOST), LOST in ship.marks)
    next_of_each: dict[str, tuple[str, Spot]] = {}
    for key, spot in ship.tracker.spots.items():
        if not (key in sheet.by_spot or key in ship.marks or key.startswith((THIS_TURN, LOST)) or spot.gauge):
            next_of_each.setdefault(spot.name, (key, spot))
    marking, clearing = (
        widgets.submenu(menu, "Add a Mark With No Box"),
        widgets.submenu(menu, "Clear a Mark With No Box"),
    )
    for key, spot in list(next_of_each.values())[:MOST_ENTRIES]:
        if spot.kind == "box":
            _add(marking, spot.told(""), partial(seat.toggle, key))
        else:
            _add(marking, f"{spot.name}…", partial(_ask_number, menu, seat, ship, key))
    for key, value in [mark for mark in ship.marks.items() if not sheet.shows(*mark)][:MOST_ENTRIES]:
        if found := ship.tracker.spot(key):
            _add(clearing, found.told(value), partial(seat.set, key, None))
    for submenu in (marking, clearing):
        submenu.menuAction().setVisible(not submenu.isEmpty())
