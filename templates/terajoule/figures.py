"""Sentences whose figures fall with damage: as built on paper, and following the marks in a game in play."""

from rules.terajoule import upkeep
from templates import layout, phrases
from templates.shapes import Drawing


class Figures:
    """Gathers the figures of one craft as a pattern is written."""

    def __init__(self, owner: str = "") -> None:
        self._owner = owner
        self._built: dict[str, str] = {}

    def __call__(self, key: str, built: int | str) -> str:
        """What stands for the figure in the pattern."""
        name = upkeep.figure_id(key, self._owner)
        self._built[name] = built if isinstance(built, str) else f"{built:,}"
        return phrases.figure(name)

    def printed(self, pattern: str) -> str:
        return phrases.filled(pattern, self._built)

    def paragraph(
        self, pattern: str, width: float, size: float, *, bold: bool = False, ink: str = "ink"
    ) -> list[Drawing]:
        in_play = pattern.replace(f"{phrases.AS_BUILT}:", f"{phrases.AS_MARKED}:", 1)
        return layout.paragraph(self.printed(pattern), width, size, bold=bold, ink=ink, pattern=in_play)
