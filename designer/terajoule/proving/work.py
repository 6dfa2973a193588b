"""What the proving ground asks of its jobs. It needs no Qt."""

from designer.window.verdict.work import Fight, Progress
from rules.play.model import Play
from rules.terajoule.analysis.damage import Damage, damage_of
from rules.terajoule.analysis.defence import Defence, defences_of
from rules.terajoule.battle.setup import Setup
from rules.terajoule.combat.layout import Layout
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.tuning.tune import Tuning, as_built, tunings
from rules.terajoule.verdict.ending import game_after
from rules.terajoule.verdict.judge import judge, replay
from rules.terajoule.verdict.match import Match
from rules.verdict import Spread, Verdict

# The same as `hullwright battle` starts from, so that both give the same verdict.
SEED = 0


def match_of(fight: Fight) -> Match:
    return Match(fight.designs, Setup(**fight.terms))


def verdict(fight: Fight, runs: int, spread: Spread, progress: Progress) -> Verdict:
    return judge(match_of(fight), runs, SEED, spread, progress)


def effort(fight: Fight) -> float:
    return sum(1 + len(ship.layout.load) for force in match_of(fight).forces for ship in force.ships)


def ending(match: Match, run: int, progress: object = None) -> Play:
    return game_after(match, replay(match, SEED, run))


def damage(design: TerajouleDesign, progress: object) -> Damage:
    return damage_of(Layout(Craft(design)))


def defences(design: TerajouleDesign, ecm_turns: int, progress: object) -> list[Defence]:
    return defences_of(Layout(Craft(design)), ecm_turns)


def tuned(design: TerajouleDesign, turns: int, progress: object) -> list[Tuning]:
    """The craft as it is comes first."""
    craft = Craft(design)
    return [as_built(craft, turns), *tunings(craft, turns)]
