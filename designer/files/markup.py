"""Takes off what forums, chat and mail programs put in and around a post."""

import html
import re

from designer.files.mail import without_transfer_encoding

_FENCE = re.compile(r"\s*((`{3,}+|~{3,}+) ?([a-z][\w-]+|\w{4,})?|(?i:\[/?(code|quote|pre)(=[^\]]*)?\]))\s*")
_INLINE_FENCE = re.compile(r"^\s*(```|\[code\])|(```|\[/code\]) *$", re.IGNORECASE)
_QUOTING = re.compile(r"^(?:[ \xa0]*>)+ ?")

_HTML_LAYOUT = re.compile(r"(?i)<br ?/?>|</(p|div|pre|code|td|li|blockquote)>")
_HTML_STEPS = (
    (r"<(title|style)\b[^<]*+</\1>", ""),
    (r"(<t[rdh]\b[^<>]*>)\s+", r"\1"),
    (r"(?<!\s)\s*+</t[dh]>\s*(?=<t[dh]\b)", "\t"),
    (r"(<br ?/?>|(?<!\s)\s*+</(tr|li)>|</(p|div|pre|h\d|table|blockquote)>)\n?", "\n"),
    (r"</?[a-z!][^<>@]*>", ""),
)
_ENTITY = re.compile(r"&(amp;)*(#\d{1,7}|#x[0-9a-f]{1,6}|[a-z]{2,8});", re.IGNORECASE)
_BBCODE = "b|i|u|s|code|pre|tt|font|size|color|center|left|quote|spoiler|url|table|tr|td|th"

_TIME = r"(?:[\d./-]{6,10},? )?\d{1,2}:\d\d(?::\d\d)?(?:\s?[APap][Mm])?(?:, [\d./-]{6,10})?"
_TIME_AND_SPEAKER = rf"^(?:\u200e?[\[(]{_TIME}[\])]|{_TIME}(?: -)?) (?:<[^<>]{{1,40}}>|[^:]{{1,40}}:) ?"
_NICKNAME = r"^<[@+]?\w[\w.-]{0,30}> (?!.*</)"
_LINE_ABOVE_A_MESSAGE = rf"^.{{1,40}} — (?:\w+ at )?{_TIME}$"
_CHAT_MARKS = re.compile(rf"{_TIME_AND_SPEAKER}|{_NICKNAME}|{_LINE_ABOVE_A_MESSAGE}| ?\(edited\)\s*$")
_SPEAKER = re.compile(r"\w[\w .-]{0,30}: ")
_RULE = re.compile(r"\s*(-{3,}|\*{3,}|_{3,}|={3,}|(\* ){2,}\*)\s*")
_BULLET = re.compile(r"^ {0,3}([*+]|\d{1,3}[.)]|-#) ")
_WRAPPED_LINE = re.compile(r"(\s*)(\*{1,3}|_{1,3}|~~|`{1,2})(?![*_`])((?:(?!\2).)+)\2\s*")
_SPOILER = re.compile(r"(?m)^\|\|([^|]+)\|\| *$")
_TABLE_ROW = re.compile(r"(?m)^\|[^|\n]+\|")
_WRAPPED_CELL = re.compile(r"(\*{1,3}|(?<!\w)_{1,3}|`{1,2})([(\[]?[\w:@.-]{1,20}?[)\]]?)\1")
_ESCAPE = re.compile(r"\\\\|\\([-!#&()*+.:<=>@\[\]_`{|}~]|$)")
# A header's value, or a line of JSON: the player's own words.
_HAS_WORDS = re.compile(r'[^|(\[]*(:\**\s|")')
_CURLY_BESIDE_A_SEPARATOR = re.compile(r"(^\s*|[,;\t\[{:] ?)[“”„«]|[“”»](?= ?[,;\t\]}:]|\s*$)")
_STARTS_CURLY = re.compile(r"[\s,;\[{]*[“”„«]")
# What programs make of a letter in brackets.
_SYMBOLS = {"©": "(C)", "®": "(R)", "(😎": "(B)"}


def unquoted(text: str) -> str:
    """Text without the code fences and `>` marks round it. Lines keep their numbers."""
    lines = (_QUOTING.sub("", line) for line in text.split("\n"))
    return "\n".join("" if _FENCE.fullmatch(line) else _INLINE_FENCE.sub("", line) for line in lines)


def without_markup(text: str) -> str:
    """The text as it most likely was before it was posted."""
    text = _without_bbcode(_without_html(without_transfer_encoding(text)))
    # In a table, two bars are an empty cell.
    text = text if _TABLE_ROW.search(text) else _SPOILER.sub(r"\1", text)
    lines = _without_speaker([_CHAT_MARKS.sub("", line) for line in unquoted(text).split("\n")])
    return "\n".join(_straight_quotes(_without_markdown(line)) for line in unquoted("\n".join(lines)).split("\n"))


def _without_html(text: str) -> str:
    for pattern, replacement in _HTML_STEPS if _HTML_LAYOUT.search(text) else ():
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE | re.DOTALL)
    # A forum that quotes a post escapes it again.
    return _ENTITY.sub(lambda entity: html.unescape(f"&{entity[2]};"), text)


def _without_bbcode(text: str) -> str:
    """[B] and [S] are also core boxes, so a tag counts only where its end tag follows."""
    text = re.sub(r"(?i)(\[/t[dh]\])\s*(?=\[t[dh]\])", r"\1\t", text)
    text = re.sub(r"(?i)(?<!\s)\s*+\[/tr\]\n?(?=\s*\[tr\])", "[/tr]\n", text)
    opened: dict[str, list[re.Match[str]]] = {}
    spans: list[tuple[int, int]] = []
    for tag in re.finditer(rf"(?i)\[(/?)({_BBCODE})([= ][^\[\]]{{0,200}})?\]", text):
        if not tag[1]:
            opened.setdefault(tag[2], []).append(tag)
        elif opened.get(tag[2]):
            spans += opened[tag[2]].pop().span(), tag.span()
    edges = [0, *(edge for span in sorted(spans) for edge in span), len(text)]
    return "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


def _without_speaker(lines: list[str]) -> list[str]:
    """A log may have nothing but the same name before every line."""
    filled = [line for line in lines if line.strip()]
    speaker = _SPEAKER.match(filled[0]) if len(filled) > 1 else None
    if speaker and all(line.startswith(speaker[0].rstrip()) for line in filled):
        return [line[speaker.end() :] for line in lines]
    return lines


def _without_markdown(line: str) -> str:
    if _RULE.fullmatch(line):
        return ""
    line = _BULLET.sub("", line)
    if wrapped := _WRAPPED_LINE.fullmatch(line):
        line = wrapped[1] + wrapped[3]
    line = _ESCAPE.sub(lambda escape: escape[0] if escape[1] is None else escape[1], line)
    if _HAS_WORDS.match(line):
        return line
    for symbol, letters in () if re.search("[a-z]{3}", line) else _SYMBOLS.items():
        line = line.replace(symbol, letters)
    return _WRAPPED_CELL.sub(r"\2", line)


def _straight_quotes(line: str) -> str:
    """Only those that hold a cell or a JSON string together. The ones inside a name stay."""
    if '"' in line or not _STARTS_CURLY.match(line):
        return line
    return _CURLY_BESIDE_A_SEPARATOR.sub(lambda quote: f'{quote[1] or ""}"', line)
