"""The Pentagon War as the rest of Hullwright sees it."""

from rules.game import Game
from rules.pentagon_war import armament, checks, figures
from rules.pentagon_war.craft import Craft, check_size
from rules.pentagon_war.model import PentagonDesign, PentagonHouseRules
from rules.pentagon_war.options import OPTIONS
from rules.pentagon_war.ratings import RATINGS
from rules.pentagon_war.tabletop import TABLETOP

GAME = Game(
    id="pentagon-war",
    model=PentagonDesign,
    new=lambda: PentagonDesign(name="New craft"),
    measure=Craft,
    checks=tuple(checks.checks),
    stats=figures.stats,
    figures=figures.figures,
    summary=figures.summary,
    ratings=RATINGS,
    meters=figures.meters,
    weapons=armament.weapons,
    tabletop=TABLETOP,
    size_label="Size class",
    options=OPTIONS,
    house_model=PentagonHouseRules,
    watched=(("size_class", "size class"), ("mass_class", "mass class"), ("points", "points")),
    check_limits=check_size,
)
