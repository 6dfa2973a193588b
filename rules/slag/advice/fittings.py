"""The systems that advice may put in a ship."""

from typing import NamedTuple

from rules.slag.model import POD, Box, Mount
from rules.slag.ruleset import exists_at
from rules.slag.ship import Ship
from rules.slag.verdict.notes import UNPLAYED

# They do nothing for a ship that fights alone.
IDLE_IN_BATTLE = ("C", "Q", "LP", "SR", "JD", "FB", "HG", POD, *UNPLAYED)
MOUNTS: tuple[Mount, ...] = ("standard", "spine", "array")


class Fitting(NamedTuple):
    code: str
    mount: Mount = "standard"

    @classmethod
    def of(cls, box: Box) -> "Fitting":
        return cls(box.system, box.mount)


def useful_fittings(ship: Ship) -> list[Fitting]:
    """Those that its tech level and its options allow."""
    fittings = []
    for system in ship.systems.values():
        level = ship.group_level(system.tech_group) if system.tech_group in ("sensors", "power") else ship.level
        allowed = exists_at(system, level) and ("optional-systems" in ship.design.options or not system.optional)
        immobile = ship.is_base and (system.engine_points is not None or system.rule_code in ("SS", "F"))
        if allowed and not immobile and system.rule_code not in IDLE_IN_BATTLE:
            fittings += [Fitting(system.code, mount) for mount in MOUNTS[: None if system.mountable else 1]]
    return fittings
