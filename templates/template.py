"""What a game gives the sheets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from rules.generics import D, F
from rules.report import Report
from templates.masthead import Stat
from templates.paper import Frame
from templates.shapes import Drawing


@dataclass(frozen=True)
class Template(Generic[D, F]):
    # The design at a glance, for thumbnails, PNG and SVG.
    picture: Callable[[Report[D, F]], Drawing]
    # The full-page record, below its title and stat strip. It fills the frame, and no block is taller.
    body: Callable[[Report[D, F], Frame], list[Drawing]]
    # What the design is made of, a line each, for forum text and for comparing.
    contents: Callable[[Report[D, F]], Iterable[tuple[str, str]]]
    # The stat strip; by default the report's main figures, with the others in a line below.
    stats: Callable[[Report[D, F]], Sequence[Stat]] | None = None
    # The line under the name; by default the kind of design.
    about: Callable[[Report[D, F]], str] | None = None
    # The record for a packed page, below a small title and strip: as wide as the frame, which is a page or half of
    # one, and only as tall as it needs. None for a design too big for that. By default the card.
    compact: Callable[[Report[D, F], Frame], Drawing | None] | None = None
    # The outline alone, bow up and filled with the given ink, at any size: a counter scales it.
    silhouette: Callable[[Report[D, F], str], Drawing] | None = None
    # This template with craft named in its bays, by bay number. By default they are listed below the record.
    carrying: "Callable[[Mapping[int, str]], Template[D, F]] | None" = None
    # The whole record within a small frame, below a name; None for a design too big for that.
    card: Callable[[Report[D, F], Frame], Drawing | None] | None = None
    # A sheet to fill in with a pencil.
    blank: Callable[[Frame], list[Drawing]] | None = None
