"""The numbers and tables of the Terajoule play aid."""

from catalog.terajoule import SYSTEMS
from rules.aids import AidFacts
from rules.terajoule import weapons
from rules.terajoule.combat.dice import DIE
from rules.terajoule.craft import Craft, Installed
from rules.terajoule.model import TerajouleDesign

POINTS = range(1, 5)
LASER_DISTANCES, NUKE_DISTANCES = range(9), range(4)


def _laser_row(points: int) -> list[object]:
    laser = Installed((), SYSTEMS["laser"], points, 1)
    return [points, laser.energy, laser.heat, *(weapons.laser_hits(laser, away) or "" for away in LASER_DISTANCES)]


def _nuke_row(points: int) -> list[object]:
    bomb = TerajouleDesign.of(name="", frame="missile", systems=[{"system": "nuke", "points": points}])
    damage = dict(enumerate(weapons.blast_by_distance(Craft(bomb))))
    return [points, *(damage.get(away, "") for away in NUKE_DISTANCES)]


FACTS = AidFacts(
    numbers={"die": DIE, "railgun_speed": weapons.RAILGUN_SPEED, **SYSTEMS},
    tables={"lasers": [*map(_laser_row, POINTS)], "nukes": [*map(_nuke_row, POINTS)]},
)
