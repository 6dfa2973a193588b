"""A few plants for the same weapons, each best at something."""

from typing import NamedTuple

from rules.errors import DesignError
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import PLANT, Layout
from rules.terajoule.combat.turn import fire
from rules.terajoule.craft import Craft
from rules.terajoule.crews.thrift import next_turn, will_fire
from rules.terajoule.model import Fitting, TerajouleDesign
from rules.terajoule.tuning.duty import Duty, energy_store, heat_store, volleys
from rules.terajoule.tuning.search import Plant, Search

USUAL_TURNS = 10
MOST_TURNS = 50
# About as long as two craft are in laser range on one pass.
PASS_TURNS = 3
SYSTEMS = ("capacitor", "generator", "radiator", "heat-sink", "fuel")


class Merits(NamedTuple):
    """Whole volleys on each duty, and how far its fuel takes it."""

    in_a_pass: int
    coasting: int
    burning: int
    delta_v: int


class Tuning(NamedTuple):
    title: str
    plant: Plant
    merits: Merits
    # While coasting, if each weapon fires whenever it can, and waits for no other.
    points_fired: int


def with_plant(design: TerajouleDesign, plant: Plant) -> TerajouleDesign:
    """Each of the plant's systems keeps the place of its first row."""
    left, rows = dict(plant), []
    for row in design.systems:
        if row.system not in plant:
            rows.append(row)
        elif points := left.pop(row.system, 0):
            rows.append(Fitting.of(system=row.system, points=points))
    rows += (Fitting.of(system=system, points=points) for system, points in left.items() if points)
    return design.but(systems=tuple(rows))


def volleys_of(craft: Craft, duty: Duty) -> int:
    frame = craft.frame
    if duty.burning and craft.burns < duty.turns:
        return 0
    energy = energy_store(craft.capacity, craft.power, frame.burn_energy, craft.volley_energy)
    return volleys(duty, energy, heat_store(craft.heat_sinks, craft.radiators, frame.burn_heat, craft.volley_heat))


def _points_fired(built: Craft, turns: int) -> int:
    craft, points = CraftInPlay.fresh(Layout(built)), 0
    guns = sorted(craft.guns, key=lambda gun: -gun.weapon.points)
    for _ in range(turns):
        for gun in guns:
            if will_fire(craft, gun):
                craft, points = fire(craft, gun), points + gun.weapon.points
        craft = next_turn(craft)
    return points


def _duties(turns: int) -> tuple[Duty, Duty, Duty]:
    return Duty(PASS_TURNS), Duty(turns), Duty(turns, burning=True)


def _tuning(title: str, craft: Craft, turns: int) -> Tuning:
    in_a_pass, coasting, burning = (volleys_of(craft, duty) for duty in _duties(turns))
    plant = {system: craft.points_of(system) for system in SYSTEMS}
    return Tuning(title, plant, Merits(in_a_pass, coasting, burning, craft.delta_v), _points_fired(craft, turns))


def as_built(craft: Craft, turns: int = USUAL_TURNS) -> Tuning:
    return _tuning("As built", craft, turns)


def search_for(craft: Craft) -> Search:
    """A missile has no limit, so it keeps the mass that it has."""
    if not (craft.volley_energy or craft.volley_heat):
        raise DesignError("it has no laser or railgun to tune for.")
    bare = Craft(with_plant(craft.design, dict.fromkeys(PLANT.values(), 0)))
    budget = craft.mass - bare.mass if bare.free_payload is None else bare.free_payload
    if budget < 0:
        raise DesignError(f"even with no capacitors, power, cooling or fuel added, it is {-budget:,} over its mass.")
    return Search(bare, budget)


def tunings(craft: Craft, turns: int = USUAL_TURNS) -> list[Tuning]:
    """None of them is matched in everything by another. Each fits the frame."""
    search, now = search_for(craft), as_built(craft, turns).merits
    in_a_pass, coasting, burning = duties = _duties(turns)
    plants = {
        "Most volleys": search.best(coasting),
        "Fire while burning": search.best(burning, coasting),
        "One hard pass": search.best(in_a_pass),
        "Same fire, more fuel": search.lightest(dict(zip(duties, now, strict=False))) if now.coasting else None,
    }
    if not plants["Most volleys"]:
        volley = f"{craft.volley_energy:,} energy and {craft.volley_heat:,} heat"
        raise DesignError(
            f"a volley takes {volley}, and the {search.budget:,} mass that is left cannot provide for it."
        )
    found: list[Tuning] = []
    for title, plant in plants.items():
        if plant:
            new = _tuning(title, Craft(with_plant(craft.design, plant)), turns)
            if not any(_matches(other, new) for other in found):
                found = [*(other for other in found if not _matches(new, other)), new]
    return found


def _matches(one: Tuning, other: Tuning) -> bool:
    return all(mine >= theirs for mine, theirs in zip(one.merits, other.merits, strict=True))
