"""Titled panels, and the rows and columns of them that fill a page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from templates import layout, phrases, typeface
from templates.paper import Frame
from templates.shapes import Drawing, Line, Placed, Shape, Text

GUTTER = 8.0
PAD = 6.0
TAB = 13.5
CUT = 8.0
TAB_TEXT = 8.0
TRACKING = 0.08
# What a panel adds to the height of its content.
TRIM = TAB + 4 + PAD

# Given the room inside a panel. A height of 0 asks for the least that it needs.
Content = Callable[[Frame], Sequence[Drawing]]


def _tab(title: str, note: str, width: float, pattern: str) -> list[Shape]:
    words = Text(PAD, 9.7, title.upper(), TAB_TEXT, True, ink="on-tab", max_width=width - 30, tracking=TRACKING)
    end = PAD + typeface.extent(words) + 4
    shapes: list[Shape] = [Line(((0, 0), (end + 7, 0), (end, TAB), (0, TAB)), "tab", 0.9, fill="tab"), words]
    if (note or pattern) and (room := width - end - CUT - 14) > 20:
        fitting = typeface.elided(note, 5.5, room)
        shapes.append(
            Text(width - CUT - 2, 10, fitting, 7, align="right", ink="muted", max_width=room, tag=phrases.tag(pattern))
        )
    return shapes


def panel(
    title: str, blocks: Sequence[Drawing], width: float, height: float = 0, note: str = "", pattern: str = ""
) -> Drawing:
    """Blocks in a frame with cut corners, stretched to `height` if that is more.

    `note` stands beside the tab, and in a game in play `pattern` takes its place.
    """
    content = layout.stack(blocks)
    height = max(height, content.height + TRIM)
    edge = ((0, 0), (width - CUT, 0), (width, CUT), (width, height), (CUT, height), (0, height - CUT), (0, 0))
    shapes = [Line(edge, "tab", 0.9), *_tab(title, note, width, pattern), Placed(PAD, TAB + 4, content)]
    return Drawing(width, height, shapes, content.key)


def running_panel(title: str, blocks: Sequence[Drawing], frame: Frame, note: str = "") -> Iterator[Drawing]:
    """As many panels as it takes for none to pass the frame's height. A table's header repeats in each."""
    held: list[Drawing] = []
    used = TRIM + GUTTER
    for block in blocks:
        if held and used + block.height > frame.height:
            yield layout.stack([layout.gap(GUTTER), panel(title, held, frame.width, note=note)])
            held = [block.header] if block.header else []
            used = TRIM + GUTTER + sum(header.height for header in held)
        held.append(block)
        used += block.height
    if held:
        yield layout.stack([layout.gap(GUTTER), panel(title, held, frame.width, note=note)])


@dataclass(frozen=True)
class Panel:
    """`grow` is its part of the spare height in a `Down`, and `share` its part of the width in an `Across`."""

    title: str
    content: Content
    grow: float = 1
    share: float = 1
    note: str = ""
    pattern: str = ""
    # The least height of its content at a width, where that is quicker to work out than to draw.
    measure: Callable[[float], float] | None = None
    _least: dict[float, Sequence[Drawing]] = field(default_factory=dict, init=False, compare=False)

    def blocks(self, width: float) -> Sequence[Drawing]:
        if width not in self._least:
            self._least[width] = self.content(Frame(width - 2 * PAD, 0))
        return self._least[width]

    def least_height(self, width: float) -> float:
        if self.measure:
            return TRIM + self.measure(width - 2 * PAD)
        return TRIM + sum(block.height for block in self.blocks(width))

    def draw(self, width: float, height: float = 0) -> Drawing:
        stretched = height > self.least_height(width) + 1
        blocks = self.content(Frame(width - 2 * PAD, height - TRIM)) if stretched else self.blocks(width)
        return panel(self.title, blocks, width, height, self.note, self.pattern)

    def within(self, width: float, height: float, spilled: list["Panel"]) -> "Part | None":
        if self.least_height(width) <= height + 0.01:
            return self
        spilled.append(self)
        return None


@dataclass(frozen=True)
class Across:
    """Parts side by side, all of one height."""

    parts: Sequence["Part"]
    grow: float = 1
    share: float = 1

    def _with_widths(self, width: float) -> list[tuple["Part", float]]:
        room, shares = width - GUTTER * (len(self.parts) - 1), sum(part.share for part in self.parts)
        return [(part, room * part.share / shares) for part in self.parts]

    def least_height(self, width: float) -> float:
        return max((part.least_height(room) for part, room in self._with_widths(width)), default=0)

    def draw(self, width: float, height: float = 0) -> Drawing:
        height = max(height, self.least_height(width))
        return layout.beside([part.draw(room, height) for part, room in self._with_widths(width)], GUTTER)

    def within(self, width: float, height: float, spilled: list[Panel]) -> "Part | None":
        kept = [it for part, room in self._with_widths(width) if (it := part.within(room, height, spilled))]
        return replace(self, parts=kept) if kept else None


@dataclass(frozen=True)
class Down:
    """Parts one above another, all of one width."""

    parts: Sequence["Part"]
    grow: float = 1
    share: float = 1

    def least_height(self, width: float) -> float:
        return max(0, sum(part.least_height(width) + GUTTER for part in self.parts) - GUTTER)

    def draw(self, width: float, height: float = 0) -> Drawing:
        spare, total = max(0, height - self.least_height(width)), sum(part.grow for part in self.parts)
        extras = [spare * (part.grow / total if total else 1 / len(self.parts)) for part in self.parts]
        heights = [part.least_height(width) + extra for part, extra in zip(self.parts, extras, strict=True)]
        return layout.stack([part.draw(width, tall) for part, tall in zip(self.parts, heights, strict=True)], GUTTER)

    def within(self, width: float, height: float, spilled: list[Panel]) -> "Part | None":
        kept = []
        for part in self.parts:
            if fitting := part.within(width, height, spilled):
                kept.append(fitting)
                height -= fitting.least_height(width) + GUTTER
        return replace(self, parts=kept) if kept else None


Part = Panel | Across | Down


def fill_page(part: Part, frame: Frame) -> list[Drawing]:
    """One block that fills the frame, followed at full width by any panels that it has no room for."""
    spilled: list[Panel] = []
    kept = part.within(*frame, spilled)
    blocks = [kept.draw(*frame)] if kept else []
    for extra in spilled:
        blocks += running_panel(extra.title, extra.blocks(frame.width), frame, extra.note)
    return blocks
