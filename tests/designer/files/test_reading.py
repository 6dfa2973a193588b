import json
import os
import random
import zlib
from pathlib import Path

import pypdfium2
import pytest

from designer import api
from designer.files import export, json_writer, share_code
from designer.files.reading import read
from designer.files.stock import all_stock
from templates import pdf
from templates.shapes import Drawing
from tests.ships import PICKET, slag, stock

BOX = {"row": 0, "col": 0, "system": "H"}
GOOD = json_writer.dumps(slag(PICKET, name="Żmija"))


def ship(**fields):
    return json.dumps({"version": 1, "game": "slag", "name": "X", **fields})


def nested(depth, count=1):
    design = {"name": "M", "frame": "missile"}
    for _ in range(depth):
        design = {"name": "M", "frame": "missile", "munitions": [{"count": count, "design": design}]}
    return ship(game="terajoule", **design)


def fleet(*counts, design=None):
    return ship(game="fleet", ships=[{"count": count, "design": design or json.loads(ship())} for count in counts])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_any_encoding_and_line_end(encoding):
    assert api.loads(GOOD.decode().replace("\n", "\r\n").encode(encoding)) == api.loads(GOOD)


def test_harmless_slips_give_the_clean_result():
    typed = ship(
        game="Slag", version="1", tech="Very Low", author=None, boxes=[{"row": "0", "col": 0.0, "system": " h"}]
    )
    assert api.loads(f"```json\n{typed}\n```") == api.loads(ship(tech="very-low", boxes=[BOX]))


