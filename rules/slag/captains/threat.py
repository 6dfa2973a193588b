"""What one ship's fire is worth against another, in points, at any range and bearing."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.slag.captains.profile import Battery, Profile
from rules.slag.combat import gunnery
from rules.slag.combat.arcs import BEARINGS, Arc
from rules.slag.combat.dice import Dice, average_hits

# What it costs a ship, in its own boxes, to turn a gun on one missile, and to spend a rack on point defence.
GUN_DIVERTED = 0.12
RACK_SPENT = 1.15
# The most that dice can add to a weapon's range.
DICE_REACH: dict[Dice, int] = {"none": 0, "1d6": 3, "2d6": 6}
UNLIMITED = 1_000


class Line(NamedTuple):
    """One battery against one target. `sums` are its hits at range 0, by bearing, and `worth` goes by screen split."""

    weapons: int
    sums: tuple[int, ...]
    ratings: tuple[int, ...]
    worth: tuple[float, ...]
    close_worth: tuple[float, ...]
    # The longest range at which it may be used; -1 for close combat only.
    limit: int
    missile: bool
    hits_to_stop: int


class Guard(NamedTuple):
    """A target's answer to missiles."""

    screening: tuple[int, ...]
    gun_stops: int
    rack_stops: tuple[int, ...]
    box_points: float
    cost: float

    def cost_of(self, hits: float, worth: float, split: int, hits_to_stop: int = 1) -> float:
        """What a salvo costs it in points, if it meets the salvo as cheaply as it can."""
        hits -= self.screening[split]
        if hits <= 0 or not worth:
            return 0.0
        shot = min(hits, self.gun_stops / hits_to_stop)
        cost, hits = shot * GUN_DIVERTED * self.box_points, hits - shot
        for stops in self.rack_stops:
            if not hits:
                break
            shot = min(hits, stops / hits_to_stop)
            cost, hits = cost + min(RACK_SPENT * self.box_points, shot * worth), hits - shot
        return cost + hits * worth


class Company(NamedTuple):
    """`wing` ships attack together, of which `joining` may fire as one. `closing` says that they are the faster."""

    wing: int
    joining: int
    closing: bool


