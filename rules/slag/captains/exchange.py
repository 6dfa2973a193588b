"""The trade of fire between two ships, in points, allowing for a reply by one that is yet to move."""

from functools import cached_property, lru_cache

from rules.slag.captains.threat import Threat
from rules.slag.combat.arcs import BEARINGS

AHEAD, FRONT, SIDE, REAR, ASTERN = EVERY_BEARING = range(len(BEARINGS))
# What the enemy's missiles count for. They fire only once, but it chooses when.
THEIR_MISSILES = 0.8
# What the enemy is thought to make of a point taken, and how sure the captain is of its reply.
THEIR_CAUTION = 0.8
REPLY_WEIGHT = 0.7

Trade = tuple[float, float]
# A trade for each bearing at which the enemy may lie.
Row = tuple[Trade, ...]


class Exchange:
    """Bearings are indexes into BEARINGS: `ours` is where the enemy lies from us, and `theirs` where we lie from it."""

    def __init__(
        self, dealt: tuple[Threat, ...], taken: tuple[Threat, ...], missile_weight: float, thrust_lead: int
    ) -> None:
        """`thrust_lead` is 1 if we are the faster, -1 if the enemy is, and else 0."""
        self._dealt, self._taken, self._missile_weight, self.thrust_lead = dealt, taken, missile_weight, thrust_lead
        self.our_reach = max(threat.reach for threat in dealt)
        self.their_reach = max(threat.reach for threat in taken)
        self.reach = max(self.our_reach, self.their_reach)
        self._rows: dict[tuple[int, int, int], Row] = {}
        self._at: dict[int, list[tuple[float, float, float]]] = {}

    def trade(self, ours: int, theirs: int, distance: int, close: bool = False) -> Trade:
        return (
            self._dealt[theirs].harm(ours, distance, close, self._missile_weight),
            self._taken[ours].harm(theirs, distance, close, THEIR_MISSILES),
        )

    def row(self, theirs: int, distance: int, thrust: int) -> Row:
        """`thrust` is what the enemy has yet to move by, or -1 if it has moved."""
        key = theirs, distance, thrust
        row = self._rows.get(key)
        if row is None:
            standing = [self.trade(ours, theirs, distance) for ours in EVERY_BEARING]
            row = self._rows[key] = tuple(standing if thrust < 0 else self._after_reply(standing, *key))
        return row

    def _their_options(self, distance: int) -> list[tuple[float, float, float]]:
        """By our bearing: what the enemy makes of standing at a range with its best arc on us, and the trade there."""
        if distance not in self._at:
            closing = (False, True) if distance == 0 and self.thrust_lead < 0 else (False,)
            trades = (
                [self.trade(ours, self._their_arc, distance, close) for close in closing] for ours in EVERY_BEARING
            )
            self._at[distance] = [
                max([(taken - THEIR_CAUTION * dealt, dealt, taken) for dealt, taken in each]) for each in trades
            ]
        return self._at[distance]

    def _after_reply(self, standing: list[Trade], theirs: int, distance: int, thrust: int) -> list[Trade]:
        # Its first sector is straight ahead, so turning about costs it two.
        slow = max(0, thrust - 2)
        inward, outward = ((thrust, slow), (thrust, slow), (max(0, thrust - 1),) * 2, (slow, thrust), (slow, thrust))[
            theirs
        ]
        furthest = min(distance + outward, max(distance, self.reach + 1))
        by_range = [self._their_options(at) for at in range(max(0, distance - inward), furthest + 1)]
        best = [max(options) for options in zip(*by_range, strict=True)]
        if inward > distance or (inward == distance and thrust):
            best = [max(best)] * len(best) if inward > distance else _slipped(best)
        elif thrust > 1:
            best = [max(best[AHEAD], best[FRONT]), *best[1:-1], max(best[REAR], best[ASTERN])]
        return [
            (REPLY_WEIGHT * dealt + (1 - REPLY_WEIGHT) * now[0], REPLY_WEIGHT * taken + (1 - REPLY_WEIGHT) * now[1])
            for (_, dealt, taken), now in zip(best, standing, strict=True)
        ]

    @cached_property
    def _their_arc(self) -> int:
        return max((AHEAD, SIDE, ASTERN), key=lambda theirs: self._taken[FRONT].harm(theirs, 0))

    @cached_property
    def _by_range(self) -> list[Trade]:
        """With each ship's best arc on the other. Range 0 is close combat if we can force it and gain by it."""
        closing = self.thrust_lead > 0
        ours = max((AHEAD, SIDE, ASTERN), key=lambda arc: self.trade(arc, FRONT, 0, closing)[0])
        trades = [self.trade(ours, self._their_arc, distance) for distance in range(max(0, self.our_reach) + 1)]
        if closing:
            trades[0] = max(trades[0], self.trade(ours, REAR, 0, True), key=lambda it: (it[0] > 0, it[0] - it[1]))
        return trades

    @cached_property
    def potential(self) -> float:
        """The most that we could deal in a turn."""
        return max(dealt for dealt, _ in self._by_range)

    @cached_property
    def menace(self) -> float:
        return self.trade(FRONT, self._their_arc, 0, self.thrust_lead < 0)[1]

    @cached_property
    def best_trade(self) -> tuple[float, int]:
        """What we gain a turn at the range that suits us best, and that range."""
        gains = ((dealt - taken, at) for at, (dealt, taken) in enumerate(self._by_range) if dealt > 0)
        return max(gains, default=(0.0, 0))


def _slipped(best: list[tuple[float, float, float]]) -> list[tuple[float, float, float]]:
    """An enemy that can just reach us may shift by one arc."""
    return [max(best[max(0, ours - 1) : ours + 2]) for ours in EVERY_BEARING]


exchange = lru_cache(maxsize=1 << 12)(Exchange)
