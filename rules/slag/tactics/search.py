"""The exact number of hits that a goal takes when both players choose perfectly."""

from contextlib import suppress
from typing import NamedTuple

from rules.slag.combat.hit import HitState, choose
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.tactics.box_picker import BoxPicker

NEVER = 1_000_000
# Deeper than any ship that can be searched in reasonable time, and well inside Python's own limit.
DEEPEST = 250


class OutOfSteps(Exception):
    """The search has used the steps that it was given."""


class Bounds(NamedTuple):
    """The owner can make a fight last `least` hits, and the attacker can end it in `most`. Either may be NEVER."""

    least: int
    most: int

    @property
    def exact(self) -> bool:
        return self.least == self.most

    def after(self, hits: int) -> "Bounds":
        return Bounds(*(bound if bound == NEVER else bound - hits for bound in self))


class Search:
    """Alpha-beta with a null window and a table of bounds, closing in from a first guess (MTD(f))."""

    def __init__(self, picker: BoxPicker, steps: int) -> None:
        self.picker = picker
        self.barrage = picker.barrage
        self.goal = picker.goal
        self.steps_left = steps
        self._bounds: dict[ShipInPlay, tuple[int, int]] = {}

    def bounds(self, state: HitState, before: ShipInPlay, guess: int = 1) -> Bounds:
        """Of the hits to come, counting the one in hand, which found the ship as `before`.

        They meet unless the steps run out first.
        """
        least, most = 1, NEVER
        with suppress(OutOfSteps):
            while least < most:
                wanted = min(max(guess, least + 1), most)
                guess = self._test(state, before, wanted, 0)
                if guess >= wanted:
                    least = guess
                else:
                    most = guess
        return Bounds(least, most)

    def keeps(self, state: HitState, before: ShipInPlay, pick: int, bounds: Bounds) -> bool:
        """Whether a pick is known to keep to its player's own bound: the owner's least, the attacker's most."""
        after = choose(state, pick)
        with suppress(OutOfSteps):
            if state.prompt.player == "owner":
                return bounds.least <= 1 or self._test(after, before, bounds.least, 0) >= bounds.least
            return bounds.most == NEVER or self._test(after, before, bounds.most + 1, 0) <= bounds.most
        return False

    def _test(self, state: HitState, before: ShipInPlay, wanted: int, depth: int) -> int:
        """Counts the hit in hand. An answer of `wanted` or more is a floor; a smaller one is a ceiling."""
        self.steps_left -= 1
        if self.steps_left < 0 or depth > DEEPEST:
            raise OutOfSteps
        if state.steps:
            owner = state.prompt.player == "owner"
            best = 0 if owner else NEVER
            for pick in self.picker.ranked(state):
                value = self._test(choose(state, pick), before, wanted, depth + 1)
                if (value >= wanted) == owner:
                    return value
                if (value > best) == owner:
                    best = value
            return best
        ship = state.ship
        if ship == before:
            # A hit that changes nothing can be repeated for ever.
            return NEVER
        bounds = self._bounds.get(ship)
        if bounds is None:
            bounds = self._bounds[ship] = (1, 1) if self.goal.met(ship) else (2, NEVER)
        low, high = bounds
        if low >= wanted:
            return low
        if high < wanted:
            return high
        value = self._test(self.barrage.begin(ship), ship, wanted - (wanted < NEVER), depth + 1)
        value += value < NEVER
        self._bounds[ship] = (value, high) if value >= wanted else (low, value)
        return value
