"""Plays fights in batches, and keeps of each only what a verdict needs."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.terajoule.battle import events
from rules.terajoule.battle.score import score
from rules.terajoule.battle.state import Fight
from rules.terajoule.verdict.match import Match, fight
from rules.verdict import Outcome, Spread

# A batch is about so many craft's worth of fights, so that results come often and evenly.
BATCH_CRAFT = 100


# How often a side did or suffered something, by the side, what it was, and by what means where that matters.
Ledger = Counter[tuple[int, str, str]]


class Batch(NamedTuple):
    outcomes: list[Outcome]
    ledger: Ledger


def _enter(ledger: Ledger, fight: Fight) -> None:
    units, harmed = fight.units, False
    for event in (event for turn in fight.log for event in turn if type(event) is not events.Moved):
        unit = units[event.unit]
        if type(event) is events.Damaged:
            before, after, by = event.before, event.after, units[event.by]
            if unit.carrier is None:
                mass = (after.knocked_out & ~before.knocked_out).bit_count()
                ledger[1 - unit.side, event.cause if by.side != unit.side else "own harm", ""] += mass
                ledger[1 - unit.side, "first blood", ""] += not harmed
                harmed = True
            elif event.cause in ("laser", "point defense") and after.destroyed:
                ledger[by.side, "stopped", event.cause] += 1
        elif type(event) is events.Launched:
            ledger[unit.side, "launched", ""] += event.target != event.unit
        elif type(event) is events.Detonated or type(event) is events.Rammed:
            ledger[unit.side, "nuke by" if type(event) is events.Detonated else "ram by", unit.name] += 1
        elif type(event) is events.Jammed:
            ledger[1 - unit.side, "stopped", "ECM"] += event.removed
        elif type(event) is events.Fired:
            ledger[unit.side, "fired", ""] += 1
        elif type(event) is events.Held:
            ledger[unit.side, "held", event.lack] += 1
    for side in (0, 1):
        if not fight.standing[side]:
            ledger[
                side, "out", "destroyed" if all(it.craft.destroyed for it in fight.fielded[side]) else "crippled"
            ] += 1
    ledger[0, "unfinished", ""] += bool(all(fight.standing) and fight.turn == fight.setup.turns)


def _play_batch(task: tuple[Match, int, range]) -> Batch:
    match, seed, runs = task
    forces, batch = match.forces, Batch([], Counter())
    for run in runs:
        played = fight(forces, match.setup, seed, run)
        batch.outcomes.append(score(played))
        _enter(batch.ledger, played)
    return batch


def play_all(match: Match, runs: int, seed: int, spread: Spread = map) -> Iterator[Batch]:
    """Batch by batch, in order."""
    size = max(1, BATCH_CRAFT // sum(len(force.ships) for force in match.forces))
    tasks = [(match, seed, range(start, min(runs, start + size))) for start in range(0, runs, size)]
    yield from spread(_play_batch, tasks)
