"""Every kind of design, loaded on first use. Each module offers a `GAME`."""

from functools import cache
from importlib import import_module
from typing import Any

from rules.game import Game

GAMES = {
    "slag": "rules.slag.game",
    "terajoule": "rules.terajoule.game",
    "tacship": "rules.tacship.game",
    "pentagon-war": "rules.pentagon_war.game",
    "junction-weapon": "rules.junction.weapon.game",
    "junction-ship": "rules.junction.ship.game",
}
KINDS = {**GAMES, "fleet": "rules.fleet.game", "house-rules": "rules.house.game", "play": "rules.play.game"}
# The games whose designs can be put under fire. Each module offers `prove`.
PROOFS = {"slag": "rules.slag.narration.proof", "terajoule": "rules.terajoule.proof"}
# What marks mean in each game. Each module offers a `TRACKER` class.
TRACKERS = {kind: f"{module.removesuffix('.game')}.tracker" for kind, module in GAMES.items()}


@cache
def game(kind: str) -> Game[Any, Any]:
    found: Game[Any, Any] = import_module(KINDS[kind]).GAME
    return found


def games() -> list[Game[Any, Any]]:
    return [game(kind) for kind in GAMES]
