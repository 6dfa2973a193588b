import pytest

from designer import api
from designer.files.export import as_text
from designer.files.reading import read
from rules.slag.model import Box
from tests.ships import slag

CLEAN = "Slag: Żmija\nTech: High\n\n.   S        .\nA   (L7s:a)  PD\nH   (AP:a)   .\n"
EXPECTED = [
    Box(row=0, col=1, system="S"),
    Box(row=1, col=0, system="A"),
    Box(row=1, col=1, system="L", layer="internal", mount="spine", group="a"),
    Box(row=1, col=2, system="PD"),
    Box(row=2, col=0, system="H"),
    Box(row=2, col=1, system="AP", layer="internal", group="a"),
]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode("utf-8-sig"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("\n", "  \n\n"),
        f"```text\n{CLEAN}```",
        f"[code]{CLEAN}[/code]",
        "".join(f"> > {line}\n" for line in CLEAN.splitlines()),
        "SLAG : Żmija\ntech: high\n. s\na ( ls:A ) pd\nh (ap):a",
        "Żmija\n\nTech: H\n\tS\nA\t(Ls:a)\tPD\nH\t(AP:a)\t",
        'sep=;\n"Slag: Żmija";;\nTech:;High;\n;;\n"";"S";""\n"A";"(Ls:a)";"PD"\nH;(AP:a)',
        "Slag: Żmija,,\nTech: High,,\n,S,\nA, (Ls:a), PD\n,,\nH,(AP:a),\n",
        "Name,Żmija\nTech,High\n,S,\nA,(Ls:a),PD\nH,(AP:a),",
        "Żmija\nTech High\n.. S\nA (Ls:a) PD\nH (AP:a) …",
        "[12:01] Bob:\n- Name: Żmija\nTL: H\nSize: 1\nGame: Slag\n\u200e. S\u2028A (Ls:a) PD\x0cH (AP:a)",
        "Żmija\nTech = High\n.\t\tS\t\t.\nA\t\t(Ls:a)\tPD\nH\t\t(AP:a)\t.",
        "Żmija\nTech: High\n| | S | |\n|---|---|---|\n| A | (Ls:a) | PD |\n| H | (AP:a) | |",
        "".join(f"`{line}`\n" for line in CLEAN.splitlines()),
        "Slag: Żmija\nTech: High\n     S\nA  (Ls:a)  PD\nH  (AP:a)",
    ],
)
def test_a_grid_as_people_produce_it(text):
    design = api.loads(text)
    assert (design.name, design.tech, list(design.boxes)) == ("Żmija", "high", EXPECTED)


def test_an_export_stamp_is_no_title_and_joined_emoji_survive():
    assert api.loads("Exported: 2020-01-01\nLance 👩\u200d🚀\nS,H").name == "Lance 👩\u200d🚀"


def test_a_windows_encoding():
    assert api.loads("Slag: Éclair\nS\xa0H".encode("cp1252")).name == "Éclair"


def test_a_systems_code_wins_over_a_mount():
    boxes = api.loads("[H] PD P3D LD SS SD").boxes
    assert [(box.system, box.mount) for box in boxes[1:4]] == [("PD", "standard"), ("P", "array"), ("L", "array")]
    assert [box.system for box in boxes[4:]] == ["SS", "SD"] and boxes[0].layer == "core"


def test_a_wrong_damage_number_and_a_line_left_out_are_reported():
    remarks = " ".join(read(b"Slag: X\nH L9\n\nWhat do you all think?")[0].remarks)
    assert "Row 1, cell 2" in remarks and "damage 9, but on this ship it is 2" in remarks and "Line 4" in remarks


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S H\nA HH", r"row 2, cell 2 \(line 2\): unknown system “HH”. Did you mean “H”"),
        ("XX\nS H", "row 1, cell 1"),
        ("S HH\nA B", "row 1, cell 2"),
        (",S,,,Size,1\nL,H,M", "row 1, cell 5"),
        ("S   nose\nH   B", "row 1, cell 2"),
        ("S H\nA (B", "row 2, cell 2.*brackets"),
        ("S H\nlots of words here\nA B", "row 2, cell 1"),
        ("Tehc: High\nS H", "line 1: unknown header “Tehc”. Did you mean “Tech”"),
        ("Tech: Hihg\nS H", "line 1.*Did you mean “high”"),
        ("Tech: Low\nTech: High\nH", "line 2.*twice"),
        ("H " * 1001, "1,000 boxes"),
        (". " * 1001 + "H", "1,000 cells"),
        ("Good morning to you all", "not a design"),
    ],
)
def test_what_is_unclear_is_named(text, message):
    with pytest.raises(api.DesignError, match=message):
        api.loads(text)


def test_the_most_scattered_draft_still_fits_in_a_file():
    design = slag("H").but(boxes=[Box(row=2 * n - 1000, col=1000 if n else -1000, system="H") for n in range(1000)])
    assert api.loads(as_text(design)) == design


@pytest.mark.parametrize("title", ["Mk II", "HMS A", "Kestrel - A", "K9", "PD-7"])
def test_a_title_that_looks_like_codes_is_still_a_title(title):
    design = api.loads(f"{title}\nS H\nB PD")
    assert (design.name, len(design.boxes)) == (title, 4)


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        ("HMS A\nS H", "read as the ship's name"),
        ("Thanks all\nS H", "read as the ship's name"),
        ("    S   M\nH   B", "Spaces"),
        ("S\nL H M", "placed at the left (line 1)"),
        ("S\t\nL\tH\tM", "placed at the left (line 1)"),
        ("… S\nL H M A", "placed at the left (line 1)"),
    ],
)
def test_a_guess_is_remarked_on(text, remark):
    assert remark in read(text.encode())[0].remarks[0]


def test_a_box_straight_after_a_fence_is_no_language_tag():
    assert [box.system for box in api.loads("```M\nH\nPD```").boxes] == ["M", "H", "PD"]
    assert api.loads("Tech: V.Low\nH").tech == "very-low"


def test_one_dot_does_not_move_the_bow():
    (reading,) = read(b"      S\nL     (H)   M\nB     (AP)  H\nJD    .     AM")
    assert reading.design.boxes[0] == Box(row=0, col=1, system="S") and "line up (line 1)" in reading.remarks[0]


@pytest.mark.parametrize("gap", ["\n", "\n\n", "And this:\n", "\nOn Monday you wrote:\n", "```\n```\n"])
def test_two_grids_are_two_ships(gap):
    first, second = read(f". S .\nL (H) M\nJD AM A\n{gap}. S .\nM (H) M\n. AM .".encode())
    assert (len(first.design.boxes), len(second.design.boxes)) == (7, 5)
    assert "a ship of its own" in second.remarks[-1]


def test_a_second_name_starts_a_second_ship_with_no_guess():
    readings = read(b"Slag: One\nH\nNotes: Mine\nSlag: Two\nTech: Low\nS")
    assert readings == [(slag("H", name="One", notes="Mine"), ()), (slag("S", name="Two", tech="low"), ())]


def test_a_blank_line_at_the_midline_parts_nothing():
    (reading,) = read(b"S H\nM H\n\nH B\nPD A")
    assert len(reading.design.boxes) == 8 and "gap above line 4" in reading.remarks[0]


def test_headers_in_quoted_cells():
    design = api.loads('"Slag","Heron ""II"", new",\n"Author","A player",\n"Tech","High",\n,"S",\n"L","(H)","M"')
    assert (design.name, design.author, design.tech) == ('Heron "II", new', "A player", "high")
