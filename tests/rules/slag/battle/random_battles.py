"""Battles of random fleets on random terms, each from one seed: of legal fleets, and of wild drafts."""

import json
from functools import cache
from random import Random
from typing import get_args

from catalog.slag import SYSTEMS, TECH_LEVELS
from designer.files.stock import all_stock
from rules.fleet.model import Fleet, Squadron
from rules.report import evaluate
from rules.slag.battle.forces import force_of
from rules.slag.battle.play import play
from rules.slag.battle.setup import Feature, MapKind, Setup
from rules.slag.captains.captain import DoctrineCaptain
from rules.slag.captains.doctrine import CLOSE_IN, DOCTRINES
from rules.slag.combat.dice import Dice
from rules.slag.model import IMITABLE, Box, Hit, HouseSystem, Site, SlagDesign, SlagHouseRules
from rules.slag.ruleset import exists_at
from rules.slag.verdict.log import log_of
from tests.rules.slag.battle.reckless import Reckless
from tests.ships import stock

STOCK_SHIPS = [design for design in all_stock() if isinstance(design, SlagDesign)]
STOCK_FLEETS = [stock("Battle Line"), stock("Carrier Group")]
OPTIONS = ["optional-systems", "surplus-thrust"]
ENGINES = ["FT F", "FT F F", "FT FP", "FT F FP", "PD", "PD", "AM", "AG AP", "AG AP AP", "OD F F", "PA"]
FITTINGS = ["L", "P", "G", "M", "M M", "L L", "R", "A", "FS AP", "BP BP", "SM", "SD", "DC", "LP", "SR", "S", "H"]


def _house_system(random):
    system = HouseSystem(code="ZZ").with_value("acts_like", random.choice([None, *IMITABLE]))
    changes = [
        {"hits_as": random.choice(get_args(Hit)), "damage": random.randint(0, 8)},
        {"damage": random.randint(0, 4), "adds_size": True},
        {"thrust": random.randint(0, 5)},
        {"armor": random.randint(1, 3)},
        {"carries": random.randint(1, 3)},
    ]
    return system.but(**random.choice(changes))


