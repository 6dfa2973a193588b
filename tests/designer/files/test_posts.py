import base64
import html
import quopri
import re
from email.message import EmailMessage
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer import api
from designer.files import export, json_writer, share_code
from designer.files.reading import read
from rules.tacship.model import TacshipDesign
from tests.ships import slag, stock
from tests.strategies import designs

NAME = "Żmija & Co. Mk_2"
ROWS = [[".", "S", "."], ["L", "[H]", "M"], ["B", "(AP)", "H"], ["JD", "AM", "A"]]
SHIP = slag("\n".join(map(" ".join, ROWS)), name=NAME)
HEADER = f"Slag: {NAME}"
GRID = "\n".join([HEADER, "", *("".join(cell.ljust(6) for cell in row).rstrip() for row in ROWS)])
CODE = share_code.encode(SHIP)
WRAPPED_CODE = "\n".join(re.findall(".{1,40}", CODE))
JSON = json_writer.dumps(SHIP).decode()


def each_line(form):
    return lambda text: "\n".join(form.format(line) if line else line for line in text.split("\n"))


def mail(encoding, subtype="plain", charset="utf-8"):
    def send(text):
        message = EmailMessage()
        message["From"], message["Subject"] = "player@example.org", "Re: Friday"
        message.set_content(
            f"<pre>{html.escape(text)}</pre>" if subtype == "html" else text, subtype, charset, encoding
        )
        return message.as_bytes()

    return send


JOURNEYS = {
    "fence": lambda text: f"Here:\n````text\n{text}\n````",
    "tilde fence": lambda text: f"~~~\n{text}\n~~~",
    "indented": each_line("    {}"),
    "inline code": each_line("`{}`"),
    "bold lines": each_line("**{}**"),
    "spoilers": each_line("||{}||"),
    "bullets": each_line("* {}"),
    "hard breaks": each_line("{}\\"),
    "escapes": lambda text: re.sub(r"([-_.()\[\]{}&])", r"\\\1", text),
    "entities": lambda text: html.escape(each_line("> {}")(text)).replace("  ", "&nbsp;&#32;"),
    "entities twice": lambda text: html.escape(html.escape(text)),
    "html": lambda text: "<div>" + html.escape(text).replace("\n", "<br>\n") + "</div>",
    "html on one line": lambda text: "<p>" + html.escape(text).replace("\n", "<br/>") + "</p>",
    "bbcode": lambda text: f'[quote="Bob"][font=Courier New][size=3]{text}[/size][/font][/quote]',
    "quoted-printable": lambda text: quopri.encodestring(each_line("{} ")(text).encode()),
    "base 64": lambda text: base64.encodebytes(text.encode()),
    "address bar": lambda text: quote(text).replace("-", "%2D"),
    "mail, quoted-printable": mail("quoted-printable"),
    "mail, base 64": mail("base64"),
    "mail, Latin-2": mail("8bit", charset="iso-8859-2"),
    "mail, html": mail("quoted-printable", "html"),
    "smart quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text),
    "smart dashes": lambda text: text.replace("-", "–"),
    "colours": each_line("\x1b[1;32m{}\x1b[0m"),
    "chat log": each_line("[12:01] Bob: {}"),
    "phone chat": each_line("25/12/2026, 10:00 - Bob Ek: {}"),
    "irc": each_line("<bob> {}"),
    "speaker": each_line("Rose: {}"),
    "edited": lambda text: f"Bob — Today at 9:41 PM\n{text} (edited)",
    "signature": lambda text: f"{text}\n\n-- \nSent from my phone",
}


@pytest.mark.parametrize("text", [GRID, WRAPPED_CODE, JSON], ids=["grid", "code", "json"])
@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_design_survives_the_journey(journey, text):
    sent = JOURNEYS[journey](text)
    assert [reading.design for reading in read(sent if isinstance(sent, bytes) else sent.encode())] == [SHIP]


def table(row_form, joint, rule, cell="{}"):
    rows = [row_form.format(joint.join("" if text == "." else cell.format(text) for text in row)) for row in ROWS]
    return "\n".join([HEADER, "", rows[0], *rule, *rows[1:]])


@pytest.mark.parametrize(
    "text",
    [
        table("| {} |", " | ", ["|:-:|:-:|:-:|"]),
        table("|{}|", "|", ["|-|-|-|"]),
        table("{}", " | ", ["--- | --- | ---"]),
        table("| {} |", " | ", ["| --- | --- | --- |"], "**{}**"),
        table("| {} |", " | ", ["| --- | --- | --- |"], "`{}`"),
        table("| {} |", " | ", ["| --- | --- | --- |"], "_{}_"),
        table("<tr><td>{}</td></tr>", "</td>\n<td>", []),
        table("[tr][td]{}[/td][/tr]", "[/td][td]", []),
        table("{}", ",", [], "“{}”"),
        table("{}", ",", [], '"{}"').replace(HEADER, f'"Slag","{NAME}",'),
        table("{}", ";", []).replace(HEADER, f'Slag:;"{NAME}";'),
        GRID.replace("Slag:", "**Slag:**"),
        GRID.replace("Slag:", "### Slag:") + "\n\n---",
    ],
)
def test_a_table_in_any_spelling_needs_no_guess(text):
    assert read(text.encode()) == [(SHIP, ())]


