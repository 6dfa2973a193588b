"""What the players agree on before a battle."""

from typing import Literal, NamedTuple

from rules.slag.combat.dice import Dice

# "by size" is the book's advice: one page for small ships, and four for larger ones.
MapKind = Literal["by size", "one page", "four pages", "floating"]
Feature = Literal["planet", "moon", "asteroids", "gas giant", "alien base"]

USUAL_TURNS = 10


class Setup(NamedTuple):
    map: MapKind = "by size"
    # The feature that each side places, if any.
    terrain: tuple[Feature | None, Feature | None] = (None, None)
    turns: int = USUAL_TURNS
    dice: Dice = "none"
    # The option by which a ship with no thrust goes on one sector a turn.
    drifting: bool = False

    @property
    def swapped(self) -> "Setup":
        return self._replace(terrain=(self.terrain[1], self.terrain[0]))
