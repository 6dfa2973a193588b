"""Two ships face to face: what each weapon does to the other, range by range."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from rules.slag.analysis.weapons import alike, harms, typical_impact
from rules.slag.combat import events, gunnery
from rules.slag.combat.arcs import ARC_OF, Station, station_of
from rules.slag.combat.attacks import Attack, attack_of
from rules.slag.combat.dice import Dice, average_hits, outcomes
from rules.slag.combat.gunnery import Combatant, Obstacle
from rules.slag.combat.impact import Impact


class Terms(NamedTuple):
    """What both ships share. With `close`, range 0 is close combat if it can be; with `as_one`, like weapons join."""

    close: bool = False
    dice: Dice = "none"
    as_one: bool = False


class Battery(NamedTuple):
    """Weapons that are alike and placed alike."""

    label: str
    weapons: int
    station: Station
    attack: Attack
    # What one of its hits does, once the target's screens have stopped all the missiles that they can.
    impact: Impact
    # Why it cannot be used even at range 0, if it cannot.
    obstacle: Obstacle | None
    # By range: the hits of all its weapons, averaged over any dice, and their effective sensor rating.
    hits: tuple[float, ...] = ()
    ratings: tuple[int, ...] = ()
    # The longest range at which a hit is at least as likely as not.
    reach: int | None = None

    @property
    def aimed(self) -> bool:
        """Mines and boarders are not fired at a range."""
        return self.attack.system.delivery in ("gun", "missile")

    @property
    def strength(self) -> int | None:
        """None for a hit that is never set against the armor rating."""
        return next((event.total for event in self.impact.events if isinstance(event, events.Strength)), None)

    @property
    def gets_through(self) -> bool:
        return harms(self.impact)

    def hits_at(self, distance: int) -> float:
        return self.hits[distance] if distance < len(self.hits) else 0.0


class MissileDefence(NamedTuple):
    """The hits on missiles or mines that a ship has in a turn. Racks used so are spent."""

    guns: float
    racks: float
    for_another: float
    screens: int

    def stops(self, batteries: Iterable[Battery], distance: int) -> float:
        """By its guns and then its screens, keeping its own racks for attack."""
        guns, screens, stopped = self.guns, float(self.screens), 0.0
        for battery in sorted(batteries, key=lambda it: it.attack.system.hits_to_stop):
            each = battery.attack.system.hits_to_stop
            shot = min(battery.hits_at(distance), guns if each == 1 else guns // each)
            screened = min(battery.hits_at(distance) - shot, screens)
            guns, screens, stopped = guns - shot * each, screens - screened, stopped + shot + screened
        return stopped


class Broadside(NamedTuple):
    """One ship's fire at the other, and the other's answer to missiles."""

    batteries: list[Battery]
    target_defence: MissileDefence

    @property
    def harmful(self) -> list[Battery]:
        return [battery for battery in self.batteries if battery.aimed and battery.gets_through]

    @property
    def missiles(self) -> list[Battery]:
        return [battery for battery in self.harmful if battery.attack.counts_as_missile]

    @property
    def mines(self) -> list[Battery]:
        return [it for it in self.batteries if it.attack.system.delivery == "mine" and it.gets_through]

    @property
    def reach(self) -> int | None:
        """The longest range at which it lands a hit that gets past armor, point defence and screens."""
        aimed = max((battery.reach for battery in self.harmful if battery.reach is not None), default=-1)
        return max((distance for distance in range(aimed + 1) if self.landing(distance) > 0), default=None)

    @property
    def ranges(self) -> int:
        return max((len(battery.hits) for battery in self.batteries), default=0)

    def landing(self, distance: int) -> float:
        """The hits that get through armor, less the missiles that are stopped."""
        return hits_at(self.harmful, distance) - self.target_defence.stops(self.missiles, distance)

    def rating_at(self, distance: int) -> int:
        """Of its best harmful shot at a range within its reach."""
        return max(it.ratings[distance] for it in self.harmful if it.reach is not None and it.reach >= distance)


def hits_at(batteries: Iterable[Battery], distance: int) -> float:
    return sum(battery.hits_at(distance) for battery in batteries)


class MatchUp(NamedTuple):
    yours: Broadside
    theirs: Broadside
    # Close combat was asked for, but neither ship is the faster.
    cannot_close: bool

    @property
    def ratings(self) -> tuple[int, int] | None:
        """Yours and theirs, at the longest range where each can harm the other. The higher fires first."""
        yours, theirs = self.yours.reach, self.theirs.reach
        if yours is None or theirs is None:
            return None
        return self.yours.rating_at(min(yours, theirs)), self.theirs.rating_at(min(yours, theirs))


def match_up(you: Combatant, other: Combatant, terms: Terms = Terms()) -> MatchUp:  # noqa: B008
    cannot_close = terms.close and not gunnery.may_close(you, other)
    terms = terms._replace(close=terms.close and not cannot_close)
    return MatchUp(_broadside(you, other, terms), _broadside(other, you, terms), cannot_close)


def _broadside(attacker: Combatant, target: Combatant, terms: Terms) -> Broadside:
    batteries = [_battery(attacker, boxes, target, terms) for boxes in alike(attacker.ship)]
    return Broadside(batteries, _missile_defence(target, terms.dice))


def _battery(attacker: Combatant, boxes: list[int], target: Combatant, terms: Terms) -> Battery:
    board, first = attacker.ship.board, boxes[0]
    attacks = [attack_of(attacker.ship, box, close=terms.close) for box in boxes]
    mines = attacks[0].system.delivery == "mine"
    battery = Battery(
        board.label(first),
        len(boxes),
        station_of(board.ship, board.parts[first]),
        attacks[0],
        typical_impact(target.ship, attacks, "side" if mines else ARC_OF[target.position.bearing]),
        gunnery.obstacle(attacker, first, target, 0, terms.close),
    )
    if mines and not battery.obstacle:
        counters = len(boxes) * board.ship.counters_dropped
        return battery._replace(hits=(gunnery.mine_hits(target, counters, terms.dice),))
    return _by_range(battery, attacker, first, target, terms) if battery.aimed else battery


def _by_range(battery: Battery, attacker: Combatant, box: int, target: Combatant, terms: Terms) -> Battery:
    joined, volleys = (battery.weapons, 1) if terms.as_one else (1, battery.weapons)
    hits, ratings, reach = [], [], None
    for distance in count():
        summed = gunnery.hit_sum(attacker, box, target, distance, terms.close)
        total = None if summed is None else gunnery.firing_as_one(summed.total, joined)
        if summed is None or total is None or not average_hits(total, terms.dice):
            break
        hits.append(volleys * average_hits(total, terms.dice))
        ratings.append(summed.rating)
        reach = distance if outcomes(total, terms.dice).get(0, 0) <= Fraction(1, 2) else reach
    return battery._replace(hits=tuple(hits), ratings=tuple(ratings), reach=reach)


def _missile_defence(defender: Combatant, dice: Dice) -> MissileDefence:
    ship = defender.ship
    guns = racks = for_another = 0.0
    for box, *others in alike(ship):
        weapons, total = 1 + len(others), gunnery.point_defence(defender, box)
        if total is None:
            continue
        if ship.board.parts[box].system.one_use:
            racks += weapons * average_hits(total, dice, defending=True)
            continue
        guns += weapons * average_hits(total, dice, defending=True)
        if gunnery.point_defence(defender, box, for_another=True) is not None:
            rolls = outcomes(total, dice, defending=True).items()
            for_another += weapons * float(sum(gunnery.guarding(hits) * chance for hits, chance in rolls))
    return MissileDefence(guns, racks, for_another, ship.missile_screening)
