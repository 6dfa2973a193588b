"""Plays hit after hit until a goal is met: by instinct, with some foresight, or perfectly."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from rules.slag.proving.hit import Hit, State, picks
from rules.slag.proving.instinct import Instinct
from rules.slag.proving.search import NEVER, OutOfSteps, Search

# Picks a box, given the state, the state before this hit, and the hits that came before it.
Chooser = Callable[[State, State, int], int]
PICKS_COMPARED = 4
STALL_STEPS = 2_000


class Line(NamedTuple):
    """A fight to the finish: its length, which may be NEVER, and the destroyed boxes after each hit."""

    hits: int
    losses: tuple[int, ...]
    end: State
    exact: bool = False

    @property
    def never(self) -> bool:
        return self.hits == NEVER


def play(instinct: Instinct, state: State, chooser: Chooser | None = None) -> Line:
    hit, met = instinct.hit, instinct.goal.met
    losses: list[int] = []
    while not met(state.dead, state.wear):
        before = state
        state = opening = hit.begin(before)
        while state.steps:
            state = hit.choose(state, chooser(state, before, len(losses)) if chooser else instinct.pick(state))
        if state == before:
            state = _forced_harm(hit, opening, before, [STALL_STEPS])
            if state == before:
                return Line(NEVER, tuple(losses), state, not (losses or opening.steps))
        losses.append(state.dead)
    return Line(len(losses), tuple(losses), state, not losses)


def _forced_harm(hit: Hit, state: State, before: State, steps_left: list[int]) -> State:
    """An end to the hit that does harm, if the attacker can force one: instinct misses ways through wreckage."""
    if not state.steps:
        return state
    end = before
    for pick in picks(state.offer):
        steps_left[0] -= 1
        if steps_left[0] < 0:
            return before
        end = _forced_harm(hit, hit.choose(state, pick), before, steps_left)
        if (end == before) == (state.offer.player == "owner"):
            break
    return end


def foresee(instinct: Instinct, state: State, before: State, compared: int = PICKS_COMPARED) -> int:
    """Tries the likeliest picks, plays each out by instinct, and takes the one that turns out best."""

    def outcome(pick: int) -> int:
        after = instinct.hit.choose(state, pick)
        while after.steps:
            after = instinct.hit.choose(after, instinct.pick(after))
        return NEVER + 1 if after == before else play(instinct, after).hits

    likely = instinct.ranked(state)[:compared]
    if len(likely) == 1:
        return likely[0]
    return max(likely, key=outcome) if state.offer.player == "owner" else min(likely, key=outcome)


def picks_to_compare(boxes: int) -> int:
    """Foresight costs the square of a ship's boxes, so the largest ships go by instinct alone."""
    return PICKS_COMPARED if boxes <= 50 else 2 if boxes <= 80 else 1


def estimate(instinct: Instinct) -> Line:
    compared = picks_to_compare(len(instinct.board.parts))
    if compared == 1:
        return play(instinct, State())
    return play(instinct, State(), lambda state, before, _: foresee(instinct, state, before, compared))


def solve(instinct: Instinct, steps: int, guess: int = 1) -> Line | None:
    """The exact line, or None if the search needs more steps than it is given."""
    search = Search(instinct, steps)
    try:
        hits = search.hits(State(), guess)
        search.steps_left += steps

        def perfect(state: State, before: State, so_far: int) -> int:
            return search.best_pick(state, before, hits if hits == NEVER else hits - so_far)

        return play(instinct, State(), perfect)._replace(hits=hits, exact=True)
    except OutOfSteps:
        return None


def good_pick(instinct: Instinct, state: State, before: State, steps: int) -> int:
    """The program's pick for either player: perfect where a short search can tell."""
    with suppress(OutOfSteps):
        return Search(instinct, steps).best_pick(state, before)
    return foresee(instinct, state, before, picks_to_compare(len(instinct.board.parts)))
