"""The two fonts that nearly all text is set in, packed for a PDF once and not for every file.

Left to itself, reportlab cuts and compresses each font anew for each file, which takes a quarter of a sheet's time.
"""

import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc, ttfonts

from templates import typeface

# Printable ASCII keeps its own codes, and the signs that sheets use follow it.
_FIRST_CODE = ord(" ")
_LETTERS = "".join(map(chr, range(_FIRST_CODE, ord("~") + 1))) + "−–·×›…“”’•"
_CODES = {letter: f"{code:02x}" for code, letter in enumerate(_LETTERS, _FIRST_CODE)}
_SYMBOLIC, _NOT_SYMBOLIC = 4, 32
NAMES = {False: "Plain", True: "Bold"}


@lru_cache(maxsize=8192)
def codes(text: str) -> str | None:
    """The text in hexadecimal, or None if it has a letter that these fonts leave out."""
    return "".join(map(_CODES.__getitem__, text)) if _CODES.keys() >= set(text) else None


class _Packed(NamedTuple):
    """`font` and `descriptor` are the entries that refer to no other object."""

    font: dict[str, object]
    descriptor: dict[str, object]
    program: bytes
    program_length: int
    to_unicode: bytes


@cache
def _packed(bold: bool) -> _Packed:
    face: Any = typeface.font(typeface.BOLD if bold else typeface.REGULAR).face
    subset = [0] * _FIRST_CODE + [*map(ord, _LETTERS)]
    # A subset's name starts with six capitals, which must differ from those that reportlab gives its own.
    name = f"SHEETS+{face.name.decode()}"
    program = face.makeSubset(subset)
    font = {
        "Type": "/Font",
        "Subtype": "/TrueType",
        "BaseFont": f"/{name}",
        "FirstChar": 0,
        "LastChar": len(subset) - 1,
        "Widths": _array(map(face.getCharWidth, subset)),
    }
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": f"/{name}",
        "Flags": face.flags & ~_NOT_SYMBOLIC | _SYMBOLIC,
        "FontBBox": _array(face.bbox),
        "Ascent": face.ascent,
        "Descent": face.descent,
        "CapHeight": face.capHeight,
        "ItalicAngle": face.italicAngle,
        "StemV": face.stemV,
    }
    to_unicode = ttfonts.makeToUnicodeCMap(name, subset).encode()
    return _Packed(font, descriptor, zlib.compress(program), len(program), zlib.compress(to_unicode))


def _array(numbers: Iterable[float]) -> str:
    return f"[{' '.join(f'{number:.6g}' for number in numbers)}]"


def embed(document: Any, bold: bool) -> None:
    """Adds one to the fonts of every page, under its name in `NAMES`."""
    parts: Any = pdfdoc
    packed = _packed(bold)

    def stream(content: bytes, **about: object) -> Any:
        return document.Reference(parts.PDFStream(parts.PDFDictionary({"Filter": "/FlateDecode", **about}), content))

    descriptor = {**packed.descriptor, "FontFile2": stream(packed.program, Length1=packed.program_length)}
    links = {
        "FontDescriptor": document.Reference(parts.PDFDictionary(descriptor)),
        "ToUnicode": stream(packed.to_unicode),
    }
    document.idToObject["BasicFonts"].dict[NAMES[bold]] = document.Reference(parts.PDFDictionary(packed.font | links))
