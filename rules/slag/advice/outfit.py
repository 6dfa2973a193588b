"""A ship as a bare list of systems, which is quick to change and to rate before anyone lays it out."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import exp
from random import Random

from catalog.slag import SYSTEMS
from rules.report import evaluate
from rules.slag import formulas
from rules.slag.advice.brief import Brief
from rules.slag.advice.fittings import Fitting, useful_fittings
from rules.slag.advice.kinds import Kind
from rules.slag.arrange.arranger import LAYOUT_RULES
from rules.slag.arrange.complete import lacking
from rules.slag.arrange.manifest import Manifest
from rules.slag.checks.usefulness import sensors_needed
from rules.slag.model import Box, Layer, Mount, SlagDesign
from rules.slag.ship import Ship

# An AP that is dedicated to the first spine weapon.
DEDICATED = Fitting("AP", "spine")
ROW_LENGTH = 5
# What each point of a must-have, or of its kind, costs a list that falls short of it.
SHORTFALL_COST = 0.5
IDLE_BOX_COST = 0.01
# One of everything makes a lopsided ship that is slow to play. These are the costs of each further sort of engine or
# weapon, and of each sort whose boxes do not pair off.
MIXED_ENGINES_COST, MIXED_WEAPONS_COST, UNPAIRED_COST = 0.04, 0.012, 0.012
# How often a step changes every box of one system.
WHOLESALE = 0.1
# A list that rates this much worse is taken about one time in three, at the start of the search.
WARMTH = 0.04

Outfit = tuple[Fitting, ...]


class Yard:
    """Makes and alters the outfits of one Size that meet a brief."""

    def __init__(self, brief: Brief, size: int) -> None:
        self.brief, self.size = brief, size
        self.required = [Fitting(code) for code in brief.required(size)]
        optional = brief.optional_systems or any(SYSTEMS[it.code].optional for it in self.required)
        self.blank = SlagDesign(name="Proposal", tech=brief.tech, options=("optional-systems",) * optional)
        if "SR" in brief.systems:
            # Too little Streamlining is of no use.
            self.required += [Fitting("SR")] * (
                Ship(self.blank, size).streamlining_required - brief.systems.count("SR")
            )
        self.room = formulas.boxes_at(size) - len(self.required)
        usable = useful_fittings(Ship(self.blank))
        self.fittings = [it for it in (*usable, DEDICATED) if not (brief.forbids(it.code) or brief.lacks_for(it.code))]
        self.fittings = [it for it in self.fittings if brief.optional_systems or not SYSTEMS[it.code].optional]
        allowed = dict.fromkeys((*self.fittings, *self.required))
        self.engines = [it for it in allowed if SYSTEMS[it.code].engine_points and not SYSTEMS[it.code].weapon]

    def design(self, outfit: Outfit) -> SlagDesign:
        """In rows, with the weapons in front. Only its list of systems is legal."""
        fittings = sorted(
            (*outfit, *self.required), key=lambda it: (not SYSTEMS[it.code].effect, it.mount != "spine", it)
        )
        powered = fittings[0].mount == "spine" and DEDICATED in fittings
        boxes = []
        for index, fitting in enumerate(fittings):
            inner = fitting.mount == "spine" or SYSTEMS[fitting.code].layer == "inner"
            grouped = powered and (fitting == DEDICATED or not index)
            mount = "standard" if fitting == DEDICATED else fitting.mount
            boxes.append(_box(index, fitting.code, mount, inner, grouped))
        return self.blank.model_copy(update={"boxes": tuple(boxes)})

    def can_build(self, kind: Kind) -> bool:
        """Whether anything that a kind is armed with is allowed."""
        return SYSTEMS[kind.starts_with[0].code].delivery in {SYSTEMS[it.code].delivery for it in self.fittings}

    def is_sound(self, outfit: Outfit) -> bool:
        """Whether some layout of it would have neither error nor warning."""
        design = self.design(outfit)
        spare_power = DEDICATED in outfit and not design.boxes[0].group
        return not (any(_faults(design)) or spare_power) and bool(Manifest(design).quotas())

    def obstacle(self) -> str:
        """Why no outfit meets the brief."""
        boxes = formulas.boxes_at(self.size)
        fills = (
            [it] * count + [Fitting("C")] * (self.room - count) for it in self.engines for count in range(1, self.room)
        )
        plain = filter(None, (self._completed(fill, len(fill) - fill.count(Fitting("C")), Random(0)) for fill in fills))
        faults = min((list(_faults(self.design(outfit))) for outfit in plain), key=len, default=None)
        if faults is None:
            return (
                f"Size {self.size} has {boxes} boxes, and the must-haves take {len(self.required)}. "
                "That leaves too few for its Hull, engines and other essentials."
            )
        if faults:
            return faults[0]
        thrust = f" and the engines for thrust {self.brief.thrust}" if self.brief.thrust else ""
        return f"The {boxes} boxes of Size {self.size} cannot hold the must-haves{thrust}, with the systems allowed."

    def _completed(self, outfit: list[Fitting], keep: int, rng: Random) -> Outfit | None:
        """With what it lacks, in the place of others than its first `keep`."""
        while code := _lacking(Ship(self.design(tuple(outfit)))):
            spare = [index for index in range(keep, len(outfit)) if outfit[index] != Fitting(code)]
            if not spare:
                return None
            filler = [index for index in spare if outfit[index].code == "C"]
            outfit.pop(rng.choice(filler or spare))
            outfit.insert(0, Fitting(code))
            keep += 1
        return tuple(sorted(outfit))

    def starts(self, kind: Kind, rng: Random) -> Iterator[Outfit]:
        """Plain ships of a kind with each sort of engine, the rest of whose boxes are Cargo."""
        weapons = [it for it in kind.starts_with if it in self.fittings]
        for engine in self.engines:
            for count in range(1, self.room):
                for armed in (weapons, weapons[:1], []):
                    chosen = [engine] * count + armed
                    filled = chosen + [Fitting("C")] * (self.room - len(chosen))
                    outfit = self._completed(filled, len(chosen), rng) if len(chosen) <= self.room else None
                    if outfit and self.is_sound(outfit):
                        yield outfit
                        break
                else:
                    if Ship(self.design(tuple(filled))).engine_points > self.size + formulas.thrust_cap(self.size):
                        break

    def altered(self, outfit: Outfit, rng: Random) -> Outfit | None:
        """One or two boxes are changed, Cargo first; or else all those of one system, for another of its kind."""
        if rng.random() < WHOLESALE:
            old = rng.choice(outfit)
            new = rng.choice([it for it in self.fittings if SYSTEMS[it.code].kind == SYSTEMS[old.code].kind] or [old])
            return self._completed([new] * outfit.count(old) + [it for it in outfit if it != old], 1, rng)
        changed, new = list(outfit), rng.choice([*self.fittings, *outfit[:: 1 + len(outfit) // 12]])
        count = min(len(changed), rng.choice((1, 1, 2)))
        for _ in range(count):
            cargo = [fitting for fitting in changed if fitting.code == "C"]
            changed.remove(rng.choice(cargo if cargo and rng.random() < 0.7 else changed))
        added = [new, new if rng.random() < 0.5 else rng.choice(self.fittings)][:count]
        return self._completed(added + changed, count, rng)


@lru_cache(maxsize=1 << 12)
def _box(index: int, code: str, mount: Mount, inner: bool, grouped: bool) -> Box:
    row, col = divmod(index, ROW_LENGTH)
    layer: Layer = "internal" if inner else "external"
    return Box(row=row, col=col, system=code, mount=mount, layer=layer, group="a" if grouped else None)


def _faults(design: SlagDesign) -> Iterator[str]:
    """The errors and warnings that no layout would cure."""
    return (it.message for it in evaluate(design).findings if it.severity != "advice" and it.code not in LAYOUT_RULES)


def _untidiness(outfit: Outfit) -> float:
    count = Counter(outfit)
    engines = [it for it in count if SYSTEMS[it.code].engine_points]
    weapons = [it for it in count if SYSTEMS[it.code].effect and it.mount != "spine"]
    return (
        IDLE_BOX_COST * count[Fitting("C")]
        + MIXED_ENGINES_COST * max(0, len(engines) - 1) ** 2
        + MIXED_WEAPONS_COST * max(0, len(weapons) - 1)
        + UNPAIRED_COST * sum(count[it] % 2 for it in weapons)
    )


def _lacking(ship: Ship) -> str | None:
    """As well as what the rules ask, it needs Sensors, and an AP to jump with that shuts nothing down."""
    if code := lacking(ship):
        return code
    if ship.count["JD"] and not (ship.spare_power or ship.dedicated_power):
        return "AP"
    return None if ship.count["S"] else "S"


def search(yard: Yard, kind: Kind, rate: Callable[[SlagDesign], float], steps: int, rng: Random) -> list[Outfit]:
    """The sound outfits of a kind that were met on a walk toward better ones, the best first."""
    merits: dict[Outfit, float] = {}
    fitting: set[Outfit] = set()
    wasteful: set[Outfit] = set()

    def merit(outfit: Outfit) -> float:
        if outfit not in merits:
            design = yard.design(outfit)
            ship = Ship(design)
            shortfall = kind.shortfall(ship) + 2 * yard.brief.shortfall(ship)
            spares = ship.count["S"] > sensors_needed(ship) or ship.count["EC"] > formulas.EC_LIMIT
            merits[outfit] = rate(design) - SHORTFALL_COST * shortfall - _untidiness(outfit) - IDLE_BOX_COST * spares
            wasteful.update([outfit] * spares)
            fitting.update([] if shortfall else [outfit])
        return merits[outfit]

    current = max(yard.starts(kind, rng), key=merit, default=None)
    for step in range(steps if current else 0):
        assert current
        outfit = yard.altered(current, rng)
        if outfit and (outfit in merits or yard.is_sound(outfit)):
            gain = merit(outfit) - merit(current)
            if gain >= 0 or rng.random() < exp(gain / (WARMTH * (1 - step / steps))):
                current = outfit
    # The must-haves may leave no ship without a spare box.
    offered = fitting - wasteful or fitting
    return sorted((outfit for outfit in merits if outfit in offered), key=lambda outfit: -merits[outfit])
