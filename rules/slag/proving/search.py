"""The exact number of hits that a goal takes when both players choose perfectly."""

from rules.slag.proving.condition import Wear
from rules.slag.proving.hit import State
from rules.slag.proving.instinct import Instinct

NEVER = 1_000_000
# Deeper than any ship that can be searched in reasonable time, and well inside Python's own limit.
DEEPEST = 250


class OutOfSteps(Exception):
    """The search has used the steps that it was given."""


class Search:
    """Alpha-beta with a null window and a table of bounds, closing in from a first guess (MTD(f))."""

    def __init__(self, instinct: Instinct, steps: int) -> None:
        self.instinct = instinct
        self.hit = instinct.hit
        self.goal = instinct.goal
        self.steps_left = steps
        self._bounds: dict[tuple[int, Wear], tuple[int, int]] = {}

    def hits(self, state: State, guess: int = 1) -> int:
        """From a state between hits. NEVER if the owner can hold out for ever."""
        if self.goal.met(state.dead, state.wear):
            return 0
        return self._value(self.hit.begin(state), state, guess)

    def best_pick(self, state: State, before: State, hits: int | None = None) -> int:
        """The best pick in a hit that began at `before`. `hits` is the state's value, if it is known."""
        hits = self._value(state, before, 1) if hits is None else hits
        *others, last = self.instinct.ranked(state)
        for pick in others:
            after = self.hit.choose(state, pick)
            if state.offer.player == "owner":
                if self._test(after, before, hits, 0) >= hits:
                    return pick
            elif hits == NEVER or self._test(after, before, hits + 1, 0) <= hits:
                return pick
        return last

    def _value(self, state: State, before: State, guess: int) -> int:
        low, high = 1, NEVER
        while low < high:
            wanted = min(max(guess, low + 1), high)
            guess = self._test(state, before, wanted, 0)
            if guess >= wanted:
                low = guess
            else:
                high = guess
        return low

    def _test(self, state: State, before: State, wanted: int, depth: int) -> int:
        """Counts the hit in hand. An answer of `wanted` or more is a floor; a smaller one is a ceiling."""
        self.steps_left -= 1
        if self.steps_left < 0 or depth > DEEPEST:
            raise OutOfSteps
        if state.steps:
            owner = state.offer.player == "owner"
            best = 0 if owner else NEVER
            for pick in self.instinct.ranked(state):
                value = self._test(self.hit.choose(state, pick), before, wanted, depth + 1)
                if (value >= wanted) == owner:
                    return value
                if (value > best) == owner:
                    best = value
            return best
        key = state[:2]
        bounds = self._bounds.get(key)
        if key == before[:2]:
            # A hit that changes nothing can be repeated for ever.
            return NEVER
        if bounds is None:
            bounds = self._bounds[key] = (1, 1) if self.goal.met(*key) else (2, NEVER)
        low, high = bounds
        if low >= wanted:
            return low
        if high < wanted:
            return high
        value = self._test(self.hit.begin(state), state, wanted - (wanted < NEVER), depth + 1)
        value += value < NEVER
        self._bounds[key] = (value, high) if value >= wanted else (low, value)
        return value
