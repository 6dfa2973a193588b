"""Turns a house system into a system like the catalog's, so that every rule can read it."""

from dataclasses import replace

from catalog.slag import SYSTEMS, System
from rules.slag.model import WEAPON_OF_HIT, HouseSystem

HOUSE_KIND = "House systems"


def as_system(house: HouseSystem) -> System:
    model = SYSTEMS[house.acts_like] if house.acts_like else System("", "", "")
    system = replace(
        model,
        code=house.code,
        name=house.name,
        kind=HOUSE_KIND,
        note=house.note or _usual_note(house, model),
        acts_like=model.code,
        first_tech=house.tech,
        last_tech="high",
        layer=house.layer,
        optional=False,
        limit=house.limit,
        engine_points=model.engine_points if house.thrust is None else house.thrust,
    )
    for change in (_with_hits, _with_damage, _with_armor, _with_berths):
        system = change(system, house)
    return system


def _usual_note(house: HouseSystem, model: System) -> str:
    likeness = f"A house rule that acts like {model.name}." if house.acts_like else "A house rule."
    return f"{likeness} It hits as a {house.hits_as}." if house.hits_as else likeness


def _with_hits(system: System, house: HouseSystem) -> System:
    """What was no weapon becomes a gun. Boarders and tractor beams score no hits that could change."""
    hit = house.hits_as or ("laser" if house.damage is not None and not system.effect else None)
    if hit is None or system.strength is not None:
        return system
    weapon = SYSTEMS[WEAPON_OF_HIT[hit]]
    if weapon.effect == system.effect:
        return system
    has_damage = weapon.effect != "blast" and (system.damage, system.fixed_damage) != (None, None)
    source = system if has_damage else weapon
    return replace(
        system,
        weapon=True,
        military=True,
        tech_group=system.tech_group or "sensors",
        delivery=system.delivery or "gun",
        effect=weapon.effect,
        nuclear=weapon.nuclear,
        body_size=None,
        damage=source.damage,
        fixed_damage=source.fixed_damage,
        mountable=system.mountable and has_damage,
    )


def _with_damage(system: System, house: HouseSystem) -> System:
    if house.damage is None or system.effect in ("blast", "ram"):
        return system
    if system.strength is not None:
        return replace(system, strength=house.damage)
    if house.adds_size:
        return replace(system, damage=house.damage, fixed_damage=None)
    return replace(system, damage=None, fixed_damage=house.damage, mountable=False)


def _with_armor(system: System, house: HouseSystem) -> System:
    if not house.armor:
        return system
    return replace(system, armor=house.armor, military=True, tech_group=system.tech_group or "hull")


def _with_berths(system: System, house: HouseSystem) -> System:
    """A fixed number of berths needs the Size that a Fighter Bay does."""
    if house.carries is not None:
        largest = (SYSTEMS["HG"] if system.berths is None else system).largest_berthed
        system = replace(system, berths=SYSTEMS["FB"].berths, fixed_berths=house.carries, largest_berthed=largest)
    return system if house.carries_size is None else replace(system, largest_berthed=house.carries_size)