def test_json_below_a_comment_or_a_greeting_opens_with_a_remark():
    (reading,) = read(b"// My ship\n" + GOOD)
    assert reading.design == api.loads(GOOD) and "left out" in reading.remarks[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (GOOD[:120], r"line \d+, column \d+: .*cut off"),
        (bytes(range(256)), "binary"),
        (b"PK\x03\x04....", "CSV"),
        ("[1, 2]", "not a design"),
        ('{"a": 1,}', "line 1.*comma"),
        (ship(version=3, future=1), "too new"),
        (ship(version=True), "/version"),
        (ship(game="slagg"), "/game.*Did you mean “slag”"),
        (ship().replace("game", "gmae"), "“gmae”"),
        (ship(boxes=[{**BOX, "system": "Laser"}]), "/boxes/0/system: unknown system .* Did you mean “L”"),
        (ship(boxes=[{**BOX, "layr": "core"}]), "/boxes/0/layr: unknown field “layr”. Did you mean “layer”"),
        (ship(boxes=[{"row": 0, "col": 0, "sytem": "H"}]), "Did you mean “system”"),
        (ship(boxes=[BOX, BOX]), "/boxes/1: two boxes"),
        (ship(boxes=[{**BOX, "row": True}]), "whole number, not true"),
        (ship(boxes=[{**BOX, "row": 1.5}]), "whole number"),
        (ship(boxes=[{**BOX, "group": "1"}]), "A group is a letter"),
        (ship(boxes=[7] * 900_000), "/boxes"),
        (ship(boxes=[{**BOX, "row": float("nan")}]), "/boxes/0/row: “NaN”"),
        (ship(boxes=[{**BOX, "row": 7}]).replace("7", "1e9999999"), "/boxes/0/row: “1e9999999”"),
        (ship(boxes=[{**BOX, "row": 7}]).replace("7", "7" * 5000), "digits"),
        ('{"version": 1, "name": "A", "name": "B"}', "“name” is repeated"),
        (ship(name="\ud800"), "/name: .*surrogate"),
        ("[" * 2000 + "]" * 2000, "nested"),
        ('{"a":' * 100 + "1" + "}" * 100, "nested"),
        (ship(game="terajoule", frame="frigate", systems=[{"system": "fuel", "points": -1}]), "lower limit is 0"),
        (fleet(1, design=json.loads(ship(boxes=[{**BOX, "layr": 1}]))), "/ships/0/design/boxes/0/layr"),
        (ship(game="house-rules", games={"slag": {"max_sise": 1}}), "/games/slag/max_sise.*“max_size”"),
        # Every limit, by name.
        (b" " * 5_000_001, "limit of 5 MB"),
        (ship(boxes=[{**BOX, "row": n} for n in range(1001)]), "“boxes” .* limit is 1,000"),
        (ship(boxes=[{**BOX, "row": 10**30}]), "“row” .* limit is 1,000"),
        (ship(name="x" * 201), "“name” .* limit is 200"),
        (ship(notes="x" * 20_001), "“notes” .* limit is 20,000"),
        (nested(9), "nested 8 deep"),
        (nested(3, 30), "mass .* limit .* 20,000"),
        (fleet(600, 401), "1,001 ships; the limit is 1,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_one_clear_message(content, message):
    with pytest.raises(api.DesignError, match=message):
        api.loads(content)


def test_what_is_just_within_the_limits_opens():
    assert api.evaluate(api.loads(nested(8))).stats["mass"] == 9
    assert api.evaluate(api.loads(fleet(600, 400))).stats["ships"] == 1000


def test_a_file_has_a_box_to_a_line_in_a_stable_order():
    design = slag("S (H)")
    lines = json_writer.dumps(design.but(boxes=design.boxes[::-1])).decode().splitlines()
    assert lines[:4] == ["{", '  "version": 1,', '  "game": "slag",', '  "name": "Test",']
    assert lines[5:7] == [
        '    {"row": 0, "col": 0, "system": "S"},',
        '    {"row": 0, "col": 1, "system": "H", "layer": "internal"}',
    ]


def test_codes_are_short_and_survive_chat():
    design = stock("Silent Runner").but(notes="")
    code = share_code.encode(design)
    assert len(design.boxes) == 25 and len(code) < 300
    wrapped = "\r\n".join(f"> {code[start : start + 23]}\u200b " for start in range(0, len(code), 23))
    assert api.loads(f"Try this: `{code}`!") == api.loads(f"A ship\n{wrapped}\nWhat do you think?") == design


@pytest.mark.parametrize("lead", ["[12:01] Bob: ", "[12/25/2026 10:00] Bob:\n", "Slag: ", "Notes: "])
def test_a_code_opens_after_whatever_chat_puts_before_it(lead):
    assert api.loads(lead + share_code.encode(stock("Gnat"))) == stock("Gnat")


def test_json_from_a_forum_post():
    post = f"Here:\n```json\n{GOOD.decode()}```\nAny thoughts?".replace("  ", "\xa0\xa0")
    assert api.loads(post) == api.loads(GOOD)


def test_the_sheet_of_the_largest_fleet_of_one_design_opens_again():
    horde = api.loads(fleet(1000, design=stock("Sovereign").to_data()))
    assert api.loads(export.sheet_pdf([horde], "a4")) == horde
    assert "will not open it" in export.size_warning(5_000_001) and not export.size_warning(5_000_000)


def test_any_damage_to_a_code_is_called_damage():
    code = share_code.encode(slag(PICKET))
    for index in range(2, len(code)):
        for damaged in (
            code[:index] + ("7" if code[index] != "7" else "8") + code[index + 1 :],
            code[:index] + code[index + 1 :],
        ):
            with pytest.raises(api.DesignError, match="damaged"):
                api.loads(damaged)


def test_packed_bombs_are_refused_by_name():
    packer = zlib.compressobj(wbits=-15)
    packed = packer.compress(b" " * 6_000_000) + packer.flush()
    with pytest.raises(api.DesignError, match=r"unpacks .* 5 MB"):
        api.loads(f"HW1-{share_code._letters(zlib.crc32(packed).to_bytes(4) + packed)}-END")
    with pytest.raises(api.DesignError, match=r"unpacks .* 5 MB"):
        api.loads(pdf.render([Drawing(9, 9)], "Bomb", [("a.json", b" " * 6_000_000)]))
    with pytest.raises(api.DesignError, match="2,001 pages; the limit is 2,000"):
        api.loads(pdf.render([Drawing(9, 9)] * 2001, "Long"))


def test_a_sheet_gives_back_its_designs_even_after_another_program_saves_it(tmp_path):
    designs = [stock("Carrier Group"), stock("Quiver")]
    pypdfium2.PdfDocument(export.sheet_pdf(designs, "a4")).save(tmp_path / "again.pdf")
    assert [reading.design for reading in read((tmp_path / "again.pdf").read_bytes())] == designs


@pytest.mark.parametrize(
    "content",
    [export.blank_pdf("slag", "a4"), b"<svg xmlns='x'></svg>", b"\x89PNG\r\n\x1a\n" + bytes(40)],
    ids=["pdf", "svg", "png"],
)
def test_a_foreign_picture_says_that_it_holds_no_design(content):
    with pytest.raises(api.DesignError, match="holds no design"):
        api.loads(content)


def mutated(content, chance):
    data = bytearray(content)
    splices = [
        b"null",
        b"[]",
        b"{}",
        b"-1",
        b'""',
        b"1e3",
        b"true",
        b"\n",
        b"(",
        b":",
        b'"',
        b"\xff",
        b"99999",
        b",",
        b"\t",
    ]
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        other = chance.randrange(len(data) + 1)
        data[start : start + chance.choice([0, 1, 1, 3, 40])] = chance.choice([*splices, b"", data[other : other + 9]])
    return bytes(data)


def with_a_value_replaced(value, chance):
    if isinstance(value, dict | list) and value and chance.random() < 0.85:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        value[key] = with_a_value_replaced(value[key], chance)
        return value
    return chance.choice([None, [], {}, -1, 0, 20_000, 1.5, "", "x", True, [[]], [None], {"a": {}}, 10**30, "²"])


def test_mutated_files_open_or_give_a_clear_error():
    """Set FUZZ_ROUNDS for a longer run."""

    chance, outcomes = random.Random(1), set()
    for design in {design.game: design for design in all_stock()}.values():
        forms = [export.FORMATS[form].write(design) for form in ("json", "text", "code")] + [
            export.as_png(design)[:600]
        ]
        for _ in range(int(os.environ.get("FUZZ_ROUNDS", 60))):
            reshaped = json.dumps(with_a_value_replaced(design.to_data(), chance)).encode()
            for content in (reshaped, *(mutated(form, chance) for form in forms)):
                try:
                    api.evaluate(api.loads(content)).to_data()
                    outcomes.add("opened")
                except api.DesignError as error:
                    assert 0 < len(str(error).encode()) < 900
                    outcomes.add("refused")
    assert outcomes == {"opened", "refused"}


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parents[2] / "formats").glob("version-*/*.json")), ids=lambda path: path.name
)
def test_files_and_codes_of_every_format_version_open_whole(path):
    assert api.load(path).to_data() == json.loads(path.read_bytes())
    assert api.load(path.with_suffix(".txt")) == api.load(path)
