import re
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from designer import api
from designer.files import export
from designer.files.stock import all_stock
from rules import limits, registry
from rules.fleet.model import Fleet, Squadron
from templates.fleet.packing import SPACING, Parcel, column_width, pack
from templates.kit.choices import CHOICES, Kit
from templates.paging import key_height
from templates.paper import PAPERS, Frame
from templates.shapes import MM, Drawing, Rect
from templates.sheets import sheet_pages
from tests.sheets import assert_fits, page_texts, placed_shapes
from tests.ships import craft, munition, stock

both_papers = pytest.mark.parametrize("paper", PAPERS)
GROUP = stock("Carrier Group")
SHIPS = [design for design in all_stock() if design.game in registry.GAMES]
NOTHING = {"roster": False, "ships": "none", "cards": False, "counters": False, "aid": False}


def texts(*designs, **choices):
    return page_texts(export.sheet_pdf(designs, Kit(**choices)))


def fleet(*counts_and_names, name="Fleet"):
    return Fleet(name=name, ships=[Squadron(count=count, design=stock(ship)) for count, ship in counts_and_names])


@both_papers
def test_a_fleet_prints_its_roster_ships_counters_and_play_aid_unasked(paper):
    pages = page_texts(export.sheet_pdf([GROUP], paper))
    assert "ROSTER" in pages[0] and "COUNTERS" in " ".join(pages) and "play aid" in pages[-1].lower()
    assert all(vessel.name in " ".join(pages) for vessel in api.evaluate(GROUP).facts.vessels)


@both_papers
def test_the_carrier_group_packs_on_to_four_pages_with_boxes_big_enough_to_cross_off(paper):
    pages = sheet_pages([api.evaluate(GROUP)], PAPERS[paper], Kit(aid=False))
    assert len(pages) <= 4
    squares = [
        (shape.tag, box)
        for page in pages
        for shape, box in placed_shapes(page)
        if isinstance(shape, Rect) and isinstance(shape.tag, tuple)
    ]
    # A box's outermost square is the first to bear its cell.
    outermost = [next(run)[1] for _, run in groupby(squares, lambda square: square[0])]
    assert min(right - left for left, _, right, _ in outermost) >= 6 * MM - 0.01


def test_a_ship_left_alone_on_a_page_gets_its_whole_sheet():
    alone, together = (texts(fleet((count, "Kestrel")), **NOTHING | {"ships": "packed"}) for count in (1, 2))
    assert len(alone) == len(together) == 1 and "TURNS" in alone[0] and "TURNS" not in together[0]


@pytest.mark.parametrize("ships", ["packed", "pages"])
@pytest.mark.parametrize("gnats", [3, 70])
def test_the_roster_gives_each_ships_page(ships, gnats):
    named = [
        Squadron(count=count, design=stock(name), names=[f"{name}{copy}x" for copy in range(count)])
        for count, name in ((2, "Kestrel"), (1, "Sovereign"), (gnats, "Gnat"), (1, "Trebuchet"))
    ]
    pages = texts(stock("Halberd"), Fleet(name="Mixed", ships=named), ships=ships, counters=False)
    # A row ends with its page, and the next starts with its number and name.
    rows = re.findall(r"(\w+\dx) (?:(?!\w+\dx).)*?(\d+) (?=\d+ \w+\dx |Lost in all|Slag! and)", " ".join(pages))
    listed = dict(reversed(rows))
    assert len(listed) == gnats + 4
    for name, page in listed.items():
        assert re.search(rf"^{name} |#\d+ {name}\b", pages[int(page) - 1]), name


def test_a_carriers_record_says_what_each_bay_holds():
    (record,) = [
        page for page in texts(GROUP, roster=False, cards=False, ships="pages") if page.startswith("Long Home")
    ]
    bays = re.findall(r"Bay \d ((?:\d+ ){4})\d × Gnat", record)
    assert sorted(map(int, " ".join(bays).split())) == list(range(8, 24))


def test_every_later_page_names_its_owner():
    for page in texts(fleet((90, "Gnat"), (4, "Halberd"), name="Zulu"), aid=False, counter_size=25):
        assert "zulu" in page.lower() or page.startswith("Halberd")


