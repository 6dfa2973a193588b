"""The numbers by which craft are sorted and filtered."""

from catalog.pentagon_war import BOXES
from rules.game import Rating
from rules.pentagon_war.craft import Craft

RATINGS = (
    Rating[Craft]("Acceleration", lambda craft: float(craft.best_acceleration or 0), leads=True),
    Rating[Craft]("Armor", lambda craft: craft.counts["armor"]),
    Rating[Craft]("Screens", lambda craft: craft.counts["screen"]),
    Rating[Craft](
        "Weapons", lambda craft: sum(count for kind, count in craft.counts.items() if BOXES[kind].group == "Weapons")
    ),
)
