"""Remembers results by the identity of the arguments. An edit leaves most parts of a design the very same objects."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
R = TypeVar("R")


def by_identity(most: int) -> Callable[[Callable[[*Arguments], R]], Callable[[*Arguments], R]]:
    """Like `lru_cache`, for immutable values that are slow to hash."""

    def decorate(work: Callable[[*Arguments], R]) -> Callable[[*Arguments], R]:
        # The arguments are kept alive, so that no other object can take their ids.
        known: dict[tuple[int, ...], tuple[R, object]] = {}

        @wraps(work)
        def remembering(*arguments: *Arguments) -> R:
            key = tuple(map(id, arguments))
            entry = known[key] = known.pop(key) if key in known else (work(*arguments), arguments)
            if len(known) > most:
                del known[next(iter(known))]
            return entry[0]

        return remembering

    return decorate
