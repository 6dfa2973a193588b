"""One kind of hit from one arc, landing on one ship again and again."""

from rules.slag.combat import hit
from rules.slag.combat.arcs import Arc
from rules.slag.combat.attacks import Attack
from rules.slag.combat.hit import HitState
from rules.slag.combat.impact import Impact, deciding_boxes, impact
from rules.slag.combat.in_play import ShipInPlay


class Barrage:
    """`ship` is the target before the first hit. Most hits of a long run have the same impact, so those are kept."""

    def __init__(self, ship: ShipInPlay, attack: Attack, arc: Arc) -> None:
        self.ship, self.attack, self.arc = ship, attack, arc
        self._deciding = deciding_boxes(ship.board, attack)
        self._impacts: dict[tuple[object, ...], Impact] = {}

    def begin(self, ship: ShipInPlay) -> HitState:
        deciding = ship.lost & self._deciding
        key = deciding, ship.wear, ship.turn
        landed = self._impacts.get(key)
        if landed is None:
            landed = self._impacts[key] = impact(ship._replace(lost=deciding), self.attack, self.arc)
        return hit.settle(landed.ship.losing(ship.lost), landed.steps)