def _codes(random, size, base, extras):
    codes = ["H"] * (random.random() > 0.03) + extras
    for _ in range(0 if base else random.choice((0, 1, 1, 2, 2, 2)) + size // 2):
        codes += random.choice(ENGINES).split()
    codes += [code for code in ("S", "B", "H")[: size + 1] if random.random() < 0.8 and "H" in codes]
    while len(codes) < 5 * size + 4:
        codes += random.choice(FITTINGS if random.random() < 0.6 else list(SYSTEMS)).split()
    random.shuffle(codes)
    return codes


def _box(random, cell, code):
    box = {"row": cell[0], "col": cell[1], "system": code}
    if code in ("L", "P", "G"):
        box["mount"] = random.choice(("standard", "standard", "spine", "array"))
    if (box.get("mount") == "spine" or code in ("PA", "AP")) and random.random() < 0.25:
        box["group"] = "a"
    if random.random() < 0.15:
        box["layer"] = random.choice(("internal", "internal", "core"))
    if random.random() < 0.04:
        box["tech"] = random.choice(list(TECH_LEVELS))
    return Box(**box)


def _draft_ship(random, size, bays=()):
    base, house = random.random() < 0.12, random.random() < 0.2
    codes = _codes(random, size, base, [*bays, *["ZZ"] * house]) if random.random() > 0.01 else []
    width = random.randint(1, 2 + size)
    return SlagDesign(
        name=f"Ship {random.randrange(1000)}",
        tech=random.choice(list(TECH_LEVELS)),
        role="base" if base else random.choice(("warship", "warship", "civilian")),
        site=random.choice(get_args(Site)) if base else "space",
        options=["optional-systems", *["atmosphere-only"] * (random.random() < 0.05)],
        house_rules=SlagHouseRules.of(systems=[_house_system(random)]) if house else None,
        boxes=[_box(random, divmod(index, width), code) for index, code in enumerate(codes)],
    )


def draft_fleet(random):
    sizes = random.choices(range(7), (3, 4, 4, 3, 2, 1, 0.3), k=random.randint(1, 2))
    ships = [Squadron(design=_draft_ship(random, size), count=random.randint(1, 1 + (size < 2))) for size in sizes]
    if random.random() < 0.25:
        carrier = _draft_ship(random, 3, [random.choice(("FB", "HG")), "JD"])
        craft = Squadron(design=_draft_ship(random, random.choice((0, 0, 1))), count=random.randint(1, 3))
        ships = [Squadron(design=carrier), craft, *ships[1:]]
    return Fleet(name="Fleet", ships=ships)


def _legal_ship(random, size, tech, extras=()):
    """All on the surface, and drawn again until the rules pass it. The stock brings layers and spine mounts."""
    usable = {code for code, system in SYSTEMS.items() if exists_at(system, TECH_LEVELS[tech])}
    base = size > 0 and random.random() < 0.12
    site = random.choice(("space", "planet", "moon", "asteroids")) if base else "space"
    blank = SlagDesign(name="Ship", tech=tech, role="base" if base else "warship", site=site, options=OPTIONS)
    while True:
        drawn = _codes(random, size, base, ["H"] * random.randint(0, size) + ["JD", "AP"] * (size > 0 and not base))
        codes = [code for code in (*extras, *drawn) if code in usable and code != "PA"]
        codes.sort(key=lambda code: code == "FP")
        boxes = [
            Box(row=index // 3, col=index % 3, system=code, mount=_surface_mount(random, code))
            for index, code in enumerate(codes)
        ]
        if evaluate(design := blank.but(boxes=boxes)).legal:
            return design


def _surface_mount(random, code):
    return "array" if code in ("L", "P", "G") and random.random() < 0.2 else "standard"


def legal_fleet(random):
    while True:
        tech = random.choice(list(TECH_LEVELS))
        designs = [_legal_ship(random, size, tech) for size in random.choices(range(1, 5), k=random.randint(1, 2))]
        ships = [Squadron(design=design) for design in designs]
        if random.random() < 0.3:
            ships[0] = Squadron(design=random.choice(STOCK_SHIPS))
        if random.random() < 0.35:
            carrier = _legal_ship(random, 3, tech, [random.choice(("FB", "HG"))])
            craft = Squadron(design=_legal_ship(random, 0, tech), count=random.randint(1, 3))
            ships = [Squadron(design=carrier), craft, *ships[1:]]
        if evaluate(fleet := Fleet(name="Fleet", ships=ships)).legal:
            return fleet


def random_setup(random):
    terrain = tuple(random.choice((None, None, "planet", *get_args(Feature))) for _ in range(2))
    chart, dice = random.choice(("one page", *get_args(MapKind))), random.choice(("none", *get_args(Dice)))
    return Setup(chart, terrain, random.choice((1, 6, 10, 10, 14)), dice, random.random() < 0.3)


def _captain(random):
    kind = random.choice((DoctrineCaptain, Reckless))
    return kind(random.choice(list(DOCTRINES.values())), random)


def recorded(sides, setup, captains, random):
    """A battle's log as it is read back from a file, and each ship's design by its id."""
    battle = play(tuple(map(force_of, sides)), setup, captains, random)
    return json.loads(json.dumps(list(log_of(battle)))), designs_by_id(sides)


def designs_by_id(sides):
    designs = {}
    for letter, side in zip("AB", sides, strict=True):
        squadrons = side.ships if isinstance(side, Fleet) else [Squadron(design=side)]
        ships = [squadron.design for squadron in squadrons for _ in range(squadron.count)]
        designs |= {f"{letter}{number}": design for number, design in enumerate(ships, 1)}
    return designs


def charge(*sides):
    random = Random(0)
    return recorded(sides, Setup("one page"), [DoctrineCaptain(CLOSE_IN, random) for _ in sides], random)


def _random_battle(make_side, seed):
    random = Random(seed)
    sides = make_side(random), make_side(random)
    return recorded(sides, random_setup(random), (_captain(random), _captain(random)), random)


def draft_battle(seed):
    return _random_battle(draft_fleet, seed)


def legal_battle(seed):
    return _random_battle(legal_fleet, seed)


def stock_duel(seed):
    return _random_battle(lambda random: random.choice(STOCK_SHIPS), seed)


def stock_fleet_battle(seed):
    sides = iter(STOCK_FLEETS)
    return _random_battle(lambda _: next(sides), seed)


@cache
def seeded(make_battle, seed):
    return make_battle(seed)


# What the test suite plays. Any other seeds should pass too.
SAMPLE = [
    (make_battle, seed)
    for make_battle, count in ((stock_duel, 24), (legal_battle, 24), (draft_battle, 24), (stock_fleet_battle, 1))
    for seed in range(count)
]
# What is rare: lifepods that run into mines, are shot, and leave the map; and a hulk that drifts off it.
SAMPLE += [(draft_battle, 264), (draft_battle, 61), (legal_battle, 21), (legal_battle, 12)]
