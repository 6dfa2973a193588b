import pytest

from designer.files import export
from designer.files.stock import stock_of
from rules.fleet.model import Fleet
from rules.tacship.model import TacshipDesign
from templates.paper import PAPERS
from templates.sheets import blank_pages
from tests.sheets import assert_fits, page_texts, pages_of

STOCK = {design.name: design for design in stock_of("tacship")}
both_papers = pytest.mark.parametrize("paper", PAPERS)


@both_papers
def test_a_page_holds_several_whole_charts(paper):
    (text,) = page_texts(export.sheet_pdf([STOCK["Valkyrie"]], paper))
    charts = text.count("Valkyrie")
    assert charts >= 3
    for words in ("10 9 8 7 6 5 4 3 2 1 0", "Fixed 2 × L2", "Pilot initiative", "Velocity", "Armed", "Running"):
        assert text.count(words) == charts, words
    assert "1–4 5–8 9–12 13–16 17–20 21–24 25–28 29–32 Turn cost 1 2 3 4 5 6 7 8" in text


@both_papers
def test_the_largest_draft_and_the_blank_sheet_fit(paper):
    lasers = [{"power": 20_000 - power, "mount": "aft-turret"} for power in range(200)]
    most = dict.fromkeys(("damage_boxes", "survivability", "thrust", "hardpoints"), 20_000)
    assert_fits(pages_of(TacshipDesign.of(name="Vast", lasers=lasers, ordnance=["mine"] * 200, **most), paper))
    assert_fits(blank_pages("tacship", PAPERS[paper]))


def test_a_squadron_prints_a_whole_chart_for_each_fighter():
    squadron = Fleet.of(name="Squadron", ships=[{"design": design} for design in STOCK.values()])
    charts = [text.count("Turn cost") for text in page_texts(export.sheet_pdf([squadron], "a4"))]
    assert sum(charts) >= len(STOCK) and max(charts) >= 3
