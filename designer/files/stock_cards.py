"""The stock as the start screen shows it. A card holds no design, so showing one loads no game."""

from collections.abc import Callable
from typing import NamedTuple

from designer.files.stock import stock_of
from rules.report import evaluate
from templates.registry import template
from templates.shapes import Drawing


class StockCard(NamedTuple):
    caption: str
    notes: str
    picture: Drawing


def stock_cards(folder: str, progress: Callable[[int, int], None] | None = None) -> list[StockCard]:
    """In the order of `stock_of`. It is too quick to report any `progress`."""
    return [
        StockCard(
            "\n".join(filter(None, (report.design.name, report.summary.kind, report.cost_text))),
            report.design.notes,
            template(report.game.id).picture(report),
        )
        for report in map(evaluate, stock_of(folder))
    ]
