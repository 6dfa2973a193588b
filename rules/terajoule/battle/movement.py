"""Ships move, heaviest first; then torpedoes; then missiles. Equal masses plot in secret."""

from itertools import groupby

from rules.terajoule.battle import events
from rules.terajoule.battle.state import Fight
from rules.terajoule.combat import turn
from rules.terajoule.combat.unit import Unit
from rules.terajoule.crews.guidance import munition_burn
from rules.terajoule.crews.helm import ship_burn

_ORDER = {"ship": 0, "torpedo": 1, "missile": 2, "nuke": 2}


def _place_in_order(unit: Unit) -> tuple[int, int]:
    return _ORDER[unit.kind], -unit.craft.mass


def move(fight: Fight) -> None:
    moved: set[Unit] = set()
    for _, together in groupby(sorted(fight.active[0] + fight.active[1], key=_place_in_order), _place_in_order):
        for unit, burn in [(unit, _plot(fight, unit, moved)) for unit in together]:
            if burn:
                unit.craft, unit.speed = turn.burn(unit.craft), unit.speed + burn
            unit.position += unit.speed
            moved.add(unit)
            fight.tell(events.Moved(unit.id, unit.position, unit.speed, burn))


def _plot(fight: Fight, unit: Unit, moved: set[Unit]) -> int:
    foes = fight.standing[1 - unit.side]
    if unit.kind == "ship":
        return ship_burn(unit, foes, fight.attackers(0) + fight.attackers(1), moved)
    if not unit.escort and unit.target not in foes:
        unit.target = min(foes, key=unit.distance_to, default=None)
    return munition_burn(unit, target_moved=unit.target in moved)
