"""Fixes that any game can offer."""

from rules import paths
from rules.checks import Fix


def set_to(label: str, path: paths.Path, value: object) -> Fix:
    return Fix(label, lambda design: paths.put(design, path, value))


def remove_at(label: str, path: paths.Path) -> Fix:
    return Fix(label, lambda design: paths.remove(design, path))
