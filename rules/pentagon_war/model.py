"""A Pentagon War craft as it is saved, and the price list that its player keeps."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, PlainSerializer

from catalog.pentagon_war import BOXES, GUN_TYPES
from rules.model import Count, Design, Few, HouseRules, Model, Points
from rules.validation import slug

Kind = Literal[
    "forward-hull",
    "aft-hull",
    "cargo",
    "ramming-weight",
    "main-control",
    "aux-control",
    "radar",
    "repair",
    "gun",
    "laser",
    "proton-cannon",
    "electron-cannon",
    "point-defense",
    "missile",
    "drone",
    "magnetic-beam",
    "armor",
    "screen",
    "capacitor",
    "fuel-tank",
    "engine",
]
GunType = Literal["acid-gum", "liquid-metal", "radiation"]
Weapon = Literal[
    "gun", "laser", "proton-cannon", "electron-cannon", "point-defense", "missile", "drone", "magnetic-beam"
]
Price = Annotated[Decimal, Field(ge=0, le=1_000_000, decimal_places=2), PlainSerializer(float, when_used="json")]

_AS_A_GUN = "Leave it empty to use the price of a gun."


class PriceList(Model):
    """Points for one box of each kind, from the player's own rulebook."""

    model_config = ConfigDict(alias_generator=slug)

    forward_hull: Price | None = Field(default=None, title="Forward hull")
    aft_hull: Price | None = Field(default=None, title="Aft hull")
    cargo: Price | None = Field(default=None, title="Cargo")
    ramming_weight: Price | None = Field(default=None, title="Ramming weight")
    main_control: Price | None = Field(default=None, title="Main control")
    aux_control: Price | None = Field(default=None, title="Aux control")
    radar: Price | None = Field(default=None, title="Radar", description="For each box of the track.")
    repair: Price | None = Field(default=None, title="Repair", description="Leave it empty for the advanced rules' 3.")
    gun: Price | None = Field(default=None, title="Gun")
    acid_gum: Price | None = Field(default=None, title="Acid gum gun", description=_AS_A_GUN)
    liquid_metal: Price | None = Field(default=None, title="Liquid metal gun", description=_AS_A_GUN)
    radiation: Price | None = Field(default=None, title="Radiation gun", description=_AS_A_GUN)
    laser: Price | None = Field(default=None, title="Laser")
    proton_cannon: Price | None = Field(default=None, title="Proton cannon")
    electron_cannon: Price | None = Field(default=None, title="Electron cannon")
    point_defense: Price | None = Field(default=None, title="Point defense")
    missile: Price | None = Field(default=None, title="Missile")
    drone: Price | None = Field(default=None, title="Drone")
    magnetic_beam: Price | None = Field(default=None, title="Magnetic beam")
    armor: Price | None = Field(default=None, title="Armor")
    screen: Price | None = Field(
        default=None, title="Screen", description="Plain screens. Directional ones cost 33 a box."
    )
    capacitor: Price | None = Field(default=None, title="Capacitor")
    fuel_tank: Price | None = Field(default=None, title="Fuel tank")
    engine: Price | None = Field(default=None, title="Engine")

    def price_of(self, kind: str) -> Decimal | None:
        price: Decimal | None = getattr(self, kind.replace("-", "_"))
        return price


class PentagonHouseRules(HouseRules):
    book_fields = ("prices",)

    points_limit: Points | None = Field(default=None, title="Most points", description="For one craft.")
    prices: PriceList = Field(
        default_factory=PriceList, title="Price list", description="Points for one box, from your rulebook."
    )
    secondary_weapons: Few[Weapon] = Field(
        default=("laser", "proton-cannon", "electron-cannon", "point-defense", "missile", "drone"),
        title="Secondary weapons",
        description="Each adds ½ to the craft's explosion.",
    )


class PentagonDesign(Design):
    game: Literal["pentagon-war"] = "pentagon-war"
    house_rules: PentagonHouseRules | None = None
    manned: bool = False
    budget: Points | None = None
    boxes: dict[Kind, Count] = Field(default={}, max_length=len(BOXES))
    gun_types: dict[GunType, Count] = Field(default={}, max_length=len(GUN_TYPES))
    radar_ratings: Few[Count] = ()
    suicide_bombs: Count = 0
    hyper_bombs: Count = 0

    def in_file_order(self) -> Self:
        boxes = sorted(self.boxes.items(), key=lambda item: list(BOXES).index(item[0]))
        return self.but(boxes=dict(boxes), gun_types=dict(sorted(self.gun_types.items())))

    def __hash__(self) -> int:
        """Dictionaries have no hash, and other games' designs do."""
        return hash((self.name, frozenset(self.boxes.items())))
