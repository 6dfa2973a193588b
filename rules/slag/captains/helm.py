"""Chooses a move: each sector and facing within reach is scored by points dealt less points taken."""

from math import inf
from operator import add
from typing import NamedTuple

from rules.slag.battle.drifting import may_turn
from rules.slag.battle.movement import hostile_mines
from rules.slag.battle.orders import Move
from rules.slag.battle.postures import thrust_of
from rules.slag.battle.unit import Unit
from rules.slag.captains.boarding import assault_gain
from rules.slag.captains.exchange import Trade
from rules.slag.captains.outlook import outlook
from rules.slag.captains.pursuit import lag_from, most_direct, ranges_to, shortfall
from rules.slag.captains.routes import Route, routes, sprints, staying, ways_into
from rules.slag.captains.sight import View, firing_view
from rules.slag.captains.situation import Foe, Situation
from rules.slag.captains.threat import guard_of
from rules.slag.combat import gunnery
from rules.slag.combat.hexes import FACINGS, Sector, around

# The enemies that are weighed in one move, nearest first.
MOST_FOES = 4
# So few are sooner weighed than sifted.
FEW_ROUTES = 3
# In the worth of one of its own boxes.
TIE_BREAK = 0.02
BY_A_DRONE = 0.4
WITH_WINGMEN = 0.3
# What harm past all that a ship has left counts for, since the estimate may be high.
OVERKILL = 0.1

# The trade with a foe in each of a route's facings, the points that the foe has left, and its weight.
Prospect = tuple[list[Trade], float, float]
# A route's score in its best facing, that facing, and whom to declare close combat with.
Scored = tuple[float, int, Unit | None]


class Choice(NamedTuple):
    score: float
    move: Move


def _discounted(harm: float, points_left: float) -> float:
    return points_left + OVERKILL * (harm - points_left) if harm > points_left else harm


