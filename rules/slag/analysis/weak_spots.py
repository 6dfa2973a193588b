"""How many hits of each kind, from each arc, stop, disarm and destroy a ship."""

from collections.abc import Callable, Iterable
from itertools import product
from math import inf
from typing import NamedTuple

from catalog.slag import RAM, SYSTEMS, TECH_LEVELS
from rules.slag.analysis.chains import Chain, find_chains
from rules.slag.combat.arcs import ARCS, Arc
from rules.slag.combat.attacks import Attack, standard_attack
from rules.slag.combat.board import Board
from rules.slag.combat.in_play import Defence, ShipInPlay
from rules.slag.model import Cell, Mount, SlagDesign, Tech
from rules.slag.ruleset import exists_at
from rules.slag.ship import Ship
from rules.slag.tactics.barrage import Barrage
from rules.slag.tactics.box_picker import BoxPicker
from rules.slag.tactics.goals import Aim, Goal
from rules.slag.tactics.play import Fight, estimate, refine

# One of each kind of weapon.
MAIN_KINDS = (*(SYSTEMS[code] for code in ("L", "G", "P", "R", "M", "SM")), RAM, SYSTEMS["BP"])
AIMS: tuple[Aim, ...] = ("move", "fire", "destroy")
ALWAYS_EXACT_SIZE = 2
# Fifteen boxes have 32,768 states of damage; no search over them comes near this.
FULL_SEARCH = 50_000_000
# On larger ships, a search is given this many steps divided by the number of boxes.
SHORT_SEARCH = 600_000


# A weapon's code, the arc that it fires from, and its aim.
Figure = tuple[str, Arc, Aim]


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
    def length(self) -> float:
        return inf if self.hits is None else self.hits

    @property
    def text(self) -> str:
        if self.hits == 0:
            return "–"
        return ("" if self.exact else "≈") + ("never" if self.hits is None else str(self.hits))


class WeakSpots(NamedTuple):
    attacks: list[Attack]
    spots: dict[Figure, Spot]
    chains: list[Chain]

    @property
    def under_fire(self) -> list[Figure]:
        """The figures for guns and missiles, but for those that are true from the start."""
        shots = {attack.system.code for attack in self.attacks if attack.system.delivery in ("gun", "missile")}
        return [figure for figure, spot in self.spots.items() if figure[0] in shots and spot.hits != 0]

    def quickest(self, aim: Aim) -> Figure | None:
        """The gun or missile, and the arc, that meet an aim soonest."""
        met = (figure for figure in self.under_fire if figure[2] == aim and self.spots[figure].hits)
        return min(met, key=lambda figure: self.spots[figure].length, default=None)


def own_match(ship: Ship) -> Attacker:
    return Attacker(ship.size, ship.design.tech)


def search_steps(ship: Ship) -> int:
    return FULL_SEARCH if ship.size <= ALWAYS_EXACT_SIZE else SHORT_SEARCH // len(ship.body)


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
    level = TECH_LEVELS[tech]
    attacks = [standard_attack(system, size, level, mount) for system in MAIN_KINDS if exists_at(system, level)]
    steps = search_steps(ship)
    wanted = list(product(attacks, ARCS, AIMS))
    report, total = progress or (lambda *_: None), len(wanted) * (1 + search)
    table = WeakSpots(attacks, {}, find_chains(board))
    estimates = []
    for attack, arc, aim in wanted:
        estimates.append([estimate(picker) for picker in pickers(board, attack, arc, aim)])
        table.spots[attack.system.code, arc, aim] = _spot(board, estimates[-1])
        report(len(estimates), total)
    if not search:
        return _reconciled(table)
    report(len(wanted), total, _reconciled(table))
    for done, ((attack, arc, aim), guesses) in enumerate(zip(wanted, estimates, strict=True), len(wanted) + 1):
        fights = [
            refine(picker, guess, steps)
            for picker, guess in zip(pickers(board, attack, arc, aim), guesses, strict=True)
        ]
        table.spots[attack.system.code, arc, aim] = _spot(board, fights)
        report(done, total)
    return _reconciled(table)


def _reconciled(table: WeakSpots) -> WeakSpots:
    """A lost ship neither moves nor fires, so no estimate may have it do either for longer than it lives."""
    spots = dict(table.spots)

    for attack, arc in product(table.attacks, ARCS):
        *powers, life = ((attack.system.code, arc, aim) for aim in AIMS)
        for power in powers:
            if spots[power].exact and spots[power].length > spots[life].length:
                spots[life] = spots[power]._replace(exact=False)
        for power in powers:
            if spots[power].length > spots[life].length:
                spots[power] = spots[life]._replace(exact=False)
    return table._replace(spots=spots)


def pickers(board: Board, attack: Attack, arc: Arc, aim: Aim) -> list[BoxPicker]:
    """A fight for each defence that the owner might run."""
    ships = [ShipInPlay(board, defence=defence) for defence in _useful_defences(board, attack)]
    return [BoxPicker(Barrage(ship, attack, arc), Goal(ship, aim)) for ship in ships]


def _useful_defences(board: Board, attack: Attack) -> list[Defence]:
    """Against one kind of hit, all the screens do best at one job."""
    useful = [Defence("screens", board.screens if attack.counts_as_missile else 0)] if board.screens else []
    useful += [Defence("field")] if board.field else []
    useful = useful or [Defence("none")]
    return [*useful, Defence("dampers")] if board.dampers and attack.system.nuclear else useful


def _spot(board: Board, fights: list[Fight]) -> Spot:
    """The owner runs whichever defence holds out longest."""
    best = max(fights, key=lambda fight: (fight.hits, fight.exact))
    lost_on: dict[Cell, int] = {}
    before = 0
    for count, lost in enumerate(best.losses, 1):
        lost_on |= dict.fromkeys(board.cells(lost & ~before & board.body), count)
        before = lost
    if best.never:
        return Spot(None, best.exact, lost_on)
    return Spot(best.hits, all(fight.exact for fight in fights), lost_on)


def heat(spots: Iterable[Spot]) -> dict[Cell, float]:
    """How early each box goes in these fights: 1 for the earliest, and toward 0 for the last."""
    total: dict[Cell, float] = {}
    for spot in spots:
        first, last = min(spot.lost_on.values(), default=0), max(spot.lost_on.values(), default=0)
        for cell, count in spot.lost_on.items():
            total[cell] = total.get(cell, 0) + 1 - (count - first) / (last - first + 1)
    hottest = max(total.values(), default=1)
    return {cell: value / hottest for cell, value in total.items()}
