"""Whether a gun does more good against mines than it would against a ship later in the turn."""

from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.profile import Battery, Profile
from rules.slag.captains.situation import profile_of
from rules.slag.captains.threat import lines_of
from rules.slag.combat import gunnery
from rules.slag.combat.attacks import Attack
from rules.slag.combat.dice import average_hits
from rules.slag.combat.hexes import distance


def worth_a_gun(battle: Battle, unit: Unit, gun: int, target: Unit, attack: Attack, hits: int) -> bool:
    """`target` is the ship that the mines strike. Its own guns act before its screens, and a friend's after them."""
    own, struck = profile_of(battle, unit), profile_of(battle, target)
    battery = next(it for it in own.batteries if it.boxes >> gun & 1)
    stops = average_hits(battery.stops, battle.setup.dice, defending=True) / attack.system.hits_to_stop
    if unit is target:
        hits -= unit.ship.missile_screening - unit.ship.turn.missiles_stopped
    else:
        stops /= gunnery.GUARDING_COST
    worth = struck.worth_of(attack, "side")[-1]
    return hits * worth >= struck.points_left or min(stops, hits) * worth > _best_shot(battle, unit, own, battery)


def _best_shot(battle: Battle, unit: Unit, own: Profile, battery: Battery) -> float:
    """In points, from where the ships now stand and in the gun's best arc."""
    best = 0.0
    for enemy in battle.enemies(unit):
        theirs, apart = profile_of(battle, enemy), distance(unit.sector, enemy.sector)
        for it, line in lines_of(own, theirs, "front"):
            if it.boxes == battery.boxes and apart <= line.limit:
                harm = average_hits(max(line.sums) - apart, battle.setup.dice) * min(line.worth)
                best = max(best, min(harm, theirs.points_left))
    return best
