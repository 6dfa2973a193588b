"""Chooses a move: each sector and facing within reach is scored by points dealt less points taken."""

from math import inf
from typing import NamedTuple

from rules.slag.battle.movement import hostile_mines, may_turn
from rules.slag.battle.orders import Move
from rules.slag.battle.postures import thrust_of
from rules.slag.battle.unit import Unit
from rules.slag.captains.boarding import assault_gain
from rules.slag.captains.exchange import Trade
from rules.slag.captains.routes import Route, routes, sprints, staying, ways_into
from rules.slag.captains.sight import View, firing_view, replies, view
from rules.slag.captains.situation import Foe, Situation
from rules.slag.captains.threat import guard_of
from rules.slag.combat import gunnery
from rules.slag.combat.hexes import FACINGS, Sector, distance, step

# The enemies that are weighed in one move, nearest first.
MOST_FOES = 4
# In sectors: what ending with the quarry at each bearing costs the next move.
TURNING = (0.0, 0.25, 0.9, 1.4, 1.5)
FACING_THE_EDGE = 1.5
# In the worth of one of its own boxes.
TIE_BREAK = 0.02
BY_A_DRONE = 0.4
WITH_WINGMEN = 0.3
# What harm past all that a ship has left counts for, since the estimate may be high.
OVERKILL = 0.1

# How sure the captain is that an enemy will make its best reply, and not stay as it is.
REPLY_WEIGHT = 0.9

# The trade with a foe in each of a route's facings, and that foe.
Prospect = tuple[list[Trade], Foe]


class Choice(NamedTuple):
    score: float
    move: Move


