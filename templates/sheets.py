"""Whole documents: record sheets with their game kit, blank sheets, and the picture that is posted on a forum."""

from collections.abc import Sequence
from typing import Any

from rules import registry
from rules.errors import DesignError
from rules.game import Game
from rules.report import Report
from rules.wording import listed
from templates import layout
from templates.kit.choices import USUAL, Kit
from templates.kit.table import kit_sections
from templates.paging import TooManyPagesError, key_block, paginate
from templates.paper import Paper
from templates.record import findings_blocks, title_block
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


def sheet_pages(reports: Sequence[Report], paper: Paper, kit: Kit = USUAL) -> list[Drawing]:
    """A kit that would pass the limit on pages is tried again with less for its munitions."""

    def pages(samples: bool) -> list[Drawing]:
        sections = kit_sections(reports, kit, paper, samples)
        if not sections:
            raise DesignError("these choices leave nothing to print.")
        return paginate(sections, paper, footer(_games_in(reports)))

    try:
        return pages(samples=False)
    except TooManyPagesError:
        return pages(samples=True)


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
