"""Finds every design in a piece of text, in order: share codes, JSON and typed grids, among any talk."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

from designer.files import json_reader, share_code
from rules import limits, registry
from rules.errors import DesignError
from rules.game import Reading, Sighting, TextForm
from rules.model import Design
from rules.parsing import parse

MOST_LINES = 200_000
MOST_DESIGNS = 200
EMPTY = "it is empty."
NOT_A_DESIGN = "this is not a design that Hullwright reads: JSON, a share code, a typed grid, or an exported sheet."
# A typed grid may start with a core box, such as [H], and a line of chat with a time.
_JSON_START = re.compile(r'\s*(\{|\[\s*([\[\]{"]|$))')
_JSON_BELOW = re.compile(r'^[ \xa0]*\{\s{0,80}"(version|game|name|\$schema)"', re.MULTILINE)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[\[\]{}]')
_MARKS_REMOVED = "Marks of the kind that forums and mail add, such as &amp; or =20, were taken out of its text."


class _TooMuch(DesignError):
    """The text as a whole is over a limit, so none of it opens."""


def read_text(text: str) -> list[Reading]:
    if not text.strip():
        raise DesignError(EMPTY)
    if _JSON_START.match(text):
        return _read_json_file(text)
    return _read_post(text)


def _read_json_file(text: str) -> list[Reading]:
    try:
        data = json_reader.loads(text)
    except DesignError:
        with suppress(DesignError):
            return _read_post(text)
        raise
    return [Reading(parse(data))]


def read_code(text: str) -> list[Reading]:
    """From a picture, which holds nothing else."""
    sightings = _code_sightings(list(islice(share_code.find_all(text), 1)))
    if not sightings:
        raise DesignError("this picture holds no design. Only pictures exported from Hullwright do.")
    return [sightings[0].read()]


def _read_post(text: str) -> list[Reading]:
    """What looks like markup may be part of a name, so the text is read both ways."""
    # Its patterns are slow to compile, and plain JSON needs none.
    from designer.files.markup import unquoted, without_markup

    if text.count("\n") > MOST_LINES:
        raise DesignError(f"it has more than {MOST_LINES:,} lines, and {NOT_A_DESIGN}")
    as_written, cleaned = unquoted(text), without_markup(text)
    if cleaned == as_written:
        return _read_all(cleaned)
    literal: list[Reading] = []
    with suppress(DesignError):
        literal = _read_all(as_written)
    if literal and _is_as_exported(as_written, literal):
        return literal
    try:
        first, *others = _read_all(cleaned)
    except DesignError:
        if literal:
            return literal
        raise
    if len(literal) > 1 + len(others):
        return literal
    if literal and literal[0].design != first.design and len(literal[0].remarks) <= len(first.remarks):
        first = first.remarking(_MARKS_REMOVED)
    return [first, *others]


def _is_as_exported(text: str, readings: Sequence[Reading]) -> bool:
    """With or without headlines, which earlier releases did not write."""
    for form in _text_forms():
        text = form.headline.sub("", text)
    return "".join(_typed_form(item.design) for item in readings).split() == text.split()


def _read_all(text: str) -> list[Reading]:
    """One that cannot be read spares the rest, and is remarked on."""
    whole, rest = _json_sightings(text)
    codes = _real_codes(rest)
    whole += _code_sightings(codes)
    typed = _typed_sightings(_without_lines(rest, {line for code in codes for line in code.lines}), alone=not whole)
    if len(whole) + len(typed) > MOST_DESIGNS:
        raise _TooMuch(f"it holds more than {MOST_DESIGNS} designs. Share so many as a fleet.")
    read: dict[Sighting, Reading] = {}
    faults: list[tuple[int, DesignError]] = []
    for sighting in sorted(whole + typed, key=lambda item: item.line):
        try:
            read[sighting] = sighting.read()
        except _TooMuch:
            raise
        except DesignError as error:
            faults.append((sighting.line, error))
    if not read:
        raise faults[0][1] if faults else DesignError(NOT_A_DESIGN)
    # People post a grid to be looked at, with its code to be opened.
    shown = {_body(read[sighting].design) for sighting in whole if typed and sighting in read}
    first, *others = (
        read[item] for item in read if item in whole or not shown or _body(read[item].design) not in shown
    )
    for line, fault in faults:
        first = first.remarking(f"Another design, at line {line}, was left out: {fault}")
    return [first, *others]


def _from_json(text: str, remarks: tuple[str, ...]) -> Reading:
    # Forums indent with no-break spaces.
    plain = re.sub(r"(?m)^[ \xa0]+", lambda indent: " " * len(indent[0]), text) if "\xa0" in text else text
    return Reading(parse(json_reader.loads(plain)), remarks)


def _json_spans(text: str) -> Iterator[tuple[int, int]]:
    start = _JSON_START.match(text) or _JSON_BELOW.search(text)
    while start:
        depth, end = 0, len(text)
        for token in _STRING_OR_BRACKET.finditer(text, start.start()):
            depth += (token[0] in "[{") - (token[0] in "]}")
            if depth == 0:
                end = token.end()
                break
        following = _JSON_BELOW.search(text, end)
        # A stray bracket has ended it early, if more of its fields follow.
        if re.match(r'\s*([,\]}]|"\w+":)', text[end : end + 80]):
            end, following = text.rfind("}") + 1, None
        yield start.start(), end
        start = following


def _json_sightings(text: str) -> tuple[list[Sighting], str]:
    """With the text that is left. Blank lines stand in for what is taken, so that errors keep their line numbers."""
    spans = list(islice(_json_spans(text), MOST_DESIGNS + 1))
    rest = text
    for start, end in reversed(spans):
        rest = rest[:start] + "\n" * text.count("\n", start, end) + rest[end:]
    remarks = ("The text around the JSON was left out.",) if rest.strip() else ()
    sightings = []
    for start, end in spans:
        above = text.count("\n", 0, start)
        sightings.append(Sighting(above + 1, partial(_from_json, "\n" * above + text[start:end], remarks)))
    return sightings, rest


def _real_codes(text: str) -> list[share_code.Found]:
    """A code in a typed design's own name or notes is only text."""
    codes = list(islice(share_code.find_all(text), MOST_DESIGNS + 1))
    with suppress(DesignError):
        for sighting in _typed_sightings(text, alone=True)[:MOST_DESIGNS] if codes else ():
            own = {code.letters for code in share_code.find_all(sighting.read().design.model_dump_json())}
            codes = [code for code in codes if code.letters not in own]
    return codes


