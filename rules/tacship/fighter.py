"""What follows from a fighter's design: its cost, its turning and its firepower."""

from fractions import Fraction

from catalog.tacship import FIGHTER, MOUNTS, RATINGS
from rules.tacship.model import Laser, TacshipDesign

# The mounts that bear on a target in each direction.
ARCS = {"Straight ahead": ("fixed", "fore-turret"), "Fore arc": ("fore-turret",), "Aft arc": ("aft-turret",)}


def laser_cost(laser: Laser) -> int:
    return laser.power + MOUNTS[laser.mount].surcharge


def laser_name(laser: Laser) -> str:
    return f"{MOUNTS[laser.mount].name} Laser-{laser.power}"


def speeds_turned_by(thrust: int) -> range:
    """The speeds at which a hexside costs exactly this much."""
    return range((thrust - 1) * FIGHTER.speed_per_turn_point + 1, thrust * FIGHTER.speed_per_turn_point + 1)


def speeds_text(thrust: int) -> str:
    speeds = speeds_turned_by(thrust)
    return f"{speeds[0]}–{speeds[-1]}"


def hit_chance(distance: int) -> Fraction:
    return Fraction(min(FIGHTER.die, max(0, FIGHTER.die + 1 - distance)), FIGHTER.die)


class Fighter:
    def __init__(self, design: TacshipDesign) -> None:
        self.design = design
        # A negative survivability earns no refund.
        self.costs: dict[str, int] = {key: max(0, getattr(design, key)) * item.cost for key, item in RATINGS.items()}
        self.laser_points = sum(map(laser_cost, design.lasers))
        self.points = sum(self.costs.values()) + self.laser_points
        self.unspent = design.points_limit - self.points
        self.max_turning_speed = design.thrust * FIGHTER.speed_per_turn_point
        self.highest_hit = FIGHTER.die + design.survivability
        self.empty_hardpoints = design.hardpoints - len(design.ordnance)

    def firepower(self, arc: str) -> int:
        return sum(laser.power for laser in self.design.lasers if laser.mount in ARCS[arc])

    def expected_damage(self, arc: str, distance: int) -> Fraction:
        return self.firepower(arc) * hit_chance(distance)
