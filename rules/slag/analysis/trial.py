"""Test fire: a fight that is played pick by pick and can be taken back. The design is never changed."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from rules.slag.combat import hit, upkeep
from rules.slag.combat.arcs import Arc
from rules.slag.combat.attacks import Attack
from rules.slag.combat.board import Board
from rules.slag.combat.events import Event, ShipDestroyed
from rules.slag.combat.hit import HitState
from rules.slag.combat.impact import impact
from rules.slag.combat.in_play import Defence, Motion, ShipInPlay, defences_of
from rules.slag.combat.steps import Player
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.slag.tactics.barrage import Barrage
from rules.slag.tactics.box_picker import BoxPicker
from rules.slag.tactics.goals import Aim, Goal
from rules.slag.tactics.play import good_pick


@dataclass(frozen=True, slots=True)
class Fired:
    number: int
    attack: Attack
    arc: Arc


@dataclass(frozen=True, slots=True)
class TurnBegan:
    number: int


# What one step of the fight did.
Entry = tuple[Event | Fired | TurnBegan, ...]


class Moment(NamedTuple):
    state: HitState
    log: tuple[Entry, ...] = ()
    turn: int = 1
    hits: int = 0
    # The latest hit, with the ship as that found it.
    barrage: Barrage | None = None

    def logged(self, state: HitState, *entry: Event | Fired | TurnBegan) -> "Moment":
        return self._replace(state=state, log=(*self.log, entry))


class Trial:
    """The settings may change between hits. `automatic` names the players whom the program plays."""

    def __init__(self, design: SlagDesign) -> None:
        self.board = Board(Ship(design))
        self.automatic: Collection[Player] = ()
        self.aim: Aim = "fight"
        self.defence: Defence = defences_of(self.board)[0]
        self.motion: Motion = "manoeuvring"
        self.armed_bays = False
        self._history = [Moment(HitState(ShipInPlay(self.board)))]

    @property
    def now(self) -> Moment:
        return self._history[-1]

    @property
    def state(self) -> HitState:
        return self.now.state

    @property
    def ship(self) -> ShipInPlay:
        return self._as_set(self.state.ship)

    @property
    def whole(self) -> ShipInPlay:
        return self._as_set(self._history[0].state.ship)

    def _as_set(self, ship: ShipInPlay) -> ShipInPlay:
        bays = self.board.where(lambda part: part.system.berths is not None) if self.armed_bays else 0
        return ship._replace(defence=self.defence, motion=self.motion, armed_bays=bays)

    @property
    def ready(self) -> bool:
        """Whether the ship is between hits, and still there."""
        return not (self.state.steps or self.state.ship.destroyed)

    @property
    def can_undo(self) -> bool:
        return len(self._history) > 1

    def undo(self) -> None:
        if self.can_undo:
            self._history.pop()

    def restart(self) -> None:
        del self._history[1:]

    def fire(self, attack: Attack, arc: Arc) -> None:
        if not self.ready:
            return
        landed = impact(self.ship, attack, arc)
        state = hit.begin(landed)
        entry: Entry = (Fired(self.now.hits + 1, attack, arc), *landed.events)
        if state.ship.destroyed:
            entry += (ShipDestroyed(),)
        begun = self.now.logged(state, *entry)._replace(hits=self.now.hits + 1, barrage=Barrage(self.ship, attack, arc))
        self._history.append(self._played_on(begun))

    def pick(self, pick: int) -> None:
        """Takes one of the prompt's boxes, or PASS."""
        if pick in self.state.prompt.picks:
            self._history.append(self._played_on(_picked(self.now, pick)))

    def pick_well(self) -> None:
        if self.state.steps:
            self.pick(self._advice(self.now))

    def order(self, action: Callable[[ShipInPlay, int], upkeep.Change], box: int) -> None:
        """Has the crew do something from `upkeep` to a box."""
        ship, happened = action(self.ship, box)
        if self.ready and happened:
            self._history.append(self.now.logged(HitState(ship), *happened))

    def end_turn(self) -> None:
        if self.ready:
            (ship, happened), turn = upkeep.end_turn(self.ship), self.now.turn + 1
            self._history.append(self.now.logged(HitState(ship), *happened, TurnBegan(turn))._replace(turn=turn))

    def _advice(self, moment: Moment) -> int:
        assert moment.barrage
        return advice(moment.barrage, moment.state, self.aim)

    def _played_on(self, moment: Moment) -> Moment:
        """Makes the picks that are forced, and those that are the program's."""
        while moment.state.steps:
            possible = moment.state.prompt.picks
            if len(possible) == 1:
                moment = _picked(moment, possible[0])
            elif moment.state.prompt.player in self.automatic:
                moment = _picked(moment, self._advice(moment))
            else:
                break
        return moment


def advice(barrage: Barrage, state: HitState, aim: Aim = "fight") -> int:
    """A good pick for whichever player has to make one."""
    before = barrage.ship
    goal = Goal(before, aim)
    if goal.met(before):
        goal = Goal(before, "destroy")
    return good_pick(BoxPicker(barrage, goal), state, before)


def _picked(moment: Moment, pick: int) -> Moment:
    after = hit.choose(moment.state, pick)
    return moment.logged(after, *hit.events_of(moment.state, pick, after))
