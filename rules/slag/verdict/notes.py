"""What a player should know beside a verdict: how each side fought, and what the battles left out."""

from collections.abc import Iterator

from rules.slag.battle.forces import Force
from rules.slag.captains.doctrine import STAND_OFF
from rules.slag.checks.usefulness import fits_a_bay, must_be_carried
from rules.slag.house_systems import HOUSE_KIND
from rules.slag.ship import Part
from rules.slag.verdict.match import NEAR_ENOUGH
from rules.slag.verdict.strategy import Strategy
from rules.verdict import Result, Tally
from rules.wording import listed, number

CAVEAT = "These are the program’s captains. A good player may do better."
# Tractor Beams, Burp Drives, Breakaways and Jump Gates.
UNPLAYED = ("TB", "BD", "BK", "JG")
TOO_LARGE = "could not jump to a battle, and is too large for any bay to carry"
# The lead in the trials at which another doctrine counts as turning the result round.
REVERSAL = 0.5
# "Stand off" alone would be taken for the result of that name.
WORDS = {STAND_OFF.name: "hold the best range"}


def _is_unplayed(part: Part) -> bool:
    system = part.system
    does_something = system.effect or system.armor or system.engine_points is not None or system.berths is not None
    return part.code in UNPLAYED or (system.kind == HOUSE_KIND and not (system.acts_like or does_something))


def unused_systems(force: Force) -> list[str]:
    return sorted({part.system.name for board in force.boards for part in board.parts if _is_unplayed(part)})


def _doctrines(forces: tuple[Force, Force], strategy: Strategy) -> Iterator[str]:
    """A base has nothing to choose."""
    yours, theirs = (
        "" if all(board.ship.is_base for board in force.boards) else listed((WORDS.get(it, it) for it in mix), "or")
        for force, mix in zip(forces, strategy.mixes, strict=True)
    )
    if yours and yours == theirs:
        yield f"Both sides do best to {yours}."
    elif yours or theirs:
        yield " ".join([f"You do best to {yours}."] * bool(yours) + [f"It does best to {theirs}."] * bool(theirs))


def hinge(strategy: Strategy, result: Result) -> str | None:
    """If the winner could throw the battle away by another doctrine, which."""
    if result not in ("wins", "loses"):
        return None
    seen = strategy if result == "wins" else strategy.swapped
    best, reply = seen.mixes
    leads = {
        name: sum(share * seen.leads[name, other] for other, share in reply.items())
        for name, _ in seen.leads
        if name not in best
    }
    worst = min(leads, key=leads.__getitem__, default=None)
    if worst is None or leads[worst] > -REVERSAL:
        return None
    if result == "wins":
        return f"It hangs on tactics: if you choose to {worst} instead, you lose."
    return f"It hangs on tactics: if it chooses to {worst} instead, you win."


def notes(forces: tuple[Force, Force], strategy: Strategy, tally: Tally) -> Iterator[str]:
    if hanging := hinge(strategy, tally.result):
        yield hanging
    if tally.turns and tally.result != "stand-off":
        yield from _doctrines(forces, strategy)
    yours, theirs = (force.cost for force in forces)
    if max(yours, theirs) > NEAR_ENOUGH * min(yours, theirs):
        yield f"The points are not equal: {number(yours)} against {number(theirs)}."
    for force in dict.fromkeys(forces):
        if len(force.ships) > 1 and all(must_be_carried(it.board.ship) and not it.carrier for it in force.ships):
            carried = all(fits_a_bay(board.ship) for board in force.boards)
            fate = "would need a carrier, whose points are not counted here" if carried else TOO_LARGE
            yield f"With no Jump Drive, {force.name} {fate}."
    for name, unused in {force.name: unused_systems(force) for force in forces}.items():
        if unused:
            yield f"Aboard {name}, but not used in these battles: {listed(unused)}."