def _code_sightings(codes: Sequence[share_code.Found]) -> list[Sighting]:
    room = limits.FILE_BYTES

    def read(code: share_code.Found) -> Reading:
        nonlocal room
        unpacked = share_code.unpack(code)
        room -= len(unpacked)
        if room < 0:
            raise _TooMuch(f"this share code unpacks to more than the limit of {limits.FILE_SIZE}.")
        return Reading(parse(share_code.design_data(unpacked)))

    return [Sighting(code.lines.start + 1, partial(read, code)) for code in codes]


def _without_lines(text: str, unwanted: set[int]) -> str:
    return "\n".join("" if index in unwanted else line for index, line in enumerate(text.split("\n")))


def _typed_sightings(text: str, *, alone: bool) -> list[Sighting]:
    """Beside a code or JSON, a line of talk that could pass for a row is no design."""
    if not text.strip():
        return []
    try:
        return [item for form in _text_forms() for item in form.find(text, json_reader.loads) if alone or item.sure]
    except DesignError:
        if alone:
            raise
        return []


def _text_forms() -> list[TextForm[Any]]:
    return [game.text_form for game in registry.games() if game.text_form]


def _typed_form(design: Design) -> str:
    form = registry.game(design.game).text_form
    return form.write(design) if form else ""


def _body(design: Design) -> str:
    return _typed_form(design).rpartition("\n\n")[2]
