"""The program's captain: one doctrine, and a boldness that differs from battle to battle."""

from functools import partial
from itertools import product
from operator import attrgetter
from random import Random

from rules.slag.battle.drifting import may_turn_adrift, ways_into_atmosphere
from rules.slag.battle.movement import ATMOSPHERE_COST, entry_toll, may_close
from rules.slag.battle.orders import Chores, Move, Posture, Shot
from rules.slag.battle.postures import thrust_of
from rules.slag.battle.sighting import bearing_of, unfired
from rules.slag.battle.state import Battle
from rules.slag.battle.unit import Lifepods, Unit
from rules.slag.captains import deck, survivors
from rules.slag.captains.boarding import boarding_gain, ram_gain
from rules.slag.captains.doctrine import Doctrine
from rules.slag.captains.engineer import choose_posture
from rules.slag.captains.exchange import Exchange
from rules.slag.captains.gunner import Planned, closing_shots, opening_shots, plan_fire
from rules.slag.captains.helm import Choice, Helm
from rules.slag.captains.lookout import danger_by_split, present_guard
from rules.slag.captains.mine_defence import worth_a_gun
from rules.slag.captains.routes import carried
from rules.slag.captains.sight import EVERY_BEARING
from rules.slag.captains.situation import Situation, exchange_between, is_ahead, profile_as, profile_of
from rules.slag.combat.arcs import ARC_OF, BEARINGS, Bearing
from rules.slag.combat.attacks import Attack
from rules.slag.combat.hexes import Sector
from rules.slag.combat.in_play import ShipInPlay

BOLDNESS = 0.75, 1.35
# A side enters about one column, and each ship within so many of it.
SPREAD = 1


