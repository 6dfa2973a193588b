from collections import Counter

import pytest

from catalog.pentagon_war import BOXES
from designer.files import export
from designer.files.stock import stock_of
from rules.pentagon_war.model import PentagonDesign
from rules.pentagon_war.options import OPTIONS
from rules.report import evaluate
from templates.paper import PAPERS
from templates.record import Recorder
from templates.shapes import MM
from templates.sheets import blank_pages
from tests.sheets import assert_fits, pages_of, pdf_text, tagged_boxes

STOCK = {design.name: design for design in stock_of("pentagon_war")}
both_papers = pytest.mark.parametrize("paper", PAPERS)


def test_the_stock_is_of_three_classes():
    assert {evaluate(design).stats["size_class"] for design in STOCK.values()} == {1, 2, 4}


@both_papers
def test_640_boxes_print_on_one_page_large_enough_to_read_and_mark(paper):
    citadel = STOCK["Citadel"]
    first, _ = pages_of(citadel, paper)
    sides = tagged_boxes([first], (*BOXES, "liquid-metal", "radiation"))
    kinds = Counter(kind if (kind := tag.split("/")[0]) in BOXES else "gun" for tag in sides)
    assert kinds == citadel.boxes and min(sides.values()) > 4.8 * MM


@both_papers
@pytest.mark.parametrize("name", ["Skirmisher", "Lancer"])
def test_a_craft_that_is_not_crowded_has_boxes_of_6_mm_even_when_packed(name, paper):
    packed = Recorder().compact(evaluate(STOCK[name]), PAPERS[paper].frame)
    for drawings in (pages_of(STOCK[name], paper), [packed]):
        assert min(tagged_boxes(drawings, "capacitor/").values()) >= 6 * MM


def test_a_craft_too_large_for_its_hull_still_has_every_box():
    pages = pages_of(PentagonDesign.of(name="Hulk", boxes={"cargo": 1500, "engine": 3}))
    assert_fits(pages)
    assert len(tagged_boxes(pages, "cargo/")) == 1500


def test_two_small_craft_share_a_packed_page():
    frame = PAPERS["a4"].frame
    record = Recorder().compact(evaluate(STOCK["Skirmisher"]), frame)
    assert record.height < frame.height / 2 and len(tagged_boxes([record], "capacitor/")) == 12


def test_the_sheets_hold_what_play_needs_and_own_up_to_a_partial_cost():
    lancer = STOCK["Lancer"].but(radar_ratings=[9, 7, 5, 3, 1], options=["directional-screens", "exact-speed"])
    text = pdf_text(export.sheet_pdf([lancer], "a4"))
    for words in (
        "SYSTEMS DISPLAY",
        "CAPACITOR POWER FORM",
        "ACCELERATION RECORD",
        "EXACT SPEED",
        "9 7 5 3 1",
        "Engines 2 3 3 4 4",
        "Strength 77 69 61",
        "3 Laser Laser Capacitor Radar Missile Missile",
        "The cost is partial: at least 198 points",
    ):
        assert words in text


@both_papers
def test_the_largest_craft_and_the_blank_sheet_fit(paper):
    boxes = dict.fromkeys(BOXES, 50) | {"engine": 19_000}
    options = [option.id for option in OPTIONS]
    vast = PentagonDesign.of(name="Vast", boxes=boxes, options=options, radar_ratings=[20_000] * 50, hyper_bombs=20_000)
    assert_fits(pages_of(vast, paper))
    first, second = blank_pages("pentagon-war", PAPERS[paper])
    assert_fits([first, second])
    assert {tag.split("/")[0] for tag in tagged_boxes([first], tuple(BOXES))} == set(BOXES)
