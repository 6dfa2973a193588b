import pytest

from designer.files import export
from designer.files.stock import stock_of
from rules.report import evaluate
from rules.tacship.model import TacshipDesign
from templates.paper import PAPERS
from templates.record import Recorder
from templates.shapes import MM
from templates.sheets import blank_pages
from tests.sheets import assert_fits, page_texts, pages_of, tagged_boxes

STOCK = {design.name: design for design in stock_of("tacship")}
both_papers = pytest.mark.parametrize("paper", PAPERS)


@both_papers
def test_the_chart_is_one_page_that_holds_what_play_needs(paper):
    (text,) = page_texts(export.sheet_pdf([STOCK["Valkyrie"]], paper))
    # With survivability +2, a roll of 1 starts at box 3, and 8 or more at box 10.
    for words in ("10 roll 8–20 9 roll 7", "3 roll 1 2 1 0 destroyed", "Straight ahead: 4", "8 speed 29–32", "Running"):
        assert words in text


@both_papers
@pytest.mark.parametrize("boxes", [1, 10, 48, 49, 500])
def test_every_damage_box_is_tagged_and_large_enough_to_cross_off(paper, boxes):
    pages = pages_of(STOCK["Janus"].but(damage_boxes=boxes, hardpoints=12), paper)
    assert_fits(pages)
    sides = tagged_boxes(pages, "damage/")
    assert set(sides) == {f"damage/{box}" for box in range(boxes + 1)} and min(sides.values()) >= 6 * MM


@both_papers
def test_the_largest_draft_and_the_blank_sheet_fit(paper):
    lasers = [{"power": 20_000 - power, "mount": "aft-turret"} for power in range(200)]
    most = dict.fromkeys(("damage_boxes", "survivability", "thrust", "hardpoints"), 20_000)
    assert_fits(pages_of(TacshipDesign.of(name="Vast", lasers=lasers, ordnance=["mine"] * 200, **most), paper))
    assert_fits(blank_pages("tacship", PAPERS[paper]))


@both_papers
def test_three_compact_charts_share_a_page(paper):
    frame = PAPERS[paper].frame
    for design in STOCK.values():
        chart = Recorder().compact(evaluate(design), frame)
        assert chart.height < frame.height / 3
        assert len(tagged_boxes([chart], "damage/")) == design.damage_boxes + 1
        assert len(tagged_boxes([chart], "armed/")) == design.hardpoints
