import os
import signal

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtPrintSupport import QPrinter

from designer import api
from designer.files.library import LIBRARY, STOCK, entry_for, stamps
from designer.files.library_index import Index, Query
from designer.files.reading import read_file
from designer.window import preferences
from designer.window.exchange import printing
from designer.window.library.compare import CompareDialog
from rules import registry
from tests import chooser
from tests.sheets import page_texts
from tests.ships import slag, stock


@pytest.fixture
def folder():
    folder = preferences.library_folder()
    (folder / "old").mkdir(parents=True)
    api.save(slag("S PD", name="Żmija"), folder / "viper.json")
    (folder / "old" / "cells.csv").write_text("Slag: Sheet\nS,H,PD,M,M,B,H\n")
    (folder / "broken.json").write_text("{")
    return folder


def test_the_index_searches_filters_and_sorts(folder, tmp_path):
    index = indexed(folder, tmp_path / "cache")

    def names(**query):
        return [entry.name for entry in index.entries(Query(**query), 0, 99)]

    assert names(source=LIBRARY) == ["broken.json", "Sheet", "Żmija"]
    assert names(text="żMI") == names(legal=False) == ["Żmija"]
    assert names(games=["slag"], sort="cost", descending=True)[0] == "Sovereign"
    assert names(games=["slag"], most_cost=1, most_size=0, source=STOCK) == ["Gnat", "Needle", "Space Shuttle"]
    assert "cut off" in index.entries(Query(text="broken"), 0, 1)[0].verdict
    index.close()
    index.file.write_bytes(b"not a database" * 100)
    assert Index(folder, tmp_path / "cache").count(Query()) == 0


def test_the_library_follows_the_disk_opens_copies_and_compares(player, folder):
    player.press("Ctrl+L")
    browser = player.window.library.browser

    def wait_for(*names):
        def shown():
            return [browser.model.entry(row).name for row in range(browser.model.rowCount())]

        player.qtbot.waitUntil(lambda: shown() == list(names), timeout=30_000)

    def click_row(row, modifier=Qt.KeyboardModifier.NoModifier):
        player.click(browser.table.viewport(), browser.table.visualRect(browser.model.index(row, 1)).center(), modifier)

    player.choose("Source", "Mine only")
    wait_for("broken.json", "Sheet", "Żmija")
    (folder / "broken.json").unlink()
    api.save(stock("Gnat").but(name="Asp"), folder / "viper.json")
    wait_for("Asp", "Sheet")

    click_row(0)
    click_row(1, Qt.KeyboardModifier.ControlModifier)
    player.click(player.control("Compare"))
    dialog = player.window.findChild(CompareDialog)
    headings = [dialog.table.verticalHeaderItem(row).text() for row in range(dialog.table.rowCount())]
    assert {"≠ Size", "Tech", "≠ Has: Bridge", "Has: Missiles"} <= set(headings)
    dialog.reject()
    player.activate(player.window)

    player.choose("Source", "Stock")
    browser.filters.search.setFocus()
    player.type("sovereign")
    wait_for("Sovereign")
    click_row(0)
    player.click(player.control("Open", player.window.library))
    assert player.design == stock("Sovereign") and player.tab.document.path is None


def indexed(folder, cache):
    index = Index(folder, cache)
    index.add([entry_for(stamp) for stamp in stamps(folder)])
    return index


def test_search_ignores_accents_and_spelling_and_numbers_sort_as_numbers(folder, tmp_path):
    for number, name in enumerate(("Éclair Möwe", "Type 10", "Type 2", "Armored Łoś")):
        api.save(slag("H", name=name), folder / f"{number}.json")
    index = indexed(folder, tmp_path / "cache")

    def names(text):
        return [entry.name for entry in index.entries(Query(text, source=LIBRARY), 0, 99)]

    assert names("eclair mowe") == names("e\u0301clair") == ["Éclair Möwe"]
    assert names("armoured los") == ["Armored Łoś"] and names("type") == ["Type 2", "Type 10"]


def test_an_empty_result_says_so(player):
    player.open(slag("H"))
    player.press("Ctrl+F")
    player.type("armour")
    assert not player.editor.parts.items["A"].isHidden()
    player.type("x")
    assert player.editor.parts.tree.empty_text == "No part matches “armourx”."


