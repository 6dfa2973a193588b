"""The sums that a record sheet tables, done again for a ship that is damaged."""

from decimal import Decimal

from rules.slag import reckoning
from rules.slag.combat.gunnery import HitSum
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.combat.points import tenths_lost
from rules.slag.reckoning import Battery
from rules.wording import minus, number, signed

GUNS = ("L", "G")
MODES = {"sprinting": "sprint", "drifting": "drift", "silent": "silent"}
OUT = "–"


def variants(ship: ShipInPlay, to_hit: HitSum) -> dict[str, str]:
    """What its Size, sensors and armor come to in the cases where they may differ, by the sheet's ids."""
    return {
        "now/size": str(to_hit.size),
        "now/seen": minus(to_hit.size + to_hit.countermeasures),
        "now/spine": minus(ship.sensors(spine=True)),
        "now/flanks": str(ship.armor("side")),
    }


class Totals:
    """Few marks change these, so each is remembered by what it depends on."""

    def __init__(self, fresh: ShipInPlay) -> None:
        self._batteries = reckoning.batteries(fresh.board.ship)
        self._known: dict[object, dict[str, str]] = {}

    def of(self, ship: ShipInPlay, to_hit: HitSum) -> dict[str, str]:
        """By the ids that the sheet gives them."""
        sight = ship.sensors(), ship.sensors(spine=True)
        totals = self._needs(ship) | variants(ship, to_hit)
        totals |= {
            "now/to-hit": signed(to_hit.total),
            "now/sensors": minus(sight[0]),
            "now/screens": str(ship.screen_rating),
            "now/points": number(Decimal(tenths_lost(ship)) / 10),
            "now/mode": MODES.get(ship.motion, ""),
        }
        if ship.board.having("SS") and not ship.intact("SS"):
            totals["spine-notes"] = OUT
        for battery in self._batteries:
            totals |= self._hits(ship, battery, sight)
        return totals

    def _hits(self, ship: ShipInPlay, built: Battery, sight: tuple[int, int]) -> dict[str, str]:
        working = tuple(box for box in built.boxes if ship.works(box))
        if (key := (built.boxes, len(working), sight)) not in self._known:
            now = reckoning.battery_of(ship, working) if working else built
            columns = [("stops", now.stops), *now.hits.items()]
            self._known[key] = {built.figure_id(name): minus(total) if working else OUT for name, total in columns}
            self._known[key][built.figure_id("weapons")] = str(len(working))
        return self._known[key]

    def _needs(self, ship: ShipInPlay) -> dict[str, str]:
        if (key := (ship.armor(), ship.screen_rating, ship.turn.venting)) not in self._known:
            self._known[key] = {f"needs/{code}": str(reckoning.least_damage(ship, code)) for code in GUNS}
        return self._known[key]
