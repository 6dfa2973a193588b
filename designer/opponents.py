"""Whom a design may fight, and whom it fights until the player chooses."""

from designer.files.stock import stock_of
from designer.referee import referee_of
from rules import registry
from rules.model import Design

MOST_OPPONENTS = 40


def can_fight(design: Design, game: str) -> bool:
    """Whether it is a ship of the game, or a fleet of nothing else."""
    return {ship.game for _, ship in design.designs_within() or [((), design)]} == {game}


def stock_opponents(game: str) -> list[Design]:
    return [design for design in stock_of(registry.game(game).folder) if can_fight(design, game)]


def usual_opponents(game: str, *, fleets: bool) -> list[Design]:
    """The stock fleets, or the stock ships that are built to fight."""
    stock = [design for design in stock_opponents(game) if (design.game == "fleet") == fleets]
    return stock if fleets else list(filter(referee_of(game).is_usual_opponent, stock))
