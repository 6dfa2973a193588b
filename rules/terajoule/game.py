"""Terajoule as the rest of Hullwright sees it."""

from rules.game import Game, Option
from rules.terajoule import armament, checks, figures, ruleset
from rules.terajoule.craft import Craft, check_mass
from rules.terajoule.model import TerajouleDesign, TerajouleHouseRules
from rules.terajoule.ratings import RATINGS
from rules.terajoule.tabletop import TABLETOP

GAME = Game(
    id="terajoule",
    model=TerajouleDesign,
    new=lambda: TerajouleDesign(name="New craft", frame="destroyer"),
    measure=Craft,
    checks=tuple(checks.checks),
    stats=figures.stats,
    figures=figures.figures,
    summary=figures.summary,
    ratings=RATINGS,
    meters=figures.meters,
    weapons=armament.weapons,
    tabletop=TABLETOP,
    size_label="Mass",
    options=(
        Option("point-defense-on-6", "Point defense hits on 6", "In place of 4 or more."),
        Option(
            "undermass-railgun", "Undermass railguns", "Another 10 on the vector for each further load of that mass."
        ),
        Option("railgun-volley", "Railgun volleys", "A railgun throws several munitions at once, within its rating."),
        Option("ablative-nukes", "Ablative nukes", "15 hits a point, and 15 fewer for each hex away."),
    ),
    house_model=TerajouleHouseRules,
    watched=(("mass", "mass"), ("acceleration", "acceleration"), ("delta_v", "delta-v")),
    unknown_parts=ruleset.unknown_parts,
    check_limits=check_mass,
)
