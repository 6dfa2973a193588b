"""A craft made ready for play, once. A set of squares is an int with a bit for each, in the order of `squares_of`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rules.terajoule.craft import Craft, Installed
from rules.terajoule.manifest import Round, load_of
from rules.terajoule.squares import ENGINE, MUNITION, Square, squares_of
from rules.terajoule.weapons import Mount, hits_by_distance, mounts

# Each figure that damage wears down, and the system whose squares carry the frame's share of it.
PLANT = {
    "power": "generator",
    "capacity": "capacitor",
    "radiators": "radiator",
    "heat_sinks": "heat-sink",
    "fuel": "fuel",
}
DEFENCES = ("armor", "ecm", "point-defense")


def each_square(squares: int) -> Iterator[int]:
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


class Gun(NamedTuple):
    """One laser or railgun."""

    name: str
    weapon: Installed
    squares: int
    # By distance. A railgun has none.
    hits: range
    energy: int
    heat: int

    @classmethod
    def of(cls, mount: Mount, squares: int) -> "Gun":
        weapon = mount.weapon
        hits = hits_by_distance(weapon) if weapon.system.range else range(0)
        return cls(mount.name, weapon, squares, hits, weapon.energy, weapon.heat)


class Carried(NamedTuple):
    """One munition aboard: its squares on the carrier's grid, and its own layout."""

    id: str
    layout: "Layout"
    squares: int


class Layout:
    """`id` is a munition's, from the manifest, and is empty for the design itself."""

    def __init__(self, craft: Craft, carried_as: Round | None = None) -> None:
        load = carried_as.load if carried_as else load_of(craft)
        self.craft, self.id = craft, carried_as.id if carried_as else ""
        self.kind = craft.frame.kind
        self.squares = squares_of(craft, load)
        self.every_square = (1 << len(self.squares)) - 1
        # For each square, all that are lost with it.
        self.unit_of: list[int] = []
        self._units: dict[str, list[int]] = defaultdict(list)
        # For each figure and each amount of it, the first square of every unit that gives that much.
        self._worths: dict[str, dict[int, int]] = {figure: defaultdict(int) for figure in (*PLANT, *DEFENCES)}
        for _, unit in groupby(self.squares, lambda square: square.unit):
            self._add_unit(list(unit))
        self.engine = self.squares_of(ENGINE)
        self.nukes = sum(self.squares_of(key) for key, system in craft.ruleset.systems.items() if system.blast)
        self.armor_mass = craft.ruleset.systems["armor"].mass
        self.armor_banks = sorted(self._units["armor"], key=int.bit_count)
        # Weapons stand first on the grid, in this order.
        weapons = (unit for unit, _ in groupby(self.unit_of))
        self.guns = tuple(Gun.of(mount, squares) for mount, squares in zip(mounts(craft), weapons, strict=False))
        self.load = tuple(
            Carried(each.id, Layout(each.craft, each), squares)
            for each, squares in zip(load, self._units[MUNITION], strict=True)
        )
        self._as_built = {figure: getattr(craft, figure) for figure in PLANT}
        self._as_built |= {system: craft.points_of(system) for system in DEFENCES}

    def _add_unit(self, squares: Sequence[Square]) -> None:
        first = 1 << len(self.unit_of)
        unit = (first << len(squares)) - first
        self.unit_of += [unit] * len(squares)
        self._units[squares[0].piece.system].append(unit)
        for figure, worth in self._gives(squares[0], len(squares)):
            self._worths[figure][worth] |= first

    def _gives(self, square: Square, mass: int) -> Iterator[tuple[str, int]]:
        craft, piece = self.craft, square.piece
        if not (system := craft.ruleset.systems.get(piece.system)):
            return
        points = mass // system.mass
        if system.id in DEFENCES:
            yield system.id, points
        for figure, own_system in PLANT.items():
            if system.id == own_system:
                yield figure, piece.worths[square.unit_number]
            elif each := craft.power_a_point(system) if figure == "power" else getattr(system, figure):
                yield figure, each * points

    def units_of(self, system: str) -> list[int]:
        return self._units.get(system, [])

    def squares_of(self, system: str) -> int:
        """Of a system's id, ENGINE or MUNITION."""
        return sum(self.units_of(system))

    def units_giving(self, figure: str) -> list[int]:
        """The squares of each unit that adds to one of PLANT or DEFENCES."""
        firsts = sum(firsts for worth, firsts in self._worths[figure].items() if worth)
        return [self.unit_of[square] for square in each_square(firsts)]

    def figure(self, figure: str, knocked_out: int) -> int:
        """One of PLANT or DEFENCES, without what these squares gave."""
        left: int = self._as_built[figure]
        if knocked_out:
            for worth, firsts in self._worths[figure].items():
                left -= worth * (firsts & knocked_out).bit_count()
        return left if left > 0 else 0
