"""One hit on a Junction ship in a game in play."""

from collections.abc import Mapping
from typing import NamedTuple

from catalog.junction.ships import SHIP
from rules.junction.ship import criticals
from rules.junction.ship.model import HIGHEST_RATING
from rules.junction.ship.ship import Ship
from rules.play.marks import Marks, changed, number_at
from rules.play.table import Table
from rules.play.tracker import Setting
from rules.wording import counted

PERCENT = 100
# How often one row of the critical tables can be marked.
MOST_ALIKE = 9
KINDS = ("Ordinary", "Nuclear warhead", "Particle beam")
ORDINARY, NUCLEAR, PARTICLE = range(len(KINDS))
NUCLEAR_WEAR, SEEKERS_CHANCE = 10, 3
# The critical hits that stop the largest working unit of some sections.
STOPS = {
    "Reactor Offline": ("power_plants",),
    "Engine Offline": ("drives",),
    "Jump Offline": ("jump_drives",),
    "Weapon Disabled": criticals.WEAPON_SECTIONS,
}


class Aim(NamedTuple):
    """What a weapon's guidance does to its critical hits. With no `table`, a d3 picks one."""

    name: str
    table: str = ""
    times: int = 1
    row: str = ""


class Hits:
    def __init__(self, ship: Ship) -> None:
        self.design, self.tables = ship.design, criticals.tables(ship)
        self.rows = {entry.hit.name: entry.hit for table in self.tables.values() for entry in table}
        self._aims = [
            Aim("Other, or jammed"),
            Aim("Heat-seeking", "Power", SEEKERS_CHANCE),
            Aim("Imaging radar", "Systems", SEEKERS_CHANCE),
            *([Aim("Home-on-jam", row="ECM Damaged")] if "ECM Damaged" in self.rows else []),
            *(Aim(f"Remote, at {name}", name) for name, entries in self.tables.items() if entries),
        ]

    def settings(self) -> list[Setting]:
        protection = [
            {"protection": self.design.protection if kind == PARTICLE else None} for kind in range(len(KINDS))
        ]
        return [
            Setting("attack", "Attack", 1, HIGHEST_RATING),
            Setting("kind", "Kind", choices=KINDS, presets=protection),
            Setting("protection", "Protection", 0, HIGHEST_RATING),
            Setting("guidance", "Guidance", choices=[aim.name for aim in self._aims]),
        ]

    def take(self, marks: Marks, chosen: Mapping[str, int], table: Table) -> Marks:
        design, attack, kind, aim = self.design, chosen["attack"], chosen["kind"], self._aims[chosen["guidance"]]
        armor = number_at(marks, "armor-value", design.armor_value)
        integrity = number_at(marks, "integrity", design.integrity)
        missing = PERCENT * (design.armor_value - armor) // design.armor_value if design.armor_value else 0
        bypassed = _happens(missing, "bypasses the armor", table)
        absorbed = 0 if bypassed else min(attack, chosen["protection"] if kind == PARTICLE else design.protection)
        dealt, worn = attack - absorbed, min(armor, NUCLEAR_WEAR * attack if kind == NUCLEAR else absorbed)
        table.say(f"Attack {attack:,}{' bypasses the armor' * bypassed}: {absorbed:,} absorbed, {dealt:,} dealt.")
        table.say(f"The warhead takes {worn:,} off the Armor Value." if kind == NUCLEAR and worn else "")
        marks = changed(marks, {"armor-value": armor - worn} if worn else {})
        marks = table.so_far = changed(marks, {"integrity": max(0, integrity - dealt)} if dealt else {})
        if dealt >= integrity:
            table.say("No Integrity is left.")
            return marks
        if self.rows:
            for _ in range(_how_many(aim.times * criticals.critical_chance(dealt, design.integrity), table)):
                marks = table.so_far = _marked(marks, self._critical(aim, table), table)
        return marks

    def _critical(self, aim: Aim, table: Table) -> criticals.Hit:
        if aim.row:
            return self.rows[aim.row]
        name, names = aim.table, list(self.tables)
        while not self.tables.get(name):
            table.say(f"The {name} table has no row." if name else "")
            name = names[table.roll("A d3 for the critical table", len(names)) - 1]
        face = table.roll(f"A d{SHIP.faces} on the {name} table", SHIP.faces)
        return next(entry.hit for entry in self.tables[name] if face in entry.faces)


def _marked(marks: Marks, hit: criticals.Hit, table: Table) -> Marks:
    table.say(f"Critical: {hit.name}." + ("" if hit.name in STOPS else f" {hit.effect}"))
    free = [spot for spot in spots_for(hit.name) if spot not in marks]
    return changed(marks, dict.fromkeys(free[:1], ""))


def spots_for(row: str) -> list[str]:
    return [f"{criticals.spot_of(row)}/{nth}" for nth in range(1, MOST_ALIKE + 1)]


def _how_many(percent: int, table: Table) -> int:
    certain, chance = divmod(percent, PERCENT)
    if not certain:
        return _happens(chance, "is a critical hit", table)
    sure = f"{counted(certain, 'critical hit is', 'critical hits are')} certain. "
    return certain + _happens(chance, "is one more", table, sure)


def _happens(chance: int, what: str, table: Table, first: str = "") -> bool:
    if chance in (0, PERCENT):
        return bool(chance)
    return table.roll(f"{first}Roll a d100: {chance} or less {what}", PERCENT) <= chance
