"""Complete this ship: adds the Hull, fuel, power and Bridge that a design lacks."""

from collections import Counter
from collections.abc import Callable

from rules.slag import fixes
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.wording import listed


def lacking(ship: Ship) -> str | None:
    """The code of one box that the ship must still have."""
    count = ship.count
    if ship.short_of_fuel:
        return "F"
    if ship.shared_power < ship.power_required or (count["JD"] and not count["AP"]):
        return "AP"
    if count["H"] < ship.hull_required:
        return "H"
    return "B" if ship.size >= 1 and not count["B"] else None


def complete(design: SlagDesign, *, progress: Callable[[int, int], object] | None = None) -> SlagDesign:
    """One box at a time, because any of them may raise the Size, and with it what the ship needs."""
    while code := lacking(Ship(design)):
        design = fixes.add_box(design, code)
        if progress:
            # How many boxes it will take is not known until the end.
            progress(0, 0)
    return design


def describe_completion(before: SlagDesign, after: SlagDesign) -> str:
    old, new = Ship(before), Ship(after)
    added: Counter[str] = new.count - old.count
    if not added:
        return "The ship has all the Hull, fuel, power and Bridge that it needs."
    text = f"Added {listed(f'{count} {new.systems[code].name}' for code, count in added.most_common())}."
    return f"{text} The Size grew from {old.size} to {new.size}." if new.size > old.size else text
