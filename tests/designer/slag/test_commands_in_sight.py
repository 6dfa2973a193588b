import pytest

from tests.ships import stock


@pytest.mark.parametrize("keys", ["Ctrl+Shift+R", "Ctrl+Shift+K", "Ctrl+K", "Ctrl+Shift+Up", "Ctrl+M", "Ctrl+0"])
def test_a_grid_command_brings_the_grid_into_sight(player, keys):
    player.open(stock("Halberd"))
    player.show_page("Record sheet")
    player.press(keys)
    assert player.tab.editor.grid.isVisible()
