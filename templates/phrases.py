"""Words with figures in them, which a game in play writes afresh as damage changes the figures."""

from collections.abc import Mapping, Sequence

PHRASE = "phrase/"
# What printed figures are called on paper, and in play, where they follow the marks.
AS_BUILT, AS_MARKED = "As built", "As marked"
_EDGE = "\0"


def figure(key: str) -> str:
    """Stands in a pattern for the figure with this id."""
    return f"{_EDGE}{key.replace(' ', '_')}{_EDGE}"


def parts(pattern: str) -> list[str]:
    """Words and the ids of figures, by turns."""
    return [part.replace("_", " ") if place % 2 else part for place, part in enumerate(pattern.split(_EDGE))]


def filled(pattern: str, figures: Mapping[str, object]) -> str:
    return "".join(str(figures[part]) if place % 2 else part for place, part in enumerate(parts(pattern)))


def tag(pattern: str) -> str | None:
    return instead(pattern) if _EDGE in pattern else None


def instead(words: str) -> str:
    """The tag of a text that reads otherwise in a game in play."""
    return f"{PHRASE}{words}"


def tags(pattern: str, lines: Sequence[str]) -> list[str | None]:
    """For each of the lines that the filled pattern was wrapped to. A figure is never more than one word."""
    if sum(len(line.split()) for line in lines) != len(pattern.split()):
        # A word was broken over two lines, so the rest cannot be matched.
        return [None] * len(lines)
    words = iter(pattern.split())
    live = [" ".join(next(words) for _ in line.split()) for line in lines]
    return [None if own == line else instead(own) for own, line in zip(live, lines, strict=True)]