@pytest.mark.parametrize(
    ("part", "words"),
    [({"roster": True}, "ROSTER"), ({"cards": True}, "#8 Gnat 1"), ({"counters": True}, "COUNTERS")],
)
def test_each_part_prints_by_itself(part, words):
    text = " ".join(texts(GROUP, **NOTHING | part))
    assert [it for it in ("ROSTER", "#8 Gnat 1", "COUNTERS") if it in text] == [words]


def test_choosing_nothing_is_refused():
    with pytest.raises(api.DesignError, match="nothing to print"):
        texts(GROUP, **NOTHING)


def test_a_lone_ship_has_its_counters_and_aid_only_when_asked():
    assert len(texts(stock("Halberd"))) == 1
    sheet, aid = texts(stock("Halberd"), counters=True, aid=True)
    assert sheet.startswith("Halberd") and "1 Halberd" in sheet.partition("COUNTERS")[2] and "play aid" in aid.lower()


@both_papers
def test_munitions_are_packed_apart_under_their_owners_name_where_that_saves_paper(paper):
    pages = texts(fleet((8, "Buckler")), **NOTHING | {"ships": "packed", "paper": paper})
    text = " ".join(pages)
    assert len(pages) == 5 and text.count("OU1 OUTRIDER") == 8
    assert all(re.search(rf"#{number} Buckler {number} ?, continued", text) for number in range(1, 9))


def test_a_fleet_that_would_pass_the_page_limit_gets_one_record_of_each_kind_of_munition(monkeypatch):
    arsenal = craft("destroyer", "", [(60, munition("missile", name="Dart"))])
    ships = Fleet(name="Arsenals", ships=[Squadron(design=arsenal, count=5)])
    assert " ".join(texts(ships)).count("D60 DART") == 5
    monkeypatch.setattr(limits, "PDF_PAGES", 10)
    text = " ".join(texts(ships))
    assert text.count("D1 DART") == text.count("Copy the one of each kind") == 5 and "D2 DART" not in text
    assert "too large for its munitions to have counters" in text


def test_a_second_fleet_takes_the_next_side_and_shares_the_aid():
    text = " ".join(texts(fleet((1, "Gnat"), name="Us"), fleet((1, "Needle"), name="Them"), side=4))
    assert "Us · Amber side" in text and "Them · Blue side" in text and text.lower().count("play aid") == 1


def test_the_page_limit_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(limits, "PDF_PAGES", 5)
    with pytest.raises(api.DesignError, match="5 pages, the limit"):
        texts(fleet((12, "Sovereign")))


@settings(max_examples=15)
@given(
    ships=st.lists(st.builds(Squadron, count=st.integers(0, 3), design=st.sampled_from(SHIPS)), max_size=4),
    kit=st.builds(
        Kit,
        roster=st.just(True),
        cards=st.booleans(),
        counters=st.booleans(),
        aid=st.just(False),
        **{name: st.sampled_from(list(values)) for name, values in CHOICES.items()},
    ),
)
def test_any_kit_keeps_within_its_margins(ships, kit):
    assert_fits(sheet_pages([api.evaluate(Fleet(name="W" * 200, ships=ships))], PAPERS[kit.paper], kit))


FRAME = Frame(500, 700)


def parcel(number, height, wide=False, codes=""):
    width = FRAME.width if wide else column_width(FRAME)
    return Parcel(Drawing(width, height - SPACING, key=dict.fromkeys(codes, "")), (number,))


def test_packing_leaves_roster_order_to_save_pages():
    heights = [250, 250, 250, 450, 450, 450]
    assert len(pack([parcel(number, height, wide=True) for number, height in enumerate(heights)], FRAME)) == 3
    assert len(pack([parcel(0, 400, wide=True), *(parcel(number, 150) for number in range(1, 5))], FRAME)) == 1


@given(st.lists(st.tuples(st.integers(20, 650), st.booleans(), st.text("ABCDEFGHIJKL")), max_size=30))
def test_packing_places_everything_once_and_leaves_room_for_the_key(sizes):
    pages = pack([parcel(number, *size) for number, size in enumerate(sizes)], FRAME)
    assert sorted(number for page in pages for number in page.numbers) == list(range(len(sizes)))
    for drawing in (page.drawing() for page in pages):
        assert drawing.height + key_height(len(drawing.key)) <= FRAME.height + 0.01
