"""What a game gives the sheets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from rules.generics import D, F
from rules.report import Report
from templates.masthead import Stat
from templates.paper import Frame
from templates.shapes import Drawing


class Carried(NamedTuple):
    """A craft in a bay: its number on the roster, and its design's name."""

    number: int
    design: str

    def __str__(self) -> str:
        return f"#{self.number} {self.design}"


# The craft in each bay, by the bay's number.
Aboard = Mapping[int, tuple[Carried, ...]]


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
    # Damage changes the strip's figures, so it says that they are as built.
    wears: bool = False
    # The line under the name; by default the kind of design.
    about: Callable[[Report[D, F]], str] | None = None
    # The record for a packed page, below a small title and strip: as wide as the frame, which is a page or half of
    # one, and only as tall as it needs. None for a design too big for that. By default the card.
    compact: Callable[[Report[D, F], Frame], Drawing | None] | None = None
    # Blocks that belong with the compact record but may be packed apart from it, such as its munitions' records.
    # The flag asks for only one of each kind, to keep a vast fleet within the limit on pages.
    annex: Callable[[Report[D, F], Frame, bool], list[Drawing]] | None = None
    # The outline alone, bow up and filled with the given ink, at any size: a counter scales it.
    silhouette: Callable[[Report[D, F], str], Drawing] | None = None
    # This template with craft named in its bays. By default they are listed below the record.
    carrying: "Callable[[Aboard], Template[D, F]] | None" = None
    # The whole record within a small frame, below a name; None for a design too big for that.
    card: Callable[[Report[D, F], Frame], Drawing | None] | None = None
    # The records of the ships that it holds, which follow its own on new pages, in the form of `Kit.ships`.
    records: Callable[[Report[D, F], Frame, str | None], Iterable[Sequence[Drawing]]] | None = None
    # A sheet to fill in with a pencil.
    blank: Callable[[Frame], list[Drawing]] | None = None
