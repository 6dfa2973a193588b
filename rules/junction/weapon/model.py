"""A guided weapon as it is saved, alone or inside a rack or a ship."""

from typing import Literal

from rules.junction.house import JunctionHouseRules
from rules.model import Count, Design, Few, Model, Name, Notes, Version

SizeId = Literal["light", "heavy"]
GuidanceId = Literal["heat-seeking", "imaging-radar", "home-on-jam", "center-of-mass", "remote"]
PropulsionId = Literal["solid", "liquid", "nuclear-thermal", "thermo-electric"]
PayloadId = Literal[
    "kinetic",
    "inertial-mine",
    "nuclear",
    "neutron",
    "casaba",
    "nefp",
    "excalibur",
    "decoy",
    "em-deflector",
    "light-gas-gun",
    "chemical-laser",
    "laser-relay",
    "missile-rack",
]


class WeaponLoad(Model):
    count: Count = 1
    design: "CarriedWeapon"


class CarriedWeapon(Model):
    """`version` and `game` are allowed, so that a whole file can be pasted in."""

    version: Version = 1
    game: Literal["junction-weapon"] = "junction-weapon"
    name: Name
    author: Name = ""
    notes: Notes = ""
    size: SizeId
    guidance: GuidanceId
    payload: PayloadId
    propulsion: PropulsionId
    load: Few[WeaponLoad] = ()


class WeaponDesign(Design):
    game: Literal["junction-weapon"] = "junction-weapon"
    house_rules: JunctionHouseRules | None = None
    size: SizeId
    guidance: GuidanceId
    payload: PayloadId
    propulsion: PropulsionId
    load: Few[WeaponLoad] = ()


Blueprint = WeaponDesign | CarriedWeapon
