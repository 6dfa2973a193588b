"""Slag! as the rest of Hullwright sees it."""

from rules.game import Game, Option, Outlook, TextForm
from rules.slag import armament, figures, ruleset
from rules.slag.checks import allowances, engines, layout, tech, usefulness
from rules.slag.fleet import FLEET_RULES
from rules.slag.model import SlagDesign, SlagHouseRules
from rules.slag.ratings import RATINGS
from rules.slag.ship import Ship
from rules.slag.tabletop import TABLETOP
from rules.slag.typed.finding import find_grids
from rules.slag.typed.headline import HEADLINE
from rules.slag.typed.writer import write_grid


def _outlook(ship: Ship) -> Outlook[Ship] | None:
    target = ship.design.target_size
    if target is None or target < ship.size or (target == ship.size and not ship.free_boxes):
        return None
    return Outlook(f"Size {target}", ship.planned_for(target))


GAME = Game(
    id="slag",
    model=SlagDesign,
    new=lambda: SlagDesign(name="New ship"),
    measure=Ship,
    checks=(*engines.checks, *allowances.checks, *tech.checks, *layout.checks, *usefulness.checks),
    stats=figures.stats,
    figures=figures.figures,
    summary=figures.summary,
    ratings=RATINGS,
    meters=figures.meters,
    weapons=armament.weapons,
    tabletop=TABLETOP,
    options=(
        Option("optional-systems", "Optional systems", "Allows the book's optional systems, by agreement."),
        Option("surplus-thrust", "Surplus thrust", "Engine points over the cap are wasted, not illegal."),
        Option("atmosphere-only", "Atmosphere only", "Fusion Torches on a Size 0 or 1 craft need no Fuel."),
    ),
    house_model=SlagHouseRules,
    watched=(("size", "Size"), ("cost", "cost"), ("thrust", "thrust")),
    unknown_parts=ruleset.unknown_parts,
    check_limits=ruleset.check_cells,
    outlook=_outlook,
    text_form=TextForm(find_grids, write_grid, HEADLINE),
    fleet_rules=FLEET_RULES,
)
