"""Between games: repair bills, refits, and the survivors."""

import re
from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import NamedTuple

from rules import limits
from rules.errors import DesignError
from rules.model import Design
from rules.play import edits, setup
from rules.play.marks import written
from rules.play.model import Play, PlayedShip
from rules.play.state import GameState, ShipState
from rules.play.tracker import Quote
from rules.report import evaluate
from rules.wording import counted


class Item(NamedTuple):
    """A line of a repair bill. `price` is None where the rules give none."""

    spot: str
    words: str
    price: Decimal | None


def bill_for(ship: ShipState) -> list[Item]:
    """A lost ship is past repair."""
    tracker, marks = ship.tracker, ship.marks
    damage = [] if ship.standing == "lost" else ship.damage
    return [Item(key, tracker.spots[key].told(marks[key]), tracker.repair_price(marks, key)) for key in damage]


def total_of(items: Collection[Item]) -> Decimal | None:
    prices = [item.price for item in items if item.price is not None]
    return sum(prices, Decimal(0)) if prices else None


def total_text(ship: ShipState, items: Collection[Item]) -> str:
    """Such as "3 repairs for 12 million credits"."""
    total, unpriced = total_of(items), sum(item.price is None for item in items)
    if total is None:
        return counted(len(items), "repair")
    return f"{counted(len(items), 'repair')} for {ship.tracker.price_text(total)}" + (
        f", {unpriced:,} of them with no price" if unpriced else ""
    )


def _with_the_same_score(play: Play, ship: ShipState, new: PlayedShip, words: str) -> Play:
    """Puts `new` in the ship's place. What the ship had lost stays lost."""
    new = new.but(mended_tenths=(ship.tenths_lost or 0) - ShipState(new, play.design_of(new)).tenths_marked)
    play = setup.with_ships(play, (new if each.id == ship.id else each for each in play.ships))
    return edits.logged(play, [edits.entry(play, ship.id, words)])


def repaired(play: Play, chosen: Mapping[str, Collection[str]]) -> Play:
    """`chosen` gives the spots to mend, by ship."""
    for key, spots in chosen.items():
        ship = edits.ship_in(play, key)
        if items := [item for item in bill_for(ship) if item.spot in spots]:
            mended = {item.spot for item in items}
            left = {spot: value for spot, value in ship.marks.items() if spot not in mended}
            old = tuple(mark for mark in ship.saved.came_with if mark.partition("=")[0] not in mended)
            new = ship.with_marks(ship.tracker.settled(ship.marks, left)).but(came_with=old)
            play = _with_the_same_score(play, ship, new, f"{total_text(ship, items)}.")
    return play


def refit_quote(ship: ShipState, design: Design) -> Quote:
    if design.game != ship.report.design.game:
        raise DesignError(f"“{design.name}” is not a design of the same kind as {ship.label}.")
    return ship.tracker.refit(ship.marks, evaluate(design).facts)


def refitted(play: Play, key: str, design: Design) -> Play:
    """It keeps its id and name, and comes out undamaged. Its old marks would mean other things on the new design."""
    ship = edits.ship_in(play, key)
    price = refit_quote(ship, design).price
    play, number = setup.with_design(play, design)
    gains = written({spot: value for spot, value in ship.marks.items() if spot in ship.tracker.gains})
    new = ship.saved.as_new().but(name=ship.name, design=number, marks=gains, pilot=ship.saved.pilot.but(ordnance=None))
    paid = "" if price is None else f" for {ship.tracker.price_text(price)}"
    return _with_the_same_score(play, ship, new, f"Refitted as {design.name}{paid}.")


def _next_name(name: str) -> str:
    numbered = re.fullmatch(r"(.*), game ([0-9]{1,6})", name, re.DOTALL)
    stem, number = (numbered[1], int(numbered[2]) + 1) if numbered else (name, 2)
    return f"{stem[: limits.NAME_LENGTH - 15]}, game {number}"


def _carried_on(ship: ShipState) -> PlayedShip:
    damage = written({spot: ship.marks[spot] for spot in ship.damage})
    return ship.saved.as_new().but(
        marks=(*damage, *ship.strays), came_with=damage if ship.condition.tenths_lost else ()
    )


def next_game(play: Play) -> Play:
    """The survivors, with their ids and the damage that is left."""
    survivors = (_carried_on(ship) for ship in GameState(play).ships if ship.standing != "lost")
    return setup.with_ships(play, survivors).but(name=_next_name(play.name), turn=1, log=())
