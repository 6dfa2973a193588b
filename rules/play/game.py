"""A game in play as the rest of Hullwright sees it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rules.checks import Checks, Fault, Fix
from rules.errors import quoted
from rules.game import Figure, Game, Summary
from rules.play import campaign, edits
from rules.play.model import KIND, SIDES, Play
from rules.play.setup import NEW_NAME
from rules.play.state import GameState, ShipState, check_game, game_state
from rules.wording import counted, listed, number

checks = Checks[Play, GameState]()


@checks.error("play.ship", "Setup")
def legal_ships(game: GameState) -> Iterator[Fault[Play]]:
    """Every ship is legal."""
    for report in (report for report in game.reports if not report.legal):
        ships = tuple(f"/ships/{index}" for index, ship in enumerate(game.ships) if ship.report is report)
        yield Fault(f"“{report.design.name}” is not legal. {report.findings[0].message}", ships)


@checks.error("play.one-game", "Setup")
def one_game(game: GameState) -> Iterator[Fault[Play]]:
    """All the ships are for one game."""
    titles = list(dict.fromkeys(each.title for each in game.games))
    if len(titles) > 1:
        yield Fault(f"The ships should be for 1 game; they are for {len(titles)}: {listed(titles)}.")


@checks.warning("play.stray-mark", "Marks")
def stray_marks(game: GameState) -> Iterator[Fault[Play]]:
    """Every mark means something on its ship. One that does not is kept, and counts for nothing."""
    for index, ship in enumerate(game.ships):
        if ship.strays:
            marks, strays = counted(len(ship.strays), "mark"), listed(map(quoted, ship.strays), most=4)
            fix = Fix[Play]("Remove from the game", partial(edits.without_strays, ship=ship.id))
            yield Fault(f"{ship.label} has {marks} with no meaning on its design: {strays}.", (f"/ships/{index}",), fix)


def _ship_stats(ship: ShipState) -> dict[str, Any]:
    bill, tenths = campaign.total_of(campaign.bill_for(ship)), ship.tenths_lost
    return {
        "id": ship.id,
        "name": ship.name,
        "standing": ship.standing,
        "figures": dict(ship.condition.figures),
        "points_lost": None if tenths is None else tenths / 10,
        "repair_bill": None if bill is None else float(bill),
    }


def _stats(game: GameState) -> dict[str, Any]:
    return {
        "turn": game.play.turn,
        "points_lost": game.points_lost and [float(points) for points in game.points_lost],
        "ahead": None if game.leader is None else SIDES[game.leader],
        "ships_left": [game.afloat(side) for side in range(len(SIDES))],
        "ships": [_ship_stats(ship) for ship in game.ships],
    }


def _figures(game: GameState) -> list[Figure]:
    shown = [Figure("Turn", str(game.play.turn), "The turn that is being played.")]
    for side, ships in enumerate(game.sides):
        if ships:
            left = f"{game.afloat(side):,} of {len(ships):,}"
            shown.append(Figure(f"Ships of {SIDES[side]}", left, "Those that are not lost."))
        if ships and game.points_lost:
            working = "What its ships have lost in this game."
            shown.append(Figure(f"{game.loss_label} by {SIDES[side]}", number(game.points_lost[side]), working))
    if game.is_scored:
        ahead = "Neither" if game.leader is None else SIDES[game.leader]
        shown.append(Figure("Ahead", ahead, f"{game.score_text}."))
    return shown


def _summary(game: GameState) -> Summary:
    return Summary(f"{game.games[0].title} game in play" if game.games else "Game in play", None, len(game.ships))


GAME = Game(
    id=KIND,
    model=Play,
    new=lambda: Play(name=NEW_NAME),
    measure=game_state,
    checks=tuple(checks),
    stats=_stats,
    figures=_figures,
    summary=_summary,
    size_label="Ships",
    check_limits=check_game,
    games_within=lambda game: game.games,
)
