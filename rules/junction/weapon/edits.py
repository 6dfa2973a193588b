"""Loading guided weapons. `path` leads to the carrier, a rack or a ship, and is empty for the design itself."""

from typing import TypeVar

from rules import paths
from rules.junction.weapon.model import CarriedWeapon, WeaponDesign, WeaponLoad
from rules.model import Design
from rules.paths import Path

D = TypeVar("D", bound=Design)


def plain(size: str = "light") -> CarriedWeapon:
    """The cheapest weapon, to start from."""
    return CarriedWeapon.of(
        name="New weapon", size=size, guidance="center-of-mass", payload="kinetic", propulsion="solid"
    )


def as_carried(design: WeaponDesign) -> CarriedWeapon:
    return CarriedWeapon.of(**{field: getattr(design, field) for field in CarriedWeapon.model_fields})


def as_design(weapon: CarriedWeapon, carrier: Design | None = None) -> WeaponDesign:
    """A design of its own, under its carrier's house rules."""
    return WeaponDesign.of(**weapon.__dict__, house_rules=carrier.house_rules if carrier else None)


def row_for(design: Design, path: Path, weapon: CarriedWeapon) -> int:
    rows = paths.get(design, path).load
    return next((index for index, row in enumerate(rows) if row.design == weapon), len(rows))


def load(design: D, path: Path, weapon: CarriedWeapon, *, own_row: bool = False) -> D:
    count_path = (*path, "load", row_for(design, path, weapon), "count")
    if not own_row and (held := paths.get(design, count_path)) is not None:
        return paths.put(design, count_path, held + 1)
    return paths.append(design, (*path, "load"), WeaponLoad(design=weapon))


def trimmed(rows: tuple[WeaponLoad, ...], room: int, size: str | None = None) -> tuple[WeaponLoad, ...]:
    """The first weapons that fit. With `size`, those of the other size stay as they are."""
    kept = []
    for row in rows:
        if size not in (None, row.design.size):
            kept.append(row)
        elif count := min(row.count, room):
            kept.append(row.but(count=count))
            room -= count
    return tuple(kept)
