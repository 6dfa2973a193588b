"""Chooses a move: each sector and facing within reach is scored by points dealt less points taken."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.slag.battle.movement import hostile_mines, may_turn
from rules.slag.battle.orders import Move
from rules.slag.battle.postures import thrust_of
from rules.slag.battle.unit import Unit
from rules.slag.captains.boarding import assault_gain
from rules.slag.captains.exchange import SIDE, Row
from rules.slag.captains.routes import Route, routes, sprints, staying, ways_into
from rules.slag.captains.situation import Foe, Situation
from rules.slag.captains.threat import guard_of
from rules.slag.combat import gunnery
from rules.slag.combat.arcs import BEARINGS
from rules.slag.combat.hexes import FACINGS, Facing, Sector, bearing, distance, offset, step

# The enemies that are weighed in one move, nearest first.
MOST_FOES = 4
# In sectors: what ending with the quarry at each bearing costs the next move.
TURNING = (0.0, 0.25, 0.9, 1.4, 1.5)
FACING_THE_EDGE = 1.5
# In the worth of one of its own boxes.
TIE_BREAK = 0.02
BY_A_DRONE = 0.4
WITH_WINGMEN = 0.3
NO_TRADE: Row = ((0.0, 0.0),) * len(BEARINGS)


class Choice(NamedTuple):
    score: float
    move: Move


@lru_cache(maxsize=1 << 14)
def _view(toward: Sector, their_facing: Facing) -> tuple[int, int, tuple[int, ...]]:
    """Given an enemy's offset: its range, where we lie from it, and where it lies from us in each facing."""
    if toward == (0, 0):
        return 0, SIDE, (SIDE,) * len(FACINGS)
    theirs = BEARINGS.index(bearing(their_facing, (-toward[0], -toward[1])))
    return distance((0, 0), toward), theirs, tuple(BEARINGS.index(bearing(facing, toward)) for facing in FACINGS)


class Helm:
    def __init__(self, situation: Situation, budget: int | None = None) -> None:
        """`budget` is the thrust that is left for sectors, where some goes on entering or leaving atmosphere."""
        self.situation, self.battle, self.unit, self.own = situation, situation.battle, situation.unit, situation.own
        self.thrust = thrust_of(self.own.ship) if budget is None else budget
        near = (
            foe
            for foe in situation.foes
            if foe.distance - self._range_of_move - max(0, foe.thrust) <= foe.exchange.reach
        )
        self.foes = sorted(near, key=lambda foe: foe.distance)[:MOST_FOES]
        self._bonus = self._sector_bonuses()
        self._mines = {sector: cost for sector in self.battle.mines if (cost := self._mine_cost(sector))}

    @property
    def _range_of_move(self) -> int:
        return max(self.thrust, self.unit.speed)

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

    def best(self, options: Iterable[Route]) -> Choice | None:
        noise, random = TIE_BREAK * self.own.box_worth, self.battle.rng.random
        best: tuple[float, Route, int, Unit | None] | None = None
        for route in options:
            score, facing, close = self._scored(route)
            score += noise * random()
            if best is None or score > best[0]:
                best = score, route, facing, close
        if best is None:
            return None
        return Choice(best[0], Move(best[1].path, FACINGS[best[2]], best[3], self.own.combatant.position.atmosphere))

    def _scored(self, route: Route) -> tuple[float, int, Unit | None]:
        """The route's score in its best facing, that facing, and whom to declare close combat with."""
        scores = self._progress(route)
        close: list[Unit | None] = [None] * len(scores)
        if self.foes:
            views = [self._trades(route, foe) for foe in self.foes]
            fire = self._fire_scores(route, views)
            for index, foe in enumerate(self.foes):
                if foe.unit.sector == route.end and foe.thrust < 0 and foe.exchange.thrust_lead > 0:
                    closed = self._fire_scores(route, [*views[:index], self._in_close(route, foe), *views[index + 1 :]])
                    close = [foe.unit if new > old else who for new, old, who in zip(closed, fire, close, strict=True)]
                    fire = list(map(max, closed, fire))
            scores = [one + other for one, other in zip(scores, fire, strict=True)]
        best = max(scores)
        index = scores.index(best)
        if self._mines:
            best -= sum([self._mines.get(sector, 0) for sector in route.path or (route.end,)])
        return best + self._bonus.get(route.end, 0), route.facings[index], close[index]

    def _progress(self, route: Route) -> list[float]:
        """By facing: how well the move serves the hunt, or the flight."""
        aim = self.situation.aim
        if aim is None:
            return [0.0] * len(route.facings)
        apart, _, ours = _view(offset(route.end, aim.foe.unit.sector), aim.foe.unit.facing)
        if aim.pull > 0:
            short = max(0, apart - aim.range)
            return [-aim.pull * (short + min(1, short + 0.1) * TURNING[ours[facing]]) for facing in route.facings]
        short, holds = max(0, aim.range - apart), self.battle.chart.holds
        return [
            aim.pull
            * (short + TURNING[-1 - ours[facing]] + FACING_THE_EDGE * (not holds(step(route.end, FACINGS[facing]))))
            for facing in route.facings
        ]

    def _sighted(self, route: Route, foe: Foe) -> tuple[int, int, tuple[int, ...]]:
        """As `_view`, with terrain counted as range, and with the arcs that it would have within one sector."""
        there, battle = foe.unit.sector, self.battle
        if there == route.end:
            came_from = (self.unit.sector, *route.path)[-2] if route.path else None
            toward = offset(came_from, there) if came_from else offset(there, foe.unit.now.came_from or there)
            return 0, *_view(toward, foe.unit.facing)[1:]
        apart, theirs, ours = _view((there[0] - route.end[0], there[1] - route.end[1]), foe.unit.facing)
        if battle.features:
            apart += sum(gunnery.TERRAIN_PENALTY[battle.terrain(sector)] for sector in (there, route.end))
        return apart, theirs, ours

    def _trades(self, route: Route, foe: Foe) -> tuple[Row, tuple[int, ...]]:
        apart, theirs, ours = self._sighted(route, foe)
        if apart - max(0, foe.thrust) > foe.exchange.reach:
            return NO_TRADE, ours
        return foe.exchange.row(theirs, apart, foe.thrust), ours

    def _in_close(self, route: Route, foe: Foe) -> tuple[Row, tuple[int, ...]]:
        _, theirs, ours = self._sighted(route, foe)
        assault = assault_gain(self.own, foe.profile)
        trades = (foe.exchange.trade(arc, theirs, 0, True) for arc in range(len(BEARINGS)))
        return tuple([(dealt + assault, taken) for dealt, taken in trades]), ours

    def _fire_scores(self, route: Route, views: list[tuple[Row, tuple[int, ...]]]) -> list[float]:
        """By facing: the most that it can deal to any one enemy, less what it may take from them all."""
        caution, most_lost, scores = self.situation.caution, self.own.points_left, []
        for facing in route.facings:
            best = risk = 0.0
            for (row, ours), foe in zip(views, self.foes, strict=True):
                dealt, taken = row[ours[facing]]
                if dealt > best:
                    best = _felt(dealt, foe.profile.points_left, best)
                risk += taken * foe.weight
            scores.append(best - caution * _felt(risk, most_lost))
        return scores


def _felt(harm: float, points_left: float, least: float = 0) -> float:
    """Harm past what a ship has left still counts a little, since the estimate may be high."""
    return max(least, harm if harm <= points_left else points_left + (harm - points_left) / 10)
