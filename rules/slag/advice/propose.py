"""Propose: ships designed from nothing, to beat the chosen opponents."""

from collections import Counter
from random import Random

from rules.errors import DesignError
from rules.slag import formulas
from rules.slag.advice.brief import Brief
from rules.slag.advice.fittings import Fitting
from rules.slag.advice.outfit import KINDS, Kind, Yard, search
from rules.slag.advice.proposal import OFFERED, Progress, Proposal, proved_in_turn
from rules.slag.advice.race import Heat, race
from rules.slag.advice.rating import rater
from rules.slag.arrange.arranger import neat_layouts
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.slag.verdict.gauntlet import Gauntlet
from rules.verdict import Spread
from rules.wording import counted, listed, number

STEPS = 500
FINALISTS_OF_A_KIND = 3
# Two outfits are of a kind with each other unless they differ in this share of their boxes.
DIFFERENT = 0.15
LAYOUTS_COMPARED = 6
HEATS = Heat(15, 1, most_ships=8), Heat(8, 2, most_ships=8), Heat(5, 1)
SEARCHED, RACED = 15, 50


def propose(
    brief: Brief, gauntlet: Gauntlet, seed: int = 0, spread: Spread = map, progress: Progress | None = None
) -> list[Proposal]:
    """A few legal ships that differ in kind, the best first. They are of the largest Size that can meet the brief."""
    brief.check()
    if not gauntlet.opponents:
        raise DesignError("there is no opponent to design a ship against.")
    tell = progress or (lambda *_: None)
    for size in filter(brief.allows, brief.sizes):
        found: list[tuple[Kind, SlagDesign]] = []
        kinds = [index for index, kind in enumerate(KINDS) if brief.missiles or kind.name != "Missile ship"]
        for done, designs in enumerate(spread(_finalists, [(brief, size, kind, gauntlet, seed) for kind in kinds]), 1):
            found += [(KINDS[kinds[done - 1]], design) for design in designs]
            tell(SEARCHED * done // len(kinds), 100, None)
        if found:
            break
    else:
        raise DesignError(f"no legal ship of {counted(brief.points, 'point')} has room for all that it must have.")
    designs = [design for _, design in found]
    order = race(
        designs,
        gauntlet,
        HEATS,
        seed,
        spread,
        lambda share: tell(SEARCHED + int(share * (RACED - SEARCHED)), 100, None),
    )
    chosen: list[tuple[Kind, SlagDesign]] = []
    for kind, design in (found[index] for index in order):
        if len(chosen) < OFFERED and all(kind != other and _differ(design, rival) for other, rival in chosen):
            chosen.append((kind, design))
    named = [(_named(design, kind), _about(Ship(design))) for kind, design in chosen]
    return proved_in_turn(named, gauntlet, seed, spread, tell, RACED)


def _finalists(task: tuple[Brief, int, int, Gauntlet, int]) -> list[SlagDesign]:
    """The best few of one kind by the sums, laid out."""
    brief, size, kind, gauntlet, seed = task
    yard, rng = Yard(brief, size), Random(f"{seed}/{kind}")
    if yard.room < 1:
        return []
    rate = rater(yard.design((Fitting("C"),) * yard.room), gauntlet)
    designs: list[SlagDesign] = []
    for outfit in search(yard, KINDS[kind], rate, STEPS, rng):
        design = yard.design(outfit)
        if all(_differ(design, other) for other in designs):
            designs += sorted(neat_layouts(design, seed, LAYOUTS_COMPARED), key=rate)[-1:]
        if len(designs) == FINALISTS_OF_A_KIND:
            break
    return designs


def _differ(one: SlagDesign, other: SlagDesign) -> bool:
    first, second = (Counter(map(Fitting.of, design.boxes)) for design in (one, other))
    return (first - second).total() >= DIFFERENT * len(one.boxes)


def _named(design: SlagDesign, kind: Kind) -> SlagDesign:
    return design.but(name=f"{kind.name} {number(Ship(design).cost)}")


def _about(ship: Ship) -> str:
    weapons = Counter(ship.label_of(part) for part in ship.parts if part.system.effect)
    armed = listed(label if count == 1 else f"{count} × {label}" for label, count in weapons.items()) or "no weapons"
    screens = f", {counted(ship.count['FS'], 'screen')}" if ship.count["FS"] else ""
    kind = formulas.class_of(ship.size)
    return f"{kind} of {counted(ship.cost, 'point')}: thrust {ship.thrust}, armor {ship.armor}{screens}; {armed}"
