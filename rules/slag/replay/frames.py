"""The table at the end of each turn, rebuilt from a battle's events. All of it is plain data."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules.slag.battle import events
from rules.slag.battle.chart import Chart
from rules.slag.battle.score import Score, score
from rules.slag.battle.setup import Feature
from rules.slag.battle.state import Battle
from rules.slag.combat.hexes import NORTH, Facing, Sector
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.points import tenths_lost, whole_tenths
from rules.slag.model import Cell, SlagDesign
from rules.slag.replay.account import Passage, account, names_of


class Actor(NamedTuple):
    side: int
    name: str
    design: SlagDesign


class Marker(NamedTuple):
    """A ship at the end of a turn. `path` is that turn's, from where it stood, and empty if it was not on the map."""

    sector: Sector = (0, 0)
    facing: Facing = NORTH
    path: tuple[Sector, ...] = ()
    aboard: bool = False
    lost: bool = False
    # Its boxes that are destroyed or used up.
    dark: frozenset[Cell] = frozenset()
    # It has gone over the edge of the map, and is safe.
    left: bool = False


class Pile(NamedTuple):
    """The counters of one kind that one side has in a sector."""

    kind: str
    side: int
    sector: Sector


class Frame(NamedTuple):
    markers: dict[str, Marker]
    counters: dict[Pile, int]
    points_lost: tuple[float, float]
    passages: list[Passage]


class Replay(NamedTuple):
    """Ships go by their ids. The first frame is the set-up."""

    cast: dict[str, Actor]
    chart: Chart
    features: dict[Sector, Feature]
    frames: list[Frame]
    score: Score


def replay_of(battle: Battle) -> Replay:
    names, table = names_of(battle), _Table(battle)
    cast = {it.id: Actor(it.side, names[it.id], it.board.ship.design) for it in battle.units}
    frames = [table.after(happened, account(battle, turn)) for turn, happened in enumerate(battle.log)]
    return Replay(cast, battle.chart, dict(battle.features), frames, score(battle))


class _Table:
    def __init__(self, battle: Battle) -> None:
        self.units = {unit.id: unit for unit in battle.units}
        self.markers = {ship: Marker(aboard=True) for ship in self.units}
        self.dark = dict.fromkeys(self.units, 0)
        self.counters: Counter[Pile] = Counter()
        self.lifepods: dict[str, Sector] = {}

    def after(self, happened: Sequence[events.Event], passages: list[Passage]) -> Frame:
        self.markers = {ship: marker._replace(path=()) for ship, marker in self.markers.items()}
        for event in happened:
            self._move(event)
            self._mark(event)
        markers = {
            ship: marker._replace(dark=frozenset(self.units[ship].board.cells(self.dark[ship])))
            for ship, marker in self.markers.items()
        }
        pods = Counter(Pile("lifepods", self.units[ship].side, sector) for ship, sector in self.lifepods.items())
        return Frame(markers, dict(self.counters + pods), (self._points(0), self._points(1)), passages)

    def _move(self, event: events.Event) -> None:
        markers = self.markers
        match event:
            case events.Placed():
                markers[event.ship] = Marker(event.sector, event.facing, (event.sector,))
            case events.Moved():
                markers[event.ship] = Marker(event.path[-1], event.facing, event.path)
            case events.Recovered():
                markers[event.ship] = markers[event.ship]._replace(aboard=True)
            case events.Left():
                markers[event.ship] = markers[event.ship]._replace(left=event.safe)
            case events.ShipLost():
                # A mine may stop it short of where it meant to go.
                marker, grave = markers[event.ship], self.units[event.ship].sector
                path = marker.path[: marker.path.index(grave) + 1] if grave in marker.path else marker.path
                markers[event.ship] = marker._replace(sector=grave, path=path, lost=True)

    def _mark(self, event: events.Event) -> None:
        match event:
            case events.Destroyed() | events.UsedUp():
                self.dark[event.ship] |= event.boxes
            case events.Repaired():
                self.dark[event.ship] &= ~event.boxes
            case events.Dropped():
                self.counters[Pile(event.kind, self.units[event.ship].side, event.sector)] += event.count
            case events.Cleared():
                for side in (0, 1) if event.kind == "mines" else (1 - self.units[event.ship].side,):
                    del self.counters[Pile(event.kind, side, event.sector)]
            case events.LifepodsAway():
                self.lifepods[event.ship] = event.sector
            case events.LifepodsMoved():
                self.lifepods[event.ship] = event.path[-1]
            case events.LifepodsLost() | events.LifepodsLeft():
                del self.lifepods[event.ship]
            case events.LifepodsRescued():
                # Those that have left the map can still be saved.
                self.lifepods.pop(event.survivors_of, None)

    def _points(self, side: int) -> float:
        tenths = (
            whole_tenths(unit.board)
            if self.markers[ship].lost
            else tenths_lost(ShipInPlay(unit.board, self.dark[ship]))
            for ship, unit in self.units.items()
            if unit.side == side
        )
        return sum(tenths) / 10
