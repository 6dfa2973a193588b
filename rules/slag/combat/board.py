"""A design made ready for play: which boxes are of what kind, and which are adjacent. A fight never changes it."""

from itertools import pairwise

from rules.slag.combat.arcs import Arc
from rules.slag.combat.drives import Drives
from rules.slag.combat.numbering import Numbering
from rules.slag.geometry import all_neighbours, edge_neighbours
from rules.slag.ship import Ship

DEPTH = {"external": 0, "internal": 1, "core": 2}


class Board(Numbering):
    """Pods are on no layer and adjacent to nothing: they are lost, never picked."""

    def __init__(self, ship: Ship) -> None:
        super().__init__(ship)
        self.drives = Drives(self)
        self.hull = self.having("H")
        self.armor = self.where(lambda part: part.system.armor)
        # Those that hits pick as Armor. A house Hull with armor is Hull, or no gun could ever destroy its ship.
        self.plates = self.armor & ~self.hull
        self.plating = [(self.fitted(code), ship.systems[code].armor) for code in ship.armor_codes]
        self.ablative = self.having("AA")
        self.redundant = self.having("RS")
        self.screens = self.having("FS")
        self.dampers = self.having("ND")
        self.field = self.having("AF")
        # The boxes that its sensor rating depends on.
        self.senses = self.having("S", "SS", "B", "AC", "AI")
        self.bays = self.where(lambda part: part.system.berths is not None)
        self.explosive = self.where(lambda part: part.system.explosive)
        guns = [self.needs(part) for part in ship.body if part.system.delivery in ("gun", "missile", "mine")]
        self.lone_guns = sum(gun for gun in guns if gun.bit_count() == 1)
        self.gun_groups = list(dict.fromkeys(gun for gun in guns if gun.bit_count() > 1))

        self.depth = [DEPTH[part.layer] for part in ship.body]
        self.layers = [self.boxes(part.cell for part in ship.body if part.layer == layer) for layer in DEPTH]
        self.external = self.layers[0]
        self.front = self.where(ship.in_front)
        self.adjacent = [self.boxes(all_neighbours(part.cell)) & self.body for part in ship.body]
        # Of each box's adjacent boxes, those in its own row or column.
        self.in_line = [self.boxes(edge_neighbours(part.cell)) & self.body for part in ship.body]
        self._join_across_gaps()
        # Each inner box, with the adjacent boxes further out that must all go before it can be hit first.
        self.shelters = [
            (1 << box, self.adjacent[box] & sum(self.layers[:depth])) for box, depth in enumerate(self.depth) if depth
        ]

    def facing(self, arc: Arc) -> int:
        if arc == "side":
            return self.body
        return self.front if arc == "front" else ~self.front

    def exposed(self, open_boxes: int) -> int:
        """The boxes that a hit can start on, from some side, if `open_boxes` shelter nothing."""
        boxes = self.external
        for inner, shelter in self.shelters:
            if shelter & open_boxes == shelter:
                boxes |= inner
        return boxes

    def _join_across_gaps(self) -> None:
        for along, across in ((0, 1), (1, 0)):
            ordered = sorted((part.cell[along], part.cell[across], box) for box, part in enumerate(self.ship.body))
            for (line, _, one), (other_line, _, other) in pairwise(ordered):
                pair = 1 << one | 1 << other
                if line == other_line and pair & self.external == pair and pair & self.front in (0, pair):
                    for joined in (self.adjacent, self.in_line):
                        joined[one] |= 1 << other
                        joined[other] |= 1 << one
