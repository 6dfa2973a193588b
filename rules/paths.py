"""Reads and replaces one value deep inside an immutable design."""

from typing import Any, TypeVar

from rules.model import Model

T = TypeVar("T")
Path = tuple[str | int, ...]


def from_pointer(pointer: str) -> Path:
    steps = (step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:])
    return tuple(int(step) if step.isdecimal() else step for step in steps)


def get(value: Any, path: Path, default: Any = None) -> Any:
    for step in path:
        try:
            value = getattr(value, str(step)) if isinstance(value, Model) else value[step]
        except (AttributeError, LookupError, TypeError):
            return default
    return value


def put(value: T, path: Path, new: Any) -> T:
    """A copy with `new` at `path`, validated on the way out."""
    owner: Any = value
    if path:
        step, rest = path[0], path[1:]
        child = put(get(owner, (step,)), rest, new)
        if isinstance(owner, Model):
            new = owner.but(**{str(step): child})
        elif isinstance(owner, dict):
            new = {**owner, step: child}
        else:
            new = (*owner[: int(step)], child, *owner[int(step) + 1 :])
    result: T = new
    return result


def append(value: T, path: Path, item: Any) -> T:
    return put(value, path, (*get(value, path), item))


def remove(value: T, path: Path) -> T:
    """A copy without the list item or dictionary entry at `path`."""
    owner, step = get(value, path[:-1]), path[-1]
    if isinstance(owner, dict):
        return put(value, path[:-1], {key: item for key, item in owner.items() if key != step})
    return put(value, path[:-1], tuple(item for index, item in enumerate(owner) if index != step))
