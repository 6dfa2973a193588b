"""Whole documents: record sheets, blank sheets, and the picture that is posted on a forum."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules import registry
from rules.game import Game
from rules.report import Report
from rules.wording import listed
from templates import layout
from templates.paging import NEW_PAGE, Section, key_block, key_height, paginate
from templates.paper import Frame, Paper
from templates.record import SPACING, findings_blocks, record, title_block
from templates.registry import template
from templates.shapes import Drawing, Placed

POSTER_WIDTH = 470.0
POSTER_MARGIN = 14.0


def footer(games: Sequence[Game[Any, Any]]) -> str:
    credited = {game.title: game.guide.credit for game in games if game.id in registry.GAMES}
    credits = "".join(credited.values()) if len(credited) < 2 else f"{listed(credited)} belong to their authors."
    return f"{credits} Made with Hullwright, which is unofficial and no substitute for the rulebook.".strip()


def _games_in(reports: Sequence[Report]) -> list[Game[Any, Any]]:
    return [game for report in reports for game in (report.game, *report.game.games_within(report.facts))]


def _sections(reports: Sequence[Report], frame: Frame) -> Iterator[Section]:
    for report in reports:
        form, blocks = template(report.game.id), record(report, frame)
        yield blocks
        if form.fills_page and len(reports) == 1:
            whole = layout.stack(blocks)
            for _ in range(int((frame.height - key_height(len(whole.key)) + SPACING) // (whole.height + SPACING)) - 1):
                yield [layout.gap(SPACING), *blocks]
        if form.appendix:
            yield from form.appendix(report, frame)
            yield [NEW_PAGE]
        yield [layout.gap(SPACING)]


def sheet_pages(reports: Sequence[Report], paper: Paper) -> list[Drawing]:
    return paginate(_sections(reports, paper.frame), paper, footer(_games_in(reports)))


def blank_pages(kind: str, paper: Paper) -> list[Drawing]:
    blank = template(kind).blank
    return paginate([blank(paper.frame)] if blank else [], paper, footer([registry.game(kind)]))


def poster(report: Report) -> Drawing:
    picture = layout.shrunk(template(report.game.id).picture(report), 1400, 1400)
    width = max(POSTER_WIDTH, picture.width)
    content = layout.stack(
        [
            title_block(report, width, counter=False),
            layout.gap(6),
            layout.centred(picture, width),
            *findings_blocks(report, width),
            key_block(picture.key, width),
            layout.gap(6),
            *layout.paragraph(footer(_games_in([report])), width, 6, ink="muted"),
        ]
    )
    margins = 2 * POSTER_MARGIN
    return Drawing(width + margins, content.height + margins, [Placed(POSTER_MARGIN, POSTER_MARGIN, content)])
