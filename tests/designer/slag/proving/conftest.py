import pytest

from tests.rules.slag.targets import BOOK_SHIP, design


@pytest.fixture
def ground(player):
    """Opens a ship, the book's by default, and returns one page of its proving ground."""

    def show(command, ship=None):
        player.open(ship or design(BOOK_SHIP))
        # Every open ship has this command, and only the one in front is meant.
        next(it for it in player.editor.commands() if it.text().replace("&", "") == command).trigger()
        return player.show_page("Proving ground").currentWidget()

    return show


@pytest.fixture
def click_box(player):
    return lambda view, cell: player.click(view.viewport(), view.position_of(cell))
