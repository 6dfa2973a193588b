"""Propose: ships designed from nothing, to beat the chosen opponents."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from catalog.slag import SYSTEMS, TECH_LEVELS
from rules.errors import DesignError
from rules.report import evaluate
from rules.slag import formulas
from rules.slag.advice.brief import Brief
from rules.slag.advice.fittings import Fitting
from rules.slag.advice.kinds import AUXILIARY, KINDS, Kind, armament, character
from rules.slag.advice.outfit import Yard, search
from rules.slag.advice.proposal import OFFERED, Progress, Proposal, proved_in_turn, tallied
from rules.slag.advice.race import Heat, race
from rules.slag.advice.rating import rater
from rules.slag.advice.trim import oddness, trimmed
from rules.slag.advice.words import MOUNT_WORDS
from rules.slag.arrange.arranger import neat_layouts
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.slag.verdict.gauntlet import Gauntlet
from rules.verdict import Spread
from rules.wording import counted, minus, sentence

STEPS = 500
FINALISTS_OF_A_KIND = 3
# Two outfits are of a kind with each other unless they differ in this share of their boxes.
DIFFERENT = 0.15
LAYOUTS_COMPARED = 6
HEATS = Heat(15, 1, most_ships=8), Heat(8, 2, most_ships=8), Heat(5, 1)
SEARCHED, RACED = 15, 50
# Against a layout's rating: how odd it looks, and each piece of advice that it would open with.
ODDNESS_COST, ADVICE_COST = 0.1, 0.02
ALL_KINDS = (*KINDS, AUXILIARY)

Candidate = tuple[Kind, SlagDesign]


def propose(
    brief: Brief,
    gauntlet: Gauntlet,
    seed: int = 0,
    spread: Spread = map,
    progress: Progress | None = None,
    *,
    eager: bool = False,
) -> list[Proposal]:
    """A few legal ships that differ in kind, the best first. They are of the largest Size that can meet the brief."""
    brief.check()
    if not gauntlet.opponents:
        raise DesignError("there is no opponent to design a ship against.")
    tell = progress or (lambda *_: None)
    found = _candidates(brief, gauntlet, seed, spread, tell)
    order = race(
        [design for _, design in found],
        gauntlet,
        HEATS,
        seed,
        spread,
        lambda share: tell(SEARCHED + int(share * (RACED - SEARCHED)), 100, None),
    )
    drafts = [_draft(kind, design) for kind, design in _varied(found[index] for index in order)]
    return proved_in_turn(drafts, gauntlet, seed, spread, tell, RACED, eager=eager)


def _candidates(brief: Brief, gauntlet: Gauntlet, seed: int, spread: Spread, tell: Progress) -> list[Candidate]:
    yards = [Yard(brief, size) for size in brief.sizes if brief.allows(size)]
    if not yards[0].engines:
        why = f" {brief.lacks_for('FT')}." if brief.lacks_for("FT") else ""
        raise DesignError(
            f"every engine of {TECH_LEVELS[brief.tech].name} tech is forbidden, and a ship needs one.{why}"
        )
    for yard in yards:
        for kinds in ([it for it in KINDS if yard.can_build(it)], [AUXILIARY]):
            found: list[Candidate] = []
            tasks = [(brief, yard.size, ALL_KINDS.index(kind), gauntlet, seed) for kind in kinds]
            for done, designs in enumerate(spread(_finalists, tasks), 1):
                found += [(kinds[done - 1], design) for design in designs]
                tell(SEARCHED * done // len(kinds), 100, None)
            if found:
                return found
    points = counted(brief.points, "point")
    raise DesignError(f"no legal ship of {points} has all that is asked. {yards[0].obstacle()}")


def _finalists(task: tuple[Brief, int, int, Gauntlet, int]) -> list[SlagDesign]:
    """The best few of one kind by the sums, laid out."""
    brief, size, kind, gauntlet, seed = task
    yard, rng = Yard(brief, size), Random(f"{seed}/{kind}")
    if yard.room < 1:
        return []
    rate = rater(yard.design((Fitting("C"),) * yard.room), gauntlet)
    designs: list[SlagDesign] = []
    for outfit in search(yard, ALL_KINDS[kind], rate, STEPS, rng):
        design = yard.design(outfit)
        if all(_differ(design, other) for other in designs):
            layouts = map(trimmed, neat_layouts(design, seed + kind, LAYOUTS_COMPARED))
            designs += sorted(layouts, key=lambda it: rate(it) - _blemishes(it))[-1:]
        if len(designs) == FINALISTS_OF_A_KIND:
            break
    return designs


def _blemishes(design: SlagDesign) -> float:
    return ODDNESS_COST * oddness(design) + ADVICE_COST * len(evaluate(design).findings)


def _varied(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The first few of different kinds. They do not all fight with the same sort of weapon, if that can be helped."""
    chosen: list[Candidate] = []
    spare: list[Candidate] = []
    for kind, design in candidates:
        ship, rivals = Ship(design), [Ship(rival) for _, rival in chosen]
        is_new = all(kind != other for other, _ in chosen) and all(
            character(ship) != character(rival) and _differ(design, rival.design) for rival in rivals
        )
        if is_new and sum(armament(ship) == armament(rival) for rival in rivals) < OFFERED - 1:
            chosen.append((kind, design))
        else:
            spare.append((kind, design))
    for kind, design in spare:
        if all(kind != other and _differ(design, rival) for other, rival in chosen):
            chosen.append((kind, design))
    return chosen[:OFFERED]


def _differ(one: SlagDesign, other: SlagDesign) -> bool:
    first, second = (Counter(map(Fitting.of, design.boxes)) for design in (one, other))
    return (first - second).total() >= DIFFERENT * len(one.boxes)


def _draft(kind: Kind, design: SlagDesign) -> Proposal:
    ship, name = Ship(design), kind.name_at(Ship(design).size)
    what = f"{kind.name}: {kind.blurb}."
    return Proposal(design.but(name=name, notes=what), name, (what, _figures(ship), _weapons(ship)))


def _figures(ship: Ship) -> str:
    fighters = ship.count["FB"] * ship.berths_of(SYSTEMS["FB"])
    boosted = ship.thrust_from(ship.engine_points + ship.antigrav_boost)
    thrust = f"thrust {ship.thrust}" + f" ({boosted} with spare APs)" * (boosted > ship.thrust)
    figures = [thrust, f"sensors {minus(ship.sensors)}", f"armor {ship.armor}"]
    figures += [counted(count, what) for count, what in ((ship.count["FS"], "screen"), (fighters, "berth")) if count]
    return f"{formulas.class_of(ship.size)} of {counted(ship.cost, 'point')}: {', '.join(figures)}."


def _weapons(ship: Ship) -> str:
    parts = sorted((part for part in ship.parts if part.system.effect), key=lambda part: not part.spine)
    names = Counter(f"{MOUNT_WORDS[part.box.mount]}{part.system.name}" for part in parts)
    return f"{sentence(tallied(names.items())) or 'No weapons'}."
