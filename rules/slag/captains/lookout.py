"""Once all have moved: what each weapon could do from where it stands, and what a ship has to fear."""

from functools import lru_cache
from typing import NamedTuple

from rules.slag.battle.sighting import bearing_of, hit_sum, is_coup_de_grace, unfired
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.profile import Battery, Profile
from rules.slag.captains.situation import profile_of
from rules.slag.captains.threat import DICE_REACH, Guard, Line, guard_of, lines_of, threats
from rules.slag.combat import gunnery
from rules.slag.combat.arcs import ARC_OF, BEARINGS, Bearing
from rules.slag.combat.dice import Dice, average_hits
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


def openings(battle: Battle, unit: Unit, own: Profile, target: Unit, joining: int = 1) -> list[Opening]:
    """Their `worth` goes by how the target has split its screens, or else by how it would do best to."""
    theirs, dice, apart = profile_of(battle, target), battle.setup.dice, distance(unit.sector, target.sector)
    if apart > _reach(own, theirs, dice, joining):
        return []
    arcs = bearing_of(battle, unit, target), bearing_of(battle, target, unit)
    split = (target.ship.defence.against_missiles & ~target.ship.lost).bit_count() if target.now.screens_split else None
    coup, found = is_coup_de_grace(unit, target), []
    for battery, line, total, rating, worth, met in _in_open_space(
        own, theirs, dice, joining, arcs, apart, battle.in_close_combat(unit, target), split
    ):
        if battle.features and (summed := hit_sum(battle, unit, battery.box, target)):
            total, rating = summed.total, summed.rating
        found.append(Opening(target, theirs, battery, line, 1 if coup else total, rating, worth, met))
    return found


@lru_cache(maxsize=1 << 14)
def _reach(own: Profile, theirs: Profile, dice: Dice, joining: int) -> int:
    return max(threat.reach for threat in threats(own, theirs, dice, joining))


@lru_cache(maxsize=1 << 14)
def _in_open_space(
    own: Profile,
    theirs: Profile,
    dice: Dice,
    joining: int,
    arcs: tuple[Bearing, Bearing],
    apart: int,
    close: bool,
    split: int | None,
) -> list[tuple[Battery, Line, int, int, float, int]]:
    """An opening's figures, for each battery that has a hope of hitting."""
    lies, seen = map(BEARINGS.index, arcs)
    if split is None:
        harms = [sum(harm) for harm in threats(own, theirs, dice, joining)[seen].by_split(lies, apart, close)]
        split = harms.index(min(harms))
    split, bonus, found = min(split, len(theirs.screening) - 1), gunnery.CLOSE_COMBAT_BONUS * close, []
    for battery, line in lines_of(own, theirs, ARC_OF[arcs[1]] if theirs.has_orion else "front"):
        total, worth = line.sums[lies] - apart + bonus, (line.close_worth if close else line.worth)[split]
        best_hope = gunnery.firing_as_one(total, line.weapons * joining) + DICE_REACH[dice]
        if close or (best_hope > 0 and apart <= line.limit):
            found.append((battery, line, total, line.ratings[lies] + bonus, worth, split))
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
    if unit.now.done_firing or not (own := profile_of(battle, unit)).has_missiles:
        return []
    found = (it for it in openings(battle, unit, own, target) if it.line.missile)
    hits = ((average_hits(it.total, battle.setup.dice), it) for it in found)
    return [(each, it) for each, it in hits if each for _ in members(it.battery.boxes & unfired(unit))]


def friendly_racks(battle: Battle, unit: Unit, target: Unit) -> list[tuple[float, float]]:
    """The hits and the price of each rack that the rest of the side could add, the best first."""
    racks = [
        (hits, float(friend.board.ship.cost_per_system))
        for friend in battle.afloat[unit.side]
        if friend is not unit
        for hits, _ in _loaded_racks(battle, friend, target)
    ]
    return sorted(racks, key=lambda it: it[0] / it[1], reverse=True)


def incoming(battle: Battle, unit: Unit, own: Profile) -> tuple[float, float, float]:
    """The missile hits that are on their way to a ship, those that may yet be, and the most that one is worth."""
    flying = battle.salvoes.get(unit, ())
    racks = [rack for enemy in battle.enemies(unit) for rack in _loaded_racks(battle, enemy, unit)]
    if not (flying or racks):
        return 0, 0, 0
    worths = [*(own.worth_of(it.attack, it.arc)[0] for it in flying), *(opening.worth for _, opening in racks)]
    feared = sum(hits for hits, _ in racks) / len(battle.afloat[unit.side]) ** 0.5
    return sum(salvo.hits for salvo in flying), feared, max(worths)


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
