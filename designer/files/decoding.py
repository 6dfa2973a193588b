"""Bytes to text, however the file was saved."""

import codecs
import locale
import re
import sys

from rules.errors import DesignError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Terminals and chat colour text with these.
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")


def decode(content: bytes) -> str:
    """Text with plain line ends. Without a byte-order mark it is UTF-16, UTF-8 or else the Windows code page."""
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise DesignError("this is a workbook or an archive. From a spreadsheet, copy the cells or save them as CSV.")
    marked = next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None)
    try:
        text = content.decode(marked or _unmarked_encoding(content))
    except UnicodeDecodeError as error:
        if marked or error.encoding != "utf-8":
            raise DesignError(
                f"the text is damaged or cut off: not valid {error.encoding}.", f"byte {error.start}"
            ) from None
        text = content.decode(locale.getencoding() if sys.platform == "win32" else "cp1252", errors="replace")
    text = _COLOUR.sub("", text)
    if control := _CONTROL.search(text):
        raise DesignError(
            "this is binary data, not a design that Hullwright reads.", f"character {control.start() + 1}"
        )
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _unmarked_encoding(content: bytes) -> str:
    start = content[:200]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if len(content) % 2 == 0 and max(even, odd) > len(start) / 4 > min(even, odd) * 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"
