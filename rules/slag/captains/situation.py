"""How the battle looks from one ship: its enemies sized up, which to make for, and how much to risk."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.slag.battle.drifting import may_turn
from rules.slag.battle.postures import dodge_of, thrust_of
from rules.slag.battle.score import lead_of
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.boarding import assault_gain
from rules.slag.captains.doctrine import Doctrine
from rules.slag.captains.exchange import Exchange, exchange
from rules.slag.captains.profile import Profile, profile
from rules.slag.captains.threat import threats
from rules.slag.combat.dice import Dice
from rules.slag.combat.hexes import distance
from rules.slag.combat.in_play import ShipInPlay

# A captain that is level or behind grows bold over the last turns that it can spare, down to this much of its caution.
SPARE_TURNS = 5
LEAST_CAUTION = 0.1
DARING = 0.9
CAUTION_WHEN_AHEAD = 1.4
# How much nearer an enemy must be to outweigh one that can be hurt more.
NEARNESS = 4
WATCHING_RANGE = 2


class Foe(NamedTuple):
    """Enemies that are alike and placed alike. `thrust` is what they have yet to move by, or -1 once they have."""

    unit: Unit
    profile: Profile
    exchange: Exchange
    distance: int
    thrust: int
    # How many ships' fire we can expect from them, since they have other targets too.
    weight: float


class Aim(NamedTuple):
    """The range to make for, and what a sector nearer to it is worth. Below 0, it is worth that to be further."""

    foe: Foe
    range: int
    pull: float


def is_ahead(battle: Battle, side: int) -> bool:
    return any(battle.drew_blood) and lead_of(battle, side) > 0


@lru_cache(maxsize=1 << 13)
def profile_as(ship: ShipInPlay, atmosphere: bool = False) -> Profile:
    return profile(ship, dodge_of(ship, atmosphere), 0, atmosphere)


def profile_of(battle: Battle, unit: Unit) -> Profile:
    dodge = unit.now.dodge if unit.now.moved else dodge_of(unit.ship, unit.atmosphere)
    return profile(unit.ship, dodge, battle.drones_near(unit.side, unit.sector), unit.atmosphere)


def wing_of(battle: Battle, unit: Unit) -> int:
    """The ships of its design, itself too, that are armed as it is. Their missiles arrive together."""
    friends = battle.afloat[unit.side]
    if len(friends) == 1:
        return 1
    board = unit.board
    guns = board.lone_guns & ~unit.ship.lost
    return sum([friend.ship.board is board and bool(guns & ~friend.ship.lost) for friend in friends]) or 1


@lru_cache(maxsize=1 << 14)
def exchange_between(
    own: Profile, theirs: Profile, dice: Dice, doctrine: Doctrine, initiative: bool, wings: tuple[int, int] = (1, 1)
) -> Exchange:
    lead = (own.dodge > theirs.dodge) - (own.dodge < theirs.dodge)
    dealt, taken = threats(own, theirs, dice, wings[0]), threats(theirs, own, dice, wings[1])
    return exchange(dealt, taken, doctrine.missile_weight, lead, initiative)


def _in_groups(enemies: list[Unit]) -> Iterable[list[Unit]]:
    if len(enemies) == 1:
        return [enemies]
    groups: dict[object, list[Unit]] = {}
    for enemy in enemies:
        groups.setdefault((enemy.sector, enemy.facing, enemy.ship, enemy.now.moved), []).append(enemy)
    return groups.values()


def foes_of(battle: Battle, unit: Unit, own: Profile, doctrine: Doctrine) -> list[Foe]:
    dice, wing, share = battle.setup.dice, wing_of(battle, unit), len(battle.afloat[unit.side]) ** -0.5
    foes = []
    for group in _in_groups(battle.enemies(unit)):
        enemy, count = group[0], len(group)
        theirs = profile_of(battle, enemy)
        trading = exchange_between(own, theirs, dice, doctrine, battle.initiative == unit.side, (wing, count))
        thrust = -1 if enemy.now.moved or not may_turn(enemy.ship) else thrust_of(enemy.ship)
        foes.append(Foe(enemy, theirs, trading, distance(unit.sector, enemy.sector), thrust, count * share))
    return foes


@lru_cache(maxsize=1 << 13)
def _potential(own: Profile, theirs: Profile, trading: Exchange) -> float:
    """By fire, or by a ram or boarders where fire would take several turns."""
    potential, left = trading.potential, theirs.points_left
    if trading.thrust_lead > 0 and potential < left / 3:
        potential = max(potential, assault_gain(own, theirs))
    return min(potential, left)


class Situation:
    def __init__(self, battle: Battle, unit: Unit, own: Profile, doctrine: Doctrine, boldness: float) -> None:
        self.battle, self.unit, self.own, self.doctrine = battle, unit, own, doctrine
        self.foes = foes_of(battle, unit, own, doctrine)
        self.ahead = is_ahead(battle, unit.side)
        self.caution = doctrine.caution / boldness
        self.aim = self._hunt() or self._flight()

    def but_as(self, own: Profile) -> "Situation":
        """With the same aim and caution, so that the ways in which a ship might go about it can be compared."""
        if own is self.own:
            return self
        other = Situation.__new__(Situation)
        vars(other).update(vars(self), own=own, foes=foes_of(self.battle, self.unit, own, self.doctrine))
        return other

    def _hunt(self) -> Aim | None:
        """None if there is nobody that it can harm, or nobody worth the risk to its lead."""
        doctrine, guarding = self.doctrine, self.ahead and self.doctrine.guards_lead
        if guarding:
            self.caution *= CAUTION_WHEN_AHEAD
        foe, potential, appeal = None, 0.0, 0.0
        for it in self.foes:
            harm = 0 if guarding and it.exchange.best_trade[0] <= 0 else _potential(self.own, it.profile, it.exchange)
            if harm / (it.distance + NEARNESS) > appeal:
                foe, potential, appeal = it, harm, harm / (it.distance + NEARNESS)
        if foe is None:
            return None
        wanted = foe.exchange.best_trade[1] if doctrine.keeps_range and potential <= foe.exchange.potential else 0
        if not self.ahead:
            needed = max(0, foe.distance - wanted) / max(1, self.own.dodge)
            spare = self.battle.setup.turns - self.battle.turn - needed
            # It grows no bolder than it takes to make a fight seem worth having.
            boldest = max(LEAST_CAUTION, min(self.caution, DARING * foe.exchange.best_odds))
            self.caution = boldest + (self.caution - boldest) * max(0, min(1, spare / SPARE_TURNS))
            if doctrine.screens and spare > 1 and self._hangs_back():
                wanted = max(wanted, foe.exchange.our_reach)
        return Aim(foe, wanted, doctrine.eagerness * max(potential, self.own.box_worth))

    def _hangs_back(self) -> bool:
        """The larger ships wait for the carried craft to make the first attack."""
        craft = (friend for friend in self.battle.afloat[self.unit.side] if friend.carrier)
        return not self.unit.carrier and any(friend.ship.can_fire for friend in craft)

    def _flight(self) -> Aim | None:
        def danger(foe: Foe) -> float:
            return foe.weight * foe.exchange.menace / (foe.distance + NEARNESS)

        foe = max(self.foes, key=danger, default=None)
        if foe is None:
            return None
        # Until blood is drawn, even a ship that sees no way to win comes forward, in case the enemy errs.
        watching = foe.exchange.their_reach + foe.profile.dodge + WATCHING_RANGE
        if not any(self.battle.drew_blood) and self.own.batteries and foe.distance > watching:
            return Aim(foe, watching, self.doctrine.eagerness * self.own.box_worth)
        if not danger(foe):
            return None
        safe = foe.exchange.their_reach + 2 * foe.profile.dodge + 1
        return Aim(foe, safe, -self.doctrine.eagerness * min(foe.exchange.menace, self.own.points_left) / 2)
