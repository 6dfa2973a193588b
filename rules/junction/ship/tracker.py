"""A Junction ship in a game in play."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any

from catalog.junction.ships import SECTIONS, SHIP
from rules.junction.ship import crew, criticals
from rules.junction.ship.model import HIGHEST_RATING
from rules.junction.ship.ship import Fitted, Ship
from rules.junction.weapon.tracker import load_spots, still_aboard
from rules.play.marks import Marks, Spot, amount, box, changed, number_at, run_of
from rules.play.table import Table
from rules.play.tracker import Condition, Setting, Tracker, share_left
from rules.wording import number

LOG = {"integrity": "Integrity", "armor-value": "Armor Value", "energy": "Energy", "delta-v": "Delta-v", "crew": "Crew"}
# How often one row of the critical tables can be marked.
MOST_ALIKE = 9
PERCENT = 100
# The critical hits that stop the largest working unit of some sections.
STOPS = {
    "Reactor Offline": ("power_plants",),
    "Engine Offline": ("drives",),
    "Jump Offline": ("jump_drives",),
    "Weapon Disabled": criticals.WEAPON_SECTIONS,
}


class ShipTracker(Tracker[Ship]):
    price_unit = ("repair point", "repair points")

    @cached_property
    def _tables(self) -> list[list[criticals.Entry]]:
        return list(criticals.tables(self.facts).values())

    @cached_property
    def _hits(self) -> dict[str, criticals.Hit]:
        return {criticals.spot_of(entry.hit.name): entry.hit for table in self._tables for entry in table}

    @cached_property
    def _units(self) -> dict[str, Fitted]:
        rows = self.facts.fitted(*SECTIONS)
        return {f"{row.section}/{row.row + 1}/{nth}": row for row in rows for nth in range(1, row.unit.count + 1)}

    def own_spots(self) -> dict[str, Spot]:
        ship, morale = self.facts, crew.morale_range(self.facts.design)
        spots = {
            "integrity": amount("Integrity", ship.design.integrity, lasting=True, gauge=True),
            "armor-value": amount("Armor Value", ship.design.armor_value, lasting=True, gauge=True),
            "morale": amount("Morale", morale[0], morale[-1]),
            **{key: box(row.name, {"": "stopped"}) for key, row in self._units.items()},
        }
        for key, hit in self._hits.items():
            spots |= run_of(key, MOST_ALIKE, box(hit.name, {"": ""}))
        return spots | load_spots(ship.load)

    def log_line(self, line: str) -> str | None:
        tank = re.fullmatch("tank-([1-9])", line)
        return f"Tank {tank[1]}" if tank else LOG.get(line)

    def _taken(self, marks: Marks, name: str) -> list[str]:
        spots = (f"{criticals.spot_of(name)}/{nth}" for nth in range(1, MOST_ALIKE + 1))
        return [spot for spot in spots if spot in marks]

    def _stopped_by(self, marks: Marks) -> dict[str, str]:
        """The unit that each critical hit has stopped."""
        stopped: dict[str, str] = {}
        for name, sections in STOPS.items():
            units = [key for key, row in self._units.items() if row.section in sections]
            units.sort(key=lambda key: -self._units[key].unit.volume)
            stopped |= zip(self._taken(marks, name), units, strict=False)
        return stopped

    def _without(self, units: set[str]) -> Ship:
        lost, design = Counter(self._units[key].path for key in units), self.facts.design
        sections = {
            section: tuple(
                unit.but(count=unit.count - lost[section, row]) for row, unit in enumerate(getattr(design, section))
            )
            for section in {str(path[0]) for path in lost}
        }
        return Ship(design.model_copy(update=sections)) if units else self.facts

    def condition(self, marks: Marks) -> Condition:
        design, implied = self.facts.design, set(self._stopped_by(marks).values())
        ship = self._without(implied | self._units.keys() & marks.keys())
        readings = {"integrity": design.integrity, "armor-value": design.armor_value, "morale": self.facts.morale}
        integrity, armor, morale = (number_at(marks, key, value) for key, value in readings.items())

        def halved(name: str, figure: Decimal) -> Decimal:
            return figure / (1 << len(self._taken(marks, name)))

        def rating(name: str, section: str, with_bonuses: Decimal) -> str:
            own = ship.total("rating", section)
            return number(with_bonuses - own + halved(name, own))

        figures = {
            "Integrity": f"{integrity:,}",
            "Armor Value": f"{armor:,}",
            "Morale": f"{morale:+}",
            "Energy": number(halved("Radiators Damaged", ship.energy_made)),
            "Accel.": number(ship.acceleration),
            "Sensors": rating("Sensors Damaged", "sensors", ship.sensors),
            "ECM": rating("ECM Damaged", "ecm", ship.ecm),
        }
        figures |= {"Guided": f"{still_aboard(ship.load, marks):,}"} if ship.load else {}
        needs = {
            "no command": len(ship.fitted("command"))
            and ship.total("count", "command") > len(self._taken(marks, "Command Hit")),
            "no power": ship.energy_made,
            "cannot move": ship.acceleration,
            "no weapons": ship.fitted(*criticals.WEAPON_SECTIONS),
        }
        troubles = [words for words, has in needs.items() if not has]
        left = share_left(design.integrity - integrity, design.integrity)
        if left == 1 and (armor < design.armor_value or any(spot.startswith("critical/") for spot in marks)):
            left = math.nextafter(1, 0)
        destroyed = bool(design.integrity) and not integrity
        return Condition(figures, left, troubles, destroyed, readings, dict.fromkeys(implied - marks.keys(), ""))

    def hit_settings(self, marks: Marks, enemies: Sequence[Tracker[Any]]) -> list[Setting]:
        return [Setting("attack", "Attack", 1, HIGHEST_RATING)] if self.facts.design.integrity else []

    def take_hit(self, marks: Marks, chosen: Mapping[str, int], enemies: Sequence[Tracker[Any]], table: Table) -> Marks:
        design, attack = self.facts.design, chosen["attack"]
        armor = number_at(marks, "armor-value", design.armor_value)
        integrity = number_at(marks, "integrity", design.integrity)
        missing = PERCENT * (design.armor_value - armor) // design.armor_value if design.armor_value else 0
        bypassed = _happens(missing, "bypass the armor", table)
        absorbed = 0 if bypassed else min(attack, design.protection)
        dealt = attack - absorbed
        table.say(f"Attack {attack:,}{' bypasses the armor' * bypassed}: {absorbed:,} absorbed, {dealt:,} dealt.")
        marks = changed(marks, {"armor-value": max(0, armor - absorbed)} if min(armor, absorbed) else {})
        marks = table.so_far = changed(marks, {"integrity": max(0, integrity - dealt)} if dealt else {})
        if dealt >= integrity:
            table.say("No Integrity is left.")
            return marks
        certain, chance = divmod(criticals.critical_chance(dealt, design.integrity), PERCENT)
        for _ in range(certain + _happens(chance, "be a critical hit", table) if any(self._tables) else 0):
            marks = table.so_far = self._critical(marks, table)
        return marks

    def _critical(self, marks: Marks, table: Table) -> Marks:
        while not (entries := self._tables[table.roll("A d3 for the critical table", len(self._tables)) - 1]):
            table.say("That table has no row.")
        face = table.roll(f"A d{SHIP.faces} for the row", SHIP.faces)
        hit = next(entry.hit for entry in entries if face in entry.faces)
        table.say(f"Critical: {hit.name}." + ("" if hit.name in STOPS else f" {hit.effect}"))
        free = (spot for spot in run_of(criticals.spot_of(hit.name), MOST_ALIKE, box("")) if spot not in marks)
        return changed(marks, dict.fromkeys([*free][:1], ""))

    def repair_price(self, marks: Marks, spot: str) -> Decimal | None:
        if unit := self._stopped_by(marks).get(spot):
            return Decimal(criticals.restart_price(self._units[unit].unit))
        hit = self._hits.get(spot.rpartition("/")[0])
        return Decimal(hit.repair) if hit and hit.repair is not None and hit.name not in STOPS else None

    def repair_terms(self, marks: Marks) -> str:
        made = self.price_text(Decimal(self.facts.repair_points))
        return f"The rules price only critical hits, and not all of those. Its damage control makes {made}."


def _happens(chance: int, what: str, table: Table) -> bool:
    if chance in (0, PERCENT):
        return bool(chance)
    return table.roll(f"A d100, which at {chance} or less makes it {what}", PERCENT) <= chance


TRACKER = ShipTracker
