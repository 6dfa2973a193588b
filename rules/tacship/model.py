"""A Tacship fighter as it is saved."""

from typing import Annotated, Literal

from pydantic import Field

from catalog.tacship import FIGHTER
from rules import limits
from rules.model import Count, Design, Few, HouseRules, Model, Points

Ordnance = Literal["missile", "mine", "decoy"]
Crew = Annotated[int, Field(strict=True, ge=1, le=2)]
# A modifier rather than a count: below 0 it is illegal, but has a meaning.
Modifier = Annotated[int, Field(strict=True, ge=-limits.CRAFT_SIZE, le=limits.CRAFT_SIZE)]


class Laser(Model):
    power: Count
    mount: Literal["fixed", "fore-turret", "aft-turret"] = "fixed"


class TacshipHouseRules(HouseRules):
    points_limit: Points = Field(
        default=FIGHTER.points, title="Points total", description=f"For each fighter. The rules give {FIGHTER.points}."
    )


class TacshipDesign(Design):
    game: Literal["tacship"] = "tacship"
    house_rules: TacshipHouseRules | None = None
    crew: Crew = 1
    damage_boxes: Count = 0
    survivability: Modifier = 0
    thrust: Count = 0
    hardpoints: Count = 0
    lasers: Few[Laser] = ()
    ordnance: Few[Ordnance] = ()

    @property
    def points_limit(self) -> int:
        return self.house_rules.points_limit if self.house_rules else FIGHTER.points

    def with_points_limit(self, points: int) -> "TacshipDesign":
        """Going back to the book's total drops house rules that then say nothing."""
        unchanged = TacshipHouseRules(name="Agreed total")
        house = (self.house_rules or unchanged).but(points_limit=points)
        return self.but(house_rules=None if house == unchanged else house)
