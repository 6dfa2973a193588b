import re

import pytest

from designer.files import export
from designer.files.stock import stock_of
from rules.fleet.model import Fleet, Squadron
from rules.report import evaluate
from rules.slag.model import Box
from templates import pdf
from templates.kit.choices import Kit
from templates.paging import paginate
from templates.paper import MARGIN, PAPERS, Frame
from templates.record import Posting, Recorder
from templates.shapes import MM, Rect, Text
from templates.sheets import sheet_pages
from templates.slag.card import card
from templates.template import Carried
from tests.sheets import assert_fits, page_texts, pages_of, pdf_text, placed_shapes
from tests.ships import sized, slag, stock

both_papers = pytest.mark.parametrize("paper", PAPERS)
STOCK = [design for design in stock_of("slag") if design.game == "slag"]


def squares(pages):
    return [(shape, box) for page in pages for shape, box in placed_shapes(page) if isinstance(shape, Rect)]


def box_sides(pages):
    """The side of each box's outermost square, in millimetres, by cell."""
    sides = {}
    for shape, box in squares(pages):
        if isinstance(shape.tag, tuple):
            sides.setdefault(shape.tag, (box[2] - box[0]) / MM)
    return sides


def text_of(design):
    return pdf_text(export.sheet_pdf([design], "a4"))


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


@both_papers
def test_every_stock_ship_fills_one_page(paper):
    for design in STOCK:
        (page,) = pages_of(design, paper)
        assert_fits([page])
        lowest = max(box[3] for _, box in squares([page]))
        assert min(box_sides([page]).values()) >= 9 and lowest > page.height - MARGIN - 160, design.name


def test_the_sheet_holds_what_play_needs():
    text = text_of(stock("Resolute"))
    for words in (
        "G8s Graser",
        "7 3 1 −1 1",
        "Size 5 − thrust 3 − jamming 2",
        # 1 + 2 for its damage modifier, + armor, which a graser halves.
        "At armor 4 3 2 1 0 now Gun needs 7 6 5 4 3 Graser needs 5 4 4 3 3",
        "Screens as armor add to the damage needed",
        "Very Low +2, Low +1, High −1",
        "at Sensors 5, spine 7",
        "AS BUILT SIZE 5",
        "use plain Sensors",
        "1 PD lost",
        "or stop 12",
        "Antimatter",
        "1.2",
        "Bridge in the core",
        "Greg Porter",
    ):
        assert words in text


def test_a_ship_without_its_pods_has_its_own_number_to_hit():
    # Four torches give 8 points: Size 5 with thrust 3, and then Size 4 with thrust 4.
    text = text_of(stock("CAM 117"))
    assert "Size 5 − thrust 3" in text and "Pods gone 4" in text and "With 4 pods gone, it is hit as Size 4." in text


@pytest.mark.parametrize("kit", [Kit(), Kit(ships="packed", counters=False)], ids=["full", "packed"])
def test_no_track_gives_a_number_to_hit_that_another_could_outdate(kit):
    pair = [stock("Silent Runner")] * 2
    pages = sheet_pages([evaluate(design) for design in pair], PAPERS["a4"], kit)
    assert [shape.tag for shape, _ in squares(pages)].count("now/to-hit") == 2
    assert not re.search(r"to hit [+−0]", pdf_text(export.sheet_pdf(pair, kit)))


def test_the_spine_column_is_said_to_follow_the_spine_rating_only_with_scout_sensors():
    assert "The Spine column falls as far as the spine rating does" in text_of(stock("Silent Runner"))
    assert "spine rating" not in text_of(stock("Halberd"))


@pytest.mark.parametrize("name, width", [("Gnat", 121), ("Needle", 121), ("Kestrel", 255)])
def test_every_card_has_a_box_for_notes(name, width):
    shapes = placed_shapes(card(evaluate(stock(name)).facts, Frame(width, 145)))
    assert [shape.tag for shape, _ in shapes].count("now/mode") == 1


def test_racks_that_are_held_to_the_sensor_maximum_say_so():
    # Sensors 9 in the spine and a bonus of 2 pass the 10 that Size 4 allows. Resolute's 7 + 3 are within its 12.
    assert "rating + 2, held to 10" in text_of(stock("Sensor God"))
    assert "held to" not in text_of(stock("Resolute"))


