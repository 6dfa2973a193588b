"""Chooses what to fire at, and what to keep back for point defence."""

from typing import NamedTuple

from rules.slag.battle.orders import Shot
from rules.slag.battle.sighting import bearing_of, unfired
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.captains.doctrine import Doctrine
from rules.slag.captains.lookout import (
    Opening,
    danger_by_split,
    friendly_racks,
    incoming,
    missile_screens,
    openings,
    present_guard,
)
from rules.slag.captains.profile import Profile
from rules.slag.captains.situation import profile_of
from rules.slag.captains.survivors import worth_shooting
from rules.slag.captains.threat import guard_of, threats
from rules.slag.combat import gunnery
from rules.slag.combat.dice import average_hits
from rules.slag.combat.numbering import first, members

# How likely an enemy that has yet to fire is thought to be to launch its missiles.
THEY_LAUNCH = 0.45
# The share of its points that a ship must stand to lose before it stops saving its missiles.
DESPERATE = 0.3
# Harm is piled on a ship until the estimate comes to so many times what it has left.
OVERKILL = 1.3


class Planned(NamedTuple):
    gain: float
    opening: Opening
    shot: Shot


def plan_fire(battle: Battle, unit: Unit, doctrine: Doctrine) -> list[Planned]:
    """All that it would fire now, guns first."""
    own, ready, rank = profile_of(battle, unit), unfired(unit), unit.now.rank
    if not own.weapons & ready:
        return []
    wingmen = _wingmen(battle, unit, own) if own.small else []
    found = [
        opening
        for enemy in battle.enemies(unit)
        for opening in openings(battle, unit, own, enemy, 1 + len(wingmen))
        if opening.worth and opening.battery.boxes & ready and (rank is None or opening.rating <= rank)
    ]
    at_lifepods = _lifepod_openings(battle, unit, own) if battle.lifepods else []
    return _Gunner(battle, unit, own, doctrine, wingmen).plan(found, at_lifepods) if found or at_lifepods else []


def _lifepod_openings(battle: Battle, unit: Unit, own: Profile) -> list[Opening]:
    """Of its guns. One hit is enough, and is worth the points that the enemy would gain by the rescue."""
    return [
        opening._replace(worth=pods.wreck.ship.size)
        for pods in worth_shooting(battle, unit.side)
        for opening in openings(battle, unit, own, pods)
        if opening.worth and not opening.line.missile and (unit.now.rank is None or opening.rating <= unit.now.rank)
    ]


def opening_shots(plan: list[Planned]) -> list[Shot]:
    """For the first volley, the best first: it comes soonest, and a gun's harm is done at once."""
    single = [it for it in plan if it.shot.weapons.bit_count() == 1 and not it.shot.joined]
    single.sort(key=lambda it: (it.opening.rating, not it.opening.line.missile, it.gain), reverse=True)
    return [planned.shot for planned in single]


def closing_shots(plan: list[Planned]) -> list[Shot]:
    """For the second volley. The shot that gives the ship its place goes first, before its target can be lost."""
    lead = max(plan, key=lambda it: it.opening.rating)
    return [lead.shot, *(planned.shot for planned in plan if planned is not lead)]


def _wingmen(battle: Battle, unit: Unit, own: Profile) -> list[Unit]:
    """The ships in its sector that are armed just as it is, with which it may fire as one."""
    near = (it for it in battle.afloat[unit.side] if it.sector == unit.sector and it.board is unit.board)
    ready = (friend for friend in near if friend is not unit and not friend.now.done_firing)
    return [
        it for it in ready if it.atmosphere == unit.atmosphere and profile_of(battle, it).batteries == own.batteries
    ]


