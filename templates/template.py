"""What a game gives the sheets."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic

from rules.generics import D, F
from rules.report import Report
from templates.paper import Frame
from templates.shapes import Drawing


@dataclass(frozen=True)
class Template(Generic[D, F]):
    # The design at a glance, for thumbnails, PNG and SVG.
    picture: Callable[[Report[D, F]], Drawing]
    # The record sheet below its title and stat block. No block is taller than the frame.
    body: Callable[[Report[D, F], Frame], list[Drawing]]
    # What the design is made of, a line each, for forum text and for comparing.
    contents: Callable[[Report[D, F]], Iterable[tuple[str, str]]]
    # The whole record within a small frame, below a name; None for a design too big for that.
    card: Callable[[Report[D, F], Frame], Drawing | None] | None = None
    # A sheet to fill in with a pencil.
    blank: Callable[[Frame], list[Drawing]] | None = None
    # Further sections that follow the sheet, such as a fleet's ships.
    appendix: Callable[[Report[D, F], Frame], Iterable[list[Drawing]]] | None = None
    # Whether a lone design's page is filled with copies of its record.
    fills_page: bool = False