class Threat:
    """Its figures are for one ship of the company."""

    def __init__(self, lines: tuple[Line, ...], guard: Guard, rack_points: float, dice: Dice, company: Company) -> None:
        self.lines, self.guard, self.rack_points, self.dice = lines, guard, rack_points, dice
        self.wing, self.joining, self.closing = company
        reaches = (min(it.limit, max(it.sums) + it.weapons * self.joining - 2 + DICE_REACH[dice]) for it in lines)
        self.reach = max((max(0, reach) for reach in reaches), default=-1)
        # Of its best gun at each bearing. Missiles land after all fire, so their place in the order stops nothing.
        guns = [line.ratings for line in lines if not line.missile]
        self.ratings = [max(each) for each in zip(*guns, strict=True)] if guns else None
        self.has_missiles = len(guns) < len(lines)
        # For each bearing, the first at which every weapon has the same sum.
        sums = list(zip(*[line.sums for line in lines], strict=True)) or [()] * len(BEARINGS)
        self._same_as = [sums.index(each) for each in sums]
        self._harms: dict[tuple[int, int, bool], tuple[tuple[float, float], ...]] = {}
        self._least: dict[tuple[int, int, bool, float], float] = {}

    @cached_property
    def can_saturate(self) -> bool:
        """Whether its missiles, at their best, could be more than the target can stop."""
        racks, guard = [line for line in self.lines if line.missile], self.guard
        totals = [
            (it, max(it.sums) + gunnery.CLOSE_COMBAT_BONUS * self.closing + DICE_REACH[self.dice] // 2) for it in racks
        ]
        hits = sum(
            max(it.weapons * self.wing * total, total + it.weapons * self.joining - 1, 0) for it, total in totals
        )
        return hits > guard.screening[-1] + guard.gun_stops + sum(guard.rack_stops)

    @property
    def harms_from(self) -> int:
        """The longest range at which its fire is worth anything; -1 if there is none."""
        ranges = range(self.reach, -1, -1)
        return next((at for at in ranges if any(self.harm(bearing, at) for bearing in range(len(BEARINGS)))), -1)

    def by_split(self, bearing: int, distance: int, close: bool) -> tuple[tuple[float, float], ...]:
        """What its guns do, and what its missiles do less their own cost, for each split of the target's screens."""
        key = self._same_as[bearing], distance, close
        if key not in self._harms:
            self._harms[key] = self._work_out(*key)
        return self._harms[key]

    def harm(self, bearing: int, distance: int, close: bool = False, missile_weight: float = 1) -> float:
        """Against the split that suits the target best."""
        if distance > self.reach:
            return 0.0
        key = self._same_as[bearing], distance, close, missile_weight if self.has_missiles else 0
        harm = self._least.get(key)
        if harm is None:
            splits = self.by_split(bearing, distance, close)
            harm = self._least[key] = min([guns + missile_weight * missiles for guns, missiles in splits])
        return harm

    def most(self, distance: int, close: bool, missile_weight: float) -> float:
        """At the best bearing."""
        return max([self.harm(bearing, distance, close, missile_weight) for bearing in set(self._same_as)])

    def _work_out(self, bearing: int, distance: int, close: bool) -> tuple[tuple[float, float], ...]:
        guns, racks = [], []
        for line in self.lines:
            if close or distance <= line.limit:
                total, together = (
                    line.sums[bearing] - distance + gunnery.CLOSE_COMBAT_BONUS * close,
                    line.weapons * self.joining,
                )
                hits = max(
                    line.weapons * average_hits(total, self.dice),
                    average_hits(gunnery.firing_as_one(total, together), self.dice) / self.joining,
                )
                if hits and line.missile:
                    racks += [(hits / line.weapons, line)] * line.weapons
                elif hits:
                    guns.append((hits, line.close_worth if close else line.worth))
        racks.sort(reverse=True)
        return tuple(
            (sum([hits * worth[split] for hits, worth in guns]), self._salvo_gain(racks, split) if racks else 0.0)
            for split in range(len(self.guard.screening))
        )

    def _salvo_gain(self, racks: list[tuple[float, Line]], split: int) -> float:
        best = hits = 0.0
        for spent, (more, line) in enumerate(racks, 1):
            hits += more * self.wing
            cost = self.guard.cost_of(hits, line.worth[split], split, line.hits_to_stop)
            best = max(best, cost / self.wing - spent * self.rack_points)
        return best


_threat = lru_cache(maxsize=1 << 12)(Threat)


@lru_cache(maxsize=1 << 13)
def guard_of(target: Profile) -> Guard:
    return Guard(target.screening, target.gun_stops, target.rack_stops, target.box_points, target.cost)


@lru_cache(maxsize=1 << 14)
def lines_of(attacker: Profile, target: Profile, arc: Arc) -> tuple[tuple[Battery, Line], ...]:
    """For each battery that can do the target any harm."""
    exposure = gunnery.exposure(target.combatant, attacker.ship).total
    lines = []
    for battery in attacker.batteries:
        system, worth = battery.attack.system, target.worth_of(battery.attack, arc)
        close_worth = target.worth_of(battery.close_attack, arc) if system.close_damage else worth
        if any(close_worth) and (limit := _limit(attacker, battery, target)) is not None:
            sums, missile = tuple([aim + exposure for aim in battery.aim]), system.delivery == "missile"
            line = Line(
                battery.boxes.bit_count(),
                sums,
                battery.ratings,
                worth,
                close_worth,
                limit,
                missile,
                system.hits_to_stop,
            )
            lines.append((battery, line))
    return tuple(lines)


def _limit(attacker: Profile, battery: Battery, target: Profile) -> int | None:
    for limit, distance, close in ((UNLIMITED, 1, False), (0, 0, False), (-1, 0, True)):
        if not gunnery.obstacle(attacker.combatant, battery.box, target.combatant, distance, close):
            return limit
    return None


@lru_cache(maxsize=1 << 14)
def threats(attacker: Profile, target: Profile, dice: Dice, wing: int = 1) -> tuple[Threat, ...]:
    """By the bearing at which the target sees the attacker. Pairs whose figures are the same share their tables."""
    joining = wing if attacker.small else 1

    def from_arc(arc: Arc) -> Threat:
        lines = tuple([line for _, line in lines_of(attacker, target, arc)])
        if not any(line.missile for line in lines):
            return _threat(lines, Guard(target.screening, 0, (), 0, target.cost), 0, dice, Company(1, joining, False))
        company = Company(wing, joining, attacker.dodge > target.dodge)
        return _threat(lines, guard_of(target), attacker.box_points, dice, company)

    front = from_arc("front")
    if not target.has_orion:
        return (front,) * len(BEARINGS)
    return front, front, from_arc("side"), *(from_arc("rear"),) * 2
