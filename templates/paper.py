"""Paper sizes, and the room that they leave."""

import locale
import os
import re
from typing import NamedTuple

from templates.shapes import MM

MARGIN = 12 * MM
FOOTER = 14.0
_LETTER_LANDS = re.compile(r"[_-](US|CA|MX|PH|PR|CL|CO|VE|CR|GT|PA|SV|NI|BZ|United States|Canada|Mexico)\b")


class Frame(NamedTuple):
    """The room for a block: the page's width, and the height that is left on the first page."""

    width: float
    height: float


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def frame(self) -> Frame:
        return Frame(self.width - 2 * MARGIN, self.height - 2 * MARGIN - FOOTER)


PAPERS = {"a4": Paper("A4", 210 * MM, 297 * MM), "letter": Paper("Letter", 612, 792)}


def local_paper(locale_name: str | None = None) -> str:
    if locale_name is None:
        set_names = filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG")))
        locale_name = next(set_names, None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if _LETTER_LANDS.search(locale_name) else "a4"
