"""What Terajoule gives the verdict page."""

from designer.terajoule.proving import work
from designer.terajoule.proving.account_dialog import watch
from designer.window.verdict.arena import Arena, Term
from designer.window.verdict.work import Judge
from rules import limits
from rules.terajoule.battle.setup import Setup
from rules.terajoule.verdict.judge import CAVEAT

_USUAL = Setup()
TERMS = (
    Term("range", "Range", _USUAL.range, "Hexes between the sides at the start.", most=limits.BATTLE_RANGE, least=0),
    Term("closing", "Closing speed", _USUAL.closing, "In hexes a turn.", most=limits.BATTLE_CLOSING, least=0),
    Term("turns", "Turns", _USUAL.turns, "The fight is scored after this many.", most=limits.BATTLE_TURNS),
    Term(
        "spacing",
        "Fleet spacing",
        _USUAL.spacing,
        "Hexes from each craft of a fleet to the next behind it. At 0 they guard each other, and share every blast.",
        most=limits.BATTLE_SPACING,
        least=0,
    ),
)

ARENA = Arena(
    game="terajoule",
    judge=Judge(work.verdict, work.effort),
    terms=TERMS,
    caveat=CAVEAT,
    watch=watch,
    watch_label="Turn by Turn",
)
