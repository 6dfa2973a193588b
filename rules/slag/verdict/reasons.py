"""Why a run of battles went as it did, in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.slag.battle.forces import Force
from rules.slag.battle.setup import Setup
from rules.slag.captains.sight import EVERY_BEARING
from rules.slag.captains.threat import threats
from rules.slag.verdict.obstacles import obstacles, weapon_name, whole
from rules.slag.verdict.runs import Entry, Run
from rules.verdict import VOICES, Tally
from rules.wording import counted, listed

MOST_REASONS = 4
# A weapon is named if it did this share of what the best did.
MAIN_WEAPON = 0.4
NEARLY_ALWAYS = 0.8
# In boxes a battle: less than this is no harm to speak of.
A_SCRATCH = 1.0


class _Account:
    """What one side did, over all the runs."""

    def __init__(self, side: int, forces: tuple[Force, Force], setup: Setup, ledger: Counter[Entry], runs: int) -> None:
        self.side, self.force, self.enemy, self.setup = side, forces[side], forces[1 - side], setup
        self.ours, self.theirs = VOICES[side], VOICES[1 - side]
        self.means = {entry: count / runs for entry, count in ledger.items() if entry.side == side and count}
        # The sums of one pair of ships say little about fleets of several designs.
        duel = len(self.force.boards) == len(self.enemy.boards) == 1
        self.pair = (whole(self.force.boards[0]), whole(self.enemy.boards[0])) if duel else None

    def mean(self, what: str) -> float:
        return sum(mean for entry, mean in self.means.items() if entry.what == what)

    def harm(self) -> Iterator[str]:
        weapons = sorted(((mean, it) for it, mean in self.means.items() if it.what == "boxes"), reverse=True)
        if self.mean("boxes") < A_SCRATCH:
            return
        main = [(mean, entry) for mean, entry in weapons[:2] if mean >= MAIN_WEAPON * weapons[0][0]]
        names = [self._name(entry) for _, entry in main]
        boxes = counted(max(1, round(sum(mean for mean, _ in main))), "box", "boxes")
        yield f"{self.theirs.does('lose')} {boxes} a battle to {self.ours.owner} {listed(names)}"

    def _name(self, entry: Entry) -> str:
        board = next(board for board in self.force.boards if board.ship.design.name == entry.design)
        name = weapon_name(board, entry.weapon)
        return name if len(self.force.boards) == 1 else f"{entry.design}’s {name}"

    def failings(self) -> Iterator[str]:
        found = []
        if self.pair:
            found = list(obstacles(self.pair[0], len(self.force.ships), self.pair[1], self.side, self.setup.dice))
        fired, stopped = self.mean("missile hits"), self.mean("missiles stopped")
        if fired:
            found = [clause for clause in found if not clause.endswith("missiles") or stopped == fired]
        yield from found
        if fired and stopped >= NEARLY_ALWAYS * fired and not any(it.endswith("missiles") for it in found):
            share = "all" if stopped == fired else f"{min(99, round(100 * stopped / fired))}% of"
            yield f"{self.theirs.does('stop')} {share} {self.ours.owner} missiles"
        if self.mean("boxes") < A_SCRATCH:
            yield from self._out_of_reach(bool(found))

    @property
    def could_harm(self) -> bool:
        """Whether its fire could do harm, given the chance."""
        if self.pair is None:
            return True
        own, other = self.pair
        threat = threats(own, other, self.setup.dice, len(self.force.ships))[0]
        return any(threat.harm(arc, 0, own.dodge > other.dodge, float(threat.can_saturate)) for arc in EVERY_BEARING)

    def _out_of_reach(self, explained: bool) -> Iterator[str]:
        if self.pair is None:
            yield f"{self.theirs.is_} hardly scratched"
            return
        own, other = self.pair
        if not self.could_harm:
            yield from () if explained else [f"{self.ours.owner} weapons do {self.theirs.object} no harm"]
        elif other.dodge > own.dodge:
            thrusts = f"thrust {other.dodge} against {own.dodge}"
            yield f"{self.theirs.does('keep')} out of {self.ours.owner} reach, with {thrusts}"
        elif other.dodge == own.dodge and not self.mean("lost"):
            yield f"{self.theirs.does('keep')} {self.theirs.owner} distance, and {self.ours.is_} no faster"
        elif not self.mean("lost"):
            yield f"{self.ours.subject} cannot get a shot within {counted(self.setup.turns, 'turn')}"

    def edge(self) -> Iterator[str]:
        if self.mean("first blood") < NEARLY_ALWAYS:
            return
        if self.pair:
            own, other = self.pair
            ours, theirs = (threats(*pair, self.setup.dice)[0].harms_from for pair in ((own, other), (other, own)))
            if 0 <= theirs < ours:
                yield f"{self.ours.does('outrange')} {self.theirs.object} by {counted(ours - theirs, 'sector')}"
                return
        yield f"{self.ours.subject} nearly always {'hits' if self.side else 'hit'} first"

    def waste(self, points_lost: float) -> Iterator[str]:
        price = {board.ship.design.name: float(board.ship.cost_per_system) for board in self.force.boards}
        for what, words in (("burnt", "fuel that is burnt"), ("used up", "racks and stores that are used up")):
            points = sum(mean * price[entry.design] for entry, mean in self.means.items() if entry.what == what)
            if points >= max(1, points_lost / 2) and self.mean("lost") < 1 / 2:
                yield f"{self.ours.does('lose')} {counted(round(points), 'point')} in {words}"

    def losses(self) -> Iterator[str]:
        """For a fleet: the dearest ship that it mostly loses."""
        lost = {entry.design: mean for entry, mean in self.means.items() if entry.what == "lost"}
        for board in sorted(self.force.boards, key=lambda board: -board.ship.cost) if self.pair is None else ():
            name, count = board.ship.design.name, sum(entrant.board is board for entrant in self.force.ships)
            if len(self.force.boards) > 1 and lost.get(name, 0) >= count / 2:
                which = name if count == 1 else f"{round(lost[name])} of {self.ours.owner} {count} {name}"
                yield f"{self.ours.subject} usually {'loses' if self.side else 'lose'} {which}"
                return


def reasons(forces: tuple[Force, Force], setup: Setup, runs: Sequence[Run]) -> tuple[str, ...]:
    ledger: Counter[Entry] = Counter()
    for run in runs:
        ledger.update(run.ledger)
    tally = Tally.of([run.outcome for run in runs])
    yours, theirs = (_Account(side, forces, setup, ledger, len(runs)) for side in (0, 1))
    if not tally.turns:
        found = [
            f"{it.ours.subject} {'has' if it.side else 'have'} no Hull" for it in (yours, theirs) if it.mean("lost")
        ]
    elif tally.result == "stand-off":
        found = [*yours.failings(), *theirs.failings()]
    elif tally.result == "even":
        found = [*yours.harm(), *theirs.harm(), *yours.failings(), *theirs.failings()]
    else:
        winner, loser = (yours, theirs) if tally.result == "wins" else (theirs, yours)
        failings, waste = list(loser.failings()), loser.waste(tally.points_lost[loser.side])
        edge = winner.edge() if loser.mean("boxes") >= A_SCRATCH or loser.could_harm else ()
        # What fails a side that does real harm all the same is the least of it.
        minor = loser.mean("boxes") > winner.mean("boxes") / 3
        rest = [*edge, *waste, *loser.losses(), *loser.harm()]
        found = [*winner.harm(), *([*rest, *failings] if minor else [*failings, *rest])]
    return tuple(found[:MOST_REASONS])
