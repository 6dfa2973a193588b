"""A Tacship fighter in a game in play."""

from collections.abc import Mapping, Sequence
from typing import Any

from catalog.tacship import FIGHTER, ORDNANCE
from rules.play.marks import Marks, Spot, amount, box, changed, tick
from rules.play.table import Table
from rules.play.tracker import Condition, Setting, Tracker, share_left
from rules.tacship.fighter import Fighter
from rules.tacship.odds import Hull
from rules.wording import listed

LOG = {"velocity": "Velocity", "thrust": "Thrust spent", "target": "Target"}
BLAST_DIE = 6
# Each source of damage: what it deals, or else by what its die is divided, rounding up.
SOURCES: dict[str, tuple[int | None, int]] = {
    **{f"Laser-{power}": (power, 0) for power in range(1, FIGHTER.most_laser_power + 1)},
    "Blast in its hex": (None, 1),
    "Blast 1 hex away": (None, 2),
    "Blast 2 hexes away": (1, 0),
}


def _box(number: int) -> str:
    return f"damage/{number}"


class TacshipTracker(Tracker[Fighter]):
    def own_spots(self) -> dict[str, Spot]:
        design = self.facts.design
        spots = {_box(number): box(f"Box {number}", {"": "hit"}) for number in range(design.damage_boxes, -1, -1)}
        loads = [ORDNANCE[item].name for item in design.ordnance]
        for nth in range(1, max(design.hardpoints, len(loads)) + 1):
            name = f"{loads[nth - 1] if nth <= len(loads) else 'Hardpoint'} {nth}"
            spots[f"hardpoint/{nth}"] = tick(name, "spent")
            spots |= {f"{state}/{nth}": tick(name, state) for state in ("armed", "running")}
        return spots | {"turn-cost": amount("Turn cost", design.thrust)}

    def log_line(self, line: str) -> str | None:
        return LOG.get(line)

    def condition(self, marks: Marks) -> Condition:
        design = self.facts.design
        hit = sum(spot.startswith("damage/") and spot != _box(0) for spot in marks)
        loaded = sum(
            f"hardpoint/{nth}" not in marks and f"running/{nth}" not in marks
            for nth in range(1, len(design.ordnance) + 1)
        )
        figures = {"Damage boxes": f"{design.damage_boxes - hit:,}", "Thrust": f"{design.thrust:,}"}
        figures |= {"Ordnance": str(loaded)} if design.ordnance else {}
        return Condition(figures, share_left(hit, design.damage_boxes), destroyed=_box(0) in marks)

    def hit_settings(self, marks: Marks, enemies: Sequence[Tracker[Any]]) -> list[Setting]:
        return [Setting("source", "Hit by", choices=list(SOURCES))]

    def take_hit(self, marks: Marks, chosen: Mapping[str, int], enemies: Sequence[Tracker[Any]], table: Table) -> Marks:
        design = self.facts.design
        name, (damage, divisor) = list(SOURCES.items())[chosen["source"]]
        if damage is None:
            damage = -(-table.roll(f"A d{BLAST_DIE} for the damage", BLAST_DIE) // divisor)
        roll = table.roll(f"A d{FIGHTER.die} for the first box", FIGHTER.die)
        start = Hull(design.damage_boxes, design.survivability).starting_box(roll)
        boxes = [number for number in range(start, -1, -1) if _box(number) not in marks][:damage]
        table.say(f"{name}: damage {damage}, roll {roll}. It marks {listed(map(str, boxes)) or 'nothing more'}.")
        if 0 in boxes:
            table.say("The fighter is destroyed.")
        return changed(marks, dict.fromkeys(map(_box, boxes), ""))


TRACKER = TacshipTracker
