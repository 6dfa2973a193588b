"""What the attacker is after, and which boxes stand in the way."""

from typing import Literal, NamedTuple

from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.numbering import members

# "fight" is met as soon as the ship cannot move or cannot fire, of those that it could do at the start.
Aim = Literal["move", "fire", "destroy", "fight"]
# A guess at the boxes of other kinds that must go as well, where losing all of one kind does not meet the goal.
OTHERS_NEEDED = 2


class Route(NamedTuple):
    """Boxes of one kind, and how many of them must go to meet the goal."""

    boxes: int
    needed: int


class Goal:
    def __init__(self, ship: ShipInPlay, aim: Aim) -> None:
        board = ship.board
        self.stopping = aim == "move" or (aim == "fight" and ship.can_move)
        self._disarming = aim == "fire" or (aim == "fight" and ship.can_fire)
        # Within each of these sets, one box is as good as another.
        self._sets = [board.hull]
        self._sets += board.drives.sets if self.stopping else []
        self._sets += [board.lone_guns, *board.gun_groups] if self._disarming else []
        self.vital = 0
        for boxes in self._sets:
            self.vital |= boxes
        self._deciding = self.vital | (board.drives.boxes | board.dampers if self.stopping else 0)
        self._met: dict[int, bool] = {}
        self._critical: dict[int, int] = {}
        self._routes = [self._route(ship, boxes) for boxes in self._sets]
        # For each box, 1 over the number of its kind that must go to meet the goal; 0 if it is no matter.
        self.worth = [0.0] * len(board.parts)
        for boxes, needed in self._routes:
            for box in members(boxes):
                self.worth[box] = max(self.worth[box], 1 / needed)

    def met(self, ship: ShipInPlay) -> bool:
        key = ship.lost & self._deciding
        met = self._met.get(key)
        if met is None:
            stopped, disarmed = self.stopping and not ship.can_move, self._disarming and not ship.can_fire
            met = self._met[key] = stopped or disarmed or not ship.board.hull & ~ship.lost
        return met or ship.wear.crushed

    def critical(self, ship: ShipInPlay) -> int:
        """The intact boxes whose loss alone would meet the goal."""
        key = ship.lost & self._deciding
        found = self._critical.get(key)
        if found is None:
            found = 0
            for boxes in self._sets:
                intact = boxes & ~ship.lost
                if intact and self.met(ship.losing(intact & -intact)):
                    found |= intact
            self._critical[key] = found
        return found

    def nearest(self, ship: ShipInPlay) -> int:
        """The intact boxes of the kind that has the fewest to go before the goal is met."""
        route = min(self._routes, key=lambda route: route.needed - (route.boxes & ship.lost).bit_count())
        return route.boxes & ~ship.lost

    def _route(self, ship: ShipInPlay, boxes: int) -> Route:
        gone = (boxes & ship.lost).bit_count()
        for count, box in enumerate(members(boxes & ~ship.lost), gone + 1):
            ship = ship.losing(1 << box)
            if self.met(ship):
                return Route(boxes, count)
        return Route(boxes, boxes.bit_count() + OTHERS_NEEDED)
