"""Remembers results by the identity of the arguments. An edit leaves most parts of a design the very same objects."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
R = TypeVar("R")


def by_identity(most: int) -> Callable[[Callable[[*Arguments], R]], Callable[[*Arguments], R]]:
    """Like `lru_cache`, for immutable values that are slow to hash."""

    def decorate(work: Callable[[*Arguments], R]) -> Callable[[*Arguments], R]:
        # The arguments are kept alive, so that no other object can take their ids. What goes unused while `recent`
        # fills is forgotten, which spares every call the cost of keeping them in order.
        recent: dict[tuple[int, ...], tuple[R, object]] = {}
        older = recent.copy()

        @wraps(work)
        def remembering(*arguments: *Arguments) -> R:
            nonlocal recent, older
            key = tuple(map(id, arguments))
            if (entry := recent.get(key)) is None:
                entry = older.get(key) or (work(*arguments), arguments)
                if len(recent) >= most:
                    recent, older = {}, recent
                recent[key] = entry
            return entry[0]

        return remembering

    return decorate
