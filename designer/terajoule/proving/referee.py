"""What Terajoule gives `hullwright battle`."""

from designer.referee import Referee
from rules.terajoule.battle.setup import Setup
from rules.terajoule.battle.state import Fight
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign
from rules.terajoule.verdict.ending import game_after
from rules.terajoule.verdict.judge import CAVEAT, judge, replay
from rules.terajoule.verdict.log import log_of
from rules.terajoule.verdict.match import Match

REFEREE = Referee[Match, Fight](
    match=lambda designs, flags: Match(designs, Setup(**flags)),
    judge=judge,
    replay=lambda match, _, seed, run: replay(match, seed, run),
    log=log_of,
    caveat=CAVEAT,
    is_usual_opponent=lambda ship: isinstance(ship, TerajouleDesign) and Craft(ship).frame.kind == "ship",
    ending=game_after,
)
