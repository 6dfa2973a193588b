"""A craft's mass as the squares that damage is rolled on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rules.terajoule.craft import Craft

# A d100 picks a square: its tens are the row, and its units the column.
SIDE = 10
SQUARES = SIDE * SIDE


class Piece(NamedTuple):
    """A system as a run of squares. One lost square takes out the whole of its unit."""

    code: str
    mark: str
    name: str
    units: tuple[int, ...]
    weapon: bool = False
    carried: bool = False

    @property
    def mass(self) -> int:
        return sum(self.units)


class Square(NamedTuple):
    """One point of mass. Squares with the same two numbers are lost together."""

    piece: Piece
    piece_number: int
    unit_number: int


def _shares(total: int, count: int) -> list[int]:
    """A total in `count` shares, as even as they go."""
    return [total * (index + 1) // count - total * index // count for index in range(count)]


def _banks(point_masses: list[int], bank_size: int) -> tuple[int, ...]:
    """The mass of each bank. The size is a minimum, so leftover points join a bank."""
    masses = iter(point_masses)
    return tuple(
        sum(islice(masses, points)) for points in _shares(len(point_masses), max(1, len(point_masses) // bank_size))
    )


def munition_code(craft: Craft, index: int) -> str:
    """T or M, and a letter for its row."""
    letters = (chr(ord("A") + index // 26 - 1) if 26 <= index < 702 else "") + chr(ord("A") + index % 26)
    return ("M" if craft.munitions[index].frame.kind == "missile" else "T") + (letters if index < 702 else str(index))


def pieces(craft: Craft) -> Iterator[Piece]:
    frame, bank_size = craft.frame, craft.design.bank_size
    if frame.engine_mass:
        yield Piece("ENG", "", "Engine", (frame.engine_mass,))
    built_in = {
        "generator": (frame.power_mass, frame.power, "Power supply"),
        "capacitor": (frame.capacitor_mass, frame.capacity, "Capacitors"),
        "radiator": (frame.radiator_mass, frame.radiators, "Radiators"),
        "heat-sink": (frame.sink_mass, frame.heat_sinks, "Heat sinks"),
        "fuel": (frame.fuel_mass, frame.fuel, "Fuel"),
    }
    for system in sorted(craft.ruleset.systems.values(), key=lambda system: system.id not in built_in):
        mass, amount, name = built_in.get(system.id, (0, 0, system.name))
        points = 0 if system.weapon else craft.points_of(system.id)
        point_masses = (_shares(mass, max(1, min(mass, amount))) if mass else []) + [system.mass] * points
        if point_masses:
            yield Piece(system.code, "", name, _banks(point_masses, bank_size), weapon=system.blast > 0)
    numbers: Counter[str] = Counter()
    for weapon in craft.weapons:
        for _ in range(weapon.copies):
            numbers[weapon.system.code] += 1
            mass = weapon.system.mass * weapon.points
            yield Piece(weapon.system.code, str(numbers[weapon.system.code]), weapon.system.name, (mass,), weapon=True)
    for index, munition in enumerate(craft.munitions):
        for number in range(1, munition.count + 1):
            yield Piece(munition_code(craft, index), str(number), munition.name, (munition.mass,), True, True)


def squares_of(craft: Craft) -> list[Square]:
    return [
        Square(piece, number, unit)
        for number, piece in enumerate(pieces(craft))
        for unit, mass in enumerate(piece.units)
        for _ in range(mass)
    ]


def grids_of(squares: Sequence[Square]) -> list[Sequence[Square]]:
    """Mass past a hundred goes on further grids."""
    return [squares[start : start + SQUARES] for start in range(0, len(squares), SQUARES)]


def cell_of(index: int, across: int = SIDE) -> tuple[int, int]:
    """The row and column of a grid's square. They snake along the rows, so that each system stays in one piece."""
    row, col = divmod(index, across)
    return row, across - 1 - col if row % 2 else col
