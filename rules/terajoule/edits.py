"""Edits to a craft or to a munition inside it. `path` leads to the craft, and is empty for the design itself."""

from rules import loads, paths
from rules.house.borrowing import with_parts_of
from rules.paths import Path
from rules.terajoule.model import Blueprint, Fitting, Munition, TerajouleDesign
from rules.terajoule.ruleset import ruleset_for


def row_for(design: TerajouleDesign, path: Path, system: str) -> int:
    """The row that more of this system goes in. Each weapon has a row of its own."""
    craft: Blueprint = paths.get(design, path)
    shares = not ruleset_for(design.house_rules).systems[system].weapon
    rows = (index for index, row in enumerate(craft.systems) if shares and row.system == system and row.count == 1)
    return next(rows, len(craft.systems))


def add_points(design: TerajouleDesign, path: Path, system: str, points: int = 1) -> TerajouleDesign:
    points_path = (*path, "systems", row_for(design, path, system), "points")
    if (held := paths.get(design, points_path)) is not None:
        return paths.put(design, points_path, held + points)
    return paths.append(design, (*path, "systems"), Fitting.of(system=system, points=points))


def moved(design: TerajouleDesign, row: Path, place: int) -> TerajouleDesign:
    """Puts a system or a load of munitions at another place in its list."""
    rows = list(paths.get(design, row[:-1]))
    rows.insert(place, rows.pop(int(row[-1])))
    return paths.put(design, row[:-1], tuple(rows))


def amount_path(row: Path) -> Path:
    """A system grows by points, and a load of munitions by its count."""
    return *row, "points" if row[-2] == "systems" else "count"


def resized(design: TerajouleDesign, row: Path, amount: int) -> TerajouleDesign:
    """With none left, the row goes."""
    return paths.put(design, amount_path(row), amount) if amount else paths.remove(design, row)


def as_munition(design: TerajouleDesign) -> Munition:
    return Munition.of(**{field: getattr(design, field) for field in Munition.model_fields})


def as_design(carrier: TerajouleDesign, munition: Blueprint) -> TerajouleDesign:
    """A munition as a design of its own, under its carrier's options and house rules."""
    return carrier.but(**munition.__dict__)


def load_design(design: TerajouleDesign, path: Path, other: TerajouleDesign) -> TerajouleDesign:
    """Loads a design from the stock or a file, with any house parts that it is built from."""
    return with_parts_of(loads.load(design, (*path, "munitions"), as_munition(other)), other)
