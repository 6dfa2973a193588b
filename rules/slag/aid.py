"""The numbers and tables of the Slag! play aid."""

from rules.aids import AidFacts
from rules.slag import formulas
from rules.slag.combat import gunnery, impact
from rules.slag.combat.arcs import PENALTIES, Bearing, Station
from rules.slag.combat.attacks import RAM_DAMAGE
from rules.slag.combat.steps import FULL_SPLASH

STATIONS: dict[Station, str] = {
    "front": "Front half",
    "rear": "Rear half",
    "spine": "Spine mount",
    "base spine": "Base's spine",
}
BEARINGS: tuple[Bearing, ...] = ("ahead", "front", "side", "rear")
# One box fewer for each point of damage modifier.
_SPLASHES = range(FULL_SPLASH, -1, -1)

FACTS = AidFacts(
    numbers={
        "close_combat": gunnery.CLOSE_COMBAT_BONUS,
        "ec_limit": formulas.EC_LIMIT,
        "graser_boxes": impact.GRASER_BOXES,
        "ram_damage": RAM_DAMAGE,
        "silent": gunnery.SILENT_PENALTY,
        "terrain": gunnery.TERRAIN_PENALTY,
        "vented_armor": impact.VENTED_ARMOR,
    },
    tables={
        "arc_penalties": [
            (name, *(-PENALTIES[station][bearing] for bearing in BEARINGS)) for station, name in STATIONS.items()
        ],
        "splash": [
            ("Boxes", *(f"{n}, {'any' if n == FULL_SPLASH else 'same'} layer" if n else "none" for n in _SPLASHES))
        ],
    },
)
