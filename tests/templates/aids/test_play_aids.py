import pytest

from designer import manual
from rules import aids, registry
from templates.aids import play_aid
from templates.paging import paginate
from templates.paper import PAPERS
from templates.shapes import Text
from tests.sheets import assert_fits, placed_shapes

GAMES = {game.folder: game for game in registry.games()}


def rows_of(folder, title):
    return next(panel.rows for panel in aids.play_aid(folder) if panel.title == title)


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("folder", GAMES)
def test_an_aid_is_one_legible_page_with_every_panel(folder, paper):
    (page,) = paginate([play_aid(GAMES[folder], paper.frame)], paper, "")
    assert_fits([page])
    texts = [shape for shape, _ in placed_shapes(page) if isinstance(shape, Text) and shape.text]
    assert {panel.title.upper() for panel in aids.play_aid(folder)} <= {shape.text for shape in texts}
    assert min(shape.size for shape in texts) >= 6


def test_drones_count_by_the_sector_and_not_by_the_counter():
    assert dict(rows_of("slag", "Counting hits"))["+1"].startswith("Each sector with drones")


@pytest.mark.parametrize("folder", GAMES)
def test_help_shows_every_row(folder):
    text = manual.pages()[folder].markdown
    assert all(cell in text for panel in aids.play_aid(folder) for row in panel.rows for cell in row)


@pytest.mark.parametrize(
    ("folder", "steps"),
    [
        ("slag", "Initiative; Move; First volley; Second volley; Missiles; Rams, boarding; Repairs"),
        ("terajoule", "Move; Launch; ECM; Lasers; Detonations; Point defense; Rams; Radiate; Generate"),
        ("tacship", "Arm; Change speed; Move and fire; Release"),
    ],
)
def test_an_aid_leads_with_the_turn(folder, steps):
    assert "; ".join(step for step, _ in aids.play_aid(folder)[0].rows) == steps


def test_the_slag_aid_warns_of_antimatter_craft_in_a_lost_bay():
    assert "each such craft explodes on the bay" in dict(rows_of("slag", "Who picks"))["Then"]


def test_worked_tables_agree_with_the_rulebooks():
    assert ("Spine mount", "0", "−2", "−4", "−6") in rows_of("slag", "Arcs and their penalties")
    assert rows_of("slag", "Missile splash") == (("Boxes", "3, any layer", "2, same layer", "1, same layer", "none"),)
    assert rows_of("terajoule", "Laser hits by distance")[1][:9] == ("2", "6", "4", "5", "4", "3", "2", "1", "")
    assert rows_of("terajoule", "Nuke damage by distance")[0] == ("1", "600", "60", "6", "")
    assert ("9–12", "3", "3") in rows_of("tacship", "Turning")
    assert ("Engine", "2") in rows_of("pentagon_war", "Explosions")
