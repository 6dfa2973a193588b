"""What the Terajoule record holds, and that it fits."""

from collections import Counter

import pytest

from designer.files import export
from designer.files.stock import stock_of
from rules.report import evaluate
from templates.fleet.packing import SPACING
from templates.kit.heads import HEAD
from templates.paging import paginate
from templates.paper import PAPERS, Frame
from templates.record import Recorder
from templates.shapes import MM, Rect
from tests.sheets import assert_fits, page_texts, pages_of, pdf_text, placed_shapes
from tests.ships import craft, munition, stock

both_papers = pytest.mark.parametrize("paper", PAPERS)
STOCK = [design for design in stock_of("terajoule") if design.game == "terajoule"]
LANCER = craft(
    "destroyer", "laser:4 laser:1 capacitor:8 generator:8 heat-sink:6 radiator:4 point-defense:3 armor:5 ecm:2"
)
EYE = munition("torpedo-3", "laser:1 capacitor:3 generator:2 radiator:1 heat-sink:4", name="Eye")


def nested(depth):
    return munition("missile", "", [(1, nested(depth - 1))] if depth > 1 else [], name=f"Stage {depth}")


AWKWARD = {
    "bare": craft("destroyer"),
    "400 mass": craft("destroyer", "laser:15 fuel:200 armor:100"),
    "40 munitions": craft("destroyer", "railgun:2", [(40, munition("missile"))]),
    "8 deep": craft("frigate", "", [(1, nested(8))]),
    "banks": LANCER.but(bank_size=5, antimatter=50, options=["point-defense-on-6"]),
    "many guns": craft("destroyer", "laser:1 railgun:1 " * 8 + "nuke:4", options=["ablative-nukes"]),
    "long names": craft("destroyer", "", [(2, EYE.but(name="W" * 200))]).but(name="Long " * 40),
    "heavy munitions": craft("destroyer", "capacitor:200 heat-sink:90", [(2, munition("torpedo-3", "armor:120"))]),
    "heavy missile": craft("missile", "nuke:30"),
    "armed torpedo": craft("torpedo-3", "laser:1 capacitor:3 ecm:1 armor:1", [(1, munition("missile"))]),
}


def text_of(design):
    return pdf_text(export.sheet_pdf([design], "a4"))


def tagged(pages):
    boxes = (placed for page in pages for placed in placed_shapes(page))
    return [(shape.tag, box) for shape, box in boxes if isinstance(shape, Rect) and shape.tag]


def square_tags(pages):
    return [tag for tag, _ in tagged(pages) if "square/" in tag]


def test_weapons_have_their_sums_done():
    text = text_of(craft("destroyer", "laser:2 railgun:3 nuke:2 capacitor:8", [(1, munition("missile", name="Dart"))]))
    assert "Laser 6 energy, 4 heat" in text and "Hits 0 5 1 4 2 3 3 2 4 1" in text
    assert "Railgun 6 energy, 3 heat" in text and "Dart at +10" in text
    assert "All at once 12 energy, 7 heat" in text and "Damage 0 1,200 1 120 2 12 3 1" in text


def test_the_log_starts_full_and_cold_and_spells_out_the_turn():
    text = text_of(LANCER)
    for words in ("Hex", "Vector", "Alt.", "Climb", "Fuel Energy Heat", "20 12 0", "Burn (1 fuel, 4 energy, 1 heat)"):
        assert words in text
    assert "Shed 5 heat › Each heat over 7 is a hit › Gain 12 energy, up to 12" in text


def test_heat_runs_past_the_sinks():
    # Full sinks hold 7; a burn and both lasers add 11, and the radiators shed 5.
    text = text_of(LANCER)
    assert "12 safe 13 1 hit 14 2 hits" in text and "18 6 hits" in text


def test_figures_that_damage_changes_say_that_they_are_as_built():
    # Radiators 5 and sinks 7.
    text = text_of(LANCER)
    assert "As built: Burn" in text and "Safe heat radiators + heat sinks 12" in text and "this as built" in text
    assert "now/safe-heat" in dict(tagged(pages_of(LANCER)))
    assert "Each point does 600 in its hex." in text_of(stock("Quiver"))


