"""Junction guided weapons as the rest of Hullwright sees them."""

from rules.game import Game
from rules.junction.house import JunctionHouseRules
from rules.junction.tabletop import stores_in
from rules.junction.weapon import armament, checks, edits, figures
from rules.junction.weapon.guided import Guided, check_load
from rules.junction.weapon.model import WeaponDesign
from rules.junction.weapon.ratings import RATINGS
from rules.tabletop import Tabletop

GAME: Game[WeaponDesign, Guided] = Game(
    id="junction-weapon",
    model=WeaponDesign,
    new=lambda: edits.as_design(edits.plain()),
    measure=lambda design: Guided(design, design.house_rules),
    checks=(*checks.checks,),
    stats=figures.stats,
    figures=figures.figures,
    summary=figures.summary,
    ratings=RATINGS,
    meters=figures.meters,
    weapons=armament.weapons,
    tabletop=Tabletop(lambda weapon: stores_in(weapon.load)),
    cost_unit="",
    size_label="Durability",
    house_model=JunctionHouseRules,
    watched=(("price", "price"),),
    check_limits=lambda design: check_load(design.load),
)