@both_papers
def test_every_page_with_an_inner_box_has_a_key_to_the_layers(paper):
    _, carrier, frigates, fighters, aid = page_texts(export.sheet_pdf([stock("Carrier Group")], paper))
    assert "internal core" in carrier and "internal core" in text_of(stock("Resolute"))
    assert all("internal" in page and "spine weapon" in page for page in (frigates, fighters))
    assert "External Internal Core Spine group" in aid


def test_a_long_title_sends_the_key_to_the_foot_of_the_page():
    record = Recorder().compact(evaluate(stock("Rookery").but(author="Long " * 40)), PAPERS["a4"].frame)
    assert set(record.key.values()) == {"internal", "core"}


def test_a_fighters_card_has_its_size_and_a_box_for_its_number_to_hit():
    shapes = [shape for shape, _ in placed_shapes(card(evaluate(stock("Gnat")).facts, Frame(121, 145)))]
    assert "Size 0 Thrust 3" in " ".join(shape.text for shape in shapes if isinstance(shape, Text))
    assert "now/to-hit" in [shape.tag for shape in shapes]


def test_a_power_unit_is_explained_by_what_is_aboard():
    text = text_of(sized(1, "B S AM AP FS"))
    assert "Each powers all the screens." in text and "Antigrav" not in text


@both_papers
@pytest.mark.parametrize("name", ["Halberd", "Ceres Watch", "CAM 117", "Rookery", "Space Brick"])
def test_two_packed_ships_share_a_page_with_boxes_for_a_pencil(name, paper):
    fleet = Fleet(name="Pair", ships=[Squadron(design=stock(name), count=2)])
    (page,) = sheet_pages([evaluate(fleet)], PAPERS[paper], Kit(roster=False, counters=False, aid=False))
    assert [shape.tag for shape, _ in squares([page])].count("now/missiles") == 2


def test_a_card_explains_its_guns_and_a_frigate_gets_a_wide_one():
    assert card(evaluate(stock("Needle")).facts, Frame(121, 145)).key["L4s"] == "Laser Cannon, damage 4, spine mount"
    frigate = evaluate(stock("Kestrel")).facts
    assert card(frigate, Frame(121, 145)) is None and card(frigate, Frame(252, 145)).height <= 145


def test_bays_and_racks_have_a_box_for_each_craft_and_counter():
    design = sized(4, "B S SD FB AM AM")
    tags = [shape.tag for shape, _ in squares(pages_of(design)) if str(shape.tag).startswith("store")]
    assert tags == [f"store/0,{col}/{n}" for col in (2, 3) for n in (1, 2, 3)]
    assert "holds 3 ships of Size 0" in text_of(design)


def test_tags_are_the_same_on_either_paper():
    a4, letter = ({shape.tag for shape, _ in squares(pages_of(stock("Rookery"), paper))} for paper in PAPERS)
    assert a4 == letter and {"thrust=0", "armor=2", "log/10/thrust"} <= a4


def test_a_carrier_in_a_fleet_names_its_craft_and_its_later_pages_name_it():
    paper = PAPERS["a4"]
    posting = Posting("Long Home", 3, aboard={2: (Carried(8, "Gnat"), Carried(9, "Gnat"))})
    blocks = Recorder().full(evaluate(stock("Rookery").but(notes="Word " * 3000)), paper.frame, posting)
    first, *later = page_texts(pdf.render(paginate([blocks], paper, ""), "Test"))
    assert "Bay 2 8 9 2 × Gnat" in first
    assert later and all(page.startswith("#3 Long Home, continued") for page in later)


@both_papers
def test_every_stock_ship_has_a_compact_record_and_small_ones_fit_half_a_page(paper):
    width, height = PAPERS[paper].frame
    for design in STOCK:
        report = evaluate(design)
        whole, half = (Recorder().compact(report, Frame(room, height)) for room in (width, width / 2 - 5))
        assert whole and (half or report.facts.size > 1), design.name
        pages = paginate([[block] for block in (whole, half) if block], PAPERS[paper], "")
        assert_fits(pages)
        assert min(box_sides(pages).values()) >= 6
