"""Undoes the encodings in which mail and the web carry text."""

import base64
import quopri
import re
from contextlib import suppress
from urllib.parse import unquote

from designer.files.decoding import decode
from rules.errors import DesignError

MOST_PARTS = 20
_MAIL_START = re.compile(rb"(\xef\xbb\xbf)?\s*(?=From |[A-Za-z-]+:)")
_MAIL_HEADER = re.compile(rb"(?im)^content-(type|transfer-encoding):")
_BASE64 = re.compile(r"\s*(?:[A-Za-z0-9+/]{16,}+\s*+)++[A-Za-z0-9+/]*+=*\s*")
# A soft line break, an encoded space, tab or equals sign, or a character of several bytes.
_QUOTED_PRINTABLE = re.compile(r"(?m)[^=\n]=$|=(09|20|3D)|=[C-F][0-9A-F]=[89AB][0-9A-F]")
_PERCENT_ENCODED = re.compile(r"%(0A|20|2D|22)", re.IGNORECASE)


def mail_parts(content: bytes) -> list[bytes]:
    """The body and the attachments, if this is a whole message with its headers."""
    start = _MAIL_START.match(content)
    if not start or not _MAIL_HEADER.search(re.split(rb"\r?\n\r?\n", content[start.end() :], maxsplit=1)[0]):
        return []
    # It is slow to load, and seldom needed.
    from email import message_from_bytes

    try:
        leaves = [part for part in message_from_bytes(content[start.end() :]).walk() if not part.is_multipart()]
    except RecursionError:
        raise DesignError("this message is nested too deeply.") from None
    if any(part.get_content_type() == "text/plain" and not part.get_filename() for part in leaves):
        leaves = [part for part in leaves if part.get_content_type() != "text/html"]
    return [_as_utf8(part.get_payload(decode=True), part.get_content_charset()) for part in leaves[:MOST_PARTS]]


def _as_utf8(payload: object, charset: str | None) -> bytes:
    content = payload if isinstance(payload, bytes) else b""
    with suppress(LookupError, ValueError):
        return content.decode(charset).encode() if charset else content
    return content


def without_transfer_encoding(text: str) -> str:
    """For a body that was copied without the headers that name its encoding."""
    with suppress(DesignError, ValueError):
        if _BASE64.fullmatch(text):
            return decode(base64.b64decode(text))
    with suppress(DesignError):
        if _QUOTED_PRINTABLE.search(text):
            return decode(quopri.decodestring(text.encode()))
    if _PERCENT_ENCODED.search(text):
        return re.sub(r"\S+", lambda word: unquote(word[0]) if _PERCENT_ENCODED.search(word[0]) else word[0], text)
    return text
