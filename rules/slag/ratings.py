"""The numbers by which ships are sorted and filtered."""

from rules.game import Rating
from rules.slag.ship import Ship

RATINGS = (
    Rating[Ship]("Thrust", lambda ship: ship.thrust, leads=True),
    Rating[Ship]("Armor", lambda ship: ship.armor),
    Rating[Ship]("Shields", lambda ship: ship.count["FS"]),
    Rating[Ship]("Sensors", lambda ship: ship.sensors),
    Rating[Ship]("Weapons", lambda ship: sum(part.system.weapon for part in ship.parts)),
)