def test_whatever_launches_something_has_a_box_for_its_mass():
    def boxes(drawings):
        return [tag for tag, _ in tagged(drawings) if tag.endswith("now/mass")]

    assert boxes(pages_of(stock("Quiver"))) == ["now/mass", "H1/now/mass"]
    assert boxes([Recorder().compact(evaluate(stock("Quiver")), PAPERS["a4"].frame)]) == ["now/mass"]
    assert boxes(pages_of(craft("destroyer", "railgun:1 nuke:2"))) and not boxes(pages_of(LANCER))


def test_a_volley_that_cannot_be_paid_for_says_so():
    assert "15 energy, 10 heat Too much as built: its capacitors hold 12." in text_of(LANCER)
    assert "Too much" not in text_of(stock("Mastiff"))


def test_a_flight_record_says_whether_it_is_a_missile():
    text = text_of(stock("Quiver"))
    assert text.count("Torpedo, mass") == 6 and text.count("Missile, mass 2.") == 6


def test_every_munition_at_any_depth_has_numbered_squares_and_a_log():
    tags = {tag for tag, _ in tagged(pages_of(stock("Quiver")))}
    masses = {"P1": 5, "P2": 5, "P3": 5, "M1": 10, "M2": 10, "H1": 20} | {f"S{number}": 2 for number in range(1, 7)}
    for owner, mass in masses.items():
        squares = {tag for tag in tags if tag.startswith(f"{owner}/square/")}
        assert len(squares) == mass
        assert f"log/4/{owner}/fuel" in tags


def test_only_a_munition_with_a_gun_logs_energy_and_heat():
    armed = page_texts(export.sheet_pdf([craft("destroyer", "", [(2, EYE)])], "a4"))[1]
    assert "Fuel Energy Heat" in armed and "10 3 0" in armed and "Each heat over 4 is a hit" in armed
    plain = page_texts(export.sheet_pdf([stock("Quiver")], "a4"))[1]
    assert "Energy" not in plain and "in H1" in plain and plain.startswith("Quiver")


@both_papers
@pytest.mark.parametrize("design", [*STOCK, LANCER], ids=lambda design: design.name)
def test_the_stock_takes_one_page_and_another_for_several_munitions(design, paper):
    pages = pages_of(design, paper)
    assert_fits(pages)
    assert len(pages) == (2 if design.name in ("Quiver", "Trebuchet", "Hive") else 1)
    own = [box[2] - box[0] for tag, box in tagged(pages) if tag.startswith("square/")]
    assert min(own) >= 8 * MM


@both_papers
@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_craft_fit_with_every_square_there_to_mark(name, paper):
    pages = pages_of(AWKWARD[name], paper)
    assert_fits(pages)
    assert max(Counter(tag for tag, _ in tagged(pages)).values()) == 1
    assert sum(tag.startswith("square/") for tag in square_tags(pages)) == evaluate(AWKWARD[name]).facts.mass
    assert min(box[2] - box[0] for tag, box in tagged(pages) if "square/" in tag) >= 6 * MM


def test_an_outline_that_crosses_grids_says_so():
    assert "runs on from grid 1" in text_of(craft("destroyer", "fuel:65"))
    assert "runs on" not in text_of(craft("destroyer", "fuel:70"))


@both_papers
def test_two_compact_ships_share_a_page_and_lose_no_square(paper):
    frame = PAPERS[paper].frame
    for design in (LANCER, stock("Mercury"), stock("Mastiff")):
        assert 2 * Recorder().compact(evaluate(design), frame).height + SPACING <= frame.height - HEAD
    for design in (LANCER, stock("Buckler"), stock("Hive"), stock("Pike")):
        blocks = Recorder().compact(evaluate(design), frame), Recorder().annex(evaluate(design), frame)
        pages = paginate([[block for block in blocks if block]], PAPERS[paper], "")
        assert_fits(pages)
        assert square_tags(pages) == square_tags(pages_of(design, paper))
        assert min(box[2] - box[0] for tag, box in tagged(pages) if "square/" in tag) >= 6 * MM


def test_what_cannot_be_played_from_a_compact_record_gets_none():
    frame = PAPERS["a4"].frame
    assert Recorder().compact(evaluate(LANCER), Frame(frame.width / 2, frame.height)) is None
    assert Recorder().compact(evaluate(AWKWARD["400 mass"]), frame) is None
