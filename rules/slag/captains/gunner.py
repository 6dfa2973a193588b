"""Chooses what to fire at, and what to keep back for point defence."""

from rules.slag.battle.orders import Shot
from rules.slag.battle.sighting import bearing_of, hit_sum, unfired
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Unit
from rules.slag.battle.volleys import LARGEST_JOINING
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
from rules.slag.captains.situation import profile_of
from rules.slag.captains.threat import guard_of, threats
from rules.slag.combat import gunnery
from rules.slag.combat.dice import average_hits
from rules.slag.combat.numbering import members

# How likely an enemy that has yet to fire is thought to be to launch its missiles.
THEY_LAUNCH = 0.45
# The share of its points that a ship must stand to lose before it stops saving its missiles.
DESPERATE = 0.3
# Harm is piled on a ship until the estimate comes to so many times what it has left.
OVERKILL = 1.3


class Gunner:
    def __init__(self, battle: Battle, unit: Unit, doctrine: Doctrine, volley: int) -> None:
        self.battle, self.unit, self.doctrine, self.volley = battle, unit, doctrine, volley
        self.own = profile_of(battle, unit)
        self.ready = unfired(unit)
        # Ships like it in its sector, with which it may fire as one.
        self.wingmen = [
            friend
            for friend in (battle.afloat[unit.side] if unit.ship.size <= LARGEST_JOINING else ())
            if friend.board is unit.board
            and friend.sector == unit.sector
            and friend is not unit
            and not friend.now.done_firing
        ]
        self.planned: dict[Unit, float] = {}

    def shots(self) -> list[Shot]:
        battle, unit = self.battle, self.unit
        if not any(battery.boxes & self.ready for battery in self.own.batteries):
            return []
        found = [
            opening
            for enemy in battle.enemies(unit)
            for opening in openings(battle, unit, self.own, enemy, 1 + len(self.wingmen))
            if opening.worth and opening.battery.boxes & self.ready
        ]
        if not found:
            return []
        guns = self._kept_from_defence(self._gun_shots([it for it in found if not it.line.missile]))
        ranked = [*guns, *self._missile_shots([it for it in found if it.line.missile])]
        if self.volley == 1:
            ranked = [it for it in ranked if it[2].weapons.bit_count() == 1 and not it[2].joined]
            ranked.sort(key=lambda it: (it[1].rating, not it[1].line.missile, it[0]), reverse=True)
        return [shot for _, _, shot in ranked]

    def _hits(self, total: int, weapons: int = 1) -> float:
        return average_hits(gunnery.firing_as_one(total, weapons), self.battle.setup.dice)

    def _as_one(self, opening: Opening, boxes: int) -> tuple[float, Shot] | None:
        """The hits of these weapons and their like nearby, if they score more as one than they would apart."""
        if self._hits(opening.total) >= 1:
            return None
        battle, target, box = self.battle, opening.target, opening.battery.box
        sighting = hit_sum(battle, self.unit, box, target), bearing_of(battle, self.unit, target)
        joined = []
        for friend in self.wingmen:
            theirs = sum(1 << it for it in members(opening.battery.boxes & unfired(friend)) if friend.ship.works(it))
            if theirs and sighting == (
                hit_sum(battle, friend, theirs.bit_length() - 1, target),
                bearing_of(battle, friend, target),
            ):
                joined.append((friend, theirs))
        weapons = boxes.bit_count() + sum(theirs.bit_count() for _, theirs in joined)
        hits = self._hits(opening.total, weapons)
        return (hits, Shot(target, boxes, tuple(joined))) if hits > weapons * self._hits(opening.total) else None

    def _gain(self, opening: Opening, hits: float) -> float:
        """Finishing a ship counts for more than scratching one."""
        left = opening.profile.points_left
        room = max(left * OVERKILL - self.planned.get(opening.target, 0), left / 20)
        harm = min(hits * opening.worth, room)
        return harm * (1 + min(1, (harm + self.planned.get(opening.target, 0)) / left) / 2)

    def _gun_shots(self, found: list[Opening]) -> list[tuple[float, Opening, Shot]]:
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
                shots.append((self._gain(opening, hits), opening, shot))
                self.planned[opening.target] = self.planned.get(opening.target, 0) + hits * opening.worth
                boxes &= ~shot.weapons
        return sorted(shots, key=lambda it: it[0], reverse=True)

    def _kept_from_defence(self, shots: list[tuple[float, Opening, Shot]]) -> list[tuple[float, Opening, Shot]]:
        """Leaves out the shots that are worth less than the missiles which their guns would stop."""
        own, firing = self.own, sum(shot.weapons for _, _, shot in shots)
        sure, feared, worth = incoming(self.battle, self.unit, own) if shots else (0, 0, 0)
        if not worth:
            return shots
        guns = [it for it in own.batteries if not it.attack.system.one_use]
        guard = guard_of(own)._replace(gun_stops=0)
        stops = sum(it.stops * (it.boxes & ~firing & ~self.unit.now.used).bit_count() for it in guns)
        split = missile_screens(self.unit, own)

        def cost(stopped: int) -> float:
            certain = guard.cost_of(sure - stopped, worth, split)
            return certain + THEY_LAUNCH * (guard.cost_of(sure + feared - stopped, worth, split) - certain)

        kept = list(shots)
        for gain, opening, shot in reversed(shots):
            more = opening.battery.stops * shot.weapons.bit_count()
            if cost(stops) - cost(stops + more) > gain:
                kept.remove((gain, opening, shot))
                stops += more
        return kept

    def _missile_shots(self, found: list[Opening]) -> list[tuple[float, Opening, Shot]]:
        by_target: dict[Unit, list[Opening]] = {}
        for opening in found:
            by_target.setdefault(opening.target, []).append(opening)
        salvoes = [self._salvo(sorted(each, key=lambda it: it.total, reverse=True)) for each in by_target.values()]
        gain, shots = max(salvoes, key=lambda it: it[0], default=(0, []))
        return shots if gain > 0 else []

    def _salvo(self, found: list[Opening]) -> tuple[float, list[tuple[float, Opening, Shot]]]:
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
        help = friendly_racks(battle, self.unit, target)
        flying = sum(salvo.hits for salvo in battle.salvoes.get(target, ()))
        room = max(0, lead.profile.points_left * OVERKILL - self.planned.get(target, 0))

        def cost(hits: float) -> float:
            return min(room, guard.cost_of(hits, lead.worth, lead.split, lead.line.hits_to_stop))

        best, count, hits, outlay = 0.0, 0, float(flying), 0.0
        for index, (more, points) in enumerate([*((hits, spent * price) for hits, spent, *_ in racks), *help], 1):
            hits, outlay = hits + more, outlay + points
            if (gain := cost(hits) - cost(flying) - outlay) > best:
                best, count = gain, index
        if not count or (not flying and self._waits(lead, best, room)):
            return 0, []
        return best, [(best, opening, shot) for _, _, opening, shot in racks[:count]]

    def _waits(self, lead: Opening, gain: float, room: float) -> bool:
        """Whether to keep the missiles for a better shot than this."""
        battle, own, dice = self.battle, self.own, self.battle.setup.dice
        if battle.turn == battle.setup.turns:
            return False
        splits = threats(own, lead.profile, dice)[0].by_split(0, 0, own.dodge > lead.profile.dodge)
        if gain >= self.doctrine.patience * min(room, splits[lead.split][1]):
            return False
        return min(danger_by_split(battle, self.unit, own)) < DESPERATE * own.points_left
