"""The numbers by which craft are sorted and filtered."""

from rules.game import Rating
from rules.terajoule.craft import Craft

RATINGS = (
    Rating[Craft]("Acceleration", lambda craft: craft.acceleration, leads=True),
    Rating[Craft]("Delta-v", lambda craft: craft.delta_v, leads=True),
    Rating[Craft]("Armor", lambda craft: craft.points_of("armor")),
    Rating[Craft](
        "Weapon points", lambda craft: sum(row.total_points for row in craft.systems if row.system.kind == "Weapons")
    ),
    Rating[Craft]("Munitions", lambda craft: sum(munition.count for munition in craft.munitions)),
)
