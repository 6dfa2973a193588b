"""The numbers by which fighters are sorted and filtered."""

from rules.game import Rating
from rules.tacship.fighter import Fighter

RATINGS = (
    Rating[Fighter]("Thrust", lambda fighter: fighter.design.thrust, leads=True),
    Rating[Fighter]("Survivability", lambda fighter: fighter.design.survivability),
    Rating[Fighter]("Laser power", lambda fighter: sum(laser.power for laser in fighter.design.lasers)),
    Rating[Fighter]("Hardpoints", lambda fighter: fighter.design.hardpoints),
)
