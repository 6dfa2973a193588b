"""How many hits of each kind, from each arc, stop, disarm and destroy a ship."""

from collections.abc import Callable, Iterable
from itertools import product
from math import inf
from typing import NamedTuple

from catalog.slag import TECH_LEVELS
from rules.slag.model import Cell, Mount, SlagDesign, Tech
from rules.slag.proving.attacks import MISSILES, NUCLEAR, Attack, main_attacks
from rules.slag.proving.board import ARCS, Arc, Board
from rules.slag.proving.chains import Chain, find_chains
from rules.slag.proving.condition import Condition, Defence, defences_of
from rules.slag.proving.goals import Aim, Goal
from rules.slag.proving.hit import Hit
from rules.slag.proving.instinct import Instinct
from rules.slag.proving.play import Line, estimate, solve
from rules.slag.ship import Ship

AIMS: tuple[Aim, ...] = ("move", "fire", "destroy")
ALWAYS_EXACT_SIZE = 2
# Fifteen boxes have 32,768 states of damage; no search over them comes near this.
FULL_SEARCH = 50_000_000
# On larger ships, a search is given this many steps divided by the number of boxes.
SHORT_SEARCH = 300_000


class Attacker(NamedTuple):
    size: int
    tech: Tech
    mount: Mount = "standard"


class Spot(NamedTuple):
    """One figure of the table. `hits` is None for never; `lost_on` is the hit that takes each box."""

    hits: int | None
    exact: bool
    lost_on: dict[Cell, int]

    @property
    def text(self) -> str:
        if self.hits == 0:
            return "–"
        return ("" if self.exact else "≈") + ("never" if self.hits is None else str(self.hits))


class WeakSpots(NamedTuple):
    attacks: list[Attack]
    spots: dict[tuple[str, Arc, Aim], Spot]
    chains: list[Chain]

    def quickest(self, aim: Aim) -> tuple[Attack, Arc, Spot] | None:
        """The gun or missile, and the arc, that meet an aim soonest."""
        shots = [attack for attack in self.attacks if attack.effect not in ("ram", "boarding")]
        found = [(attack, arc, self.spots[attack.code, arc, aim]) for attack in shots for arc in ARCS]
        return min((item for item in found if item[2].hits), key=lambda item: item[2].hits or 0, default=None)


def own_match(ship: Ship) -> Attacker:
    return Attacker(ship.size, ship.design.tech)


def weak_spots(
    design: SlagDesign,
    attacker: Attacker | None = None,
    *,
    search: bool = True,
    progress: Callable[..., object] | None = None,
) -> WeakSpots:
    """Estimates every figure, hands `progress` that table as a third argument, and then searches."""
    ship = Ship(design)
    board = Board(ship)
    size, tech, mount = attacker or own_match(ship)
    attacks = main_attacks(size, TECH_LEVELS[tech], mount)
    steps = FULL_SEARCH if ship.size <= ALWAYS_EXACT_SIZE else SHORT_SEARCH // len(ship.body)
    wanted = list(product(attacks, ARCS, AIMS))
    report, total = progress or (lambda *_: None), len(wanted) * (1 + search)
    table = WeakSpots(attacks, {}, find_chains(board))
    estimates = []
    for attack, arc, aim in wanted:
        estimates.append([estimate(instinct) for instinct in _fights(board, attack, arc, aim)])
        table.spots[attack.code, arc, aim] = _spot(board, estimates[-1])
        report(len(estimates), total)
    if not search:
        return _reconciled(table)
    report(len(wanted), total, _reconciled(table))
    for done, ((attack, arc, aim), guesses) in enumerate(zip(wanted, estimates, strict=True), len(wanted) + 1):
        lines = [
            guess if guess.exact else solve(instinct, steps, guess.hits) or guess
            for instinct, guess in zip(_fights(board, attack, arc, aim), guesses, strict=True)
        ]
        table.spots[attack.code, arc, aim] = _spot(board, lines)
        report(done, total)
    return _reconciled(table)


def _reconciled(table: WeakSpots) -> WeakSpots:
    """A lost ship neither moves nor fires, so no estimate may have it do either for longer than it lives."""
    spots = dict(table.spots)

    def length(spot: Spot) -> float:
        return inf if spot.hits is None else spot.hits

    for attack, arc in product(table.attacks, ARCS):
        *powers, life = ((attack.code, arc, aim) for aim in AIMS)
        for power in powers:
            if spots[power].exact and length(spots[power]) > length(spots[life]):
                spots[life] = spots[power]._replace(exact=False)
        for power in powers:
            if length(spots[power]) > length(spots[life]):
                spots[power] = spots[life]._replace(exact=False)
    return table._replace(spots=spots)


def _fights(board: Board, attack: Attack, arc: Arc, aim: Aim) -> list[Instinct]:
    conditions = [Condition(board, defence) for defence in useful_defences(board, attack)]
    return [Instinct(Hit(condition, attack, arc), Goal(condition, aim)) for condition in conditions]


def useful_defences(board: Board, attack: Attack) -> list[Defence]:
    missile = attack.explodes or attack.code in MISSILES
    helps = {
        "screens": attack.effect in ("laser", "graser", "particle"),
        "missile-screens": missile,
        "field": attack.effect != "boarding",
        "dampers": attack.code in NUCLEAR,
    }
    useful = [defence for defence in defences_of(board) if helps.get(defence)]
    # Dampers cost thrust, so the owner may do better without them.
    return useful if useful and useful != ["dampers"] else [*useful, "none"]


def _spot(board: Board, lines: list[Line]) -> Spot:
    """The owner runs whichever defence holds out longest."""
    best = max(lines, key=lambda line: (line.hits, line.exact))
    lost_on: dict[Cell, int] = {}
    before = 0
    for count, dead in enumerate(best.losses, 1):
        lost_on |= dict.fromkeys(board.cells(dead & ~before), count)
        before = dead
    if best.never:
        return Spot(None, best.exact, lost_on)
    return Spot(best.hits, all(line.exact for line in lines), lost_on)


def heat(spots: Iterable[Spot]) -> dict[Cell, float]:
    """How early each box goes in these fights: 1 for the earliest, and toward 0 for the last."""
    total: dict[Cell, float] = {}
    for spot in spots:
        first, last = min(spot.lost_on.values(), default=0), max(spot.lost_on.values(), default=0)
        for cell, count in spot.lost_on.items():
            total[cell] = total.get(cell, 0) + 1 - (count - first) / (last - first + 1)
    hottest = max(total.values(), default=1)
    return {cell: value / hottest for cell, value in total.items()}
