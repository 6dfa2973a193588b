"""Everything on the table during one battle."""

from collections import Counter
from functools import lru_cache
from random import Random
from typing import NamedTuple

from rules.slag.battle.chart import COVER, Chart
from rules.slag.battle.events import Event
from rules.slag.battle.orders import Captain
from rules.slag.battle.setup import Feature, Setup
from rules.slag.battle.unit import Lifepods, Unit
from rules.slag.combat.arcs import Arc, Bearing
from rules.slag.combat.attacks import Attack
from rules.slag.combat.dice import outcomes
from rules.slag.combat.gunnery import Combatant, Position, Terrain
from rules.slag.combat.hexes import Sector, around

_position = lru_cache(maxsize=1 << 10)(Position)


class Minefield(NamedTuple):
    """Counters of one kind and side. `layer` dropped the first."""

    layer: Unit
    label: str
    attack: Attack
    counters: int


class Salvo(NamedTuple):
    """Hits that have been counted. Those of missiles land when fire is over."""

    by: Unit
    label: str
    attack: Attack
    arc: Arc
    hits: int


class Battle:
    def __init__(self, setup: Setup, chart: Chart, captains: tuple[Captain, Captain], rng: Random) -> None:
        self.setup, self.chart, self.captains, self.rng = setup, chart, captains, rng
        self.units: list[Unit] = []
        # Each side's ships that are on the map.
        self.afloat: tuple[list[Unit], list[Unit]] = ([], [])
        self.features: dict[Sector, Feature] = {}
        self.silenced_bases: set[Sector] = set()
        self.mines: dict[Sector, list[Minefield]] = {}
        self.drones: tuple[Counter[Sector], Counter[Sector]] = (Counter(), Counter())
        self.lifepods: list[Lifepods] = []
        # Those that have left by their own edge, and wait there for a friend that can jump.
        self.waiting_lifepods: list[Lifepods] = []
        self.turn = 0
        self.initiative = 0
        self.salvoes: dict[Unit, list[Salvo]] = {}
        # The ships with which each is in close combat this turn, itself among them.
        self.melees: dict[Unit, set[Unit]] = {}
        self.chosen_arcs: dict[tuple[Unit, Unit], Bearing] = {}
        # Whether each side has harmed the other.
        self.drew_blood = [False, False]
        # Each turn's events. Those of the set-up come first.
        self.log: list[list[Event]] = [[]]

    def tell(self, event: Event) -> None:
        self.log[-1].append(event)

    def captain(self, unit: Unit) -> Captain:
        return self.captains[unit.side]

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.afloat[1 - unit.side]

    def by_initiative(self) -> list[Unit]:
        """Every ship on the map, the side with the initiative first."""
        return [*self.afloat[self.initiative], *self.afloat[1 - self.initiative]]

    def terrain(self, sector: Sector) -> Terrain:
        return COVER.get(self.features.get(sector), "open")

    def drones_near(self, side: int, sector: Sector) -> int:
        drones = self.drones[side]
        return len(drones.keys() & around(sector)) if drones else 0

    def in_close_combat(self, one: Unit, other: Unit) -> bool:
        return other in self.melees.get(one, ())

    def position(self, unit: Unit, bearing: Bearing = "side") -> Position:
        drones = self.drones_near(unit.side, unit.sector)
        return _position(bearing, self.terrain(unit.sector), unit.atmosphere, drones, unit.now.dodge)

    def combatant(self, unit: Unit) -> Combatant:
        return Combatant(unit.ship, self.position(unit))

    def roll(self, total: int, *, defending: bool = False) -> int:
        """The hits for a sum, with whatever dice were agreed."""
        if self.setup.dice == "none":
            return max(0, total)
        chances = outcomes(total, self.setup.dice, defending=defending)
        return self.rng.choices(list(chances), [float(chance) for chance in chances.values()])[0]