def test_a_core_box_is_no_bbcode():
    assert [box.layer for box in api.loads("[b]My ship[/b]\n[S] [B] H").boxes] == ["core", "core", "external"]


@given(
    st.lists(
        st.sampled_from(["&amp;", "<br>", "**", "\\_", "=20", "%20", "[b]", "[/b]", "“", " ", "x", CODE]), max_size=4
    )
)
def test_marks_in_an_exported_name_are_the_players_own(pieces):
    design = SHIP.but(name="A" + "".join(piece[:30] for piece in pieces), notes="".join(pieces) + " (edited)")
    assert read(export.as_text(design)) == [(design, ())]


def test_taking_marks_out_of_a_name_is_remarked_on():
    (reading,) = read(b"Slag: R&amp;D\nS H")
    assert reading.design.name == "R&D" and "taken out" in reading.remarks[0]


def names(text):
    return [reading.design.name for reading in read(text.encode())]


def test_every_design_is_taken_in_order():
    kestrel, halberd, needle = (share_code.encode(stock(name)) for name in ("Kestrel", "Halberd", "Needle"))
    assert names(f"My list:\na: {kestrel}\nb: {halberd} {needle}") == ["Kestrel", "Halberd", "Needle"]
    assert names(f"Use this:\n{halberd}\n\nOn Monday you wrote:\n> {kestrel}") == ["Halberd", "Kestrel"]
    assert names(f"{GRID}\n\nYou wrote:\n> {needle}\n\n{ship_json('Gnat')}{ship_json('Kestrel')}") == [
        NAME,
        "Needle",
        "Gnat",
        "Kestrel",
    ]
    assert names(f"{GRID}\n\nYou wrote:\n" + each_line("> {}")(GRID.replace(NAME, "Old"))) == [NAME, "Old"]


def ship_json(name):
    return json_writer.dumps(stock(name)).decode()


def test_a_grid_beside_its_own_code_is_one_ship():
    assert read(f"{GRID.replace(HEADER, '')}\n{CODE}".encode()) == [(SHIP, ())]


@pytest.mark.parametrize("damaged", [CODE[:-9], CODE[:20] + CODE[21:], CODE[9:]])
def test_a_damaged_code_among_good_ones_is_named(damaged):
    (reading,) = read(f"{damaged}\n\n> {CODE}".encode())
    assert reading.design == SHIP and re.search("line 1.*damaged", reading.remarks[0])


def test_a_message_gives_its_attachments_too():
    message = EmailMessage()
    message.set_content(f"The new one is attached. The old: {share_code.encode(stock('Gnat'))}")
    message.add_attachment(JSON.encode(), "application", "json", filename="ship.json")
    assert [reading.design for reading in read(message.as_bytes())] == [stock("Gnat"), SHIP]


def test_too_many_designs_are_refused_by_name():
    with pytest.raises(api.DesignError, match="more than 200 designs"):
        api.loads(f"{CODE}\n" * 201)


@pytest.mark.parametrize("text", ["*" * 300_000, "<br>" + "<style " * 50_000, "<br>" + "\t" * 300_000], ids=len)
def test_a_flood_of_marks_is_refused(text):
    with pytest.raises(api.DesignError, match=r"too long|not a design"):
        api.loads(text)


@pytest.mark.parametrize(
    ("design", "headline"),
    [
        # 11 boxes are Size 2, which costs 3² at Medium tech. Its Antimatter drive gives 3 points, less the Size.
        (SHIP.but(boxes=slag("S H H B AM\nA A M M M Q").boxes), "Size 2, cost 9, thrust 1"),
        (TacshipDesign(name="Bare", damage_boxes=0), "Damage boxes 0, cost 0, thrust 0"),
    ],
)
def test_forum_text_leads_with_size_cost_and_thrust(design, headline):
    text = export.as_text(design)
    assert text.decode().split("\n")[0] == headline and read(text) == [(design, ())]


def test_text_from_before_there_were_headlines_is_still_taken_as_written():
    design = SHIP.but(name="R&amp;D **2**")
    headline, earlier = export.as_text(design).decode().split("\n", 1)
    assert earlier.startswith("Slag: ") and read(earlier.encode()) == [(design, ())]
    assert read(f"{earlier}\n{headline}\n{earlier}".encode()) == [(design, ())] * 2


def test_each_headline_belongs_to_the_ship_below_and_a_wrong_figure_is_reported():
    text = export.as_text(stock("Gnat")) + b"\nSize 0, cost 7, thrust 0\nSlag: Hulk\n\nS H"
    first, second = read(text)
    assert first == (stock("Gnat"), ()) and "gives cost 7, but on this ship it is 1." in " ".join(second.remarks)


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_headline_is_known_after_the_journey(journey):
    design = stock("Kestrel").but(notes="")
    sent = JOURNEYS[journey](export.as_text(design).decode().strip())
    (reading,) = read(sent if isinstance(sent, bytes) else sent.encode())
    assert reading.design == design and "thrust" not in " ".join(reading.remarks)


@given(designs("slag"))
def test_any_ships_forum_text_reads_back_with_no_remark(design):
    assert read(export.as_text(design)) == [(design, ())]
