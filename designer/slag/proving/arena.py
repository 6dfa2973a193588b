"""What Slag! gives the verdict page."""

from typing import get_args

from designer.slag.proving import judging
from designer.slag.proving.common import DICE
from designer.slag.proving.replay.dialog import watch
from designer.window.verdict.arena import Arena, Term
from designer.window.verdict.work import Judge
from rules import limits
from rules.slag.battle.setup import USUAL_TURNS, Feature
from rules.slag.verdict.notes import CAVEAT
from rules.wording import sentence

MAPS = [("by size", "By Size"), ("one page", "One page"), ("four pages", "Four pages"), ("floating", "Floating")]
FEATURES = [("", "None"), *((feature, sentence(feature)) for feature in get_args(Feature))]
TERMS = (
    Term("equal points", "About equal points", True, "Each side has as many copies as bring the points near."),
    Term("map", "Map", "by size", "By Size is one page for small ships, and else four. Floating has no edge.", MAPS),
    Term("your terrain", "Your terrain", "", "What your side places on the map.", FEATURES),
    Term("its terrain", "Its terrain", "", "What the opponent places on the map.", FEATURES),
    Term("turns", "Turns", USUAL_TURNS, "The battle is scored after this many.", most=limits.BATTLE_TURNS),
    Term("dice", "Dice", "none", "The optional rolls for hits.", DICE),
    Term("drifting", "Drifting", False, "A ship with no thrust goes on one sector a turn."),
)

ARENA = Arena(
    game="slag",
    judge=Judge(judging.verdict, judging.effort),
    terms=TERMS,
    caveat=CAVEAT,
    watch=watch,
    idle_fields=("target_size",),
    flag=lambda verdict: "hangs on tactics" if verdict.details["hangs_on_doctrine"] else "",
)
