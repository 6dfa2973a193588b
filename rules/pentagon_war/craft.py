"""What follows from a craft's boxes: its classes, its engines and its explosion."""

import math
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from catalog.pentagon_war import BOXES, CRAFT, EXTRAS, REPAIRS
from rules import limits
from rules.errors import DesignError
from rules.game import Option
from rules.pentagon_war import options
from rules.pentagon_war.bill import Bill
from rules.pentagon_war.model import PentagonDesign, PentagonHouseRules


class Burn(NamedTuple):
    """An acceleration, in hexes a turn per turn, and the engines that it takes."""

    acceleration: Fraction
    engines: int
    crash: bool

    @property
    def engines_evading(self) -> int | None:
        """None at crash acceleration, where a craft may not evade."""
        return None if self.crash else self.engines + 1


def size_class(boxes: int) -> int:
    return 1 + (max(0, boxes - 1) // CRAFT.first_class_boxes).bit_length()


def blast_at(strength: int, distance: int) -> int:
    return max(0, strength - CRAFT.blast_loss_per_hex * distance)


def blast_distances(strength: int, most: int) -> range:
    """The hexes that an explosion reaches, thinned out to at most `most`."""
    reached = -(-strength // CRAFT.blast_loss_per_hex)
    return range(0, reached, max(1, -(-reached // most)))


def exact_speed(a: int, c: int) -> float:
    return math.sqrt(a * a + c * c - a * c)


def check_size(design: PentagonDesign) -> None:
    if (total := sum(design.boxes.values())) > limits.CRAFT_SIZE:
        raise DesignError(f"the craft has {total:,} boxes; the limit is {limits.CRAFT_SIZE:,}.", "/boxes")


class Craft:
    """In play, some boxes of each kind may be `lost`, and some tanks and capacitors `empty`."""

    def __init__(self, design: PentagonDesign, lost: Counter[str] | None = None, empty: Counter[str] | None = None):
        self.design = design
        self.lost = lost = lost or Counter()
        self.house = design.house_rules or PentagonHouseRules()
        held: dict[str, int] = {str(kind): count for kind, count in design.boxes.items()}
        self.counts = Counter({kind: held[kind] for kind in BOXES if held.get(kind)})
        self.bill = Bill(design, self.counts, self.house)
        self.boxes = self.counts.total() - self.counts["radar"]
        self.engines = self.counts["engine"] - lost["engine"]
        self.size_class = size_class(self.boxes)
        self.mass_points = sum(BOXES[kind].mass * (2 * count - lost[kind]) for kind, count in self.counts.items()) // 2
        mass = Fraction(self.mass_points, CRAFT.mass_per_class)
        self.mass_class = mass if self.has(options.FRACTIONAL_MASS) else Fraction(math.ceil(mass))
        self.goes_by_mass = self.has(options.MASS_CLASS) or self.has(options.FRACTIONAL_MASS)
        # The class that counts for engines, magnetic beams and ramming.
        self.moving_class = self.mass_class if self.goes_by_mass else Fraction(self.size_class)
        self.engines_standard = math.ceil(self.moving_class)
        self.standard = Fraction(CRAFT.manned_acceleration if design.manned else CRAFT.unmanned_acceleration)
        self.suicide_blast = EXTRAS["suicide-bomb"].blast if design.suicide_bombs else 0
        live = self.counts - lost - (empty or Counter())
        self.explosion = math.floor(sum(self.blast_of(kind) * n for kind, n in live.items())) + self.suicide_blast

    def has(self, option: Option) -> bool:
        return option.id in self.design.options

    def blast_of(self, kind: str) -> Fraction:
        return Fraction(1, 2) if kind in self.house.secondary_weapons else Fraction(BOXES[kind].blast)

    @property
    def burns(self) -> list[Burn]:
        """Standard, half as much again, the most allowed, and each whole acceleration between."""
        most = self.standard * CRAFT.most_crash_multiple
        whole = map(Fraction, range(math.ceil(self.standard), math.floor(most) + 1))
        steps = sorted({self.standard, self.standard * Fraction(3, 2), most, *whole})
        return [Burn(step, math.ceil(self.moving_class * step / self.standard), step > self.standard) for step in steps]

    @property
    def best_acceleration(self) -> Fraction | None:
        """None if the engines fall short of standard acceleration."""
        if not self.engines or self.engines < self.moving_class:
            return None
        return self.standard * min(self.engines / self.moving_class, Fraction(CRAFT.most_crash_multiple))

    @property
    def radar_track(self) -> list[int | None]:
        """Each radar box's rating, or None where the player has not entered one."""
        ratings = self.design.radar_ratings[: self.counts["radar"]]
        return [*ratings, *[None] * (self.counts["radar"] - len(ratings))]

    @property
    def ecm_limit(self) -> int | None:
        """For ECM and for ECCM. None until the radar's rating is entered."""
        rating = next(iter(self.radar_track[self.lost["radar"] :]), 0)
        return None if rating is None else rating * (2 if self.has(options.SPECIAL_ELECTRONICS) else 1)

    @property
    def beam_thrust(self) -> Fraction:
        return CRAFT.beam_thrust_per_class * self.moving_class

    @property
    def repairs(self) -> dict[str, int]:
        return {what: each * self.counts["repair"] for what, each in REPAIRS.items()}
