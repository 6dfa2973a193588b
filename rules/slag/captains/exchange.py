"""The trade of fire between two ships, in points, allowing for a reply by one that is yet to move."""

from functools import cached_property, lru_cache
from math import inf

from rules.slag.captains.sight import AHEAD, ASTERN, FRONT, REAR, SIDE, Ring, Spot
from rules.slag.captains.threat import Threat

# What the enemy's missiles count for. They fire only once, but it chooses when.
THEIR_MISSILES = 0.8
# What the enemy is thought to make of a point taken.
THEIR_CAUTION = 0.8
# A ship that is fired on first loses half its own fire to this share of its points.
STUNNING = 0.2

Trade = tuple[float, float]
NO_TRADE: Trade = 0.0, 0.0
# What the enemy makes of a spot, and the trade there.
Appeal = tuple[float, float, float]
NO_APPEAL: Appeal = 0.0, *NO_TRADE


class Exchange:
    """Bearings are indexes into BEARINGS: `ours` is where the enemy lies from us, and `theirs` where we lie from it."""

    def __init__(
        self,
        dealt: tuple[Threat, ...],
        taken: tuple[Threat, ...],
        missile_weight: float,
        thrust_lead: int,
        initiative: bool,
    ) -> None:
        """`thrust_lead` is 1 if we are the faster, -1 if the enemy is, and else 0."""
        self._initiative = initiative
        self._dealt, self._taken, self._missile_weight, self.thrust_lead = dealt, taken, missile_weight, thrust_lead
        self.our_reach = max(threat.reach for threat in dealt)
        self.their_reach = max(threat.reach for threat in taken)
        self.reach = max(self.our_reach, self.their_reach)
        self._trades: dict[tuple[int, int, int, bool], Trade] = {}
        self._replies: dict[frozenset[Ring], Trade] = {}
        self._appeals: dict[Spot | Ring, Appeal] = {}

    def trade(self, ours: int, theirs: int, distance: int, close: bool = False) -> Trade:
        if distance > self.reach:
            return NO_TRADE
        key = ours, theirs, distance, close
        trade = self._trades.get(key)
        if trade is None:
            trade = self._trades[key] = self._work_out(ours, theirs, distance, close)
        return trade

    def _at_once(self, ours: int, theirs: int, distance: int, close: bool) -> Trade:
        return (
            self._dealt[theirs].harm(ours, distance, close, self._missile_weight),
            self._taken[ours].harm(theirs, distance, close, THEIR_MISSILES),
        )

    def _work_out(self, ours: int, theirs: int, distance: int, close: bool) -> Trade:
        """Whoever fires first spoils some of the other's fire."""
        dealt, taken = self._at_once(ours, theirs, distance, close)
        if not (dealt and taken):
            return dealt, taken
        outgoing, incoming = self._dealt[theirs], self._taken[ours]
        our_rating = outgoing.ratings[ours] if outgoing.ratings else -inf
        their_rating = incoming.ratings[theirs] if incoming.ratings else -inf
        if (our_rating, self._initiative) > (their_rating, False):
            return dealt, taken * _kept(outgoing, ours, distance, close)
        return dealt * _kept(incoming, theirs, distance, close), taken

    def most_dealt(self, distance: int) -> float:
        """In any arcs, and in close combat if the enemy might choose that."""
        if distance > self.our_reach:
            return 0.0
        close = not distance and self.thrust_lead < 0
        return max([it.most(distance, close, self._missile_weight) for it in set(self._dealt)])

    def after_reply(self, rings: frozenset[Ring]) -> Trade:
        """At whichever of these spots the enemy likes best."""
        trade = self._replies.get(rings)
        if trade is None:
            appeals = self._appeals
            trade = self._replies[rings] = max([appeals.get(ring) or self._best_of(ring) for ring in rings])[1:]
        return trade

    def _best_of(self, ring: Ring) -> Appeal:
        appeals, (_, _, distance) = self._appeals, next(iter(ring))
        best = NO_APPEAL if distance > self.reach else max([appeals.get(spot) or self._appeal(spot) for spot in ring])
        appeals[ring] = best
        return best

    def _appeal(self, spot: Spot) -> Appeal:
        dealt, taken = self.trade(*spot)
        appeal = taken - THEIR_CAUTION * dealt, dealt, taken
        if spot[2] == 0 and self.thrust_lead < 0:
            dealt, taken = self.trade(*spot, True)
            appeal = max(appeal, (taken - THEIR_CAUTION * dealt, dealt, taken))
        self._appeals[spot] = appeal
        return appeal

    @cached_property
    def _their_arc(self) -> int:
        return max((AHEAD, SIDE, ASTERN), key=lambda theirs: self._taken[FRONT].harm(theirs, 0))

    @cached_property
    def _by_range(self) -> list[Trade]:
        """With each ship's best arc on the other, and close combat at range 0 if we can force it and gain by it."""
        closing = self.thrust_lead > 0
        ours = max((AHEAD, SIDE, ASTERN), key=lambda arc: self._at_once(arc, FRONT, 0, closing)[0])
        trades = [
            self._at_once(ours, self._their_arc, distance, False) for distance in range(max(0, self.our_reach) + 1)
        ]
        if closing:
            trades[0] = max(trades[0], self._at_once(ours, REAR, 0, True), key=lambda it: (it[0] > 0, it[0] - it[1]))
        return trades

    @cached_property
    def potential(self) -> float:
        """The most that we could deal in a turn. Missiles that would all be stopped are no reason to attack."""
        closing = self.thrust_lead > 0
        if not any(it.can_saturate or it.harm(arc, 0, closing, 0) for it in self._dealt for arc in (AHEAD, ASTERN)):
            return 0.0
        return max(dealt for dealt, _ in self._by_range)

    @cached_property
    def best_odds(self) -> float:
        """The most that we can deal for each point taken."""
        return max((dealt / taken if taken else inf for dealt, taken in self._by_range if dealt > 0), default=0.0)

    @cached_property
    def menace(self) -> float:
        return self._at_once(FRONT, self._their_arc, 0, self.thrust_lead < 0)[1]

    @cached_property
    def best_trade(self) -> tuple[float, int]:
        """What we gain a turn at the range that suits us best, and that range."""
        gains = ((dealt - taken, at) for at, (dealt, taken) in enumerate(self._by_range) if dealt > 0)
        return max(gains, default=(0.0, 0))


def _kept(threat: Threat, bearing: int, distance: int, close: bool) -> float:
    """The share of its own fire that a ship keeps, after guns have fired on it."""
    return 1 / (1 + threat.harm(bearing, distance, close, 0) / (STUNNING * threat.guard.cost))


_exchange = lru_cache(maxsize=1 << 12)(Exchange)


def exchange(
    dealt: tuple[Threat, ...], taken: tuple[Threat, ...], missile_weight: float, thrust_lead: int, initiative: bool
) -> Exchange:
    """What can make no difference is left out, so that more pairs of ships share one exchange and its tables."""
    ours, theirs = ({rating for it in set(threats) for rating in it.ratings or ()} for threats in (dealt, taken))
    may_tie = not ours.isdisjoint(theirs)
    missiles = any(threat.has_missiles for threat in dealt)
    return _exchange(dealt, taken, missile_weight if missiles else 0, thrust_lead, initiative and may_tie)