class _Gunner:
    def __init__(self, battle: Battle, unit: Unit, own: Profile, doctrine: Doctrine, wingmen: list[Unit]) -> None:
        self.battle, self.unit, self.own, self.doctrine, self.wingmen = battle, unit, own, doctrine, wingmen
        self.ready = unfired(unit)
        # The harm that its guns are to do to each target.
        self.planned: dict[Unit, float] = {}

    def plan(self, found: list[Opening], at_lifepods: list[Opening]) -> list[Planned]:
        guns, racks = [it for it in found if not it.line.missile], [it for it in found if it.line.missile]
        shots = self._gun_shots(guns) if guns else []
        if at_lifepods:
            shots += self._lifepod_shots(at_lifepods, self.ready & ~sum(it.shot.weapons for it in shots))
        shots = self._kept_from_defence(shots) if shots else []
        return shots + self._missile_shots(racks) if racks else shots

    def _hits(self, total: int, weapons: int = 1) -> float:
        return average_hits(gunnery.firing_as_one(total, weapons), self.battle.setup.dice)

    def _as_one(self, opening: Opening, boxes: int) -> tuple[float, Shot] | None:
        """The hits of these weapons and their like nearby, if they score more as one than they would apart."""
        if self._hits(opening.total) >= 1:
            return None
        target, battery = opening.target, opening.battery.boxes
        joined = [(friend, battery & unfired(friend)) for friend in self._sighted_alike(target)]
        joined = [(friend, theirs) for friend, theirs in joined if theirs]
        weapons = boxes.bit_count() + sum(theirs.bit_count() for _, theirs in joined)
        hits = self._hits(opening.total, weapons)
        return (hits, Shot(target, boxes, tuple(joined))) if hits > weapons * self._hits(opening.total) else None

    def _sighted_alike(self, target: Unit) -> list[Unit]:
        battle = self.battle
        sighting = self.wingmen and (bearing_of(battle, self.unit, target), battle.in_close_combat(self.unit, target))
        return [
            it
            for it in self.wingmen
            if sighting == (bearing_of(battle, it, target), battle.in_close_combat(it, target))
        ]

    def _gain(self, opening: Opening, hits: float) -> float:
        """Finishing a ship counts for more than scratching one."""
        left = opening.profile.points_left
        room = max(left * OVERKILL - self.planned.get(opening.target, 0), left / 20)
        harm = min(hits * opening.worth, room)
        return harm * (1 + min(1, (harm + self.planned.get(opening.target, 0)) / left) / 2)

    def _gun_shots(self, found: list[Opening]) -> list[Planned]:
        by_battery: dict[int, list[Opening]] = {}
        for opening in found:
            by_battery.setdefault(opening.battery.boxes, []).append(opening)
        shots = []
        for battery, choices in by_battery.items():
            boxes = battery & self.ready
            while boxes:
                options = [
                    (it, self._as_one(it, boxes) or (self._hits(it.total), Shot(it.target, boxes & -boxes)))
                    for it in choices
                ]
                opening, (hits, shot) = max(
                    options, key=lambda it: self._gain(it[0], it[1][0]) / it[1][1].weapons.bit_count()
                )
                if not hits:
                    break
                shots.append(Planned(self._gain(opening, hits), opening, shot))
                self.planned[opening.target] = self.planned.get(opening.target, 0) + hits * opening.worth
                boxes &= ~shot.weapons
        return sorted(shots, key=lambda it: it[0], reverse=True)

    def _lifepod_shots(self, found: list[Opening], spare: int) -> list[Planned]:
        """One gun for each, of those that have no ship to fire at."""
        shots: dict[Unit, Planned] = {}
        for opening in sorted(found, key=lambda it: (it.worth, it.total), reverse=True):
            gun, chance = first(1, opening.battery.boxes & spare), min(1, self._hits(opening.total))
            if gun and chance and opening.target not in shots:
                shots[opening.target] = Planned(chance * opening.worth, opening, Shot(opening.target, gun))
                spare &= ~gun
        return list(shots.values())

    def _kept_from_defence(self, shots: list[Planned]) -> list[Planned]:
        """Leaves out the shots that are worth less than the missiles which their guns would stop."""
        own, firing = self.own, sum(shot.weapons for _, _, shot in shots)
        sure, feared, worth = incoming(self.battle, self.unit, own)
        if not worth:
            return shots
        guns = [it for it in own.batteries if not it.attack.system.one_use]
        guard = guard_of(own)._replace(gun_stops=0)
        stops = sum(it.stops * (it.boxes & ~firing & ~self.unit.now.used).bit_count() for it in guns)
        split = missile_screens(self.unit, own)

        def cost(stopped: int) -> float:
            certain = guard.cost_of(sure - stopped, worth, split)
            return certain + THEY_LAUNCH * (guard.cost_of(sure + feared - stopped, worth, split) - certain)

        kept, present = list(shots), cost(stops)
        for gain, opening, shot in reversed(shots):
            more = opening.battery.stops * shot.weapons.bit_count()
            if present > gain and present - (lessened := cost(stops + more)) > gain:
                kept.remove(Planned(gain, opening, shot))
                stops, present = stops + more, lessened
        return kept

    def _missile_shots(self, found: list[Opening]) -> list[Planned]:
        by_target: dict[Unit, list[Opening]] = {}
        for opening in found:
            by_target.setdefault(opening.target, []).append(opening)
        salvoes = [self._salvo(sorted(each, key=lambda it: it.total, reverse=True)) for each in by_target.values()]
        gain, shots = max(salvoes, key=lambda it: it[0])
        return shots if gain > 0 else []

    def _salvo(self, found: list[Opening]) -> tuple[float, list[Planned]]:
        """The racks that are best fired at one target, counting what is in flight and what friends can add."""
        battle, lead, price = self.battle, found[0], self.own.box_points
        target, guard = lead.target, present_guard(lead.target, lead.profile)
        racks: list[tuple[float, int, Opening, Shot]] = []
        for opening in found:
            boxes = opening.battery.boxes & self.ready
            if together := self._as_one(opening, boxes):
                spent = boxes.bit_count() + sum(theirs.bit_count() for _, theirs in together[1].joined)
                racks.append((together[0], spent, opening, together[1]))
            elif hits := self._hits(opening.total):
                racks += [(hits, 1, opening, Shot(target, 1 << box)) for box in members(boxes)]
        if not racks:
            return 0, []
        support = friendly_racks(battle, self.unit, target)
        flying = sum(salvo.hits for salvo in battle.salvoes.get(target, ()))
        room = max(0, lead.profile.points_left * OVERKILL - self.planned.get(target, 0))

        def cost(hits: float) -> float:
            return min(room, guard.cost_of(hits, lead.worth, lead.split, lead.line.hits_to_stop))

        best, count, hits, outlay, already = 0.0, 0, float(flying), 0.0, cost(flying)
        for index, (more, points) in enumerate([*((hits, spent * price) for hits, spent, *_ in racks), *support], 1):
            hits, outlay = hits + more, outlay + points
            if (gain := cost(hits) - already - outlay) > best:
                best, count = gain, index
        if not count or (not flying and self._waits(lead, best, room)):
            return 0, []
        return best, [Planned(best, opening, shot) for _, _, opening, shot in racks[:count]]

    def _waits(self, lead: Opening, gain: float, room: float) -> bool:
        """Whether to keep the missiles for a better shot than this."""
        battle, own, dice = self.battle, self.own, self.battle.setup.dice
        if battle.turn == battle.setup.turns:
            return False
        splits = threats(own, lead.profile, dice)[0].by_split(0, 0, own.dodge > lead.profile.dodge)
        if gain >= self.doctrine.patience * min(room, splits[lead.split][1]):
            return False
        return min(danger_by_split(battle, self.unit, own)) < DESPERATE * own.points_left
