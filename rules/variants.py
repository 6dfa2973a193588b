"""A copy of a design under a name of its own."""

import re
from collections.abc import Collection
from itertools import count

from rules import limits
from rules.generics import D

_MARK = re.compile(r"(.*\bMk\.? ?)(\d{1,4})", re.DOTALL)


def as_variant(design: D, taken: Collection[str] = ()) -> D:
    """Heron gives Heron Mk 2, which gives Heron Mk 3."""
    marked = _MARK.fullmatch(design.name)
    stem, last = (marked[1], int(marked[2])) if marked else (f"{design.name} Mk ", 1)
    names = (stem[: limits.NAME_LENGTH - len(str(mark))] + str(mark) for mark in count(last + 1))
    return design.but(name=next(name for name in names if name not in taken))
