from PySide6.QtPrintSupport import QPrinter

from designer import api
from designer.window import preferences
from designer.window.exchange import printing
from designer.window.exchange.remembered import last_kit
from rules.fleet.model import Fleet, Squadron
from templates.kit.choices import Kit
from tests.chooser import answering
from tests.sheets import page_texts, pdf_text
from tests.ships import stock

PAIR = Fleet(name="Pair", ships=[Squadron(count=2, design=stock("Resolute"))])


def test_the_preview_follows_the_choices_and_they_are_remembered(player, tmp_path):
    player.open(PAIR)
    player.paths.append(tmp_path / "kit.pdf")
    shown = []

    def choose(dialog):
        player.tick("Roster", dialog)
        player.tick("Colour", dialog)
        player.choose("Side", "Green", dialog)
        view = dialog.preview.view
        player.qtbot.waitUntil(lambda: bool(view.pages) and "Green" in pdf_text(view.pages.content), timeout=60_000)
        shown.append(view.pages.content)
        player.click(view.viewport(), view.in_view(view.pages)[1].center())
        assert dialog.preview.zoom.currentText() == "Page width" and view.verticalScrollBar().value() > 0
        player.click(player.control("Export PDF…", dialog))

    with answering(player, choose):
        player.press("Ctrl+E")
    assert [(tmp_path / "kit.pdf").read_bytes()] == shown and api.load(tmp_path / "kit.pdf") == PAIR
    assert "ROSTER" not in pdf_text(shown[0])

    def look_and_change(dialog):
        assert (dialog.kit.roster, dialog.kit.colour, dialog.kit.side) == (False, True, 3)
        player.tick("Roster", dialog)

    for _ in range(2):
        with answering(player, look_and_change):
            player.press("Ctrl+P")


def test_one_ship_prints_with_its_counters_and_aid(player, tmp_path, monkeypatch):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    monkeypatch.setattr(printing, "choose_printer", lambda *_: printer)
    monkeypatch.setattr(printing, "PRINT_DPI", 40)
    player.open(stock("Kestrel"))
    with answering(player, lambda dialog: player.click(player.control("Print…", dialog))):
        player.menu("Game Kit…")
    assert len(page_texts((tmp_path / "printed.pdf").read_bytes())) == 2
    assert len(page_texts(player.export_pdf(tmp_path / "sheet.pdf"))) == 1


def test_counters_are_exported_and_the_player_is_asked_before_one_is_replaced(player, tmp_path):
    mine = tmp_path / "Pair counters" / "Blue 02 Resolute 2.png"
    mine.parent.mkdir()
    mine.write_text("mine")
    player.open(PAIR)
    for answer in (None, "Replace"):
        assert mine.read_bytes() == b"mine" and len(list(mine.parent.iterdir())) == 1
        player.paths.append(tmp_path)
        player.answers.append(answer)
        with answering(player, lambda dialog: player.click(player.control("Export Counters as PNG…", dialog))):
            player.press("Ctrl+E")
    assert mine.name in player.asked[0] and mine.read_bytes().startswith(b"\x89PNG")


def test_only_a_game_that_hides_its_ships_offers_to(player):
    offered = []
    for name in ("Kestrel", "Valkyrie"):
        player.open(stock(name))
        with answering(player, lambda dialog: offered.append(dialog.controls["counters_show"].isVisible())):
            player.menu("Game Kit…")
    assert offered == [True, False]


def test_the_sheets_page_has_colour_for_a_lone_ship(player, tmp_path):
    player.open(stock("Kestrel"))
    preview = player.show_page("Record sheet")
    player.tick("Colour")
    api.sheet(stock("Kestrel"), tmp_path / "colour.pdf", preferences.paper(), colour=True)
    content = player.export_pdf(tmp_path / "sheet.pdf")
    assert content == (tmp_path / "colour.pdf").read_bytes()
    player.qtbot.waitUntil(lambda: bool(preview.view.pages) and preview.view.pages.content == content)


def test_stored_choices_that_this_version_lacks_are_passed_over(qapp):
    preferences.store("paper", "letter")
    preferences.store("fleet-kit", {"side": 2, "map": "vast", "stickers": True, "aid": [], "ships": None})
    assert last_kit([PAIR]) == Kit("letter", side=2).for_fleet()
