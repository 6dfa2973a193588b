"""What a game gives `hullwright battle`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from catalog.registry import KINDS
from designer.registry import REFEREES
from rules.errors import DesignError, quoted
from rules.model import Design
from rules.verdict import Spread, Verdict
from rules.wording import listed

Match = TypeVar("Match")
Battle = TypeVar("Battle")


@dataclass(frozen=True)
class Referee(Generic[Match, Battle]):
    # From the two sides, and the flags that were given, by name.
    match: Callable[[tuple[Design, Design], Mapping[str, Any]], Match]
    # Takes the runs and the seed.
    judge: Callable[[Match, int, int, Spread], Verdict]
    # Takes the seed and the number of a run, and plays that run again in full.
    replay: Callable[[Match, Verdict, int, int], Battle]
    log: Callable[[Battle], Iterable[dict[str, Any]]]
    caveat: str
    # Whether a stock ship is among the opponents until the player chooses others.
    is_usual_opponent: Callable[[Design], bool]
    # The end of a run, as a game in play.
    ending: Callable[[Match, Battle], Design]


def game_of(designs: Iterable[Design]) -> str:
    """The one game of these ships and fleets, if it has battles."""
    examples: dict[str, str] = {}
    for design in designs:
        ships = [ship for _, ship in design.designs_within()] if design.game == "fleet" else []
        if design.game == "fleet" and not ships:
            raise DesignError(f"the fleet {quoted(design.name)} has no ships to fight with.")
        for ship in ships or [design]:
            examples.setdefault(ship.game, quoted(ship.name))
    for game, name in examples.items():
        if game not in REFEREES:
            able = listed(KINDS[each].title for each in REFEREES)
            raise DesignError(f"only {able} designs can fight battles, and {name} is a {KINDS[game].full_name}.")
    if len(examples) > 1:
        kinds = listed(f"{name} is a {KINDS[game].full_name}" for game, name in examples.items())
        raise DesignError(f"a battle is fought in one game, but {kinds}.")
    return next(iter(examples))


def referee_of(game: str) -> Referee[Any, Any]:
    referee: Referee[Any, Any] = import_module(REFEREES[game]).REFEREE
    return referee
