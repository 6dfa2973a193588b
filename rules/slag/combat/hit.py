"""One hit, pick by pick, from its impact to the last box that it takes."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rules.slag.combat.events import BoxDestroyed, Picked, PickEvent, ShipDestroyed
from rules.slag.combat.impact import Impact
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.numbering import members
from rules.slag.combat.steps import PASS, Ablate, Player, Prompt, Soak, Splash, StandIn, Step, splash

NO_PROMPT = Prompt("owner", 0)


class HitState(NamedTuple):
    """A ship under a hit. `steps` are still to come, and `prompt` is the first one's; with none, the hit is over."""

    ship: ShipInPlay
    steps: tuple[Step, ...] = ()
    prompt: Prompt = NO_PROMPT
    redundancy_used: bool = False


def begin(landed: Impact) -> HitState:
    return settle(landed.ship, landed.steps)


def settle(ship: ShipInPlay, steps: tuple[Step, ...], redundancy_used: bool = False) -> HitState:
    """Moves on to the next step that has a box to pick, or to the end of the hit."""
    board, lost = ship.board, ship.lost
    while steps and board.hull & ~lost:
        prompt = steps[0].prompt(board, lost)
        if prompt.boxes:
            return HitState(ship, steps, prompt, redundancy_used)
        steps = steps[1:]
    return HitState(ship)


def choose(state: HitState, pick: int) -> HitState:
    """Takes one of the prompt's `picks`."""
    ship, (step, *rest), (player, _, _), redundancy_used = state
    board, lost = ship.board, ship.lost
    struck, then = step.take(board, lost, pick, player)
    steps = (*then, *rest)
    if type(step) is Ablate:
        ship = ship._replace(turn=ship.turn._replace(ablated=True))
    if struck is not None and not lost >> struck & 1:
        spares = 0 if redundancy_used else board.redundant & ~lost
        if type(step) is StandIn:
            redundancy_used, player = pick != PASS, step.picker
        elif spares and not spares >> struck & 1 and type(step) not in (Ablate, Soak):
            return settle(ship, (StandIn(struck, player), *steps))
        if ship.explosive >> struck & 1:
            steps = (*steps, explosion(ship, struck, player))
        ship = ship.losing(1 << struck)
    return settle(ship, steps, redundancy_used)


def explosion(ship: ShipInPlay, box: int, player: Player) -> Splash:
    """A loaded rack's is not lessened by the ship's Size."""
    return splash(ship.board, box, player, unmodified=ship.board.parts[box].system.delivery == "missile")


def events_of(before: HitState, pick: int, after: HitState) -> Iterator[PickEvent]:
    """What one pick did. Searches make millions of picks, so `choose` leaves this to those who ask."""
    ship, prompt = before.ship, before.prompt
    taken = after.ship.lost & ~ship.lost
    picked = partial(Picked, prompt.player, before.steps[0], pick, len(prompt.picks) == 1)
    undecided = pick == PASS or (after.steps and type(after.steps[0]) is StandIn)
    if undecided or taken >> pick & 1:
        yield picked()
    else:
        yield picked("already lost" if ship.lost >> pick & 1 else "unharmed")
    yield from (BoxDestroyed(box, bool(ship.explosive >> box & 1)) for box in members(taken))
    if after.ship.destroyed:
        yield ShipDestroyed()
