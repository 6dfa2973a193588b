"""The numbers by which ships are sorted and filtered."""

from rules.game import Rating
from rules.junction.ship.criticals import WEAPON_SECTIONS
from rules.junction.ship.ship import Ship

RATINGS = (
    Rating[Ship]("Acceleration", lambda ship: float(ship.acceleration), leads=True),
    Rating[Ship]("Delta-v", lambda ship: float(ship.delta_v), leads=True),
    Rating[Ship]("Protection", lambda ship: ship.design.protection),
    Rating[Ship]("Sensors", lambda ship: float(ship.sensors)),
    Rating[Ship]("Weapons", lambda ship: sum(row.unit.count for row in ship.fitted(*WEAPON_SECTIONS))),
)
