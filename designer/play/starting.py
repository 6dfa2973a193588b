"""Chooses the ships of a game, from anywhere in the window."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from catalog.registry import GAMES
from designer.files import json_writer
from designer.play.seat import GameDocument
from designer.window.document.desk import Desk
from designer.window.library.picker import choose_designs
from rules.model import Design
from rules.play import setup
from rules.play.model import SIDES, Play
from rules.play.state import GameState
from rules.wording import printable


def _rulebooks(designs: Sequence[Design]) -> set[str]:
    every = (it for design in designs for it in (design, *(inner for _, inner in design.designs_within())))
    return {GAMES[it.game].folder for it in every if it.game in GAMES}


def open_unsaved(desk: Desk, play: Play) -> None:
    desk.copy_wanted.emit(play)
    desk.documents[-1].mark_unsaved()


def add_forces(document: GameDocument, side: int, designs: Sequence[Design]) -> bool:
    def add(play: Play) -> Play:
        play = setup.with_forces(play, side, designs)
        # Refuses a game too large to save.
        json_writer.dumps(play)
        return play

    return bool(designs) and document.edit("Add ships", add)


def choose_forces(parent: QWidget, desk: Desk, document: GameDocument, side: int) -> bool:
    """Once the game has ships, only those of the same rulebook are offered."""
    played = _rulebooks(document.design.designs)
    kinds = [*(kind for kind, about in GAMES.items() if not played or about.folder in played), "fleet"]
    suits = (lambda design: _rulebooks([design]) <= played) if played else None
    title = f"Choose the Ships or Fleets of Side {SIDES[side]}"
    heading = _heading(document.report.facts, side)
    return add_forces(document, side, choose_designs(parent, desk, title, kinds, suits=suits, heading=heading))


def _heading(game: GameState, side: int) -> str:
    own, other = SIDES[side], SIDES[1 - side]
    if game.sides[side]:
        return f"Side {own}: choose more ships for {printable(game.play.side_name(side))}."
    if game.sides[1 - side]:
        enemy = printable(game.play.side_name(1 - side))
        return f"Side {own}: who faces {enemy}? Cancel to track only side {other}."
    return f"Side {own}: choose its ships. Side {other} comes next."


def choose_sides(parent: QWidget, desk: Desk, document: GameDocument) -> None:
    """Asks for each side that has no ships, until the player cancels."""
    for side in range(len(SIDES)):
        if not (document.report.facts.sides[side] or choose_forces(parent, desk, document, side)):
            return
