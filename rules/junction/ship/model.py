"""A ship as it is saved: the ratings that its player worked out. Titles label the editor's fields."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field, PlainSerializer

from rules import limits
from rules.junction.house import JunctionHouseRules
from rules.junction.weapon.model import WeaponLoad
from rules.model import Count, Design, Few, Model, Name

HIGHEST_RATING = 1_000_000
MORALE_REACH = 100

_AS_NUMBER = PlainSerializer(float, when_used="json")
Rating = Annotated[int, Field(strict=True, ge=0, le=HIGHEST_RATING)]
Amount = Annotated[Decimal, Field(ge=0, le=limits.CRAFT_SIZE, decimal_places=2), _AS_NUMBER]
StationId = Literal["damage-control", "medevac", "medbay", "engineering", "nerve-center"]


class Component(Model):
    """Every figure is for one unit."""

    name: Name = ""
    count: Count = 1
    volume: Amount = Field(default=Decimal(0), title="Volume", description="Of one. It sets the critical tables.")
    energy: Rating = Field(default=0, title="Energy use", description="What one spends in a turn when it is used.")
    shielding: Rating = Field(default=0, title="Shielding", description="Radiation shielding, if it has any.")


class PowerPlant(Component):
    output: Rating = Field(default=0, title="Energy made", description="Each turn.")


class Drive(Component):
    acceleration: Amount = Field(
        default=Decimal(0), title="Accel.", description="Its share of the ship's acceleration."
    )


class JumpDrive(Component):
    type: Literal["tactical", "standard", "rudimentary", "industrial", "long-range", "interdictor"] = Field(
        title="Type"
    )
    rating: Rating = Field(default=0, title="Jump rating")


class Electronics(Component):
    rating: Rating = Field(default=0, title="Rating", description="Its share of the ship's rating.")


class Gun(Component):
    type: Literal["macron-gun", "laser", "particle-beam"] = Field(title="Type")
    attack: Rating = Field(default=0, title="Attack")
    precision: Count = Field(default=0, title="Precision", description="The shortest of its three ranges.")
    guaranteed: Count = Field(default=0, title="Guaranteed", description="The middle range.")
    probable: Count = Field(default=0, title="Probable", description="The longest range.")
    # Area denial, redundant emitters or armor effectiveness, as the type has it.
    special: Count = 0


class Tank(Component):
    type: Literal["other", "chemical-fuel", "dissolved-fissiles", "orion-bombs", "fissile-pellets"] = Field(
        default="other", title="Holds"
    )
    delta_v: Amount = Field(default=Decimal(0), title="Delta-v", description="Of one tank.")


class CommandModule(Component):
    type: Literal["civilian-bridge", "cic", "shipmind"] = Field(title="Type")


class Store(Component):
    light_room: Count = Field(default=0, title="Light room", description="How many light guided weapons one holds.")
    heavy_room: Count = Field(default=0, title="Heavy room", description="How many heavy ones it holds besides.")


class Catapult(Component):
    velocity: Rating = Field(default=0, title="Velocity")
    rate_of_fire: Count = Field(default=0, title="Rate of fire")


class Crew(Model):
    bio: Rating = 0
    const: Rating = 0
    info: Rating = 0
    automaton: Rating = 0
    brainwashed: Rating = 0


class Station(Model):
    station: StationId
    level: Annotated[int, Field(strict=True, ge=1, le=4)] = 1
    teams: Annotated[int, Field(strict=True, ge=1, le=limits.CRAFT_SIZE)] = 1


class Situation(Model):
    """The morale checklist, for the battle at hand."""

    cause: Literal["neutral", "just", "unjust"] = "neutral"
    pay: Literal["normal", "bad", "double"] = "normal"
    stance: Literal["neutral", "defending", "defending-outmatched", "attacking-outmatched"] = "neutral"
    friendly_territory: bool = False
    depleted: bool = False
    brainwashed_in_fleet: bool = False


class ShipDesign(Design):
    game: Literal["junction-ship"] = "junction-ship"
    house_rules: JunctionHouseRules | None = None
    volume: Amount = Field(default=Decimal(0), title="Volume")
    signature: Rating = Field(default=0, title="Signature")
    integrity: Rating = Field(default=0, title="Integrity")
    armor_value: Rating = Field(default=0, title="Armor Value")
    protection: Rating = Field(default=0, title="Protection")
    morale: Annotated[int, Field(strict=True, ge=-MORALE_REACH, le=MORALE_REACH)] = 0
    situation: Situation = Field(default_factory=Situation)
    crew: Crew = Field(default_factory=Crew)
    stations: Few[Station] = ()
    command: Few[CommandModule] = ()
    sensors: Few[Electronics] = ()
    ecm: Few[Electronics] = ()
    uplinks: Few[Component] = ()
    weapons: Few[Gun] = ()
    vls: Few[Store] = ()
    catapults: Few[Catapult] = ()
    magazines: Few[Store] = ()
    others: Few[Component] = ()
    tanks: Few[Tank] = ()
    jump_drives: Few[JumpDrive] = ()
    power_plants: Few[PowerPlant] = ()
    drives: Few[Drive] = ()
    load: Few[WeaponLoad] = ()
