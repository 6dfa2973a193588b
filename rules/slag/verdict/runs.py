"""Plays battles in batches, and keeps of each only what a verdict needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rules.memory import collecting_seldom
from rules.slag.battle import events
from rules.slag.battle.score import score
from rules.slag.battle.state import Battle
from rules.slag.verdict.match import Bout, Match, fight
from rules.verdict import USUAL_RUNS, Outcome, Spread

# A batch is about so many ships' worth of battles, so that results come often and evenly.
BATCH_SHIPS = 24
# Handing a batch to another core takes time, so while very many are left, up to so many go as one.
MANY_BATCHES, MOST_JOINED = 16, 5


class Entry(NamedTuple):
    """A line of the ledger: something that one side's ships of one design did, with a weapon if it took one."""

    side: int
    design: str
    what: str
    weapon: str = ""


class Run(NamedTuple):
    outcome: Outcome
    ledger: Counter[Entry]


def run_of(battle: Battle) -> Run:
    scored = score(battle)
    return Run(Outcome(scored.winner, scored.points_lost, battle.turn, scored.stand_off), _ledger(battle))


def _ledger(battle: Battle) -> Counter[Entry]:
    ships = {unit.id: (unit.side, unit.board.ship.design.name) for unit in battle.units}
    ledger: Counter[Entry] = Counter()
    first_blood = True
    for event in (event for turn in battle.log for event in turn):
        if type(event) is events.Struck and event.by:
            by, weapon = ships[event.by], event.label
            ledger[Entry(*by, "boxes", weapon)] += event.boxes.bit_count()
            if event.attack.system.delivery == "missile":
                ledger[Entry(*by, "missile hits")] += event.hits
                ledger[Entry(*by, "missiles stopped")] += event.shot_down + event.screened + event.warded
            if event.boxes and first_blood:
                ledger[Entry(*by, "first blood")] += 1
                first_blood = False
        elif type(event) is events.UsedUp:
            ledger[Entry(*ships[event.ship], "burnt" if event.use == "burnt" else "used up")] += event.boxes.bit_count()
        elif type(event) is events.ShipLost:
            ledger[Entry(*ships[event.ship], "lost")] += 1
    return ledger


@collecting_seldom()
def play_batch(match: Match, bouts: Sequence[Bout]) -> list[Run]:
    forces = match.forces
    return [run_of(fight(forces, match.setup, bout)) for bout in bouts]


def _batches(bouts: Sequence[Bout], size: int) -> Iterator[Sequence[Bout]]:
    """The usual runs are never joined, so that a quick verdict's batches serve again in the full one."""
    start = 0
    while start < len(bouts):
        plenty = (len(bouts) - start) // (size * MANY_BATCHES) if size > 1 and start >= USUAL_RUNS else 1
        end = start + size * max(1, min(MOST_JOINED, plenty))
        yield bouts[start:end]
        start = end


def play_all(match: Match, bouts: Sequence[Bout], spread: Spread = map) -> Iterator[list[Run]]:
    """Batch by batch, in order."""
    size = max(1, BATCH_SHIPS // match.ships)
    yield from spread(partial(play_batch, match), list(_batches(bouts, size)))
