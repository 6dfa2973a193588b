"""Start a Game, from the File menu or from a design's tab."""

from designer.window.document.document import Document
from designer.window.shell.open_tabs import OpenTabs
from rules import registry
from rules.model import Design


def can_play(design: Design) -> bool:
    return design.game in (*registry.GAMES, "fleet")


def start_game(tabs: OpenTabs, first_side: Design | None = None) -> None:
    # Games load the rules of play, which the start screen does not need.
    from designer.play.starting import add_forces, choose_sides

    document = Document(registry.game("play").new())
    tabs.add_document(document)
    add_forces(document, 0, [first_side] if first_side else [])
    choose_sides(tabs, tabs.desk, document)
