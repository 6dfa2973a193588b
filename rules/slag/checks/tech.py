"""Tech levels."""

from collections import Counter
from collections.abc import Iterator

from catalog.slag import TECH_LEVELS
from rules.checks import Checks, Fault
from rules.slag import fixes
from rules.slag.model import SlagDesign
from rules.slag.ruleset import exists_at, tech_range
from rules.slag.ship import Ship, targets
from rules.wording import listed

SECTION = "Tech Levels and Handicapping"
SHARED_GROUPS = {
    "sensors": "Weapons, sensors, Bridge, Auxiliary Control and dedicated APs",
    "power": "Undedicated APs and the drives, gates and screens that they power",
}

checks = Checks[SlagDesign, Ship]()


@checks.error("slag.tech", SECTION)
def tech(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Every box exists at its tech level."""
    for code, level_id in dict.fromkeys([(part.system.code, part.level.id) for part in ship.parts]):
        system, level = ship.systems[code], TECH_LEVELS[level_id]
        if not exists_at(system, level):
            parts = [part for part in ship.parts if part.system is system and part.level is level]
            first = TECH_LEVELS[system.first_tech]
            own = None if first is ship.level else first.id
            # Systems that work together share a level, so the whole group moves.
            moved = [part for part in ship.parts if part.tech_group == system.tech_group]
            if system.tech_group in SHARED_GROUPS:
                fix = fixes.change(f"Build its tech group at {first.name}", moved, tech=own)
            else:
                fix = fixes.change(f"Build it at {first.name} tech", parts, tech=own)
            message = f"{system.name} needs {tech_range(system)}; here it is {level.name} tech."
            yield Fault(message, targets(parts), None if system.tech_group == "hull" else fix)


@checks.error("slag.tech-mix", SECTION)
def tech_mix(ship: Ship) -> Iterator[Fault[SlagDesign]]:
    """Hull and armor are at the ship's tech level; weapons and sensors share one, and so do powered systems."""
    if not ship.other_tech:
        return
    if odd := [part for part in ship.other_tech if part.tech_group == "hull"]:
        names = listed(dict.fromkeys(part.level.name for part in odd))
        yield Fault(
            f"Hull and armor must be at the ship's tech level, {ship.level.name}; {len(odd)} of them at {names}.",
            targets(odd),
            fixes.change(f"Make them {ship.level.name} tech", odd, tech=None),
        )
    for group, description in SHARED_GROUPS.items():
        parts = [part for part in ship.parts if part.tech_group == group]
        levels = Counter(part.level for part in parts).most_common()
        if len(levels) > 1:
            workable = [level for level, _ in levels if all(exists_at(part.system, level) for part in parts)]
            level = (workable or [levels[0][0]])[0]
            yield Fault(
                f"{description} share one tech level; this ship has "
                f"{listed(f'{count} at {used.name}' for used, count in levels)}.",
                targets(parts),
                fixes.change(f"Make them all {level.name} tech", parts, tech=None if level is ship.level else level.id),
            )
