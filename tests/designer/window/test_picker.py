import pytest
from PySide6.QtCore import Qt

from designer import api
from designer.files.share_code import encode
from designer.window import preferences
from designer.window.controls import dialogs
from designer.window.library import picker
from designer.window.library.compare import CompareDialog
from tests.chooser import answering, choosing, choosing_file, click_row, shown
from tests.ships import slag, stock


def choose(player, kinds=("slag",), **how):
    return picker.choose_designs(player.window, player.window.tabs.desk, "Choose", kinds, **how)


@pytest.fixture
def files(player, tmp_path):
    """A ship in each place that one can be, beside things that are no Slag! ship."""
    library = preferences.library_folder()
    library.mkdir(parents=True)
    paths = {"Shelved": library / "a.json", "Open": library / "b.json", "Lately": tmp_path / "c.json"}
    for name, path in paths.items():
        api.save(slag("S H", name=name), path)
    api.save(stock("Maul").but(name="My torpedo"), library / "torpedo.json")
    (tmp_path / "broken.json").write_text("{")
    for path in (paths["Lately"], library / "torpedo.json", tmp_path / "broken.json", tmp_path / "gone.json"):
        preferences.note_recent(path)
    player.open(stock("Pike").but(name="Open torpedo"))
    player.open(slag("H", name="Unsaved"))
    player.window.files.open_paths([paths["Open"]])
    return {name: path.resolve() for name, path in paths.items()}


def test_every_place_is_offered_once_with_pictures_and_of_the_right_game(player, files):
    def look(dialog):
        browser = dialog.browser
        for name in ("Open", "Unsaved", "Lately", "Shelved", "Gnat"):
            click_row(player, browser, name)
        assert shown(browser)[:4] == ["Open", "Unsaved", "Lately", "Shelved"]
        assert set(shown(browser, "From")[4:]) == {"Stock"} and "Maul" not in shown(browser)
        assert all(browser.model.index(row, 0).data(Qt.ItemDataRole.DecorationRole) for row in range(5))
        player.click(player.control("Choose", dialog))

    with answering(player, look):
        chosen = choose(player)
    assert [design.name for design in chosen] == ["Open", "Unsaved", "Lately", "Shelved", "Gnat"]


def test_an_edited_tab_is_offered_beside_its_file_and_the_keyboard_is_enough(player, files):
    player.tab.document.edit("Edit", lambda design: design.but(tech="high"))

    def look(dialog):
        player.choose("Source", "My library", dialog)
        player.qtbot.waitUntil(lambda: shown(dialog.browser) == ["Open", "Shelved"], timeout=60_000)
        player.choose("Source", "Open tabs", dialog)
        player.type("ope")
        player.press("Return", "Return")

    with answering(player, look):
        assert choose(player, several=False) == [player.design]
    assert player.design.tech == "high"


def test_only_torpedoes_and_missiles_are_offered_as_munitions(player, files):
    def look(dialog):
        click_row(player, dialog.browser, "Maul")
        assert {"Open torpedo", "My torpedo"} <= set(shown(dialog.browser))
        assert not {"Destroyer", "Frigate"} & set(shown(dialog.browser, "Type"))
        click_row(player, dialog.browser, "My torpedo")
        player.click(player.control("Choose", dialog))

    player.new("terajoule")
    with answering(player, look):
        player.pick("file")
    assert [load.design.name for load in player.design.munitions] == ["My torpedo"]


def test_any_file_gives_what_suits_and_names_the_rest(player, tmp_path, monkeypatch):
    post = tmp_path / "post.txt"
    post.write_text("\n".join(encode(stock(name)) for name in ("Maul", "Gnat", "Kestrel")))
    with choosing_file(player, post):
        assert choose(player) == [stock("Gnat"), stock("Kestrel")]
    assert player.told == ["“Maul” is not a Slag! ship."]
    monkeypatch.setattr(dialogs, "pick_one", lambda _parent, _title, _label, names: names.index("2. Kestrel"))
    with choosing_file(player, post):
        assert [chosen.name for chosen in choose(player, several=False)] == ["Kestrel"]
    with choosing_file(player, post):
        assert choose(player, suits=lambda _: False) == []
    assert "cannot be used here" in player.told[-1]


def test_a_file_that_has_become_another_games_is_refused(player, files):
    def look(dialog):
        click_row(player, dialog.browser, "Lately")
        api.save(stock("Maul"), files["Lately"])
        player.click(player.control("Choose", dialog))

    with answering(player, look):
        assert choose(player) == []
    assert "is not a Slag! ship" in player.told[0]


def test_the_open_design_is_compared_with_chosen_ones(player, files):
    with choosing(player, "Unsaved", "Lately"):
        player.menu("Compare With…")
    table = player.window.findChild(CompareDialog).table
    assert [table.horizontalHeaderItem(column).text() for column in range(3)] == ["Open", "Unsaved", "Lately"]
