"""What every game's sheet shares: panels, forms, inks and type."""

from itertools import product
from xml.etree import ElementTree

import pypdfium2
import pytest

from designer.window.controls import theme
from rules.report import evaluate
from rules.terajoule.manifest import manifest
from templates import forms, layout, pdf, svg, typeface
from templates.inks import paper_inks
from templates.panels import Across, Down, Panel, fill_page
from templates.paper import Frame
from templates.shapes import Drawing, Rect, Text
from templates.slag.page import NARROW_COLUMN
from templates.slag.score import turns_panel
from templates.terajoule.munitions import flight_record
from tests.sheets import page_texts, placed_shapes
from tests.ships import stock


def lines(count):
    return lambda room: layout.paragraph("\n".join(f"line {n}" for n in range(count)), room.width)


def texts(block):
    return [shape.text for shape, _ in placed_shapes(block) if isinstance(shape, Text)]


def test_panels_fill_their_frame():
    page = Down([Across([Panel("One", lines(2)), Down([Panel("Two", lines(3)), Panel("Three", lines(1))])])])
    (block,) = fill_page(page, Frame(400, 500))
    assert (block.width, block.height) == pytest.approx((400, 500))


def test_a_panel_too_long_for_the_page_follows_it_in_pieces():
    first, *rest = fill_page(Across([Panel("Short", lines(2)), Panel("Long", lines(100))]), Frame(400, 300))
    assert texts(first) == ["SHORT", "line 0", "line 1"]
    assert all(block.height <= 300 and texts(block)[0] == "LONG" for block in rest)
    assert [line for block in rest for line in texts(block)[1:]] == [f"line {n}" for n in range(100)]


def test_a_track_keeps_its_tags_when_it_wraps():
    rows = forms.tick_boxes("Fuel", range(12), 150, "fuel")
    tags = [shape.tag for row in rows for shape in row.shapes if isinstance(shape, Rect)]
    assert len(rows) > 1 and tags == [f"fuel/{n}" for n in range(1, 13)]


@pytest.mark.parametrize("colour", [False, True])
def test_colour_is_a_choice(colour):
    page = Drawing(10, 10, [Rect(0, 0, 10, 10, "side-2", None)])
    with pypdfium2.PdfDocument(pdf.render([page], "Test", colour=colour)) as document:
        red, _, blue = document[0].render().to_pil().convert("RGB").getpixel((5, 5))
    assert (red > blue) == colour


def test_the_window_knows_every_ink():
    assert set(paper_inks(False)) <= set(theme.INKS)


def test_other_fonts_serve_only_for_what_the_first_lacks():
    assert [file for file, _ in typeface.runs("Zażółć − ☐大", False)] == [
        typeface.REGULAR,
        typeface.FALLBACK,
        typeface.CJK,
    ]


def test_svg_text_keeps_its_width_in_any_font():
    picture = svg.render(Drawing(99, 20, [Text(0, 10, "A long name in a small room", max_width=40)]), "Test", "")
    assert float(ElementTree.fromstring(picture).find("{*}text").get("textLength")) == 40


def test_text_in_the_usual_fonts_and_in_others_reads_back_from_one_page():
    words = ["Size 5 − thrust 3 × “ok”", "Zażółć − 大", "(a) \\ b"]
    page = Drawing(200, 99, [Text(5, 20 * row + 20, text, bold=row == 2) for row, text in enumerate(words)])
    assert page_texts(pdf.render([page], "Test")) == [" ".join(words)]


def test_a_panel_that_measures_itself_is_as_tall_as_it_says():
    logs = [turns_panel(evaluate(stock(name)).facts) for name in ("Resolute", "Ceres Watch")]
    flights = map(flight_record, manifest(evaluate(stock("Quiver")).facts))
    # From the narrowest that a page makes each.
    for panel, width in (*product(logs, (NARROW_COLUMN, 527)), *product(flights, (166, 527))):
        assert panel.draw(width).height == pytest.approx(panel.least_height(width))
