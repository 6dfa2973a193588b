import pytest

from tests.rules.slag.targets import BOOK_SHIP, design


@pytest.fixture
def ground(player):
    """Opens a ship, the book's by default, and returns one page of its proving ground."""

    def show(command, ship=None):
        player.open(ship or design(BOOK_SHIP))
        player.menu(command)
        return player.show_page("Proving ground").currentWidget()

    return show


@pytest.fixture
def click_box(player):
    return lambda view, cell: player.click(view.viewport(), view.position_of(cell))
