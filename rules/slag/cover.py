"""Shares out the boxes that cover inner ones. No box covers two, so this is a bipartite matching."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.slag.geometry import edge_neighbours
from rules.slag.model import Cell

COVERING_LAYER = {"internal": "external", "core": "internal"}
COVERS_NEEDED = 2


class Shortage(NamedTuple):
    """Inner boxes that between them touch too few covering boxes; `contested` ones touch several."""

    inner: tuple[Cell, ...]
    outer: tuple[Cell, ...]
    contested: tuple[Cell, ...]


class Cover(NamedTuple):
    protects: dict[Cell, Cell]
    shortages: tuple[Shortage, ...]


def assign_cover(layers: Mapping[Cell, str]) -> Cover:
    """`layers` holds every box but the pods."""
    touching = {
        cell: [near for near in edge_neighbours(cell) if layers.get(near) == COVERING_LAYER[layer]]
        for cell, layer in layers.items()
        if layer != "external"
    }
    protects: dict[Cell, Cell] = {}
    short = [cell for _ in range(COVERS_NEEDED) for cell in touching if not _claim(cell, touching, protects)]
    return Cover(protects, _shortages(short, touching, protects))


def _claim(start: Cell, touching: Mapping[Cell, list[Cell]], protects: dict[Cell, Cell]) -> bool:
    """Finds one more cover for `start`, moving other boxes on to covers that are free."""
    gives_up: dict[Cell, tuple[Cell, Cell] | None] = {start: None}
    queue = [start]
    for inner in queue:
        for outer in touching[inner]:
            holder = protects.get(outer)
            if holder is None:
                step: tuple[Cell, Cell] | None = (outer, inner)
                while step:
                    protects[step[0]] = step[1]
                    step = gives_up[step[1]]
                return True
            if holder not in gives_up:
                gives_up[holder] = (outer, inner)
                queue.append(holder)
    return False


def _shortages(
    short: list[Cell], touching: Mapping[Cell, list[Cell]], protects: Mapping[Cell, Cell]
) -> tuple[Shortage, ...]:
    knots: list[set[Cell]] = []
    for start in dict.fromkeys(short):
        knot, queue = {start}, [start]
        for inner in queue:
            rivals = {protects[outer] for outer in touching[inner]} - knot
            knot |= rivals
            queue.extend(rivals)
        joined = knot.union(*(other for other in knots if other & knot))
        knots = [*(other for other in knots if not other & knot), joined]
    return tuple(_shortage(sorted(knot), touching) for knot in sorted(knots, key=min))


def _shortage(inner: list[Cell], touching: Mapping[Cell, list[Cell]]) -> Shortage:
    touches = [outer for cell in inner for outer in touching[cell]]
    outer = sorted(set(touches))
    return Shortage(tuple(inner), tuple(outer), tuple(cell for cell in outer if touches.count(cell) > 1))
