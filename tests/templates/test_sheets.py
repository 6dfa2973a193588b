from xml.etree import ElementTree

import pytest

from designer.files import export
from rules import registry
from rules.slag.model import Box
from templates.paper import PAPERS, local_paper
from templates.registry import template
from templates.shapes import MM, Rect
from templates.sheets import blank_pages
from tests.sheets import assert_fits, pages_of, pdf_text, placed_shapes
from tests.ships import PICKET, sized, slag, stock

both_papers = pytest.mark.parametrize("paper", PAPERS)


def box_sides(pages):
    """The side of each box's outermost square, in millimetres, by cell."""
    sides = {}
    for shape, box in (placed for page in pages for placed in placed_shapes(page)):
        if isinstance(shape, Rect) and isinstance(shape.tag, tuple):
            sides.setdefault(shape.tag, (box[2] - box[0]) / MM)
    return sides


@both_papers
@pytest.mark.parametrize(
    ("rows", "cols", "smallest"), [(1, 1, 9), (13, 5, 9), (5, 13, 9), (26, 2, 6), (65, 1, 6), (1, 65, 6), (25, 40, 6)]
)
def test_every_box_is_printed_big_enough_to_cross_off(paper, rows, cols, smallest):
    codes = ["H", "L", "S", "SD", "PD", "M", "FB", "SS", "AM", "B", "SM"]
    boxes = [Box(row=n // cols, col=n % cols, system=codes[n % len(codes)]) for n in range(rows * cols)]
    pages = pages_of(slag("H", name="大" * 200, author="W" * 200).but(boxes=boxes), paper)
    assert_fits(pages)
    assert len(box_sides(pages)) == rows * cols and min(box_sides(pages).values()) >= smallest


def test_the_slag_sheet_holds_what_play_needs():
    text = pdf_text(export.sheet_pdf([sized(4, "B S M LD SD FB AM AM", notes="Hold the line.")], "a4"))
    for words in ("FRONT", "REAR", "L3D", "+2", "Points left 6 3–0 Thrust 2 0", "As built 4 -2 Bridge lost 2 -4"):
        assert words in text
    for words in (
        "SD counters",
        "holds 3 ships of Size 0",
        "Sensor Drones",
        "Hold the line.",
        "Greg Porter",
        "unofficial",
    ):
        assert words in text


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
