"""Sorts the designs to be printed into sides."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from rules import registry
from rules.fleet.model import Fleet, Squadron
from rules.game import Game
from rules.report import Report, evaluate
from rules.tabletop import Terrain
from templates.kit.choices import Kit


class Force(NamedTuple):
    """A fleet with the choices for it, or else a design that has only its own sheet."""

    report: Report[Any]
    kit: Kit | None = None


def _as_fleet(ships: Sequence[Report]) -> Report[Fleet]:
    """Lone ships are numbered as a fleet's are, but no fleet's rules are held against them."""
    name = ships[0].design.name if len(ships) == 1 else "Ships"
    squadrons = tuple(Squadron(design=ship.design) for ship in ships)
    return replace(evaluate(Fleet.model_construct(name=name, ships=squadrons)), findings=())


def forces(reports: Sequence[Report], kit: Kit) -> Iterator[Force]:
    """Each fleet takes the next side, and so does each run of lone ships that has counters."""
    for are_ships, run in groupby(reports, lambda report: report.game.id in registry.GAMES):
        lone = kit.for_ships()
        if are_ships and (lone.roster or lone.cards or lone.counters or lone.ships != "pages"):
            yield Force(_as_fleet(list(run)), lone)
            kit = kit.next_side() if lone.counters else kit
            continue
        for report in run:
            if isinstance(report.design, Fleet):
                yield Force(report, kit.for_fleet())
                kit = kit.next_side()
            else:
                yield Force(report)


def games_played(reports: Sequence[Report]) -> list[Game[Any, Any]]:
    """One for each rulebook."""
    games = (game for report in reports for game in (report.game, *report.game.games_within(report.facts)))
    return list({game.folder: game for game in games if game.id in registry.GAMES}.values())


def terrain_for(reports: Sequence[Report]) -> list[Terrain]:
    return [terrain for game in games_played(reports) for terrain in game.tabletop.terrain]
