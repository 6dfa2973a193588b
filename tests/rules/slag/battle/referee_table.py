"""What lies on the referee's table: the ships, the terrain, the counters, and how far the turn has come."""

from collections import Counter, defaultdict

from tests.rules.slag.battle.referee_map import COVER, bearing, column_and_row, distance, require, step
from tests.rules.slag.battle.referee_ships import Account, Orders

PHASES = ["set-up", "before moving", "move", "first volley", "second volley", "missiles", "rams", "boarding", "repairs"]


class Table:
    def __init__(self, setup, designs):
        self.setup = setup
        self.ships = {ship["id"]: Account(ship["id"], designs[ship["id"]]) for ship in setup["ships"]}
        self.terrain = {tuple(feature["sector"]): feature["kind"] for feature in setup["terrain"]}
        self.alien_bases = {sector for sector, kind in self.terrain.items() if kind == "alien base"}
        self.drones = Counter()
        # By sector, and then by side and kind: the ship and the rack that dropped each counter.
        self.mines = defaultdict(dict)
        # Those that the latest move has still to meet.
        self.minefields = []
        self.lifepods, self.rescues = {}, []
        # The ships whose lifepods have left by their own edge.
        self.waiting = set()
        self.harmed = False
        self.turn = self.clock = 0
        # The latest attack with its target as it left it, and a ship that has yet to pay for entering an atmosphere.
        self.struck = self.diving = None
        self.phase = "set-up"
        self.initiative = self.latest = None
        # The events of this turn that are still to be read.
        self.to_come = []
        # Hits that the log must account for: at once, and when missiles land.
        self.due, self.in_flight = [], []

    def begin_turn(self, side):
        self.turn, self.initiative, self.phase = self.turn + 1, side, "before moving"
        self.movers, self.firers = [], []
        self.point_defence = Counter()
        self.links = []
        # The ships as point defence finds them, once that volley is over.
        self.after_first_volley = None
        # Each alien base with a ship that it has yet to fire at, once its turn to fire has come.
        self.alien_targets = None
        for ship in self.ships.values():
            ship.last_turn, ship.turn = ship.turn, Orders()
            ship.arrived, ship.came_from = 0, None
            ship.field_load = max(0, ship.field_load - (ship.size + 1))

    def reached(self, phase):
        return PHASES.index(self.phase) >= PHASES.index(phase)

    @property
    def in_play(self):
        return [ship for ship in self.ships.values() if ship.in_play]

    def acting(self, event):
        ship = self.ships[event["ship"]]
        require(ship.in_play, "only a ship on the map acts")
        return ship

    def coming(self, kind, **fields):
        return [event for event in self.to_come if event["event"] == kind and fields.items() <= event.items()]

    def shots_to_come(self):
        return [event for event in self.to_come if event["event"] in ("fire", "lifepods-fire")]

    def holds(self, sector):
        (column, row), chart = column_and_row(sector), self.setup["map"]
        return not chart["fixed"] or (0 <= column < chart["columns"] and 0 <= row < chart["rows"])

    def is_home(self, side, sector):
        """Whether it lies beyond that side's own edge."""
        row = column_and_row(sector)[1]
        return row >= self.setup["map"]["rows"] if side == "A" else row < 0

    def cover(self, start, end, missile=False):
        kinds = [self.terrain.get(sector) for sector in (start, end) if start != end]
        return sum(COVER.get(kind, 0) for kind in kinds if not (missile and kind == "asteroids"))

    def drones_for(self, ship):
        near = (
            count for (side, at), count in self.drones.items() if side == ship.side and distance(at, ship.sector) < 2
        )
        return sum(count > 0 for count in near) if ship.commanded else 0

    def link_ships(self):
        """When movement ends. Close combat lapses if either ship is no longer there."""
        pairs = [(ship, self.ships[ship.turn.close]) for ship in self.in_play if ship.turn.close]
        self.links = [{one.name, other.name} for one, other in pairs if other.in_play and one.sector == other.sector]

    def melee(self, ship):
        """All that are in close combat with it, directly or through others."""
        linked = {ship.name}
        while joined := [link for link in self.links if link & linked and link - linked]:
            linked = linked.union(*joined)
        return linked - {ship.name}

    def bearings(self, ship, other):
        """Where each lies from the other; or None where the faster may choose."""
        here, there = ship.sector, other.sector
        if here == there:
            if ship.arrived == other.arrived:
                return ("side", "side") if ship.turn.dodge == other.turn.dodge else None
            here, there = (ship.came_from, there) if ship.arrived > other.arrived else (here, other.came_from)
        return bearing(ship.facing, step(here, there)), bearing(other.facing, step(there, here))
