"""How the program's captain does against two that steer without thought, in identical ships.

All three fire, defend and repair alike, so only their moves differ.
"""

from collections import Counter
from random import Random

from designer.files.stock import stock_of
from rules.slag.battle.forces import force_of
from rules.slag.battle.movement import may_close
from rules.slag.battle.orders import Move
from rules.slag.battle.play import play
from rules.slag.battle.score import score
from rules.slag.battle.setup import Setup
from rules.slag.captains.captain import DoctrineCaptain
from rules.slag.captains.doctrine import CLOSE_IN, doctrines_for
from rules.slag.captains.helm import Helm
from rules.slag.captains.threat import threats
from rules.slag.combat.arcs import BEARINGS
from rules.slag.combat.hexes import FACINGS, bearing, distance, offset
from rules.slag.verdict.obstacles import whole

TRIALS, RUNS = 20, 100


class Thoughtless(DoctrineCaptain):
    def choices(self, battle, unit):
        routes = Helm(self.situation(battle, unit, unit.ship)).options()
        return [(route, FACINGS[facing]) for route in routes for facing in route.facings]

    def order(self, battle, unit, route, facing):
        enemy = battle.enemies(unit)[0]
        closes = enemy.sector == route.end and may_close(unit, unit.ship, unit.now.dodge, enemy)
        return Move(route.path, facing, enemy if closes else None)


class Wanderer(Thoughtless):
    """Takes any legal move."""

    def move(self, battle, unit):
        return self.order(battle, unit, *battle.rng.choice(self.choices(battle, unit)))


class Charger(Thoughtless):
    """Gets as near as it can, and faces the enemy."""

    def move(self, battle, unit):
        goal = battle.enemies(unit)[0].sector

        def rank(choice):
            route, facing = choice
            seen_from = route.end if route.end != goal else (unit.sector, *route.path)[-2:][0]
            turned = BEARINGS.index(bearing(facing, offset(seen_from, goal))) if seen_from != goal else 0
            return distance(route.end, goal), turned, battle.rng.random()

        return self.order(battle, unit, *min(self.choices(battle, unit), key=rank))


def can_hurt_its_twin(design):
    own = whole(force_of(design).boards[0])
    return own.dodge > 0 and any(threats(own, own, "none")[0].harm(arc, 0) for arc in range(len(BEARINGS)))


def duels(force, doctrine, rival, seeds):
    """The captain's wins and losses. It takes each side in turn."""
    results = Counter()
    for number, seed in enumerate(seeds):
        rng, side = Random(seed), number % 2
        captains = [DoctrineCaptain(doctrine, rng), rival(CLOSE_IN, rng)]
        winner = score(play((force, force), Setup(), tuple(captains[:: -1 if side else 1]), rng)).winner
        results[None if winner is None else winner == side] += 1
    return results[True], results[False]


def against(force, rival):
    """With the doctrine that did best in trials, on other seeds."""

    def lead(doctrine):
        won, lost = duels(force, doctrine, rival, [f"trial {number}" for number in range(TRIALS)])
        return won - lost

    return duels(force, max(doctrines_for(force), key=lead), rival, range(RUNS))


def main():
    ships = [design for design in stock_of("slag") if design.game == "slag" and can_hurt_its_twin(design)]
    for rival, name, target in ((Wanderer, "moves at random", 85), (Charger, "only charges", 65)):
        results = {design.name: against(force_of(design), rival) for design in ships}
        won, lost = map(sum, zip(*results.values(), strict=True))
        print(
            f"Against a captain that {name}: {won / (won + lost):.0%} of {won + lost} decided duels (target {target}%)"
        )
        print("  " + ", ".join(f"{ship} {won}–{lost}" for ship, (won, lost) in results.items()))


if __name__ == "__main__":
    main()
