"""A craft's mass as the squares that damage is rolled on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from catalog.terajoule import System
from rules.terajoule.craft import Craft
from rules.terajoule.manifest import Round, load_of
from rules.terajoule.weapons import mounts

# A d100 picks a square: its tens are the row, and its units the column.
SIDE = 10
SQUARES = SIDE * SIDE
SMALL_DICE = (6, 10, 20)
# Ids are in lower case, so no house system can have one of these.
ENGINE, MUNITION = "Engine", "Munition"
# From the bow to the stern. Weapons and munitions come before these, and the engine after.
_AFT = ("armor", "capacitor", "generator", "heat-sink", "radiator", "fuel")


class Piece(NamedTuple):
    """A system as a run of squares. One lost square takes out the whole of its unit.

    `system` is a system's id, ENGINE or MUNITION. `units` is the mass of each, and `worths` what each adds to the
    craft's figure for that system: energy a turn, fuel, dice and so on.
    """

    system: str
    code: str
    name: str
    units: tuple[int, ...]
    worths: tuple[int, ...] = (1,)

    @property
    def mass(self) -> int:
        return sum(self.units)


class Square(NamedTuple):
    """One point of mass. `roll` is what the dice must show, on the grid that it belongs to."""

    piece: Piece
    piece_number: int
    unit_number: int
    grid: int
    row: int
    col: int
    roll: str
    # Its place among the squares of its system, or of its munition, counting from 1.
    nth: int

    def spot(self, owner: str = "") -> str:
        """What saved games call it, wherever it lies on the grid. `owner` is the id of the munition that it is of."""
        system = self.piece.system.replace("%", "%25").replace("=", "%3D")
        run = {ENGINE: "ENGINE", MUNITION: self.piece.code}.get(system, system)
        return f"{owner}/square/{run}/{self.nth}".lstrip("/")

    @property
    def unit(self) -> tuple[int, int]:
        """Squares of one unit are lost together."""
        return self.piece_number, self.unit_number


def _shares(total: int, parts: int) -> list[int]:
    """A total in so many shares, as even as they go."""
    return [total * (index + 1) // parts - total * index // parts for index in range(parts)]


def _banks(points: list[int], bank_size: int) -> tuple[int, ...]:
    """The points added up by bank. The size is a minimum, so leftover points join a bank."""
    each = iter(points)
    return tuple(sum(islice(each, size)) for size in _shares(len(points), max(1, len(points) // bank_size)))


def _banked(craft: Craft, system: System) -> Iterator[Piece]:
    """The frame's own points of a system, with those added to it."""
    frame = craft.frame
    frame_mass, frame_worth, point_worth = {
        "generator": (frame.power_mass, frame.power, system.power),
        "capacitor": (frame.capacitor_mass, frame.capacity, system.capacity),
        "radiator": (frame.radiator_mass, frame.radiators, system.radiators),
        "heat-sink": (frame.sink_mass, frame.heat_sinks, system.heat_sinks),
        "fuel": (frame.fuel_mass, frame.fuel, craft.fuel_a_point(system)),
    }.get(system.id, (0, 0, 1))
    own = max(1, min(frame_mass, frame_worth)) if frame_mass else 0
    added = 0 if system.weapon else craft.points_of(system.id)
    masses = _shares(frame_mass, own) + [system.mass] * added
    worths = _shares(frame_worth, own) + [point_worth] * added
    if system.id == "generator":
        worths = [worth + craft.antimatter_steps * mass for worth, mass in zip(worths, masses, strict=True)]
    if masses:
        size = craft.design.bank_size
        yield Piece(system.id, system.code, system.label, _banks(masses, size), _banks(worths, size))


def pieces(craft: Craft, load: Sequence[Round] | None = None) -> Iterator[Piece]:
    """From bow to stern. A carried munition passes its own `load`, for the ids that its carrier gave out."""
    systems = craft.ruleset.systems
    for mount in mounts(craft):
        system = mount.weapon.system
        yield Piece(system.id, system.code, mount.name, (system.mass * mount.weapon.points,))
    for system in (system for system in systems.values() if system.blast):
        yield from _banked(craft, system)
    for carried in load_of(craft) if load is None else load:
        yield Piece(MUNITION, carried.id, carried.craft.name, (carried.craft.mass,))
    for key in (*(key for key in systems if key not in _AFT), *_AFT):
        if not systems[key].blast:
            yield from _banked(craft, systems[key])
    if craft.frame.engine_mass:
        yield Piece(ENGINE, "ENG", "Engine", (craft.frame.engine_mass,))


def die_for(craft: Craft) -> int:
    """The sides of the die that picks a square. A munition uses the smallest that reaches all of its own."""
    small = () if craft.frame.kind == "ship" else SMALL_DICE
    return next((sides for sides in small if craft.mass <= sides), SQUARES)


def on_a_grid(craft: Craft) -> bool:
    return die_for(craft) == SQUARES


def cell_of(index: int, across: int = SIDE) -> tuple[int, int]:
    """The row and column of a grid's square. They snake along the rows, so that each system stays in one piece."""
    row, col = divmod(index, across)
    return row, across - 1 - col if row % 2 else col


def _places(craft: Craft) -> Iterator[tuple[int, int, int, str]]:
    """Each square's grid, row, column and roll. A light craft is slim, and ends on the last row of its grid."""
    if not on_a_grid(craft):
        across = 1 if craft.mass <= SMALL_DICE[0] else 2
        for index in range(craft.mass):
            yield 0, *cell_of(index + -craft.mass % across, across), str(index + 1)
        return
    for grid, start in enumerate(range(0, craft.mass, SQUARES)):
        mass = min(SQUARES, craft.mass - start)
        across = 2 * -(-mass // (2 * SIDE))
        for index in range(across * SIDE - mass, across * SIDE):
            row, col = cell_of(index, across)
            col += (SIDE - across) // 2
            yield grid, row, col, f"{row}{col}"


def squares_of(craft: Craft, load: Sequence[Round] | None = None) -> list[Square]:
    places = _places(craft)
    counters: dict[tuple[str, str], Iterator[int]] = defaultdict(lambda: count(1))
    return [
        Square(piece, number, unit, *next(places), next(counters[piece.system, piece.code]))
        for number, piece in enumerate(pieces(craft, load))
        for unit, mass in enumerate(piece.units)
        for _ in range(mass)
    ]


def grids_of(squares: Sequence[Square]) -> list[Sequence[Square]]:
    """Mass past a hundred goes on further grids."""
    return [squares[start : start + SQUARES] for start in range(0, len(squares), SQUARES)]
