"""A game's own page: how every ship stands, and the log. The ships' records follow it."""

from collections.abc import Iterator
from itertools import compress

from rules.play import campaign
from rules.play.model import SIDES, Play
from rules.play.state import GameState, ShipState
from rules.report import Report
from rules.wording import number, printable
from templates import forms, layout, panels
from templates.layout import Column
from templates.paper import Frame
from templates.play.records import on_paper
from templates.shapes import Drawing
from templates.template import Template

GameReport = Report[Play, GameState]

PICTURE = Frame(470, 2_000)
MOST_PICTURED = 20
COLUMNS = (
    Column("", 0.8, bold=True),
    Column("Ship", 2.8, "left", True),
    Column("State", 2.2, "left"),
    Column("What has changed", 5.4, "left"),
    Column("Losses", 1.2),
    Column("Repair bill", 2.2),
)


def _row(ship: ShipState) -> list[str]:
    now, built = ship.condition, ship.tracker.as_built.figures
    changes = [f"{label} {value}" for label, value in now.figures.items() if value != built[label]]
    bill = campaign.total_of(campaign.bill_for(ship))
    return [
        ship.id,
        printable(ship.name),
        ship.verdict,
        "" if ship.standing == "lost" else ", ".join(changes),
        "" if ship.tenths_lost is None else number(ship.tenths_lost / 10),
        "" if bill is None else ship.tracker.price_text(bill),
    ]


def _sides(game: GameState, frame: Frame, most: int | None = None) -> Iterator[Drawing]:
    width = frame.width - 2 * panels.PAD
    if not game.ships:
        yield from panels.running_panel("Ships", layout.paragraph("This game has no ships yet.", width), frame)
    sides = [[_row(ship) for ship in ships[:most]] for ships in game.sides]
    used = [any(row[index] for rows in sides for row in rows) for index in range(len(COLUMNS))]
    for side, rows in enumerate(sides):
        if rows:
            columns, cells = list(compress(COLUMNS, used)), [list(compress(row, used)) for row in rows]
            table = forms.banded_table(columns, cells, width, size=8.5, row_height=14)
            if more := len(game.sides[side]) - len(rows):
                table += forms.small_print(f"And {more:,} more.", width)
            name = " ".join(game.play.side_name(side).split())[:60]
            yield from panels.running_panel(f"Side {SIDES[side]}", table, frame, name)


def body(report: GameReport, frame: Frame) -> list[Drawing]:
    columns = [Column("Turn", 0.7), Column("Ship", 0.8, bold=True), Column("What happened", 13, "left")]
    lines = [(line.turn, line.ship or "", printable(line.text)) for line in report.design.log]
    log = forms.banded_table(columns, lines, frame.width - 2 * panels.PAD, size=8) if lines else []
    return [*_sides(report.facts, frame), *panels.running_panel("Log", log, frame)]


def contents(report: GameReport) -> Iterator[tuple[str, str]]:
    return ((ship.label, ship.verdict.lower()) for ship in report.facts.ships)


TEMPLATE = Template[Play, GameState](
    picture=lambda report: layout.stack(list(_sides(report.facts, PICTURE, MOST_PICTURED))),
    body=body,
    contents=contents,
    about=lambda report: " · ".join(filter(None, (report.summary.kind, report.facts.score_text))),
    records=lambda report, frame, form: on_paper(report.facts, frame, form),
)
