"""Plays hit after hit until a goal is met: by rules of thumb, with some foresight, or perfectly."""

from collections.abc import Callable
from typing import NamedTuple

from rules.slag.combat.hit import HitState, choose
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.tactics.box_picker import BoxPicker
from rules.slag.tactics.search import NEVER, Bounds, Search

# Picks a box, given the state, the ship before this hit, and the hits that came before it.
Chooser = Callable[[HitState, ShipInPlay, int], int]
PICKS_COMPARED = 4
FULL_FORESIGHT_BOXES = 50
STALL_STEPS = 2_000
# Divided by the number of boxes: few enough steps that a pick is made while the player waits.
PICK_STEPS = 60_000


class Fight(NamedTuple):
    """A barrage played to the finish: its length, which may be NEVER, and the lost boxes after each hit."""

    hits: int
    losses: tuple[int, ...]
    end: ShipInPlay
    exact: bool = False

    @property
    def never(self) -> bool:
        return self.hits == NEVER


def play(picker: BoxPicker, ship: ShipInPlay, chooser: Chooser | None = None) -> Fight:
    losses: list[int] = []
    while not picker.goal.met(ship):
        state = opening = picker.barrage.begin(ship)
        while state.steps:
            state = choose(state, chooser(state, ship, len(losses)) if chooser else picker.pick(state))
        after = state.ship if state.ship != ship else _forced_harm(opening, ship, [STALL_STEPS])
        if after == ship:
            return Fight(NEVER, tuple(losses), ship, not (losses or opening.steps))
        ship = after
        losses.append(ship.lost)
    return Fight(len(losses), tuple(losses), ship, not losses)


def _forced_harm(state: HitState, before: ShipInPlay, steps_left: list[int]) -> ShipInPlay:
    """An end to the hit that does harm, if the attacker can force one: rules of thumb miss ways through wreckage."""
    if not state.steps:
        return state.ship
    end = before
    for pick in state.prompt.picks:
        steps_left[0] -= 1
        if steps_left[0] < 0:
            return before
        end = _forced_harm(choose(state, pick), before, steps_left)
        if (end == before) == (state.prompt.player == "owner"):
            break
    return end


def foresee(picker: BoxPicker, state: HitState, before: ShipInPlay, compared: int = PICKS_COMPARED) -> int:
    """Tries the likeliest picks, plays each out by rules of thumb, and takes the one that turns out best."""

    def outcome(pick: int) -> int:
        after = choose(state, pick)
        while after.steps:
            after = choose(after, picker.pick(after))
        return NEVER + 1 if after.ship == before else play(picker, after.ship).hits

    likely = picker.ranked(state)[:compared]
    if len(likely) == 1:
        return likely[0]
    return max(likely, key=outcome) if state.prompt.player == "owner" else min(likely, key=outcome)


def picks_to_compare(boxes: int) -> int:
    """Foresight costs the square of a ship's boxes, so the largest ships go by rules of thumb alone."""
    return PICKS_COMPARED if boxes <= FULL_FORESIGHT_BOXES else 2 if boxes <= 80 else 1


def estimate(picker: BoxPicker) -> Fight:
    ship = picker.barrage.ship
    compared = picks_to_compare(len(ship.board.parts))
    if compared == 1:
        return play(picker, ship)
    return play(picker, ship, lambda state, before, _: foresee(picker, state, before, compared))


def _within(search: Search, state: HitState, before: ShipInPlay, bounds: Bounds) -> int:
    """A pick that keeps to what the search has proved. Where it proved nothing for this player, foresight decides."""
    picker = search.picker
    ranked = picker.ranked(state)
    if len(ranked) > 1 and not bounds.exact:
        ranked.insert(0, foresee(picker, state, before, picks_to_compare(len(before.board.parts))))
    return next((pick for pick in ranked if len(ranked) == 1 or search.keeps(state, before, pick, bounds)), ranked[0])


def refine(picker: BoxPicker, guess: Fight, steps: int) -> Fight:
    """The exact fight if so many steps of search settle it, or else one within the bounds that they prove."""
    if guess.exact:
        return guess
    search, ship = Search(picker, steps), picker.barrage.ship
    bounds = search.bounds(picker.barrage.begin(ship), ship, guess.hits)
    if not bounds.exact and bounds.least <= guess.hits <= bounds.most:
        return guess
    search.steps_left = steps
    fight = play(picker, ship, lambda state, before, so_far: _within(search, state, before, bounds.after(so_far)))
    return fight._replace(hits=bounds.least, exact=True) if bounds.exact else fight


def good_pick(picker: BoxPicker, state: HitState, before: ShipInPlay) -> int:
    """The program's pick for either player: perfect where a short search can tell."""
    boxes = len(before.board.parts)
    search = Search(picker, PICK_STEPS // boxes if boxes <= FULL_FORESIGHT_BOXES else 0)
    bounds = search.bounds(state, before)
    search.steps_left = PICK_STEPS // boxes
    return _within(search, state, before, bounds)
