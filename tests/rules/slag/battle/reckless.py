"""A captain who does on a whim what the program's captains seldom find worthwhile, so that the referee sees it too."""

from itertools import product

from rules.slag.battle import bays, chores
from rules.slag.battle.drifting import ways_into_atmosphere
from rules.slag.battle.lifepods import lifepods_in_play
from rules.slag.battle.movement import may_close
from rules.slag.battle.orders import Chores, Drop, Move, Shot
from rules.slag.battle.postures import dodge_of, thrust_of
from rules.slag.battle.sighting import hit_sum, unfired
from rules.slag.captains.captain import DoctrineCaptain
from rules.slag.combat import upkeep
from rules.slag.combat.hexes import FACINGS, distance, offset, step
from rules.slag.combat.in_play import defences_of
from rules.slag.combat.numbering import members


def _sometimes(battle, choices, chance=0.2):
    choices = list(choices)
    return battle.rng.choice(choices) if choices and battle.rng.random() < chance else None


class Reckless(DoctrineCaptain):
    def posture(self, battle, unit):
        posture = super().posture(battle, unit)
        if not unit.entered or posture.doubled:
            return posture
        return posture._replace(
            way=_sometimes(battle, ("sprint", "drift", "still", "silent")) or "manoeuvre",
            running=battle.rng.choice(defences_of(unit.board)).running,
            vent=_sometimes(battle, members(upkeep.ventable(unit.ship)), 0.1),
        )

    def move(self, battle, unit):
        """It makes for the nearest enemy or terrain, and grapples with whatever it can."""
        thrust = thrust_of(unit.ship) - unit.grounded
        if thrust < 1 or not battle.enemies(unit):
            return Move((), unit.facing, atmosphere=unit.atmosphere)
        places = [enemy.sector for enemy in battle.enemies(unit)] + list(battle.features)[: battle.turn < 6]
        goal = min(places, key=lambda place: distance(unit.sector, place))
        here, facing, path = unit.sector, unit.facing, []
        while len(path) < thrust and (here != goal or not unit.entered) and battle.chart.holds(step(here, facing)):
            here = step(here, facing)
            path.append(here)
            facing = self._heading(unit, here, goal, facing) if len(path) < thrust else facing
        if not path:
            facing = self._heading(unit, here, goal, facing)
        inside = battle.features.get(here) == "planet" and len(path) < thrust and battle.rng.random() < 0.5
        if inside and path and len(path) + 1 == thrust:
            facing = offset((unit.sector, *path)[-2], here)
        dodge = dodge_of(unit.ship, inside)
        near = (it for it in battle.enemies(unit) if it.sector == here and may_close(unit, unit.ship, dodge, it))
        return Move(tuple(path), facing, next(near, None), inside)

    def _heading(self, unit, here, goal, facing):
        if unit.ship.motion == "sprinting" or here == goal:
            return facing
        return min(FACINGS, key=lambda way: distance(step(here, way), goal))

    def move_adrift(self, battle, unit, path):
        """It dives into any atmosphere, whatever that costs, and joins any friend."""
        move = super().move_adrift(battle, unit, path)
        if (way := _sometimes(battle, ways_into_atmosphere(battle, unit, path), 0.7)) is not None:
            move = Move(way, unit.facing, atmosphere=True)
        end = (unit.sector, *move.path)[-1]
        friends = (it for it in battle.afloat[unit.side] if it.sector == end and it is not unit)
        return move._replace(close=_sometimes(battle, friends))

    def shots(self, battle, unit, volley):
        """With nothing else to fire in the second volley, it takes a shot at the enemy's lifepods."""
        shots = super().shots(battle, unit, volley)
        if shots or volley == 1:
            return shots
        ready = [box for box in unit.ship.weapons if unit.board.parts[box].system.delivery in ("gun", "missile")]
        for pods, box in product(lifepods_in_play(battle), ready):
            summed = pods.side != unit.side and unfired(unit) >> box & 1 and hit_sum(battle, unit, box, pods)
            if summed and summed.total > -2 and (unit.now.rank is None or summed.rating <= unit.now.rank):
                return [Shot(pods, 1 << box)]
        return []

    def steer_lifepods(self, battle, pods):
        """They make for the nearest mines, or else for home."""
        home = battle.chart.from_edge(pods.side, battle.chart.columns // 2, -99)
        goal = min(battle.mines, key=lambda sector: distance(pods.sector, sector), default=home)
        facing = min((pods.facing, *FACINGS), key=lambda way: distance(step(pods.sector, way), goal))
        ahead = step(pods.sector, facing)
        return Move((ahead,) if facing == pods.facing else (), facing)

    def chores(self, battle, unit, path):
        racks = [box for box in range(len(unit.board.parts)) if chores.droppable(unit, box, unit.sector)]
        sweeper = _sometimes(battle, members(chores.sweepers(unit.ship)), 0.5 * unit.stayed)
        sweeps = sweeper is not None and sweeper not in unit.now.stops_left
        return Chores(
            tuple(Drop(rack, battle.rng.choice(path)) for rack in racks if path and battle.turn > 1),
            tuple(bays.launchable(unit, unit.aboard)) if battle.turn % 2 else (),
            () if battle.turn % 2 else tuple(bays.berths_for(unit, bays.alongside(battle, unit))),
            upkeep.stoppable(unit.ship) * (battle.rng.random() < 0.05),
            (sweeper, battle.rng.choice(("mines", "drones"))) if sweeps else None,
            tuple(unit.aboard[::2]),
        )

    def turns_on_mines(self, battle, unit, gun, target, attack, hits):
        return battle.rng.random() < 0.5

    def rams(self, battle, unit, targets):
        return _sometimes(battle, targets, 0.3)

    def boards(self, battle, unit, targets):
        return targets[0]
