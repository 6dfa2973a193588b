"""Share codes: a design as letters and digits that survive being wrapped, quoted or formatted in chat.

A code is `HW1-`, the payload, and `-END`. The payload is a CRC-32 and raw deflate of the design's JSON, in
base 64 with `Z`, `+` and `/` written as `Za`, `Zb` and `Zc`. Lists of objects are stored by column.
"""

import base64
import json
import re
import zlib
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from designer.files import json_reader
from rules import limits
from rules.errors import DesignError, TooNewError
from rules.model import Design

VERSION = 1
_END = "-END"
# A whole code, or one with no end, or else an end with no start.
_CODE = re.compile(
    rf"HW(?P<version>\d{{1,3}})-(?:(?P<letters>(?:(?!HW\d{{1,3}}-(?!END)).)*?)(?P<end>{_END}))?|[A-Za-z0-9]{{30}}{_END}"
)
_DAMAGED = "this share code is damaged: some of it was changed or lost. Ask for it again."
_NOISE = re.compile(r"[\s>`*_~\\|\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]+")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
_COLUMNS = "#"
# Primes the compressor. It is part of version 1: changing it would break every code already posted.
_DICTIONARY = (
    b'"game":"fleet","ships":"names":"count":"design":{"points":"game":"terajoule","frame":"destroyer","torpedo-1"'
    b'"missile","systems":"munitions":"laser","capacitor","generator","heat-sink","radiator","nuke","fuel"'
    b'"notes":"author":"options":["optional-systems","surplus-thrust","atmosphere-only"],"role":"civilian",'
    b'"role":"base","site":"asteroids","target_size":"midline":{"row":"front_cols":[,"tech":"very-low","low","high",'
    b'"medium","group":["a",null,"mount":["spine","array",null,"layer":[null,"core",null,null,"internal",null,null,'
    b'"SS","EC","FS","FB","HG","SD","SM","DC","AC","AG","FT","FP","F","AM","PD","JD","AP","B","S","A","L","M","H",'
    b'{"version":1,"game":"slag","name":"","boxes":{"#":{"row":[0,1,1,1,2,2,2,3,3,3,4,4,4,5,5,5,6,6,6,7,7,7],'
    b'"col":[1,0,1,2,0,1,2,3,4,0,1,2,3,4],"system":["'
)


def encode(design: Design) -> str:
    text = json.dumps(_by_column(design.to_data()), ensure_ascii=False, separators=(",", ":"))
    packer = zlib.compressobj(9, wbits=-15, zdict=_DICTIONARY)
    packed = packer.compress(text.encode()) + packer.flush()
    return f"HW{VERSION}-{_letters(zlib.crc32(packed).to_bytes(4) + packed)}{_END}"


class Found(NamedTuple):
    """A code in some text. It has no `letters` if its start or its end is missing."""

    version: int
    letters: str | None
    lines: range


def find_all(text: str) -> Iterator[Found]:
    """In order. `lines` count from 0."""
    lines = [_NOISE.sub("", line).translate(_DASHES) for line in text.split("\n")]
    joined, ends = "".join(lines), list(accumulate(map(len, lines)))
    for match in _CODE.finditer(joined):
        first, last = bisect(ends, match.start()), bisect(ends, match.end() - 1)
        if match["end"]:
            yield Found(int(match["version"]), match["letters"], range(first, last + 1))
        else:
            yield Found(int(match["version"] or VERSION), None, range(first, first + 1))


def unpack(found: Found) -> bytes:
    """Its JSON, by column. It stops just past the limit on a file's size."""
    if found.version > VERSION:
        reason = f"this share code is too new (version {found.version}) or damaged. Update Hullwright to open it."
        raise TooNewError(reason)
    if found.letters is None or found.version < 1:
        raise DesignError(f"this share code is damaged: part is missing. Copy it from “HW{VERSION}-” to “{_END}”.")
    try:
        raw = base64.b64decode(found.letters.replace("Zb", "+").replace("Zc", "/").replace("Za", "Z") + "==")
        if _letters(raw) != found.letters or zlib.crc32(raw[4:]).to_bytes(4) != raw[:4]:
            raise DesignError(_DAMAGED)
        return zlib.decompressobj(wbits=-15, zdict=_DICTIONARY).decompress(raw[4:], limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise DesignError(_DAMAGED) from None


def design_data(unpacked: bytes) -> Any:
    try:
        return _by_row(json_reader.loads(unpacked.decode()))
    except ValueError:
        raise DesignError(_DAMAGED) from None


def _letters(raw: bytes) -> str:
    return base64.b64encode(raw).decode().rstrip("=").replace("Z", "Za").replace("+", "Zb").replace("/", "Zc")


def _by_column(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _by_column(item) for key, item in value.items()}
    if isinstance(value, list) and value and all(isinstance(item, dict) and item for item in value):
        keys = dict.fromkeys(key for item in value for key in item)
        return {_COLUMNS: {key: [_by_column(item.get(key)) for item in value] for key in keys}}
    return value


def _by_row(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    columns = value.get(_COLUMNS)
    if not isinstance(columns, dict):
        return {key: _by_row(item) for key, item in value.items()}
    if not all(isinstance(column, list) and len(column) <= limits.CRAFT_SIZE for column in columns.values()):
        raise ValueError("not a table")
    return [
        {key: _by_row(item) for key, item in zip(columns, row, strict=True) if item is not None}
        for row in zip(*columns.values(), strict=True)
    ]
