"""What a ship can expect of one enemy from each place near it. The same places come up battle after battle."""

from functools import lru_cache

from rules.slag.captains.exchange import Exchange, Trade
from rules.slag.captains.sight import View, replies, view
from rules.slag.combat.hexes import Facing

# How sure the captain is that an enemy will make its best reply, and not stay as it is.
REPLY_WEIGHT = 0.9

# The enemy's offset, and the facings that we may take.
Place = tuple[int, int, tuple[int, ...]]


class Outlook(dict[Place, list[Trade]]):
    """The trade in each of a place's facings, in open space. It is empty where there can be no fire."""

    def __init__(self, exchange: Exchange, their_facing: Facing, their_thrust: int) -> None:
        """`their_thrust` is -1 if the enemy has moved."""
        self._exchange, self._facing, self._thrust = exchange, their_facing, their_thrust
        self._reach = exchange.reach + max(0, their_thrust)
        self._most: dict[int, float] = {}

    def most_dealt(self, apart: int) -> float:
        """No place at this range deals more."""
        most = self._most.get(apart)
        if most is None:
            most = self._exchange.most_dealt(apart)
            if self._thrust >= 0:
                most += REPLY_WEIGHT * (self._exchange.most_dealt(max(0, apart - self._thrust)) - most)
            self._most[apart] = most
        return most

    def __missing__(self, place: Place) -> list[Trade]:
        trades = self[place] = self.as_seen(place, view(place[0], place[1], self._facing))
        return trades

    def as_seen(self, place: Place, seen: View) -> list[Trade]:
        """Where terrain, or sharing a sector, gives another view than the offset alone."""
        (across, down, facings), (apart, theirs, ours), exchange = place, seen, self._exchange
        if apart > self._reach:
            return []
        if self._thrust < 0:
            return [exchange.trade(ours[facing], theirs, apart) for facing in facings]
        spots, trades = replies(across, down, self._facing, self._thrust), []
        for facing in facings:
            dealt, taken = exchange.trade(ours[facing], theirs, apart)
            then_dealt, then_taken = exchange.after_reply(spots[facing])
            trades.append((dealt + REPLY_WEIGHT * (then_dealt - dealt), taken + REPLY_WEIGHT * (then_taken - taken)))
        return trades


outlook = lru_cache(maxsize=1 << 11)(Outlook)
