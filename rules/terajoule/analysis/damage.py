"""After each of the first hits, the chance that each thing that matters is gone, and what armor saves."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from rules.terajoule.combat.layout import Layout
from rules.terajoule.hits import Wear, engine_lost, wear_by_hit

HITS = 10


class Risk(NamedTuple):
    """Chances after 1, 2, 3… hits. `bare` are those that it would have if its armor rolled no dice."""

    name: str
    chances: list[float]
    bare: list[float]


class Damage(NamedTuple):
    """The engine's risk comes first. `saved` is how many fewer squares, armor aside, are marked on average."""

    risks: list[Risk]
    armor: int
    saved: list[float]


def _at_risk(layout: Layout) -> Iterator[tuple[str, Callable[[Wear], float]]]:
    """Things that are alike stand or fall by the same chance, so they share a line."""

    def gone(*units: int) -> Callable[[Wear], float]:
        return lambda wear: wear.all_lost(units)

    yield "Engine", partial(engine_lost, layout)
    arms = [(gun.weapon.title, gun.squares) for gun in layout.guns]
    arms += [(carried.layout.craft.name, carried.squares) for carried in layout.load]
    alike: dict[tuple[str, int], list[int]] = {}
    for name, squares in arms:
        alike.setdefault((name, squares.bit_count()), []).append(squares)
    for (name, _), units in alike.items():
        yield f"Each {name}" if len(units) > 1 else name, gone(units[0])
    if nukes := layout.units_of("nuke"):
        yield "All of its Nuke", gone(*nukes)
    if arms and len(arms) + bool(nukes) > 1:
        yield "Every weapon", gone(*(squares for _, squares in arms), *nukes)
    if generators := layout.units_giving("power"):
        yield "All power", gone(*generators)


def damage_of(layout: Layout) -> Damage:
    armor = layout.figure("armor", 0)
    wears = list(islice(wear_by_hit(layout), 1, HITS + 1))
    bare = list(islice(wear_by_hit(layout, armor_rolls=False), 1, HITS + 1)) if armor else wears
    risks = [Risk(name, list(map(chance, wears)), list(map(chance, bare))) for name, chance in _at_risk(layout)]
    return Damage(risks, armor, [each.mean_inside - wear.mean_inside for wear, each in zip(wears, bare, strict=True)])
