"""What lasers, nukes and railguns do."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.paths import Path
from rules.terajoule.craft import Craft, Installed
from rules.wording import ordinal

RAILGUN_SPEED = 10


class Mount(NamedTuple):
    """One laser or railgun. Its name has a number if the craft has several of the kind."""

    name: str
    weapon: Installed


def mounts(craft: Craft) -> Iterator[Mount]:
    totals = Counter(weapon.system.id for weapon in craft.weapons for _ in range(weapon.copies))
    numbers: Counter[str] = Counter()
    for weapon in craft.weapons:
        system = weapon.system
        for _ in range(weapon.copies):
            numbers[system.id] += 1
            yield Mount(f"{system.name} {numbers[system.id]}" if totals[system.id] > 1 else system.name, weapon)


def row_names(craft: Craft) -> dict[Path, str]:
    """Each row of weapons by its title, with its place among any others of that title: "2nd 1-point Laser"."""
    totals = Counter(weapon.title for weapon in craft.weapons)
    seen: Counter[str] = Counter()
    names = {}
    for weapon in craft.weapons:
        title = weapon.title
        seen[title] += 1
        names[weapon.path] = f"{ordinal(seen[title])} {title}" if totals[title] > 1 else title
    return names


def laser_range(weapon: Installed) -> int:
    return weapon.system.range * weapon.points


def hits_by_distance(weapon: Installed) -> range:
    """In its own hex, then a hex further each, out to its range."""
    return range(laser_range(weapon) + 1, 0, -1)


def laser_hits(weapon: Installed, distance: int) -> int:
    hits = hits_by_distance(weapon)
    return hits[distance] if distance < len(hits) else 0


def blast_by_distance(craft: Craft, points: int | None = None) -> list[int]:
    """What its nukes, or so many points of them, do in its hex, then a hex further each: damage, or ablative hits."""
    nuke = craft.ruleset.systems["nuke"]
    points = craft.points_of(nuke.id) if points is None else points
    if craft.has("ablative-nukes"):
        return list(range(nuke.ablative_blast * points, 0, -nuke.ablative_blast or -1))
    damage, figures = nuke.blast * points, []
    while damage:
        figures.append(damage)
        damage //= 10
    return figures


class Throw(NamedTuple):
    name: str
    speed: int
    at_once: int


class Shot(NamedTuple):
    """Something aboard for a railgun to throw, and how many there are."""

    name: str
    mass: int
    number: int


def magazine(craft: Craft) -> list[Shot]:
    """The munitions in the order listed, and then the points of its own nukes."""
    nukes: Counter[int] = Counter()
    for row in craft.systems:
        if row.system.blast and row.total_points:
            nukes[row.system.mass] += row.total_points
    munitions = [Shot(munition.name, munition.mass, munition.count) for munition in craft.munitions if munition.count]
    return munitions + [Shot("a nuke", mass, number) for mass, number in nukes.items()]


def heaviest_throw(railgun: Installed) -> int:
    return railgun.system.throws * railgun.points


def throw(craft: Craft, railgun: Installed, name: str, mass: int) -> Throw | None:
    loads = heaviest_throw(railgun) // mass
    if not loads:
        return None
    speed = RAILGUN_SPEED * (loads if craft.has("undermass-railgun") else 1)
    return Throw(name, speed, loads if craft.has("railgun-volley") else 1)


def railguns(craft: Craft) -> list[Installed]:
    return [weapon for weapon in craft.weapons if weapon.system.throws]


def throwable(craft: Craft, railgun: Installed) -> list[Throw]:
    """Everything aboard that this railgun can throw."""
    return [found for shot in magazine(craft) if (found := throw(craft, railgun, shot.name, shot.mass))]
