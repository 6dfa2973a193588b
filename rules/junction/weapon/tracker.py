"""A guided weapon in a game in play: a salvo's log, and a rack's load."""

import re
from collections.abc import Sequence

from rules.junction.weapon.guided import Guided
from rules.play.marks import Marks, Spot, box, run_of
from rules.play.tracker import Condition, Tracker

FLIGHT_LINES = {"hex": "hex", "velocity": "velocity", "delta-v": "delta-v left"}
_FLIGHT = re.compile(r"([1-9][0-9]?)/(.+)")


def load_spots(load: Sequence[Guided], carriers: int = 1) -> dict[str, Spot]:
    """One for each guided weapon, at any depth."""
    spots: dict[str, Spot] = {}
    for weapon in load:
        spots |= run_of(weapon.spot, carriers * weapon.count, box(weapon.name, {"": "spent"}))
        spots |= load_spots(weapon.load, carriers * weapon.count)
    return spots


def still_aboard(load: Sequence[Guided], marks: Marks) -> int:
    rows = {weapon.spot for weapon in load}
    return sum(weapon.count for weapon in load) - sum(spot.rpartition("/")[0] in rows for spot in marks)


class WeaponTracker(Tracker[Guided]):
    def own_spots(self) -> dict[str, Spot]:
        return load_spots(self.facts.load)

    def log_line(self, line: str) -> str | None:
        flight = _FLIGHT.fullmatch(line)
        return f"No. {flight[1]} {FLIGHT_LINES[flight[2]]}" if flight and flight[2] in FLIGHT_LINES else None

    def condition(self, marks: Marks) -> Condition:
        weapon = self.facts
        load = {"Load": f"{still_aboard(weapon.load, marks):,}"} if weapon.loaded else {}
        return Condition({"Durability": f"{weapon.durability:,}", **load}, 1)


TRACKER = WeaponTracker
