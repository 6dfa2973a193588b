from xml.etree import ElementTree

import pytest

from designer.files import export
from rules import registry
from templates.paper import PAPERS, local_paper
from templates.registry import template
from templates.sheets import blank_pages
from tests.sheets import assert_fits, pdf_text
from tests.ships import PICKET, slag, stock

both_papers = pytest.mark.parametrize("paper", PAPERS)


@pytest.mark.parametrize(
    "name", ["Zażółć gęślą", "Крейсер Аврора", "Ναυαρχίδα", "宇宙戦艦ヤマト 거북선", "<img src='x'> & (co) \\"]
)
def test_names_print_in_embedded_fonts_and_stay_text(name):
    pdf = export.sheet_pdf([slag(PICKET, name=name)], "a4")
    assert name in pdf_text(pdf)
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2")
    assert name in "".join(ElementTree.fromstring(export.as_svg(slag(PICKET, name=name))).itertext())


def test_a_sheet_is_repeatable():
    assert export.sheet_pdf([stock("Halberd")], "a4") == export.sheet_pdf([stock("Halberd")], "a4")


@both_papers
def test_blank_sheets_are_one_page(paper):
    for kind in (kind for kind in registry.GAMES if template(kind).blank):
        pages = blank_pages(kind, PAPERS[paper])
        assert_fits(pages)
        assert len(pages) == 1 or kind not in ("slag", "terajoule")


def test_paper_follows_the_locale():
    assert [local_paper(name) for name in ("en_US.UTF-8", "English_United States.1252", "en_GB", "C")] == [
        "letter"
    ] * 2 + ["a4"] * 2
