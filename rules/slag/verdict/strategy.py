"""Lets each side find the doctrine that serves it best against the other's."""

from collections.abc import Callable
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from rules.slag.battle.forces import Force
from rules.slag.captains.doctrine import doctrines_for
from rules.slag.verdict.match import Bout, Match
from rules.slag.verdict.runs import play_all
from rules.verdict import Outcome, Spread

# Each pair of doctrines is tried in about so many ships' worth of battles, within these bounds.
TRIAL_SHIPS = 24
TRIALS, HASTY_TRIALS = (3, 6), (1, 2)
# If so many of each all end alike, there are no more.
FIRST_TRIALS = 2
# What the margin in points counts for beside the result. It tells apart doctrines that win or lose alike.
MARGIN_WEIGHT = 0.5
ROUNDS_OF_REPLY = 200
# A doctrine that would be used less often than this is dropped.
LEAST_SHARE = 0.2

# How often a side uses each doctrine.
Mix = dict[str, float]


class Strategy(NamedTuple):
    mixes: tuple[Mix, Mix]
    # For each pair of doctrines that was tried: the first side's wins less its losses, as a share of the trials.
    leads: dict[tuple[str, str], float]

    @property
    def swapped(self) -> "Strategy":
        return Strategy((self.mixes[1], self.mixes[0]), {(b, a): -lead for (a, b), lead in self.leads.items()})

    def bout(self, seed: object, run: int) -> Bout:
        rng = Random(f"{seed}/doctrines/{run}")
        first, second = (rng.choices(list(mix), list(mix.values()))[0] for mix in self.mixes)
        return Bout((first, second), f"{seed}/run/{run}")


def lead(outcome: Outcome) -> int:
    """1 if the first side won, -1 if it lost, and else 0."""
    return 0 if outcome.winner is None else 1 - 2 * outcome.winner


def payoff(outcome: Outcome, points: float) -> float:
    """What a battle is worth to the first side, where each side has about so many points."""
    margin = 0 if outcome.stand_off else (outcome.points_lost[1] - outcome.points_lost[0]) / points
    return lead(outcome) + MARGIN_WEIGHT * margin


def _fingerprint(force: Force) -> list[object]:
    return [[(part.cell, part.code, part.layer) for part in entrant.board.parts] for entrant in force.ships]


def _pairs(forces: tuple[Force, Force]) -> list[tuple[str, str]]:
    """Those that are worth a trial. Twins with the same doctrine are even."""
    twins = _fingerprint(forces[0]) == _fingerprint(forces[1])
    pairs = product(*map(doctrines_for, forces))
    return [(one.name, other.name) for one, other in pairs if not (twins and one is other)]


def _trials(match: Match, hasty: bool) -> int:
    fewest, most = HASTY_TRIALS if hasty else TRIALS
    return max(fewest, min(most, TRIAL_SHIPS // match.ships))


def trial_count(match: Match, hasty: bool = False) -> int:
    """The most battles that finding a strategy takes."""
    return len(_pairs(match.forces)) * _trials(match, hasty)


def find_strategy(
    match: Match,
    seed: object,
    spread: Spread = map,
    played: Callable[[int], object] = lambda battles: None,
    hasty: bool = False,
) -> Strategy:
    """The same whichever side is named first. `played` hears of each batch, and `hasty` has fewer trials."""
    forces = match.forces
    first, second = map(_fingerprint, forces)
    if repr(first) > repr(second):
        return find_strategy(match.swapped, seed, spread, played, hasty).swapped
    pairs, trials = _pairs(forces), _trials(match, hasty)
    by_pair: dict[tuple[str, str], list[Outcome]] = {pair: [] for pair in pairs}
    for stage in (range(trials)[:FIRST_TRIALS], range(trials)[FIRST_TRIALS:]):
        bouts = [Bout(pair, f"{seed}/trial/{trial}") for pair in pairs for trial in stage]
        if len({outcome.winner for each in by_pair.values() for outcome in each}) == 1:
            # Whatever they do, it ends the same way.
            played(len(bouts))
            break
        pending = iter(bouts)
        for batch in play_all(match, bouts, spread):
            for run in batch:
                by_pair[next(pending).doctrines].append(run.outcome)
            played(len(batch))
    points = fmean(force.cost for force in forces)
    payoffs = {pair: fmean(payoff(it, points) for it in each) for pair, each in by_pair.items()}
    leads = {pair: fmean(map(lead, each)) for pair, each in by_pair.items()}
    if first != second:
        return Strategy(_equilibrium(payoffs), leads)
    # Twins learn from each other's trials, and fight alike.
    names = [doctrine.name for doctrine in doctrines_for(forces[0])]
    payoffs, leads = (
        {(a, b): (table[a, b] - table[b, a]) / 2 if a != b else 0.0 for a, b in product(names, names)}
        for table in (payoffs, leads)
    )
    mix = _equilibrium(payoffs)[0]
    return Strategy((mix, mix), leads)


def _equilibrium(payoffs: dict[tuple[str, str], float]) -> tuple[Mix, Mix]:
    """Each side replies, again and again, to all that the other has done so far."""
    ours, theirs = ({pair[side]: 0.0 for pair in payoffs} for side in (0, 1))
    our_uses, their_uses = dict(ours), dict(theirs)
    for _ in range(ROUNDS_OF_REPLY):
        one, other = max(ours, key=ours.__getitem__), min(theirs, key=theirs.__getitem__)
        our_uses[one] += 1 / ROUNDS_OF_REPLY
        their_uses[other] += 1 / ROUNDS_OF_REPLY
        ours = {name: total + payoffs[name, other] for name, total in ours.items()}
        theirs = {name: total + payoffs[one, name] for name, total in theirs.items()}
    return _pruned(our_uses), _pruned(their_uses)


def _pruned(mix: Mix) -> Mix:
    kept = {name: share for name, share in sorted(mix.items(), key=lambda it: -it[1]) if share >= LEAST_SHARE}
    return {name: round(share / sum(kept.values()), 2) for name, share in kept.items()}
