"""What the palette lists for a fighter, and what picking each does."""

from collections.abc import Iterator

from catalog.tacship import FIGHTER, MOUNTS, ORDNANCE, RATINGS
from rules import paths
from rules.offers import Offer
from rules.paths import Path
from rules.tacship.fighter import Fighter, laser_cost, laser_name
from rules.tacship.model import Laser, TacshipDesign
from rules.tacship.odds import POWERS
from rules.wording import counted


def _lasers() -> dict[str, Laser]:
    return {f"{mount} {power}": Laser.of(power=power, mount=mount) for mount in MOUNTS for power in POWERS}


def offers(fighter: Fighter) -> Iterator[Offer]:
    design = fighter.design

    def priced(key: str, group: str, name: str, cost: int, obstacle: str, help: str) -> Offer:
        if not obstacle and cost > fighter.unspent:
            obstacle = f"only {counted(fighter.unspent, 'point')} left" if fighter.unspent > 0 else "no points left"
        return Offer(key, group, name, f"{cost} pt", obstacle, help)

    for key, rating in RATINGS.items():
        full = key == "survivability" and design.survivability >= FIGHTER.most_survivability
        obstacle = f"+{FIGHTER.most_survivability} is the most" if full else ""
        yield priced(key, "Airframe", rating.unit.capitalize(), rating.cost, obstacle, rating.note)
    for key, laser in _lasers().items():
        mount = MOUNTS[laser.mount]
        obstacle = (
            f"needs a crew of {FIGHTER.turret_crew}" if mount.turret and design.crew < FIGHTER.turret_crew else ""
        )
        group = "Turrets" if mount.turret else "Fixed lasers"
        yield priced(key, group, laser_name(laser), laser_cost(laser), obstacle, laser_text(laser))
    for key, item in ORDNANCE.items():
        obstacle = "" if fighter.empty_hardpoints > 0 else "no empty hardpoint"
        yield Offer(key, "Ordnance", item.name, "free", obstacle, item.note)


def laser_text(laser: Laser) -> str:
    return f"Deals {laser.power} on a d20 of at least the range; covers {MOUNTS[laser.mount].covers}."


def added(design: TacshipDesign, key: str) -> TacshipDesign:
    if key in RATINGS:
        return design.but(**{key: getattr(design, key) + 1})
    if key in ORDNANCE:
        return paths.append(design, ("ordnance",), key)
    return paths.append(design, ("lasers",), _lasers()[key])


def row_for(design: TacshipDesign, key: str) -> Path:
    """Where `added` will put it."""
    if key in RATINGS:
        return (key,)
    return ("ordnance", len(design.ordnance)) if key in ORDNANCE else ("lasers", len(design.lasers))
