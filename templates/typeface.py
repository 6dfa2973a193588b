"""The embedded fonts: which one prints a character, and how wide text is."""

from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize

from rules.wording import printable
from templates.shapes import Text

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FOLDER = Path(__file__).parent / "fonts"
FAMILY = "Roboto Condensed"
REGULAR, BOLD = "RobotoCondensed-Regular.ttf", "RobotoCondensed-Bold.ttf"
# Each is loaded only for a character that those before it lack.
FALLBACK, FALLBACK_BOLD, CJK = "DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "wqy-microhei.ttc"
MISSING = "\ufffd"
_ALIGNMENT = {"left": 0, "center": 0.5, "right": 1}


@cache
def font(file: str) -> "TTFont":
    # Thumbnails use the templates too, and should not wait for reportlab.
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    loaded = TTFont(Path(file).stem, str(FOLDER / file), asciiReadable=True)
    pdfmetrics.registerFont(loaded)
    return loaded


def _has(file: str, char: str) -> bool:
    # reportlab cannot map characters past U+FFFF back to text.
    return char <= "\uffff" and ord(char) in font(file).face.charToGlyph


def _choose(char: str, main: str) -> tuple[str, str]:
    """A glyph that no font has prints as a visible mark; reportlab would drop it in silence."""
    files = (main, FALLBACK_BOLD, FALLBACK, CJK) if main == BOLD else (main, FALLBACK, CJK)
    return next(((file, char) for file in files if _has(file, char)), (FALLBACK, MISSING))


@lru_cache(maxsize=8192)
def runs(text: str, bold: bool) -> tuple[tuple[str, str], ...]:
    """The text in stretches of one font each, as (font file, text)."""
    main, text = BOLD if bold else REGULAR, printable(text)
    if text.isascii():
        return ((main, text),)
    chosen = (_choose(char, main) for char in normalize("NFC", text))
    return tuple((file, "".join(char for _, char in run)) for file, run in groupby(chosen, lambda pair: pair[0]))


@lru_cache(maxsize=8192)
def _unit_width(text: str, bold: bool) -> float:
    return sum(font(file).stringWidth(run, 1) for file, run in runs(text, bold))


def width(text: str, size: float, bold: bool = False) -> float:
    return _unit_width(text, bold) * size


def _measured(shape: Text) -> tuple[float, float]:
    """A text shape's width and size, once it fits."""
    unit = _unit_width(shape.text, shape.bold) + shape.tracking * max(0, len(shape.text) - 1)
    if shape.max_width is not None and unit * shape.size > shape.max_width > 0:
        return shape.max_width, shape.max_width / unit
    return unit * shape.size, shape.size


def extent(shape: Text) -> float:
    return _measured(shape)[0]


def fitted(shape: Text) -> tuple[float, float]:
    """Where a text shape starts, and its size once it fits."""
    if shape.align == "left" and shape.max_width is None:
        return shape.x, shape.size
    wide, size = _measured(shape)
    return shape.x - wide * _ALIGNMENT[shape.align], size


def wrap(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    """Lines that fit. A word too long for a line, or text with no spaces, breaks where it must."""
    return list(_wrapped(text, size, room, bold))


@lru_cache(maxsize=2048)
def _wrapped(text: str, size: float, room: float, bold: bool) -> tuple[str, ...]:
    lines = []
    for paragraph in text.splitlines() or [""]:
        line, used = "", 0.0
        for word in printable(paragraph).split():
            needed = width(word, size, bold)
            space = width(" ", size, bold) if line else 0
            if used + space + needed <= room:
                line, used = f"{line} {word}" if line else word, used + space + needed
                continue
            if line:
                lines.append(line)
            *whole, line = _broken(word, size, room, bold) if needed > room else [word]
            lines += whole
            used = width(line, size, bold)
        lines.append(line)
    return tuple(lines)


def _broken(word: str, size: float, room: float, bold: bool) -> list[str]:
    pieces, used = [""], 0.0
    for char in word:
        needed = width(char, size, bold)
        if used + needed > room and pieces[-1]:
            pieces.append("")
            used = 0
        pieces[-1] += char
        used += needed
    return pieces


def elided(text: str, size: float, room: float, bold: bool = False) -> str:
    """One line that fits, for places where the whole text also stands elsewhere."""
    text = printable(text)
    if width(text, size, bold) <= room:
        return text
    return _broken(text, size, room - width("…", size, bold), bold)[0] + "…"