@pytest.mark.parametrize("page", [1, 2, 3])
def test_a_fleet_comes_back_though_the_index_is_damaged(player, folder, page):
    index = indexed(folder, preferences.cache_folder())
    index.close()
    with index.file.open("r+b") as file:
        file.seek(4096 * page)
        file.write(bytes(3 * 4096))
    player.open(stock("Carrier Group"))
    player.leave()
    player.start()
    assert player.design == stock("Carrier Group")
    player.press("Ctrl+L")
    model = player.window.library.browser.model
    player.qtbot.waitUntil(lambda: model.rowCount() == len(list(stamps(folder))), timeout=60_000)


def test_the_library_does_without_a_cache_and_restarts_its_worker(player, folder):
    preferences.cache_folder().write_text("a file, where a folder should be")
    player.press("Ctrl+L")
    browser = player.window.library.browser
    player.qtbot.waitUntil(lambda: browser.watcher.job.running)
    os.kill(browser.watcher.job.process_id, signal.SIGTERM)
    player.qtbot.waitUntil(lambda: browser.model.rowCount() == len(list(stamps(folder))), timeout=60_000)


@pytest.fixture
def browser(player):
    """The library, showing three Size 0 ships. An Antimatter drive gives thrust 3, and a Plasma Drive 2."""
    preferences.library_folder().mkdir(parents=True)
    for name, grid in {"Brick": "H A PD", "Dart": "H AM M M", "Hulk": "H L"}.items():
        api.save(slag(grid, name=name), preferences.library_folder() / f"{name}.json")
    player.press("Ctrl+L")
    browser = player.window.library.browser
    player.choose("Source", "Mine only")
    player.qtbot.waitUntil(lambda: browser.model.rowCount() == 3, timeout=60_000)
    return browser


def test_one_games_own_figures_sort_and_filter(player, browser):
    def sort_by(heading):
        header = browser.table.horizontalHeader()
        column = [column.heading for column in browser.model.columns].index(heading)
        player.click(header.viewport(), QPoint(header.sectionViewportPosition(column) + 12, 8))
        return chooser.shown(browser)

    player.choose("Game", "Slag")
    assert chooser.shown(browser, "Thrust") == ["2", "3", "0"]
    assert sort_by("Weapons") == ["Brick", "Hulk", "Dart"]
    assert sort_by("Thrust") == ["Hulk", "Brick", "Dart"] and sort_by("Thrust") == ["Dart", "Brick", "Hulk"]
    player.fill("Least thrust", 1)
    assert chooser.shown(browser) == ["Dart", "Brick"]
    player.fill("Least armor", 1)
    assert chooser.shown(browser) == ["Brick"]
    player.choose("Game", "Any game")
    assert chooser.shown(browser) == ["Brick", "Dart", "Hulk"]


def test_every_game_has_its_figures_in_the_table(player, browser):
    player.choose("Source", "Stock")
    player.qtbot.waitUntil(lambda: not browser.watcher.job.running, timeout=60_000)
    for game in registry.games():
        player.choose("Game", "Any game")
        for _ in range(browser.filters.game.findData(game.id)):
            player.qtbot.keyClick(browser.filters.game, Qt.Key.Key_Down)
        assert len(game.ratings) >= 3 and browser.model.rowCount()
        assert all(all(chooser.shown(browser, rating.label)) for rating in game.ratings)
        player.qtbot.waitUntil(lambda: not browser.table.horizontalScrollBar().maximum())
        assert player.window.width() == 1366


def test_a_selection_is_exported_as_one_pdf_and_printed(player, browser, tmp_path, monkeypatch):
    assert not player.control("Print…", player.window.library).isEnabled()
    for name in ("Brick", "Hulk"):
        chooser.click_row(player, browser, name)
    player.paths.append(tmp_path / "both.pdf")
    player.press("Ctrl+E")
    player.qtbot.waitUntil((tmp_path / "both.pdf").exists, timeout=60_000)
    assert [reading.design.name for reading in read_file(tmp_path / "both.pdf")] == ["Brick", "Hulk"]
    assert player.proposed[0].name == "2 designs.pdf"
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    monkeypatch.setattr(printing, "choose_printer", lambda *_: printer)
    player.click(player.control("Print…", player.window.library))
    printed, exported = (page_texts((tmp_path / name).read_bytes()) for name in ("printed.pdf", "both.pdf"))
    assert len(printed) == len(exported) > 0
