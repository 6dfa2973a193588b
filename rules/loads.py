"""Edits to a list of carried designs, each row a `count` and a `design`. `path` leads to the list."""

from typing import TypeVar

from rules import paths
from rules.model import Model

M = TypeVar("M", bound=Model)


def row_for(carrier: Model, path: paths.Path, carried: Model) -> int:
    """The row that holds this design, or else the one that would be added for it."""
    rows = paths.get(carrier, path)
    return next((index for index, row in enumerate(rows) if row.design == carried), len(rows))


def load(carrier: M, path: paths.Path, carried: Model, *, own_row: bool = False) -> M:
    count_path = (*path, row_for(carrier, path, carried), "count")
    if not own_row and (held := paths.get(carrier, count_path)) is not None:
        return paths.put(carrier, count_path, held + 1)
    return paths.append(carrier, path, {"count": 1, "design": carried})
