"""Opens any form of design. The content tells which it is, never the file's name."""

import re
from collections.abc import Sequence
from pathlib import Path

from designer.files import json_reader, png
from designer.files.decoding import decode
from designer.files.mail import mail_parts
from designer.files.posts import EMPTY, NOT_A_DESIGN, read_code, read_text
from rules import limits
from rules.errors import DesignError
from rules.game import Reading
from rules.parsing import parse
from rules.wording import listed, printable

_SVG_START = re.compile(r"\s*<(\?xml|svg|!--|!DOCTYPE svg)")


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
    return read(read_bytes(path))


def read(content: bytes) -> list[Reading]:
    """Every design that it holds, in order. There is at least one."""
    if len(content) > limits.FILE_BYTES:
        raise DesignError(f"it is larger than the limit of {limits.FILE_SIZE}.")
    readings: list[Reading] = []
    faults = []
    for part in mail_parts(content) or [content]:
        try:
            readings += _read_part(part)
        except DesignError as error:
            faults.append(error)
    real_faults = [error for error in faults if error.reason not in (NOT_A_DESIGN, EMPTY)]
    if not readings:
        raise (real_faults or faults)[0]
    for fault in real_faults:
        readings[0] = readings[0].remarking(f"Another part of the message was left out: {fault}")
    return readings


def _read_part(content: bytes) -> list[Reading]:
    if content.startswith(png.SIGNATURE):
        return read_code(png.code_in(content))
    if content[:1024].lstrip().startswith(b"%PDF-"):
        from designer.files.pdf_attachments import attachments

        return [Reading(parse(json_reader.loads(decode(item)))) for item in attachments(content)]
    text = decode(content)
    if _SVG_START.match(text) and "<svg" in text:
        return read_code(text.partition("<metadata")[2].partition("</metadata>")[0])
    return read_text(text)


def is_plain_json(content: bytes) -> bool:
    """Whether saving over this file would keep its form."""
    try:
        return decode(content).lstrip().startswith("{")
    except DesignError:
        return False


def names_of(readings: Sequence[Reading]) -> str:
    return printable(listed(f"“{reading.design.name}”" for reading in readings))
