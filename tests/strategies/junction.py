from hypothesis import strategies as st

from catalog.junction import ships, weapons
from rules.junction.house import JunctionHouseRules
from rules.junction.ship import model
from rules.junction.weapon.model import CarriedWeapon, WeaponDesign, WeaponLoad
from tests.strategies.common import models, shared_fields, text


def one_of(table):
    return st.sampled_from(list(table))


def few(item, most=2):
    return st.lists(item, max_size=most).map(tuple)


parts = {
    "size": one_of(weapons.SIZES),
    "guidance": one_of(weapons.GUIDANCE),
    "payload": one_of(weapons.PAYLOADS) | st.just("missile-rack"),
    "propulsion": one_of(weapons.PROPULSION),
}
house = st.none() | models(JunctionHouseRules, name=text, max_weapon_price=st.decimals(0, 20, places=1))
amount, rating = st.decimals(0, 90, places=2), st.integers(0, 120)


def loads(depth):
    if not depth:
        return st.just(())
    weapon = models(CarriedWeapon, name=text, load=loads(depth - 1), **parts)
    return few(models(WeaponLoad, count=st.integers(0, 5), design=weapon))


def units(kind, **own):
    return few(models(kind, name=text, count=st.integers(0, 5), volume=amount, energy=rating, **own))


DESIGNS = {
    "junction-weapon": models(WeaponDesign, **shared_fields(), house_rules=house, load=loads(2), **parts),
    "junction-ship": models(
        model.ShipDesign,
        **shared_fields(),
        house_rules=house,
        volume=amount,
        integrity=st.integers(0, 5000),
        morale=st.integers(-3, 7),
        situation=models(model.Situation, cause=one_of(["just", "unjust"]), depleted=st.booleans()),
        crew=models(model.Crew, **dict.fromkeys(ships.CREW, rating)),
        stations=few(models(model.Station, station=one_of(ships.STATIONS), level=st.integers(1, 4)), 4),
        command=units(model.CommandModule, type=one_of(ships.COMMAND)),
        ecm=units(model.Electronics, rating=rating),
        weapons=units(model.Gun, type=one_of(ships.WEAPONS), attack=rating, precision=rating, probable=rating),
        vls=units(model.Store, light_room=st.integers(0, 4)),
        tanks=units(model.Tank, type=one_of(ships.PROPELLANTS), delta_v=amount),
        jump_drives=units(model.JumpDrive, type=one_of(ships.JUMPS)),
        power_plants=units(model.PowerPlant, output=rating),
        drives=units(model.Drive, acceleration=amount),
        load=loads(2),
    ),
}