class Helm:
    def __init__(self, situation: Situation, budget: int | None = None) -> None:
        """`budget` is the thrust that is left for sectors, where some goes on entering or leaving atmosphere."""
        self.situation, self.battle, self.unit, self.own = situation, situation.battle, situation.unit, situation.own
        self.thrust = thrust_of(self.own.ship) if budget is None else budget
        reach = max(self.thrust, self.unit.speed)
        self.foes = [foe for foe in situation.foes if foe.distance - reach - max(0, foe.thrust) <= foe.exchange.reach]
        if len(self.foes) > MOST_FOES:
            self.foes = sorted(self.foes, key=lambda foe: foe.distance)[:MOST_FOES]
        self._bonus = self._sector_bonuses()
        self._mines = {sector: cost for sector in self.battle.mines if (cost := self._mine_cost(sector))}

    def _sector_bonuses(self) -> dict[Sector, float]:
        battle, unit, worth = self.battle, self.unit, self.own.box_worth
        bonus: dict[Sector, float] = {}
        for drone in battle.drones[unit.side] if self.foes else ():
            for sector in (drone, *(step(drone, facing) for facing in FACINGS)):
                bonus[sector] = bonus.get(sector, 0) + BY_A_DRONE * worth
        for sector in {it.sector for it in battle.afloat[unit.side] if it.now.moved and it.board is unit.board}:
            bonus[sector] = bonus.get(sector, 0) + WITH_WINGMEN * worth
        for wreck in battle.lifepods if unit.ship.size else ():
            bonus[wreck.sector] = bonus.get(wreck.sector, 0) + wreck.ship.size / 2
        return bonus

    def _mine_cost(self, sector: Sector) -> float:
        own = self.own
        return sum(
            guard_of(own).cost_of(
                gunnery.mine_hits(own.combatant, field.counters), own.worth_of(field.attack, "side")[-1], -1
            )
            for field in hostile_mines(self.battle, self.unit, sector)
        )

    def options(self) -> list[Route]:
        unit, ship, chart = self.unit, self.own.ship, self.battle.chart
        if ship.motion == "sprinting":
            return sprints(chart, unit.sector, unit.facing, self.thrust) or [staying(unit.sector, unit.facing, False)]
        known = routes(chart, unit.sector, unit.facing, self.thrust, frozenset(self._mines))
        options = [*known, *([staying(unit.sector, unit.facing, may_turn(ship))] if unit.entered else [])]
        for sector in {foe.unit.sector for foe in self.foes if foe.thrust < 0 and foe.distance <= self.thrust}:
            options += ways_into(sector, known, self.thrust)
        return options

    def best(self, options: list[Route]) -> Choice | None:
        noise, random = TIE_BREAK * self.own.box_worth, self.battle.rng.random
        best: tuple[float, Route, int, Unit | None] | None = None
        for route in options if self.foes or self._mines else self._most_direct(options):
            score, facing, close = self._scored(route)
            score += self._bonus.get(route.end, 0) + noise * random()
            if self._mines:
                score -= sum([self._mines.get(sector, 0) for sector in route.path or (route.end,)])
            if best is None or score > best[0]:
                best = score, route, facing, close
        if best is None:
            return None
        return Choice(best[0], Move(best[1].path, FACINGS[best[2]], best[3], self.own.combatant.position.atmosphere))

    def _most_direct(self, options: list[Route]) -> list[Route]:
        """With no enemy in reach, a hunter need weigh only the routes that take it nearest."""
        aim = self.situation.aim
        if not (options and aim and aim.pull > 0):
            return options
        ranges = [max(aim.range, distance(route.end, aim.foe.unit.sector)) for route in options]
        nearest = min(ranges)
        slack = aim.foe.distance - nearest < self.thrust
        return [route for route, apart in zip(options, ranges, strict=True) if apart <= nearest + slack]

    def _scored(self, route: Route) -> tuple[float, int, Unit | None]:
        """The route's score in its best facing, that facing, and whom to declare close combat with."""
        prospects: list[Prospect] = []
        within_grasp = []
        for foe in self.foes:
            seen = firing_view(self.battle, self.unit, route, foe.unit)
            grasped = not seen.range and foe.thrust < 0 and foe.exchange.thrust_lead > 0
            if grasped:
                within_grasp.append((len(prospects), foe, seen))
            if grasped or seen.range <= foe.exchange.reach or seen.range - foe.thrust <= foe.exchange.reach:
                prospects.append((self._trades(route, foe, seen), foe))
        progress = self._progress(route)
        best: tuple[float, int, Unit | None] = (*self._best_facing(route, progress, prospects), None)
        for index, foe, seen in within_grasp:
            closed = [*prospects[:index], (self._in_close(route, foe, seen), foe), *prospects[index + 1 :]]
            score, facing = self._best_facing(route, progress, closed)
            best = (score, facing, foe.unit) if score > best[0] else best
        return best

    def _trades(self, route: Route, foe: Foe, seen: View) -> list[Trade]:
        apart, theirs, ours = seen
        standing = [foe.exchange.trade(ours[facing], theirs, apart) for facing in route.facings]
        if foe.thrust < 0:
            return standing
        enemy, after_reply = foe.unit, foe.exchange.after_reply
        spots = replies(enemy.sector[0] - route.end[0], enemy.sector[1] - route.end[1], enemy.facing, foe.thrust)
        replied = [after_reply(spots[facing]) for facing in route.facings]
        return [
            (dealt + REPLY_WEIGHT * (then[0] - dealt), taken + REPLY_WEIGHT * (then[1] - taken))
            for (dealt, taken), then in zip(standing, replied, strict=True)
        ]

    def _in_close(self, route: Route, foe: Foe, seen: View) -> list[Trade]:
        assault = assault_gain(self.own, foe.profile)
        trades = (foe.exchange.trade(seen.ours[facing], seen.theirs, 0, True) for facing in route.facings)
        return [(dealt + assault, taken) for dealt, taken in trades]

    def _progress(self, route: Route) -> list[float]:
        """By facing: how well the move serves the hunt, or the flight."""
        aim = self.situation.aim
        if aim is None:
            return [0.0] * len(route.facings)
        quarry, here = aim.foe.unit, route.end
        apart, _, ours = view(quarry.sector[0] - here[0], quarry.sector[1] - here[1], quarry.facing)
        if aim.pull > 0:
            short, turning = (apart - aim.range, 1) if apart > aim.range else (0, 0.1)
            return [-aim.pull * (short + turning * TURNING[ours[facing]]) for facing in route.facings]
        short, holds = max(0, aim.range - apart), self.battle.chart.holds
        cornered = [FACING_THE_EDGE * (not holds(step(here, FACINGS[facing]))) for facing in route.facings]
        return [
            aim.pull * (short + TURNING[-1 - ours[it]] + edge) for it, edge in zip(route.facings, cornered, strict=True)
        ]

    def _best_facing(self, route: Route, progress: list[float], prospects: list[Prospect]) -> tuple[float, int]:
        """Each is scored by the most that it can deal to any one enemy, less what it may take from them all."""
        caution, own_points = self.situation.caution, self.own.points_left
        best_score, best_facing = -inf, 0
        for index, score in enumerate(progress):
            gain = risk = 0.0
            for trades, foe in prospects:
                (dealt, taken), points_left = trades[index], foe.profile.points_left
                if dealt > points_left:
                    dealt = points_left + OVERKILL * (dealt - points_left)
                if dealt > gain:
                    gain = dealt
                risk += taken * foe.weight
            if risk > own_points:
                risk = own_points + OVERKILL * (risk - own_points)
            if score + gain - caution * risk > best_score:
                best_score, best_facing = score + gain - caution * risk, route.facings[index]
        return best_score, best_facing
