"""What there is to arrange, and what the rules ask of each box."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.model import Design
from rules.slag.arrange.yardstick import Yardstick
from rules.slag.model import POD, Box, Cell, SlagDesign
from rules.slag.ship import Part, Ship

EXTERNAL_PER_INTERNAL = 4
BOXES_WITHOUT_CORE = 20


class Quota(NamedTuple):
    internal: int
    core: int

    @property
    def total(self) -> int:
        return self.internal + self.core


class Group(NamedTuple):
    """A spine group: the cells of its pinned boxes, and the boxes still to place, weapon first."""

    pinned: list[Cell]
    loose: list[Part]


def must_be_inner(part: Part) -> bool:
    return part.spine or part.system.layer == "inner" or part.box.group is not None


def may_be_inner(part: Part) -> bool:
    return must_be_inner(part) or part.system.layer == "any"


def is_engine(part: Part) -> bool:
    return part.system.engine_points is not None


def kind_of(box: Box) -> tuple[str, str]:
    """Boxes of one kind look alike on the sheet."""
    return box.system, box.mount


class Manifest:
    """A locked box is pinned to its cell and layer."""

    def __init__(self, design: SlagDesign, opponents: Sequence[Design] = ()) -> None:
        self.design = design
        self.ship = ship = Ship(design)
        self.boxes = len(ship.body)
        self.yardstick = Yardstick(ship, opponents)
        held = {box.cell for box in design.boxes if box.locked}
        self.pinned = {part.cell: part for part in ship.body if part.cell in held}
        self.pinned_pods = {pod.cell: pod for pod in ship.having(POD) if pod.cell in held}
        self.pods = [pod for pod in ship.having(POD) if pod.cell not in held]
        # Sorted by what they are, so that where they stood before makes no difference.
        free = sorted(
            (part for part in ship.body if part.cell not in held),
            key=lambda part: (not part.spine, *kind_of(part.box), part.level.rank),
        )
        self.pods.sort(key=lambda pod: pod.level.rank)
        self.loose = [part for part in free if not part.box.group]
        self.groups = [
            Group(
                [cell for cell, part in self.pinned.items() if part.box.group == name],
                [part for part in free if part.box.group == name],
            )
            for name in sorted(ship.groups)
        ]
        pinned_inner = sum(part.layer != "external" for part in self.pinned.values())
        self.fewest_inner = pinned_inner + sum(map(must_be_inner, free))
        self.most_inner = pinned_inner + sum(map(may_be_inner, free))
        self.internal_per_core = 2 if ship.is_base else 4

    @property
    def has_pins(self) -> bool:
        return bool(self.pinned or self.pinned_pods)

    def waives(self, code: str) -> bool:
        return self.design.house_rules is not None and code in self.design.house_rules.waived

    def limits(self) -> Iterator[Quota]:
        """For each number of core boxes that the rules allow, the most internal boxes beside them."""
        has_core = self.ship.is_base or self.boxes > BOXES_WITHOUT_CORE
        for core in range(self.boxes + 1 if has_core else 1):
            internal = (self.boxes - core) // (EXTERNAL_PER_INTERNAL + 1)
            if self.waives("slag.internal-limit"):
                internal = max(internal, self.fewest_inner - core)
            if internal < core * self.internal_per_core:
                return
            yield Quota(internal, core)

    def quotas(self) -> list[Quota]:
        """The limits that these boxes can use, cut down to the boxes that may go inside."""
        cores = sum(part.layer == "core" for part in self.pinned.values())
        cut = [Quota(min(internal, self.most_inner - core), core) for internal, core in self.limits()]
        return [
            quota
            for quota in cut
            if quota.total >= self.fewest_inner and cores <= quota.core <= quota.internal // self.internal_per_core
        ]

    def importance(self, part: Part) -> int:
        """How much a box deserves an inner layer. 0 is not at all."""
        count = self.ship.count
        feeds = (part.code == "AP" and count["AG"]) or (part.code == "F" and (count["FT"] or count["OD"]))
        if part.code in ("H", "B", "AI") or is_engine(part) or feeds:
            return 2
        return 1 if part.code in ("AC", "AP", "JD", "AF", "ND", "RS", "DC", "EC") else 0
