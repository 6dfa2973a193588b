"""How many of a system a ship may have, where it may stand, and a club's own limits."""

from collections.abc import Iterator

from catalog.slag import TECH_LEVELS
from rules.checks import Checks, Fault
from rules.slag import fixes
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship, targets
from rules.wording import counted, listed, number

SOLID_GROUND = ("planet", "moon", "asteroids")
SINGULAR = {
    "Redundant Systems": "Redundant System",
    "Boarding Parties": "Boarding Party",
    "Absorption Fields": "Absorption Field",
}

checks = Checks[SlagDesign, Ship]()


def _at_most(ship: Ship, limit: int, who: str, name: str, *codes: str) -> Iterator[Fault[SlagDesign]]:
    parts = ship.having(*codes)
    if (count := len(parts)) > limit:
        one = SINGULAR.get(name, name)
        message = f"{who} allows {counted(limit, one, name)}; this ship has {count}."
        yield Fault(message, targets(parts), fixes.remove(parts, count - limit, one if count - limit == 1 else name))


@checks.error("slag.armor-limit", "Armor")
def armor_limit(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Armor and Ablative Armor come to no more than Size + 1 boxes, or Size at Very Low tech."""
    tech = f" at {ship.level.name} tech" if ship.level.armor_limit else ""
    return _at_most(ship, ship.armor_limit, f"Size {ship.size}{tech}", "Armor", *ship.armor_codes)


@checks.error("slag.screen-limit", "Force Screen")
def screen_limit(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Force Screens come to no more than half the Size, rounded down, plus 1."""
    return _at_most(ship, ship.screen_limit, f"Size {ship.size}", "FS", "FS")


@checks.error("slag.damage-control-limit", "Damage Control")
def damage_control_limit(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Damage Control comes to no more than the Size, or half of it with an AI."""
    who = f"Size {ship.size}" + (" with an AI" if ship.count["AI"] else "")
    return _at_most(ship, ship.damage_control_limit, who, "Damage Control", "DC")


@checks.error("slag.redundant-limit", "Optional Ship Systems")
def redundant_limit(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Redundant Systems come to no more than Size − 2."""
    return _at_most(ship, ship.redundant_limit, f"Size {ship.size}", "Redundant Systems", "RS")


@checks.error("slag.field-limit", "Optional Ship Systems")
def field_limit(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship has one Absorption Field at most."""
    return _at_most(ship, 1, "The book", "Absorption Fields", "AF")


@checks.error("slag.ai", "Optional Ship Systems")
def artificial_intelligence(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship with an AI has no Boarding Parties and, from Size 1 up, a Bridge."""
    if ship.count["AI"]:
        yield from _at_most(ship, 0, "An AI", "Boarding Parties", "BP")
        if ship.size >= 1 and not ship.count["B"]:
            message = f"At Size {ship.size} an AI needs 1 Bridge as well; this ship has 0."
            yield Fault(message, targets(ship.having("AI")), fixes.add(ship, "B", "Add a Bridge"))


@checks.error("slag.site", "Optional Ship Systems")
def site(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A Jump Gate is on a base in open space, a base's PA is on solid ground, and no base is at a gas giant."""
    where = ship.design.site
    if ship.is_base and where == "gas-giant":
        yield Fault("No base can stand at a gas giant.", ("/site",))
    if ship.count["JG"] and not (ship.is_base and where == "space"):
        this = f"this base's site is “{where}”" if ship.is_base else f"this is a {ship.design.role}"
        yield Fault(f"Only a base in open space may have a Jump Gate; {this}.", targets(ship.having("JG")))
    if ship.count["PA"] and ship.is_base and where not in SOLID_GROUND:
        message = f"A base's Plasma Accelerator needs a planet, moon or asteroid; this base's site is “{where}”."
        yield Fault(message, targets(ship.having("PA")))


@checks.error("slag.optional", "Optional Ship Systems")
def optional(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Optional systems appear only when the players have agreed on them."""
    if "optional-systems" not in ship.design.options and (
        codes := [code for code in ship.fitted if ship.systems[code].optional]
    ):
        yield Fault(
            f"Optional systems are not allowed on this ship, which has {listed(codes)}.",
            targets(ship.having(*codes)),
            fixes.allow("optional-systems", "Allow optional systems"),
        )


@checks.error("slag.house-limit", "House rules")
def house_limit(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """A ship keeps to its house rules' limits on points, Size, tech and each added system."""
    house = ship.design.house_rules
    if house is None:
        return
    if house.max_points is not None and ship.cost > house.max_points:
        yield Fault(f"The house rules allow {counted(house.max_points, 'point')}; this ship costs {number(ship.cost)}.")
    if house.max_size is not None and ship.size > house.max_size:
        yield Fault(f"The house rules allow Size {house.max_size}; this ship is Size {ship.size}.")
    if house.tech_levels is not None and (barred := barred_tech(ship, house.tech_levels)):
        boxes = targets(part for part in ship.other_tech if part.level.id not in house.tech_levels)
        yield Fault(f"The house rules allow {barred}.", boxes or ("/tech",))
    for code in ship.fitted:
        if (limit := ship.systems[code].limit) is not None:
            yield from _at_most(ship, limit, "The house rule", code, code)


def barred_tech(ship: Ship, allowed: tuple[str, ...]) -> str:
    """What is allowed against what the ship uses, or nothing if it keeps to the list."""
    used = dict.fromkeys([ship.level, *(part.level for part in ship.other_tech)])
    barred = [level.name for level in used if level.id not in allowed]
    names = listed(TECH_LEVELS[tech].name for tech in allowed) or "no"
    return f"{names} tech; this ship uses {listed(barred)}" if barred else ""
