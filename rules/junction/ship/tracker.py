"""A Junction ship in a game in play."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any

from catalog.junction.ships import SECTIONS, SETBACKS, SHIP
from rules.junction.ship import crew, criticals
from rules.junction.ship.hits import STOPS, Hits, spots_for
from rules.junction.ship.ship import Fitted, Ship
from rules.junction.weapon.tracker import load_spots, still_aboard
from rules.play.marks import Marks, Spot, amount, box, changed, number_at
from rules.play.table import Table
from rules.play.tracker import Condition, Outcome, Setting, Tracker, share_left
from rules.wording import number, signed

LOG = {"integrity": "Integrity", "armor-value": "Armor Value", "energy": "Energy", "delta-v": "Delta-v", "crew": "Crew"}
# The trouble that each setback to morale is.
SETBACK_FOR = {"no weapons": "weapons", "cannot move": "propulsion", "no power": "power"}


class ShipTracker(Tracker[Ship]):
    price_unit = ("repair point", "repair points")

    @cached_property
    def _taking(self) -> Hits:
        return Hits(self.facts)

    @cached_property
    def _hits(self) -> dict[str, criticals.Hit]:
        return {criticals.spot_of(name): hit for name, hit in self._taking.rows.items()}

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
        for name in self._taking.rows:
            spots |= dict.fromkeys(spots_for(name), box(name, {"": ""}))
        return spots | load_spots(ship.load)

    def log_line(self, line: str) -> str | None:
        tank = re.fullmatch("tank-([1-9])", line)
        return f"Tank {tank[1]}" if tank else LOG.get(line)

    def _taken(self, marks: Marks, name: str) -> list[str]:
        return [spot for spot in spots_for(name) if spot in marks]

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
        return self._taking.settings() if self.facts.design.integrity else []

    def take_hit(self, marks: Marks, chosen: Mapping[str, int], enemies: Sequence[Tracker[Any]], table: Table) -> Marks:
        return self._taking.take(marks, chosen, table)

    def end_turn(self, marks: Marks, turn: int) -> Outcome:
        """Morale moves toward its target."""
        start, troubles = self.facts.morale, set(self.condition(marks).troubles) - set(self.as_built.troubles)
        setbacks = sum(SETBACKS[key].change for trouble, key in SETBACK_FOR.items() if trouble in troubles)
        target, was = max(self.spots["morale"].low, start + setbacks), number_at(marks, "morale", start)
        if was == target:
            return Outcome(marks)
        now = max(was - SHIP.morale_step, min(was + SHIP.morale_step, target))
        words = f"Morale {'falls' if now < was else 'rises'} to {signed(now)}; its target is {signed(target)}."
        return Outcome(changed(marks, {"morale": None if now == start else now}), words)

    def repair_price(self, marks: Marks, spot: str) -> Decimal | None:
        if unit := self._stopped_by(marks).get(spot):
            return Decimal(criticals.restart_price(self._units[unit].unit))
        hit = self._hits.get(spot.rpartition("/")[0])
        return Decimal(hit.repair) if hit and hit.repair is not None and hit.name not in STOPS else None

    def repair_terms(self, marks: Marks) -> str:
        made = self.price_text(Decimal(self.facts.repair_points))
        return f"The rules price only critical hits, and not all of those. Its damage control makes {made}."


TRACKER = ShipTracker
