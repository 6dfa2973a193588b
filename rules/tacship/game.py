"""Tacship as the rest of Hullwright sees it."""

from rules.game import Game
from rules.tacship import armament, checks, figures
from rules.tacship.fighter import Fighter
from rules.tacship.model import TacshipDesign, TacshipHouseRules
from rules.tacship.ratings import RATINGS
from rules.tacship.tabletop import TABLETOP

GAME = Game(
    id="tacship",
    model=TacshipDesign,
    new=lambda: TacshipDesign(name="New fighter", damage_boxes=1),
    measure=Fighter,
    checks=tuple(checks.checks),
    stats=figures.stats,
    figures=figures.figures,
    summary=figures.summary,
    ratings=RATINGS,
    meters=figures.meters,
    weapons=armament.weapons,
    tabletop=TABLETOP,
    size_label="Damage boxes",
    house_model=TacshipHouseRules,
    watched=(("points", "points"),),
)
