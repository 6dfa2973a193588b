"""The numbers by which guided weapons are sorted and filtered."""

from rules.game import Rating
from rules.junction.weapon.guided import Guided

RATINGS = (
    Rating[Guided]("Acceleration", lambda weapon: weapon.propulsion.acceleration, leads=True),
    Rating[Guided]("Delta-v", lambda weapon: weapon.propulsion.delta_v, leads=True),
    Rating[Guided]("Sensors", lambda weapon: weapon.size.sensors),
)
