"""Once all have moved: what each weapon could do from where it stands, and what a ship has to fear."""

from typing import NamedTuple

from rules.slag.battle.sighting import bearing_of, hit_sum, is_coup_de_grace, unfired
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.profile import Battery, Profile
from rules.slag.captains.situation import profile_of
from rules.slag.captains.threat import DICE_REACH, Guard, Line, guard_of, lines_of, threats
from rules.slag.combat import gunnery
from rules.slag.combat.arcs import ARC_OF, BEARINGS
from rules.slag.combat.dice import average_hits
from rules.slag.combat.hexes import distance
from rules.slag.combat.numbering import members


class Opening(NamedTuple):
    """What one weapon of a battery could do to a target now."""

    target: Unit
    profile: Profile
    battery: Battery
    line: Line
    total: int
    rating: int
    worth: float
    split: int


def _geometry(battle: Battle, unit: Unit, target: Unit) -> tuple[int, int, bool]:
    """The bearing, the range and whether it is close combat."""
    lies = BEARINGS.index(bearing_of(battle, unit, target))
    return lies, distance(unit.sector, target.sector), battle.in_close_combat(unit, target)


def openings(battle: Battle, unit: Unit, own: Profile, target: Unit, joining: int = 1) -> list[Opening]:
    """Their `worth` goes by how the target has split its screens, or else by how it would do best to."""
    theirs, dice = profile_of(battle, target), battle.setup.dice
    threat = threats(own, theirs, dice, joining)
    if distance(unit.sector, target.sector) > max(threat[0].reach, threat[2].reach, threat[-1].reach):
        return []
    (lies, apart, close), seen = _geometry(battle, unit, target), bearing_of(battle, target, unit)
    if target.now.screens_split:
        split = min((target.ship.defence.against_missiles & ~target.ship.lost).bit_count(), len(theirs.screening) - 1)
    else:
        harms = [sum(harm) for harm in threat[BEARINGS.index(seen)].by_split(lies, apart, close)]
        split = harms.index(min(harms))
    found = []
    for battery, line in lines_of(own, theirs, ARC_OF[seen] if theirs.has_orion else "front"):
        worth = (line.close_worth if close else line.worth)[split]
        best_hope = gunnery.firing_as_one(line.sums[lies] - apart, line.weapons * joining) + DICE_REACH[dice]
        if (close or (best_hope > 0 and apart <= line.limit)) and (
            summed := hit_sum(battle, unit, battery.box, target)
        ):
            total = 1 if is_coup_de_grace(unit, target) else summed.total
            found.append(Opening(target, theirs, battery, line, total, summed.rating, worth, split))
    return found


def present_guard(target: Unit, profile: Profile) -> Guard:
    """Guns that have fired stop nothing."""
    if not target.now.used:
        return guard_of(profile)
    guns = (it for it in profile.batteries if not it.attack.system.one_use)
    stops = sum(it.stops * (it.boxes & ~target.now.used).bit_count() for it in guns)
    return guard_of(profile)._replace(gun_stops=stops)


def missile_screens(unit: Unit, own: Profile) -> int:
    """How many are set against missiles, or else could be."""
    most = len(own.screening) - 1
    return min(most, unit.ship.defence.against_missiles.bit_count()) if unit.now.screens_split else most


def _loaded_racks(battle: Battle, unit: Unit, target: Unit) -> list[tuple[float, Opening]]:
    """The hits that each of a ship's racks would score on a target, if it has yet to finish firing."""
    own = profile_of(battle, unit)
    if unit.now.done_firing or not own.has_missiles:
        return []
    found = (it for it in openings(battle, unit, own, target) if it.line.missile)
    hits = ((average_hits(it.total, battle.setup.dice), it) for it in found)
    return [(each, it) for each, it in hits if each for _ in members(it.battery.boxes & unfired(unit))]


def friendly_racks(battle: Battle, unit: Unit, target: Unit) -> list[tuple[float, float]]:
    """The hits and the price of each rack that the rest of the side could add, the best first."""
    friends = (friend for friend in battle.afloat[unit.side] if friend is not unit)
    racks = [
        (hits, float(it.board.ship.cost_per_system)) for it in friends for hits, _ in _loaded_racks(battle, it, target)
    ]
    return sorted(racks, key=lambda it: it[0] / it[1], reverse=True)


def incoming(battle: Battle, unit: Unit, own: Profile) -> tuple[float, float, float]:
    """The missile hits that are on their way to a ship, those that may yet be, and the most that one is worth."""
    flying = battle.salvoes.get(unit, ())
    racks = [rack for enemy in battle.enemies(unit) for rack in _loaded_racks(battle, enemy, unit)]
    worths = [*(own.worth_of(it.attack, it.arc)[0] for it in flying), *(opening.worth for _, opening in racks)]
    feared = sum(hits for hits, _ in racks) / len(battle.afloat[unit.side]) ** 0.5
    return sum(salvo.hits for salvo in flying), feared, max(worths, default=0)


def danger_by_split(battle: Battle, unit: Unit, own: Profile) -> list[float]:
    """What it stands to lose to the enemies that have yet to finish firing, for each split of its screens."""
    guns, feared, worth = [0.0] * len(own.screening), 0.0, 0.0
    for enemy in battle.enemies(unit):
        for opening in () if enemy.now.done_firing else openings(battle, enemy, profile_of(battle, enemy), unit):
            weapons = (opening.battery.boxes & unfired(enemy)).bit_count()
            hits = weapons * average_hits(opening.total, battle.setup.dice)
            if opening.line.missile:
                feared, worth = feared + hits, max(worth, opening.worth)
            else:
                guns = [harm + hits * each for harm, each in zip(guns, opening.line.worth, strict=True)]
    guard = present_guard(unit, own)
    return [harm + guard.cost_of(feared, worth, split) for split, harm in enumerate(guns)]
