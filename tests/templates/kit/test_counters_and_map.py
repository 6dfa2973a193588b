import math
import re
from io import BytesIO
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops, ImageStat

from designer import api
from designer.files import export
from designer.files.counter_pictures import counter_pictures
from rules.fleet.model import Fleet, Squadron
from rules.junction.ship.model import ShipDesign
from rules.pentagon_war.model import PentagonDesign
from templates.kit.choices import CHOICES, Kit
from templates.kit.hex_map import HexMap
from templates.paper import PAPERS
from templates.shapes import MM, Line, Text
from tests.sheets import pdf_text, placed_shapes
from tests.ships import craft, munition, sized, stock


def counters_text(design, **choices):
    return pdf_text(export.sheet_pdf([design], Kit(ships="none", counters=True, **choices)))


def test_what_a_ship_drops_has_counters_that_name_it():
    text = counters_text(sized(4, "SM SM SD"))
    assert (text.count("Space Mines"), text.count("Sensor Drones"), text.count("#1")) == (6, 3, 9)


def test_a_munitions_counter_bears_its_id():
    text = counters_text(craft("destroyer", munitions=[(3, munition("missile", name="Dart"))]))
    assert re.findall(r"D\d", text) == ["D1", "D2", "D3"]


def test_a_vast_magazine_is_cut_short_and_says_so():
    text = counters_text(PentagonDesign.of(name="Arsenal", boxes={"missile": 5000}))
    assert text.count("Missile") == 200 and "first 200 munitions of #1" in text


def test_ships_that_look_alike_to_an_opponent_have_the_same_counter():
    small, masked = sized(1, "AM L", name="Wolf"), sized(3, "EC EC AM AM", name="Lamb")
    known = Kit(counters_show="known")
    one, other = (counter_pictures([design], known) for design in (small, masked))
    assert one == other and "Blue 01.png" in one
    assert counter_pictures([small], Kit())["Blue 01 Wolf.png"] != one["Blue 01.png"]
    assert "Size 1 Antimatter drive" in counters_text(masked, counters_show="known")


def test_a_hidden_ships_mines_do_not_give_it_away():
    layers = Fleet(name="F", ships=[Squadron(count=2, design=sized(2, "SM AM"))])
    assert [name for name in counter_pictures([layers], Kit(counters_show="known")) if "Mine" in name] == [
        "Blue Space Mines.png"
    ]
    text = counters_text(layers, counters_show="known", roster=False)
    assert text.count("Space Mines") == 4 and "#" not in text and "Test" not in text


def test_sides_differ_in_pattern_and_not_only_in_colour():
    def flank(side):
        picture = next(iter(counter_pictures([stock("Gnat")], Kit(side=side)).values()))
        return Image.open(BytesIO(picture)).convert("L").crop((2, 2, 24, 278)).point(lambda grey: 255 * (grey > 220))

    for one, other in combinations(map(flank, CHOICES["side"]), 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 255 * 0.2


def test_picture_names_are_safe_and_distinct():
    names = ["../up", "a/b", "a:B", "a?b"]
    ark = craft("destroyer", munitions=[(1, munition("missile", name=name)) for name in names]).but(name="..\\CON")
    parts = {"size": "light", "guidance": "remote", "propulsion": "solid", "payload": "kinetic"}
    rack = ShipDesign.of(name="Rack", load=[{"count": 2, "design": {"name": name, **parts}} for name in names])
    pictures = counter_pictures([Fleet(name="F", ships=[Squadron(design=ark), Squadron(design=rack)])], Kit())
    assert len({name.casefold() for name in pictures}) == 2 + 4 + 4
    assert not any(re.search(r'[<>:"/\\|?*]|^\.', name) for name in pictures)
    with pytest.raises(api.DesignError, match="holds no design"):
        api.loads(next(iter(pictures.values())))


@pytest.mark.parametrize(("paper", "millimetres"), list(product(PAPERS, CHOICES["counter_size"])))
@pytest.mark.parametrize(("size", "columns", "rows"), [("small", 12, 16), ("large", 24, 32)])
def test_the_map_has_every_hex_once_and_a_counter_fits_in_one(paper, millimetres, size, columns, rows):
    frame = PAPERS[paper].frame
    sheets = HexMap(Kit(map=size, counter_size=millimetres), frame).sheets()
    assert all(sheet.width <= frame.width + 0.01 and sheet.height <= frame.height for sheet in sheets)
    labels = [
        (shape.text, box)
        for sheet in sheets
        for shape, box in placed_shapes(sheet)
        if isinstance(shape, Text) and shape.text.isdigit()
    ]
    assert sorted(text for text, _ in labels) == [f"{c + 1:02}{r + 1:02}" for c in range(columns) for r in range(rows)]
    top = {text: box[1] for text, box in labels}
    across = top["0102"] - top["0101"]
    assert top["0201"] - top["0101"] == pytest.approx(across / 2)
    # A square's corner reaches this far toward a slanting hexside.
    assert millimetres * MM * (math.cos(math.pi / 6) + math.sin(math.pi / 6)) == pytest.approx(across)


def test_the_sheets_lines_add_up_to_a_whole_map():
    """A map of c by r hexes has 3cr + 2c + 2r - 1 edges. One that lies along a cut is on both its sheets."""
    hex_map = HexMap(Kit(map="small"), PAPERS["a4"].frame)
    lines = [shape for sheet in hex_map.sheets() for shape, _ in placed_shapes(sheet) if isinstance(shape, Line)]
    length = sum(math.dist(*line.points) for line in lines if not (line.dashed or line.fill))
    assert length / (hex_map.scale / math.sqrt(3)) == pytest.approx(3 * 12 * 16 + 2 * 12 + 2 * 16 - 1 + 6)


def test_the_map_comes_with_its_games_terrain_and_a_turn_track():
    text = pdf_text(export.sheet_pdf([stock("Gnat")], Kit(map="small")))
    assert text.count("Gas giant") == 2 and "TURN TRACK" in text and "MAP SHEET B2" in text
    assert "Gas giant" not in pdf_text(export.sheet_pdf([stock("Valkyrie")], Kit(map="small")))
