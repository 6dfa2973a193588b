"""Lays a play aid's panels out."""

from typing import Any

from rules import aids
from rules.game import Game
from templates import layout
from templates.layout import Column
from templates.paper import Frame
from templates.shapes import Drawing


def play_aid(game: Game[Any, Any], frame: Frame) -> list[Drawing]:
    blocks = layout.paragraph(f"{game.title}: play aid", frame.width, 13, bold=True)
    for panel in aids.play_aid(game.folder):
        columns = [*map(Column, panel.columns)] or [Column(panel.title, 1, "left"), Column("", 7, "left")]
        blocks += layout.table(columns, panel.rows, frame.width, size=5.5)
    return blocks
