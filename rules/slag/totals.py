"""The sums that a record sheet tables, done again for a ship that is damaged."""

from rules.slag import reckoning
from rules.slag.combat.gunnery import HitSum
from rules.slag.combat.in_play import ShipInPlay
from rules.slag.reckoning import Battery
from rules.wording import minus, signed

GUNS = ("L", "G", "R")
OUT = "–"


class Totals:
    """Few marks change these, so each is remembered by what it depends on."""

    def __init__(self, fresh: ShipInPlay) -> None:
        self._batteries, self._cases = reckoning.batteries(fresh.board.ship), reckoning.armor_cases(fresh)
        self._known: dict[object, dict[str, str]] = {}

    def of(self, ship: ShipInPlay, to_hit: HitSum) -> dict[str, str]:
        """By the ids that the sheet gives them."""
        sight = ship.sensors(), ship.sensors(spine=True)
        totals = dict(self._needs(ship))
        if ship.board.having("EC"):
            totals |= self._by_tech(ship, to_hit)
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

    def _by_tech(self, ship: ShipInPlay, usual: HitSum) -> dict[str, str]:
        if (key := (usual, ship.intact("EC", "AI"))) not in self._known:
            totals = reckoning.to_hit_at_each_level(ship, usual)
            self._known[key] = {f"to-hit/{name}": signed(total) for name, total in totals.items()}
        return self._known[key]

    def _needs(self, ship: ShipInPlay) -> dict[str, str]:
        screens = ship.screens_up.bit_count()
        if (key := (ship.armor(), ship.armor("side"), screens, ship.defence, ship.turn)) not in self._known:
            self._known[key] = {
                f"needs/{code}/{case}": OUT if (case or 0) > screens else str(reckoning.needed(ship, code, case))
                for code in GUNS
                for case in self._cases
            } | {f"needs/{code}": str(reckoning.least_damage(ship, code)) for code in GUNS}
        return self._known[key]
