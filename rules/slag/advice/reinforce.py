"""Fills a fleet's remaining points from designs that the player has."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from rules.errors import DesignError
from rules.fleet import edits
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.model import Design
from rules.report import evaluate
from rules.slag.advice.proposal import OFFERED, Progress, Proposal, proved_in_turn
from rules.slag.advice.race import Heat, race
from rules.slag.advice.rating import rater
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.slag.verdict.gauntlet import Gauntlet
from rules.slag.verdict.match import MOST_SHIPS
from rules.verdict import Spread
from rules.wording import counted, listed

# The designs that look best each lead a way to fill the fleet.
LEADERS = 8
HEATS = Heat(LEADERS, 1), Heat(4, 2)
RATED, RACED = 5, 40


def points_left(fleet: Fleet) -> Decimal:
    if fleet.points is None:
        raise DesignError("the fleet has no agreed points to fill. Set them first.")
    return fleet.points - Roster(fleet).cost


def reinforce(
    fleet: Fleet,
    designs: Sequence[Design],
    gauntlet: Gauntlet,
    seed: int = 0,
    spread: Spread = map,
    progress: Progress | None = None,
) -> list[Proposal]:
    """A few ways to fill it, the best first. None brings an error that the fleet did not have."""
    tell, left = progress or (lambda *_: None), points_left(fleet)
    if not gauntlet.opponents:
        raise DesignError("there is no opponent to choose ships against.")
    ships = [
        it
        for it in dict.fromkeys(designs)
        if isinstance(it, SlagDesign) and Ship(it).cost <= left and evaluate(it).legal
    ]
    merits = {}
    for done, ship in enumerate(ships, 1):
        merits[ship] = rater(ship, gauntlet._replace(equal_points=True))(ship)
        tell(RATED * done // len(ships), 100, None)
    ships.sort(key=lambda ship: -merits[ship])
    fills: dict[frozenset[tuple[Design, int]], tuple[Fleet, Counter[Design]]] = {}
    for leader in ships:
        filled, added = _filled(fleet, [leader, *ships])
        if added:
            fills.setdefault(frozenset(added.items()), (filled, added))
        if len(fills) == LEADERS:
            break
    if not fills:
        raise DesignError(
            f"no legal ship on offer fits the fleet's limits and the {counted(max(Decimal(0), left), 'point')} left."
        )
    options = list(fills.values())
    fleets = [filled for filled, _ in options]
    order = race(
        fleets, gauntlet, HEATS, seed, spread, lambda share: tell(RATED + int(share * (RACED - RATED)), 100, None)
    )
    chosen = [(fleets[index], _about(*options[index])) for index in order[:OFFERED]]
    return proved_in_turn(chosen, gauntlet, seed, spread, tell, RACED)


def _errors(fleet: Fleet) -> set[str]:
    return {finding.message for finding in evaluate(fleet).findings if finding.severity == "error"}


def _filled(fleet: Fleet, ships: list[SlagDesign]) -> tuple[Fleet, Counter[Design]]:
    """With as many of each ship in turn as it can take. A second round finds berths in carriers that came later."""
    errors, added = _errors(fleet), Counter[Design]()
    for ship in (*ships, *ships):
        while added.total() < MOST_SHIPS and Ship(ship).cost <= points_left(fleet):
            larger = edits.enlist(fleet, ship)
            if not _errors(larger) <= errors:
                break
            fleet, added[ship] = larger, added[ship] + 1
    return fleet, added


def _about(fleet: Fleet, added: Counter[Design]) -> str:
    ships = listed(ship.name if count == 1 else f"{count} × {ship.name}" for ship, count in added.items())
    return f"Add {ships}" + (f", leaving {counted(left, 'point')}" if (left := points_left(fleet)) else "")
