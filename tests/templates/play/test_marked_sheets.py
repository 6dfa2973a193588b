"""The sheets and the rules must agree on what can be marked."""

import pytest

from designer import api
from designer.files import export
from designer.files.pdf_attachments import _unpack
from designer.files.stock import all_stock
from rules import registry
from rules.play import setup
from rules.play.edits import toggled
from templates.kit.choices import Kit
from templates.paper import PAPERS
from templates.play.targets import Markable
from templates.record import record
from templates.shapes import Line, Rect
from tests.games import marked, ship
from tests.sheets import assert_fits, page_texts, pages_of, placed_shapes
from tests.ships import PICKET, slag, stock

SHIPS = [design for design in all_stock() if design.game in registry.GAMES]


@pytest.mark.parametrize("design", SHIPS, ids=lambda design: design.name)
def test_every_tagged_box_is_a_spot_and_all_damage_has_a_box(design):
    played = ship(design)
    blocks = record(played.report, PAPERS["a4"].frame)
    sheets = [Markable(block, played.tracker) for block in blocks]
    found = {it.mark for sheet in sheets for it in (*sheet.targets, *sheet.readouts)}
    shapes = (shape for block in blocks for shape, _ in placed_shapes(block))
    tags = {shape.tag for shape in shapes if isinstance(shape, Rect) and shape.tag and isinstance(shape.tag, str)}
    # The rules give the parts of a guided weapon no damage of their own.
    assert {tag.partition("/")[0] for tag in tags - found} <= {"counter", "guidance", "payload", "motor", "rack"}
    damage = {key for key, spot in played.tracker.spots.items() if spot.lasting and spot.kind == "box"}
    assert all(key.startswith("critical/") and int(key[-1]) > 3 for key in damage - found)


def test_a_printed_game_shows_its_marks_and_figures_and_opens_again():
    play = marked(slag(PICKET), "box/5,1", "box/0,1=used", "log/2/points=0.8", "log/77/thrust=<b>", "motion=silent")
    pdf = export.sheet_pdf([play], "letter")
    summary, own = page_texts(pdf)
    assert "Cannot move" in summary and "25 million credits" in summary
    assert "THRUST" in own and all(words in own for words in ("was 1", "used up", "0.8"))
    assert "Also marked: Thrust, turn 77: <b>; Moving: Silent." in own
    assert [api.loads(attached) for attached in _unpack(pdf)] == [play]


def test_a_cross_lies_in_its_own_box():
    page = pages_of(marked(slag(PICKET), "box/3,0"))[1]
    shapes = list(placed_shapes(page))
    box = next(box for shape, box in shapes if isinstance(shape, Rect) and shape.tag == (3, 0))
    slanted = [it for shape, it in shapes if isinstance(shape, Line) and shape.stroke == "mark" and it[1] != it[3]]
    assert len(slanted) == 2 and all(
        box[0] < it[0] < it[2] < box[2] and box[1] < it[1] < it[3] < box[3] for it in slanted
    )


@pytest.mark.parametrize("paper", PAPERS)
def test_ships_take_a_page_each_or_are_packed(paper):
    play = setup.started(stock("Battle Line"))
    assert_fits(pages := pages_of(play, paper))
    assert len(pages) == 1 + len(play.ships) > len(page_texts(export.sheet_pdf([play], Kit(paper, ships="packed"))))


def test_a_large_game_is_packed_and_a_lost_ship_has_only_its_line():
    play = toggled(setup.started(stock("Carrier Group")), "A1", "lost")
    assert_fits(pages_of(play))
    summary, *records = page_texts(export.sheet_pdf([play], "a4"))
    assert "Long Home" in summary and "Long Home" not in "".join(records) and len(records) < len(play.ships) / 3
    assert all(f"{ship.id} ·" in "".join(records) for ship in play.ships[1:])


def test_a_packed_ship_keeps_its_munitions_records_and_their_marks():
    play = marked(stock("Trebuchet"), "P1/square/ENGINE/1")
    printed = "".join(page_texts(export.sheet_pdf([play], Kit(ships="packed"))))
    assert "Vector" in printed and "Also marked" not in printed


def test_each_player_can_be_handed_pages_of_their_own():
    play = setup.started(stock("Gnat"), stock("Gnat"))
    _, *records = page_texts(export.sheet_pdf([play], Kit(ships="packed")))
    assert [("A1 ·" in text, "B1 ·" in text) for text in records] == [(True, False), (False, True)]
