"""Fixes that any game can offer. They go by path, so they suit any design."""

from typing import Any

from rules import paths
from rules.checks import Fix


def set_to(label: str, path: paths.Path, value: object) -> Fix[Any]:
    return Fix(label, lambda design: paths.put(design, path, value))


def remove_at(label: str, path: paths.Path) -> Fix[Any]:
    return Fix(label, lambda design: paths.remove(design, path))
