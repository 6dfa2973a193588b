"""One hit in a battle, picked by both players with the rest of the battle in mind."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rules.slag.combat import events, hit
from rules.slag.combat.arcs import Arc
from rules.slag.combat.attacks import Attack, ram_by
from rules.slag.combat.board import Board
from rules.slag.combat.hit import HitState
from rules.slag.combat.impact import Impact, impact
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.numbering import members
from rules.slag.combat.steps import Shot
from rules.slag.tactics import weights
from rules.slag.tactics.barrage import Barrage
from rules.slag.tactics.box_picker import BoxPicker
from rules.slag.tactics.goals import Goal
from rules.slag.tactics.usefulness import usefulness

Result = Literal["screened", "warded", "blocked", "through"]


class Landing(NamedTuple):
    ship: ShipInPlay
    result: Result
    strength: events.Strength | None


class _BattlePicker(BoxPicker):
    """Weighs what each box does for the ship in a fight, besides how near its loss brings the end."""

    def _box_values(self) -> list[float]:
        ship = self.barrage.ship
        values = [ordinary + use for ordinary, use in zip(super()._box_values(), usefulness(ship), strict=True)]
        hull = ship.board.hull & ~ship.lost
        for box in members(hull):
            values[box] += weights.LAST_HULLS / hull.bit_count() ** 2
        return values

    def _chain_cost(self, ship: ShipInPlay, box: int, shot: Shot, dangerous: int, owner: bool) -> float:
        """The other player picks the next box, unless it is boarders that go on."""
        near = [self.values[it] for it in members(self.board.adjacent[box] & ~ship.lost & ~self.board.plates)]
        following = (max if owner or shot.path == "boarding" else min)(near, default=0)
        return super()._chain_cost(ship, box, shot, dangerous, owner) + following


@lru_cache(maxsize=256)
def _destruction(board: Board) -> Goal:
    return Goal(ShipInPlay(board), "destroy")


def _picked_out(before: ShipInPlay, attack: Attack, arc: Arc, state: HitState) -> ShipInPlay:
    if not state.steps:
        return state.ship
    picker = _BattlePicker(Barrage(before, attack, arc), _destruction(before.board))
    while state.steps:
        state = hit.choose(state, picker.pick(state))
    return state.ship


def _result(landed: Impact) -> Result:
    kinds = set(map(type, landed.events))
    if landed.steps or events.Crushed in kinds:
        return "through"
    if events.Screened in kinds:
        return "screened"
    return "blocked" if events.Strength in kinds else "warded"


@lru_cache(maxsize=1 << 15)
def land(ship: ShipInPlay, attack: Attack, arc: Arc) -> Landing:
    landed = impact(ship, attack, arc)
    strength = next((event for event in landed.events if isinstance(event, events.Strength)), None)
    return Landing(_picked_out(ship, attack, arc, hit.begin(landed)), _result(landed), strength)


def explode(ship: ShipInPlay, box: int) -> ShipInPlay:
    """A further explosion on a box that is already lost."""
    return _picked_out(ship, ram_by(ship), "side", hit.settle(ship, (hit.explosion(ship, box, "owner"),)))


def lose_box(ship: ShipInPlay, box: int) -> ShipInPlay:
    """To something other than a hit."""
    return explode(ship.losing(1 << box), box) if ship.explosive >> box & 1 else ship.losing(1 << box)


def box_values(ship: ShipInPlay) -> list[float]:
    """What the loss of each box would cost its owner, in ordinary boxes."""
    return _BattlePicker(Barrage(ship, ram_by(ship), "side"), _destruction(ship.board)).values


def least_missed(ship: ShipInPlay, boxes: int) -> int:
    """The box that an owner gives up, if it must be one of these."""
    return min(members(boxes), key=box_values(ship).__getitem__)
