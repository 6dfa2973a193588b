"""Opens any form of design. The content tells which it is, never the file's name."""

import re
from pathlib import Path

from designer.files import json_reader, png, share_code
from designer.files.decoding import decode, unquoted
from rules import limits, registry
from rules.errors import DesignError
from rules.game import Reading
from rules.parsing import parse

MOST_LINES = 200_000
# A typed grid may start with a core box, such as [H], and a line of chat with a time.
_JSON_START = re.compile(r'\s*(\{|\[\s*([\[\]{"]|$))')
_JSON_BELOW = re.compile(r'^[ \xa0]*\{\s{0,80}"(version|game|name|\$schema)"', re.MULTILINE)
_SVG_START = re.compile(r"\s*<(\?xml|svg|!--|!DOCTYPE svg)")
_NOT_A_DESIGN = "this is not a design that Hullwright reads: JSON, a share code, a typed grid, or an exported sheet."


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            start = file.read(2**16)
            return start + file.read(limits.FILE_BYTES) if len(start) == 2**16 else start
    except FileNotFoundError:
        raise DesignError("there is no such file.") from None
    except IsADirectoryError:
        raise DesignError("this is a folder, not a file.") from None
    except OSError as error:
        raise DesignError(f"it cannot be read: {error.strerror}.") from None


def read_file(path: Path) -> list[Reading]:
    """One design, or several from a PDF that holds several."""
    return read(read_bytes(path))


def read(content: bytes) -> list[Reading]:
    if len(content) > limits.FILE_BYTES:
        raise DesignError(f"it is larger than the limit of {limits.FILE_SIZE}.")
    if content.startswith(png.SIGNATURE):
        return [_from_code(png.code_in(content))]
    if content[:1024].lstrip().startswith(b"%PDF-"):
        from designer.files.pdf_attachments import attachments

        return [Reading(parse(json_reader.loads(decode(item)))) for item in attachments(content)]
    return [_from_text(decode(content))]


def is_plain_json(content: bytes) -> bool:
    """Whether saving over this file would keep its form."""
    try:
        return decode(content).lstrip().startswith("{")
    except DesignError:
        return False


def _from_code(text: str) -> Reading:
    found = share_code.find(text)
    if found is None:
        raise DesignError("this picture holds no design. Only pictures exported from Hullwright do.")
    remarks = ("This text holds more than one share code. Only one was opened.",) if found.others else ()
    return Reading(parse(share_code.decode(found.version, found.rest)), remarks)


def _from_json(text: str) -> Reading:
    # Forums indent with no-break spaces.
    plain = re.sub(r"(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), text) if "\xa0" in text else text
    return Reading(parse(json_reader.loads(plain)))


def _from_post(text: str, start: int) -> Reading:
    """JSON with words around it. Blank lines stand in for those above, so that errors keep their line numbers."""
    end = text.rfind("}") + 1 or len(text)
    reading = _from_json("\n" * text.count("\n", 0, start) + text[start:end])
    around = (text[:start] + text[end:]).strip()
    return reading._replace(remarks=("The text around the JSON was left out.",) if around else ())


def _from_text(text: str) -> Reading:
    if not text.strip():
        raise DesignError("it is empty.")
    if _SVG_START.match(text):
        return _from_code(text.partition("<metadata")[2].partition("</metadata>")[0])
    if _JSON_START.match(text):
        return _from_json(text)
    if text.count("\n") > MOST_LINES:
        raise DesignError(f"it has more than {MOST_LINES:,} lines, and {_NOT_A_DESIGN}")
    text = unquoted(text)
    if start := _JSON_START.match(text) or _JSON_BELOW.search(text):
        return _from_post(text, start.start())
    code = share_code.find(text)
    try:
        typed = _from_typed_form(text)
    except DesignError:
        if code is None:
            raise
        typed = None
    # A code in a typed design's own name or notes is only text.
    if typed and (code is None or share_code.find(typed.design.model_dump_json())):
        return typed
    if code is None:
        raise DesignError(_NOT_A_DESIGN)
    return _from_code(text)


def _from_typed_form(text: str) -> Reading | None:
    forms = (game.text_form for game in registry.games() if game.text_form)
    return next(filter(None, (form.read(text, json_reader.loads) for form in forms)), None)
