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
from rules.slag.advice.proposal import OFFERED, Progress, Proposal, proved_in_turn, tallied
from rules.slag.advice.race import Heat, race
from rules.slag.advice.rating import rater
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.slag.verdict.gauntlet import Gauntlet
from rules.slag.verdict.match import MOST_SHIPS
from rules.verdict import Spread
from rules.wording import counted, listed, number

# The designs that look best each lead a way to fill the fleet.
LEADERS = 8
HEATS = Heat(LEADERS, 1), Heat(4, 2)
RATED, RACED = 5, 40


def points_left(fleet: Fleet) -> Decimal:
    if fleet.points is None:
        raise DesignError("the fleet has no agreed points to fill. Set them first.")
    return fleet.points - Roster(fleet).cost


def check_room(fleet: Fleet) -> None:
    """Raises DesignError unless the fleet has points to spend."""
    if (left := points_left(fleet)) < 0:
        raise DesignError(f"the fleet is {counted(-left, 'point')} over its agreed points already.")
    if not left:
        raise DesignError("the fleet has spent all of its agreed points.")


def _recruits(designs: Sequence[Design], fleet: Fleet) -> list[SlagDesign]:
    """Those that can be afforded. Bases and unarmed ships count only if no other can join as the fleet stands."""
    left = points_left(fleet)
    ships = [Ship(it) for it in dict.fromkeys(designs) if isinstance(it, SlagDesign)]
    affordable = [ship for ship in ships if ship.cost <= left and evaluate(ship.design).legal]
    if not affordable:
        costs = (ship.cost for ship in sorted(ships, key=lambda ship: ship.cost) if evaluate(ship.design).legal)
        cheapest = next(costs, None)
        why = "There is none to choose from." if cheapest is None else f"The cheapest costs {number(cheapest)}."
        raise DesignError(f"no legal ship on offer fits the {counted(left, 'point')} left. {why}")
    fighting = [ship for ship in affordable if _fights(ship)]
    errors = _errors(fleet)
    enough = any(_errors(edits.enlist(fleet, ship.design)) <= errors for ship in fighting)
    return [ship.design for ship in (fighting if enough else affordable)]


def left_out(designs: Sequence[Design], fleet: Fleet) -> str:
    """Why no armed ship can join as the fleet stands, if some could be afforded. It is empty otherwise."""
    errors, left = _errors(fleet), points_left(fleet)
    ships = [Ship(it) for it in dict.fromkeys(designs) if isinstance(it, SlagDesign)]
    armed = [it.design for it in ships if it.cost <= left and _fights(it) and evaluate(it.design).legal]
    broken = [_errors(edits.enlist(fleet, design)) - errors for design in armed]
    if not (broken and all(broken)):
        return ""
    names = listed(dict.fromkeys(design.name for design in armed), most=3)
    return f"The fleet's limits rule out {names}. With {armed[0].name}: {min(broken[0])}"


def _fights(ship: Ship) -> bool:
    return not ship.is_base and any(part.system.effect for part in ship.parts)


def reinforce(
    fleet: Fleet,
    designs: Sequence[Design],
    gauntlet: Gauntlet,
    seed: int = 0,
    spread: Spread = map,
    progress: Progress | None = None,
    *,
    eager: bool = False,
) -> list[Proposal]:
    """A few ways to fill it, the best first. None brings an error that the fleet did not have."""
    check_room(fleet)
    tell = progress or (lambda *_: None)
    if not gauntlet.opponents:
        raise DesignError("there is no opponent to choose ships against.")
    ships, merits = _recruits(designs, fleet), {}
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
        broken = min(_errors(edits.enlist(fleet, ships[0])) - _errors(fleet))
        raise DesignError(f"no legal ship on offer keeps to the fleet's limits. With {ships[0].name}: {broken}")
    options = list(fills.values())
    fleets = [filled for filled, _ in options]
    order = race(
        fleets, gauntlet, HEATS, seed, spread, lambda share: tell(RATED + int(share * (RACED - RATED)), 100, None)
    )
    drafts = [_draft(*options[index]) for index in _varied(order, [added for _, added in options])]
    return proved_in_turn(drafts, gauntlet, seed, spread, tell, RACED, eager=eager)


def _varied(order: list[int], additions: list[Counter[Design]]) -> list[int]:
    """The best few, passing over any that spends most on the same design as a better one, while there are others."""
    firsts: dict[Design, int] = {}
    for index in order:
        added = additions[index]
        firsts.setdefault(max(added, key=lambda ship: added[ship] * (evaluate(ship).summary.cost or 0)), index)
    return list(dict.fromkeys([*firsts.values(), *order]))[:OFFERED]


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


def _draft(fleet: Fleet, added: Counter[Design]) -> Proposal:
    spent, left = sum(count * (evaluate(ship).summary.cost or 0) for ship, count in added.items()), points_left(fleet)
    figures = (
        f"{counted(added.total(), 'ship')} for {counted(spent, 'point')}, leaving {number(left) if left else 'none'}."
    )
    return Proposal(fleet, f"Add {tallied((ship.name, count) for ship, count in added.items())}", (figures,))
