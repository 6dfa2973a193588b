"""Junction ships as the rest of Hullwright sees them."""

from rules.game import Game
from rules.junction.house import JunctionHouseRules
from rules.junction.ship import armament, checks, figures
from rules.junction.ship.model import ShipDesign
from rules.junction.ship.ratings import RATINGS
from rules.junction.ship.ship import Ship, check_size
from rules.junction.tabletop import stores_in
from rules.junction.weapon import checks as weapon_checks
from rules.tabletop import Tabletop

GAME = Game(
    id="junction-ship",
    model=ShipDesign,
    new=lambda: ShipDesign(name="New ship"),
    measure=Ship,
    checks=(*checks.checks, *weapon_checks.checks),
    stats=figures.stats,
    figures=figures.figures,
    summary=figures.summary,
    ratings=RATINGS,
    meters=figures.meters,
    weapons=armament.weapons,
    tabletop=Tabletop(lambda ship: stores_in(ship.load)),
    cost_unit="",
    size_label="Volume",
    house_model=JunctionHouseRules,
    watched=(("crew", "crew"), ("crew_needed", "crew at posts"), ("morale", "morale")),
    check_limits=check_size,
)
