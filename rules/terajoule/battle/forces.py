"""One side of a fight, made ready from a craft or a fleet."""

from functools import lru_cache
from typing import NamedTuple

from rules.errors import DesignError
from rules.fleet.model import Fleet
from rules.fleet.roster import Roster
from rules.model import Design
from rules.terajoule.combat.layout import Layout
from rules.terajoule.craft import Craft
from rules.terajoule.model import TerajouleDesign

# On a side, with every munition at any depth.
MOST_CRAFT = 500


class Entrant(NamedTuple):
    name: str
    layout: Layout
    number: int


class Force(NamedTuple):
    name: str
    ships: tuple[Entrant, ...]

    @property
    def mass(self) -> int:
        return sum(entrant.layout.craft.mass for entrant in self.ships)

    @property
    def layouts(self) -> list[Layout]:
        """One for each design."""
        return list(dict.fromkeys(entrant.layout for entrant in self.ships))


@lru_cache(maxsize=64)
def layout_for(design: TerajouleDesign) -> Layout:
    """The same layout for the same design, so that what crews have worked out for it serves again."""
    return Layout(Craft(design))


def _craft_within(craft: Craft) -> int:
    return 1 + sum(munition.count * _craft_within(munition) for munition in craft.munitions)


def force_of(design: Design) -> Force:
    fielded: list[tuple[str, Design, int]] = [(design.name, design, 1)]
    if isinstance(design, Fleet):
        fielded = [(vessel.name, vessel.report.design, vessel.number) for vessel in Roster(design).vessels]
    if not fielded:
        raise DesignError(f"the fleet “{design.name}” has no ships to fight with.")
    named = [(name, _terajoule(each), number) for name, each, number in fielded]
    if (count := sum(_craft_within(Craft(each)) for _, each, _ in named)) > MOST_CRAFT:
        raise DesignError(f"“{design.name}” comes to {count:,} craft and munitions; a side may have {MOST_CRAFT}.")
    return Force(design.name, tuple(Entrant(name, layout_for(each), number) for name, each, number in named))


def _terajoule(design: Design) -> TerajouleDesign:
    if not isinstance(design, TerajouleDesign):
        raise DesignError(f"only Terajoule craft can fight in a Terajoule battle, and “{design.name}” is not one.")
    return design
