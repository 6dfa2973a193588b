"""The stat block, the meters and the points budget, each with how it was worked out."""

from typing import Any

from catalog.tacship import FIGHTER, RATINGS
from rules.budget import Budget
from rules.game import Figure, Meter, Summary
from rules.tacship.fighter import Fighter


def stats(fighter: Fighter) -> dict[str, Any]:
    limit = fighter.design.points_limit
    return {"points": fighter.points, "points_limit": limit, "max_turning_speed": fighter.max_turning_speed}


def summary(fighter: Fighter) -> Summary:
    design = fighter.design
    return Summary("Two-man fighter" if design.crew > 1 else "Fighter", budget(fighter).used, design.damage_boxes)


def budget(fighter: Fighter) -> Budget:
    shares = [(RATINGS[key].name, cost) for key, cost in fighter.costs.items()]
    return Budget("points", fighter.design.points_limit, [*shares, ("Lasers", fighter.laser_points)])


def _spending(fighter: Fighter) -> str:
    return " + ".join(f"{cost} for {name.lower()}" for name, cost in budget(fighter).shares) + "."


def figures(fighter: Fighter) -> list[Figure]:
    design = fighter.design
    turning = f"{FIGHTER.speed_per_turn_point} × thrust {design.thrust}. Any faster, and it cannot pay for a hexside."
    return [
        Figure("Points", str(fighter.points), _spending(fighter)),
        Figure("Survivability", f"{design.survivability:+}", RATINGS["survivability"].note),
        Figure("Thrust", str(design.thrust), RATINGS["thrust"].note),
        Figure("Turns up to", str(fighter.max_turning_speed), turning),
    ]


def meters(fighter: Fighter) -> list[Meter]:
    design = fighter.design
    return [
        Meter("Points", fighter.points, design.points_limit, _spending(fighter)),
        Meter("Ordnance", len(design.ordnance), design.hardpoints, RATINGS["hardpoints"].note),
    ]