class Helm:
    def __init__(self, situation: Situation, budget: int | None = None) -> None:
        """`budget` is the thrust that is left for sectors, where some goes on entering or leaving atmosphere."""
        self.situation, self.battle, self.unit, self.own = situation, situation.battle, situation.unit, situation.own
        self.thrust = thrust_of(self.own.ship) if budget is None else budget
        reach = max(self.thrust, self.unit.speed)
        self.foes = [foe for foe in situation.foes if foe.distance - reach - max(0, foe.thrust) <= foe.exchange.reach]
        if len(self.foes) > MOST_FOES:
            self.foes = sorted(self.foes, key=lambda foe: foe.distance)[:MOST_FOES]
        self._features, mined = self.battle.features, self.battle.mines
        self._outlooks = [(foe, outlook(foe.exchange, foe.unit.facing, foe.thrust)) for foe in self.foes]
        self._bonus = self._sector_bonuses()
        self._mines = {sector: cost for sector in mined if (cost := self._mine_cost(sector))} if mined else {}

    def _sector_bonuses(self) -> dict[Sector, float]:
        battle, unit, worth = self.battle, self.unit, self.own.box_worth
        bonus: dict[Sector, float] = {}
        for drone in battle.drones[unit.side] if self.foes else ():
            for sector in around(drone):
                bonus[sector] = bonus.get(sector, 0) + BY_A_DRONE * worth
        if len(friends := battle.afloat[unit.side]) > 1:
            for sector in {it.sector for it in friends if it.now.moved and it.board is unit.board}:
                bonus[sector] = bonus.get(sector, 0) + WITH_WINGMEN * worth
        for pods in battle.lifepods if battle.lifepods and unit.ship.size else ():
            bonus[pods.sector] = bonus.get(pods.sector, 0) + pods.wreck.ship.size / 2
        return bonus

    def _mine_cost(self, sector: Sector) -> float:
        own, dice = self.own, self.battle.setup.dice
        return sum(
            guard_of(own).cost_of(
                gunnery.mine_hits(own.combatant, field.counters, dice), own.worth_of(field.attack, "side")[-1], -1
            )
            for field in hostile_mines(self.battle, self.unit, sector)
        )

    def options(self) -> list[Route]:
        unit, ship, chart = self.unit, self.own.ship, self.battle.chart
        if ship.motion == "sprinting":
            return sprints(chart, unit.sector, unit.facing, self.thrust) or [staying(unit.sector, unit.facing, False)]
        known = routes(chart, unit.sector, unit.facing, self.thrust, frozenset(self._mines))
        options = [*known, staying(unit.sector, unit.facing, may_turn(ship))] if unit.entered else list(known)
        for sector in {foe.unit.sector for foe in self.foes if foe.thrust < 0 and foe.distance <= self.thrust}:
            options += ways_into(sector, known, self.thrust)
        return options

    def best(self, options: list[Route], to_beat: float = -inf) -> Choice | None:
        """None if no route scores more than `to_beat`. The most promising are weighed first, and the hopeless never."""
        if not (self.foes or self._mines):
            options = most_direct(self.situation.aim, options, self.thrust)
        extras, best = self._extras(options), None
        hopes = list(map(add, self._ceilings(options), extras))
        for index in sorted(range(len(options)), key=hopes.__getitem__, reverse=True):
            if hopes[index] <= to_beat:
                break
            score, facing, close = self._scored(options[index])
            if score + extras[index] > to_beat:
                to_beat, best = score + extras[index], (options[index].path, FACINGS[facing], close)
        return Choice(to_beat, Move(*best, self.own.combatant.position.atmosphere)) if best else None

    def _extras(self, options: list[Route]) -> list[float]:
        """What each route gains or loses besides its trades and its progress."""
        noise, random, bonus, mines = TIE_BREAK * self.own.box_worth, self.battle.rng.random, self._bonus, self._mines
        extras = [noise * random() for _ in options]
        for index, (end, path, _) in enumerate(options) if bonus or mines else ():
            extras[index] += bonus.get(end, 0) - (sum([mines.get(it, 0) for it in path or (end,)]) if mines else 0)
        return extras

    def _ceilings(self, options: list[Route]) -> list[float]:
        """The most that each route could score. Against a lone enemy, the range alone sets that."""
        if len(options) <= FEW_ROUTES or len(self.situation.foes) != 1 or not self.foes:
            return [inf] * len(options)
        (foe, expected), aim = self._outlooks[0], self.situation.aim
        ranges = ranges_to(foe.unit.sector, options)
        by_range = {
            apart: _discounted(expected.most_dealt(apart), foe.profile.points_left) - shortfall(aim, apart)
            for apart in set(ranges)
        }
        # A ram or a boarding may add to that.
        by_range[0] = inf
        return [by_range[apart] for apart in ranges]

    def _scored(self, route: Route) -> Scored:
        here, _, facings = route
        prospects: list[Prospect] = []
        within_grasp = []
        for foe, expected in self._outlooks:
            there = foe.unit.sector
            place = there[0] - here[0], there[1] - here[1], facings
            if here == there or here in self._features or there in self._features:
                seen = firing_view(self.battle, self.unit, route, foe.unit)
                trades = expected.as_seen(place, seen)
                if not seen.range and foe.thrust < 0 and foe.exchange.thrust_lead > 0:
                    within_grasp.append((slice(len(prospects), len(prospects) + bool(trades)), foe, seen))
            else:
                trades = expected[place]
            if trades:
                prospects.append((trades, foe.profile.points_left, foe.weight))
        best = self._best_facing(here, facings, prospects, None)
        for its_own, foe, seen in within_grasp:
            closed = prospects.copy()
            closed[its_own] = [self._in_close(facings, foe, seen)]
            scored = self._best_facing(here, facings, closed, foe.unit)
            best = scored if scored[0] > best[0] else best
        return best

    def _in_close(self, facings: tuple[int, ...], foe: Foe, seen: View) -> Prospect:
        assault = assault_gain(self.own, foe.profile)
        trades = (foe.exchange.trade(seen.ours[facing], seen.theirs, 0, True) for facing in facings)
        return [(dealt + assault, taken) for dealt, taken in trades], foe.profile.points_left, foe.weight

    def _best_facing(
        self, here: Sector, facings: tuple[int, ...], prospects: list[Prospect], close: Unit | None
    ) -> Scored:
        """Each is scored by the most that it can deal to any one enemy, less what it may take from them all."""
        caution, own_points = self.situation.caution, self.own.points_left
        pull, short, turning = lag_from(here, self.situation.aim, self.battle.chart)
        best_score, best_facing = -inf, 0
        for index, facing in enumerate(facings):
            gain = risk = 0.0
            for trades, points_left, weight in prospects:
                dealt, taken = trades[index]
                if dealt > points_left:
                    dealt = _discounted(dealt, points_left)
                if dealt > gain:
                    gain = dealt
                risk += taken * weight
            if risk > own_points:
                risk = _discounted(risk, own_points)
            score = gain - pull * (short + turning[facing]) - caution * risk
            if score > best_score:
                best_score, best_facing = score, facing
        return best_score, best_facing, close
