"""What Improve and Propose are worth, on seeds that they have not seen, and what they cost in duels."""

import time
from collections import Counter
from random import Random

from designer.files.stock import stock_of
from rules.slag.advice.brief import Brief
from rules.slag.advice.improve import improve
from rules.slag.advice.propose import propose
from rules.slag.arrange.arranger import first_layout
from rules.slag.ship import Ship
from rules.slag.verdict.gauntlet import Gauntlet
from rules.slag.verdict.judge import judge
from tests.benchmarks.battles import afresh, duel_milliseconds
from tests.rules.slag.arrange.lists import workable_list
from tests.ships import SPINE_BEAM, slag, stock

FRESH_SEED, RUNS = 1_000, 20
WARSHIPS = 64
OPPONENTS_EACH = 3
STOCK = tuple(design for design in stock_of("slag") if design.game == "slag" and design.role != "civilian")


def tallies(design, gauntlet, runs=RUNS):
    return [judge(match, runs, FRESH_SEED).tally for match in gauntlet.matches(design)]


def margin(design, gauntlet):
    return sum(tally.points_lost[1] - tally.points_lost[0] for tally in tallies(design, gauntlet))


def timed(search, *arguments):
    """Its result, and the milliseconds to the first that it showed and to its end."""
    start, shown = time.process_time(), []
    found = search(*arguments, progress=lambda done, total, so_far: so_far and shown.append(time.process_time()))
    end = time.process_time()
    return found, ((shown or [end])[0] - start) * 1000, (end - start) * 1000


def the_swap():
    ship, brick = slag(SPINE_BEAM), Gauntlet((stock("Space Brick"),))
    best = improve(ship, brick)[0]
    before, after = (tallies(design, brick, 100)[0].headline for design in (ship, best.design))
    print(f"Spine beam against Space Brick: {best.title}: {before} → {after}", flush=True)


def random_warship(random, size):
    while (design := workable_list(random, size)).role != "warship":
        pass
    return first_layout(design)


def gain_for(number):
    """A random warship, against the stock ships nearest to it in cost."""
    ship = random_warship(Random(f"warship {number}"), 2 + number % 4)
    nearest = sorted(STOCK, key=lambda design: abs(Ship(design).cost - Ship(ship).cost))
    gauntlet = Gauntlet(tuple(nearest[:OPPONENTS_EACH]))
    advice = improve(ship, gauntlet)
    return margin(advice[0].design, gauntlet) - margin(ship, gauntlet) if advice else None


def gains():
    found = [gain_for(number) for number in range(WARSHIPS)]
    gained = sum(gain is not None and gain > 0 for gain in found)
    told = ", ".join("none" if gain is None else f"{gain:+.1f}" for gain in found)
    print(f"Improve gains points for {gained} of {WARSHIPS} random warships (target 80%): {told}", flush=True)


def proposals(duel):
    for points in (9, 16, 25, 36):
        (best, *_), first, whole = afresh(timed, propose, Brief(points), Gauntlet(STOCK))
        results = Counter()
        for tally in tallies(best.design, Gauntlet(STOCK), RUNS // 2):
            results.update(won=tally.wins[0], lost=tally.wins[1], drawn=tally.draws)
        record = ", ".join(f"{count} {what}" for what, count in results.items())
        cost = f"first in {first / duel:,.0f} duels (target 10,000), all in {whole / duel:,.0f}"
        print(f"Propose at {points}: {record}; {cost}. {best.about}", flush=True)


def waits(duel):
    for ship in (slag(SPINE_BEAM, name="Spine beam"), stock("Sensor God"), stock("Silent Runner")):
        advice, first, whole = afresh(timed, improve, ship, Gauntlet(STOCK))
        cost = f"first in {first / duel:,.0f} duels (target 1,000), all {len(advice)} in {whole / duel:,.0f}"
        print(f"Improve {ship.name} against the stock: {cost}", flush=True)


def main():
    duel = duel_milliseconds()[0]
    print(f"A Size 4 duel takes {duel:.1f} ms.")
    the_swap()
    waits(duel)
    gains()
    proposals(duel)


if __name__ == "__main__":
    main()