class DoctrineCaptain:
    def __init__(self, doctrine: Doctrine, rng: Random) -> None:
        self.doctrine, self.boldness = doctrine, rng.uniform(*BOLDNESS)
        self._plans: dict[Unit, tuple[object, list[Planned]]] = {}
        # Ships that are alike and placed alike do alike, so a wing keeps together and is thought about once.
        self._postures: dict[object, Posture] = {}
        self._moves: dict[object, Move] = {}
        self._holding_fire: set[object] = set()
        self._rally = rng.uniform(0.25, 0.75)

    def entry(self, battle: Battle, unit: Unit) -> int:
        return int(self._rally * battle.chart.columns) + battle.rng.randint(-SPREAD, SPREAD)

    def silent_speed(self, battle: Battle, unit: Unit) -> int:
        """A ship that burns fuel to move at all coasts in for nothing."""
        return unit.ship.thrust if unit.board.drives.thirsty else 0

    def situation(self, battle: Battle, unit: Unit, ship: ShipInPlay, atmosphere: bool = False) -> Situation:
        return Situation(battle, unit, profile_as(ship, atmosphere), self.doctrine, self.boldness)

    def _exchange(self, battle: Battle, unit: Unit, enemy: Unit) -> Exchange:
        own, theirs = profile_of(battle, unit), profile_of(battle, enemy)
        return exchange_between(own, theirs, battle.setup.dice, self.doctrine, battle.initiative == unit.side)

    def posture(self, battle: Battle, unit: Unit) -> Posture:
        if _alone(battle, unit):
            return self._choose_posture(battle, unit)
        likeness = _likeness(battle, unit)
        if likeness not in self._postures:
            self._postures[likeness] = self._choose_posture(battle, unit)
        return self._postures[likeness]

    def _choose_posture(self, battle: Battle, unit: Unit) -> Posture:
        if self._finishing_off(battle, unit):
            return Posture("still", unit.ship.defence.running)
        guarding = self.doctrine.guards_lead and is_ahead(battle, unit.side)
        hides = guarding or (any(battle.drew_blood) and not unit.ship.can_fire)
        return choose_posture(battle, unit, partial(self.situation, battle, unit), hides)

    def _finishing_off(self, battle: Battle, unit: Unit) -> Unit | None:
        """An enemy without engines in its sector, that only a coup de grace would hit."""
        for enemy in battle.enemies(unit):
            if enemy.sector == unit.sector and not enemy.ship.has_usable_engine and unit.entered and unit.ship.thrust:
                trading = self._exchange(battle, unit, enemy)
                if trading.our_reach >= 0 and not trading.potential:
                    return enemy
        return None

    def move(self, battle: Battle, unit: Unit) -> Move:
        if _alone(battle, unit):
            return self._choose_move(battle, unit)
        enemies = battle.enemies(unit)
        likeness = _likeness(battle, unit), len(enemies), sum([enemy.now.moved for enemy in enemies])
        if likeness not in self._moves:
            self._moves[likeness] = self._choose_move(battle, unit)
        return self._moves[likeness]

    def _choose_move(self, battle: Battle, unit: Unit) -> Move:
        ship = unit.ship
        if (
            ship.motion == "drifting"
            and (victim := self._finishing_off(battle, unit))
            and may_close(unit, ship, 0, victim)
        ):
            return Move((), unit.facing, victim, unit.atmosphere)
        situation = self.situation(battle, unit, ship)
        choices = [self._in_space(situation), self._in_atmosphere(situation) if battle.features else None]
        return max(filter(None, choices), key=attrgetter("score")).move

    def _in_space(self, situation: Situation) -> Choice | None:
        unit = situation.unit
        budget = thrust_of(unit.ship) - ATMOSPHERE_COST * unit.grounded
        if budget < 0 or (unit.atmosphere and not unit.ship.can_move):
            return None
        helm = Helm(situation, budget)
        return helm.best(helm.options())

    def _in_atmosphere(self, situation: Situation) -> Choice | None:
        """It stays inside, or goes in where that does it no harm."""
        unit, features = situation.unit, situation.battle.features
        budget = thrust_of(unit.ship) - ATMOSPHERE_COST
        entering = budget >= 0 and not unit.grounded and "planet" in features.values()
        if not (unit.atmosphere or (entering and not entry_toll(unit.ship))):
            return None
        helm = Helm(situation.but_as(profile_as(unit.ship, True)), 0 if unit.atmosphere else budget)
        return helm.best([route for route in helm.options() if features.get(route.end) == "planet"])

    def move_adrift(self, battle: Battle, unit: Unit, path: tuple[Sector, ...]) -> Move:
        """It stays in an atmosphere, or goes into one where that costs no box, if it fares better there."""
        ship, turns = unit.ship, may_turn_adrift(unit.ship, unit.speed)
        ways_in = ways_into_atmosphere(battle, unit, path) if battle.features else []
        ways_in = [way for way in ways_in if (unit.atmosphere and not way) or not entry_toll(ship)]
        if not (turns or ways_in):
            return Move(path, unit.facing)
        outside = self.situation(battle, unit, ship)
        courses = [(outside, path), *((outside.but_as(profile_as(ship, True)), way) for way in ways_in)]
        choices = [Helm(it, len(way)).best([carried(unit.sector, unit.facing, way, turns)]) for it, way in courses]
        best = max(filter(None, choices), key=attrgetter("score"), default=None)
        return best.move._replace(close=None) if best else Move(path, unit.facing)

    def steer_lifepods(self, battle: Battle, pods: Lifepods) -> Move:
        return survivors.steer(battle, pods)

    def chores(self, battle: Battle, unit: Unit, path: tuple[Sector, ...]) -> Chores:
        return deck.choose_chores(battle, unit, path, self.doctrine)

    def arcs(self, battle: Battle, unit: Unit, other: Unit) -> tuple[Bearing, Bearing]:
        trading, close = self._exchange(battle, unit, other), battle.in_close_combat(unit, other)

        def gain(arcs: tuple[int, ...]) -> float:
            dealt, taken = trading.trade(arcs[0], arcs[1], 0, close)
            return dealt - taken

        ours, theirs = max(product(EVERY_BEARING, repeat=2), key=gain)
        return BEARINGS[ours], BEARINGS[theirs]

    def screens_against_missiles(self, battle: Battle, unit: Unit, first: Attack) -> int:
        own = profile_of(battle, unit)
        if first.system.delivery == "mine":
            return len(own.screening) - 1
        dangers = danger_by_split(battle, unit, own)
        return dangers.index(min(dangers))

    def shots(self, battle: Battle, unit: Unit, volley: int) -> list[Shot]:
        # A plan holds until something happens.
        moment = battle.turn, len(battle.log[-1]), unit.now.rank
        if unit not in self._plans or self._plans[unit][0] != moment:
            self._plans[unit] = moment, self._plan(battle, unit, moment)
        plan = self._plans[unit][1]
        return (opening_shots if volley == 1 else closing_shots)(plan) if plan else []

    def _plan(self, battle: Battle, unit: Unit, moment: object) -> list[Planned]:
        if _alone(battle, unit):
            return plan_fire(battle, unit, self.doctrine)
        likeness = moment, _likeness(battle, unit), unfired(unit), unit.now.came_from, unit.now.close_with
        plan = [] if likeness in self._holding_fire else plan_fire(battle, unit, self.doctrine)
        if not plan:
            self._holding_fire.add(likeness)
        return plan

    def spends_rack(self, battle: Battle, unit: Unit, target: Unit, attack: Attack, stopped: int) -> bool:
        return stopped * profile_of(battle, target).worth_of(attack, "side")[-1] > profile_of(battle, unit).box_points

    def turns_on_mines(self, battle: Battle, unit: Unit, gun: int, target: Unit, attack: Attack, hits: int) -> bool:
        return worth_a_gun(battle, unit, gun, target, attack, hits)

    def rams(self, battle: Battle, unit: Unit, targets: list[Unit]) -> Unit | None:
        def gain(target: Unit) -> float:
            arcs = ARC_OF[bearing_of(battle, unit, target)], ARC_OF[bearing_of(battle, target, unit)]
            return ram_gain(profile_of(battle, unit), profile_of(battle, target), *arcs)

        return _best({target: gain(target) for target in targets})

    def boards(self, battle: Battle, unit: Unit, targets: list[Unit]) -> Unit | None:
        own, theirs = profile_of(battle, unit), {target: profile_of(battle, target) for target in targets}
        return _best({it: boarding_gain(own, theirs[it], present_guard(it, theirs[it]).gun_stops) for it in targets})

    def boards_alien_base(self, battle: Battle, unit: Unit) -> bool:
        """After the last turn's fire, that would only use the boarders up."""
        return battle.turn < battle.setup.turns

    def repairs(self, battle: Battle, unit: Unit) -> int | None:
        return deck.best_repair(unit.ship)


def _alone(battle: Battle, unit: Unit) -> bool:
    return len(battle.afloat[unit.side]) == 1


def _likeness(battle: Battle, unit: Unit) -> object:
    place = unit.sector, unit.facing, unit.speed, unit.entered, unit.atmosphere, unit.grounded
    return battle.turn, unit.ship, place, unit.carrier is None


def _best(gains: dict[Unit, float]) -> Unit | None:
    return max((target for target in gains if gains[target] > 0), key=gains.__getitem__, default=None)
