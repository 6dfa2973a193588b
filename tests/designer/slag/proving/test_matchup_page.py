from designer import api
from designer.window.verdict.share_bar import SIDE_INKS
from tests.chooser import choosing_file
from tests.rules.slag.targets import design, sized
from tests.ships import SPINE_BEAM, slag, stock


def test_the_conclusion_plot_and_table_follow_the_choices(player, ground, tmp_path):
    api.save(sized(1, "L", "L", "M", "S", "B", "PD", name="Raider"), tmp_path / "raider.json")
    page = ground("Match-up", sized(3, "L", "S", "B", "A", "A", "A", "A"))
    with choosing_file(player, tmp_path / "raider.json"):
        player.click(player.control("Opponent…"))
    assert page.against.text() == "Against Raider"
    assert page.headline.text() == "You do harm from 2 sectors; it does harm from 1 sector."
    # Its missiles hit 5, 4 and 3 times, and the laser stops 3.
    assert [hits for _, hits in page.plot.series[1].points[:3]] == [2, 1, 0]
    assert [series.ink for series in page.plot.series] == list(SIDE_INKS)
    assert [hits for _, hits in page.plot.series[0].points[:4]] == [3, 2, 1, 0]
    assert [page.table.item(0, column).text() for column in range(5)] == ["5", "3", "2", "1", "·"]
    player.tick("Close combat")
    player.choose("The opponent: terrain", "Asteroids")
    # Terrain does not count within one sector.
    assert [page.table.item(0, column).text() for column in (1, 2)] == [str(3 + 4), "·"]
    player.choose("The opponent: movement", "Silent")
    assert page.plot.series[0].name == "By you: none"
    player.choose("Optional dice", "Roll 2d6")
    assert page.conclusion.text().endswith("With dice, hits are averages.")


def test_an_empty_ship(ground):
    page = ground("Match-up", design(""))
    assert (page.headline.text()[:11], page.table.rowCount()) == ("A stalemate", 0)
    assert {hits for series in page.plot.series for _, hits in series.points} == {0}


def test_a_stalemate_that_close_combat_breaks_is_not_called_one(player, ground):
    page = ground("Match-up", slag(SPINE_BEAM))
    page.face(stock("Space Brick"))
    told = "At range, no fire gets through. In close combat, which you can force, both do harm."
    assert page.headline.text() == told
    player.window.resize(1366, 740)
    player.tick("Close combat")
    player.qtbot.waitUntil(lambda: page.table.verticalScrollBar().maximum() == 0)
