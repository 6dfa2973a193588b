"""Guided weapons as designs of their own, and as the load of a rack or a ship."""

from rules.junction.weapon.model import CarriedWeapon, WeaponDesign, WeaponLoad
from rules.model import Design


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
