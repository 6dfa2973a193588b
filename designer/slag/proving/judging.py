"""The verdict page's fights, as Slag! matches. It needs no Qt."""

from collections.abc import Iterable

from designer.window.verdict.work import Fight, Progress, Terms
from rules.model import Design
from rules.play.model import Play
from rules.slag.battle.setup import Setup
from rules.slag.replay.frames import Replay, replay_of
from rules.slag.verdict.ending import game_after
from rules.slag.verdict.gauntlet import Gauntlet
from rules.slag.verdict.judge import judge, replay
from rules.slag.verdict.match import Match
from rules.verdict import Spread, Verdict

# The same as `hullwright battle` starts from, so that both give the same verdict.
SEED = 0


def gauntlet_of(opponents: Iterable[Design], terms: Terms) -> Gauntlet:
    terrain = terms["your terrain"] or None, terms["its terrain"] or None
    setup = Setup(terms["map"], terrain, terms["turns"], terms["dice"], terms["drifting"])
    return Gauntlet(tuple(opponents), setup, terms["equal points"])


def match_of(fight: Fight) -> Match:
    yours, opponent = fight.designs
    return gauntlet_of([opponent], fight.terms).matches(yours)[0]


def verdict(fight: Fight, runs: int, spread: Spread, progress: Progress) -> Verdict:
    return judge(match_of(fight), runs, SEED, spread, progress)


def effort(fight: Fight) -> float:
    return sum(len(force.ships) for force in match_of(fight).forces)


def replay_run(fight: Fight, given: Verdict, run: int, progress: object = None) -> Replay:
    return replay_of(replay(match_of(fight), given, SEED, run))


def ending(fight: Fight, given: Verdict, run: int, progress: object = None) -> Play:
    match = match_of(fight)
    return game_after(match, replay(match, given, SEED, run))
