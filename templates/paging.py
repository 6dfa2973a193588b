"""Flows blocks on to pages, each with a key to its codes, a footer, and the name of whatever it continues."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rules import limits
from rules.errors import DesignError
from templates import typeface
from templates.paper import MARGIN, Paper
from templates.shapes import Drawing, Line, Placed, Rect, Shape, Text
from templates.swatches import SWATCHES

KEY_COLUMNS = 4
KEY_LINE = 8.5
KEY_TOP = 10.0
RUNNING_HEAD = 20.0
# The owner of a blank sheet: a line to write on.
UNNAMED = "_" * 30
NEW_PAGE = Drawing(0, 0)

# Blocks that belong together, such as one ship's: they start a new page rather than be split.
Section = Sequence[Drawing]


class TooManyPagesError(DesignError):
    pass


def key_height(codes: int) -> float:
    return KEY_TOP + KEY_LINE * -(-codes // KEY_COLUMNS) if codes else 0


def _key_order(code: str) -> tuple[int, bool, str]:
    """Codes, then words, then swatches in their own order."""
    return [*SWATCHES].index(code) if code in SWATCHES else -1, not code.isupper(), code


def key_block(key: Mapping[str, str], width: float) -> Drawing:
    rows, room = -(-len(key) // KEY_COLUMNS), width / KEY_COLUMNS
    shapes: list[Shape] = [Line(((0, 5), (width, 5)), "muted", 0.4)] if key else []
    for index, code in enumerate(sorted(key, key=_key_order)):
        x, y = index // rows * room, KEY_TOP + 6 + index % rows * KEY_LINE
        swatch = SWATCHES.get(code)
        start = swatch.width + 3 if swatch else 28
        shapes += [
            Placed(x, y - 5.8, swatch, 0.88) if swatch else Text(x, y, code, 6.5, True, max_width=24),
            Text(x + start, y, typeface.elided(key[code], 5, room - start - 3), 6.5, max_width=room - start - 3),
        ]
    return Drawing(width, key_height(len(key)), shapes)


def owned(owner: str, blocks: Section) -> Section:
    """A section with no title of its own, whose pages are headed with its owner's name."""
    return [Drawing(0, 0, owner=owner), *blocks]


def running_head(owner: str, width: float) -> Drawing:
    name = Text(0, 10, typeface.elided(owner, 12, width - 60, True), 12, True, ink="tab")
    continued = Text(typeface.extent(name), 10, ", continued", 9, ink="muted")
    return Drawing(width, RUNNING_HEAD, [name, continued, Rect(0, 14, width, 1.2, "tab", None)])


class _Page:
    def __init__(self, room: float) -> None:
        self.room = room
        self.used = 0.0
        self.shapes: list[Shape] = []
        self.key: dict[str, str] = {}
        # The owner of a page too full for a running head is named in the footer.
        self.footnote = ""

    def fits(self, blocks: Sequence[Drawing]) -> bool:
        codes = set(self.key).union(*(block.key for block in blocks))
        return self.used + sum(block.height for block in blocks) + key_height(len(codes)) <= self.room + 0.01

    def carry_on(self, owner: str, run: Sequence[Drawing], width: float) -> None:
        head = running_head(owner, width)
        if self.fits([head, *run]):
            self.add(head)
        else:
            self.footnote = f"{typeface.elided(owner, 6, 120)}, continued · "

    def add(self, block: Drawing) -> None:
        if block.shapes or self.shapes:
            self.shapes.append(Placed(MARGIN, MARGIN + self.used, block))
            self.used += block.height
            self.key.update(block.key)


def _unbreakable(section: Section) -> Iterator[list[Drawing]]:
    run: list[Drawing] = []
    for block in section:
        run.append(block)
        if not block.keep_with_next:
            yield run
            run = []
    if run:
        yield run


def _flowed(sections: Iterable[Section], paper: Paper) -> list[_Page]:
    pages = [_Page(paper.frame.height)]

    def turn() -> None:
        if pages[-1].shapes:
            if len(pages) == limits.PDF_PAGES:
                raise TooManyPagesError(f"this would take more than {limits.PDF_PAGES:,} pages, the limit for a PDF.")
            pages.append(_Page(paper.frame.height))

    for section in sections:
        if not pages[-1].fits(section):
            turn()
        owner = ""
        for run in _unbreakable(section):
            if run[-1] is NEW_PAGE or (any(block.shapes for block in run) and not pages[-1].fits(run)):
                turn()
                run = [run[0].header, *run] if run[0].header else run
            first = next((block for block in run if block.shapes), None)
            if owner and first and not first.owner and not pages[-1].shapes:
                pages[-1].carry_on(owner, run, paper.frame.width)
            for block in run:
                pages[-1].add(block)
                owner = block.owner or owner
    if len(pages) > 1 and not pages[-1].shapes:
        pages.pop()
    return pages


def page_count(sections: Iterable[Section], paper: Paper) -> int:
    return sum(bool(page.shapes) for page in _flowed(sections, paper))


def paginate(sections: Iterable[Section], paper: Paper, footer: str) -> list[Drawing]:
    pages = _flowed(sections, paper)
    return [_finished(page, paper, footer, f"{number} / {len(pages)}") for number, page in enumerate(pages, 1)]


def _finished(page: _Page, paper: Paper, footer: str, number: str) -> Drawing:
    width, height = paper.frame
    key = key_block(page.key, width)
    number = page.footnote + number
    baseline = paper.height - MARGIN - 2
    shapes = [
        *page.shapes,
        Placed(MARGIN, MARGIN + height - key.height, key),
        Text(MARGIN, baseline, footer, 6, ink="muted", max_width=width - typeface.width(number, 6) - 12),
        Text(MARGIN + width, baseline, number, 6, align="right", ink="muted"),
    ]
    return Drawing(paper.width, paper.height, shapes)
