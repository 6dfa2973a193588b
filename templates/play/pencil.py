"""Draws marks as a player's pencil would: crosses, rings, and figures written in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from rules.play.marks import LOST
from rules.play.state import ShipState
from rules.play.tracker import Condition
from rules.wording import printable
from templates import typeface
from templates.play.targets import Markable, Target
from templates.shapes import Drawing, Line, Point, Rect, Shape, Text, label_in

INK = "mark"
# A box narrower than this has no room for a word.
WORDY = 24.0
# The tag of a label that covers what is printed beneath it.
OVER = "over"


@dataclass(frozen=True, eq=False, slots=True)
class Stroke:
    """One thing that is drawn on a sheet."""

    style: Literal["cross", "slash", "ring", "light ring", "first ring", "words", "figure", "changed figure"]
    on: Target | Text
    text: str = ""

    def shapes(self) -> list[Shape]:
        on = self.on
        if isinstance(on, Text):
            return _figure(on._replace(text=self.text), self.style == "changed figure")
        if self.style in ("cross", "slash"):
            return _crossing(on, self.style == "cross", self.text)
        box = Rect(on.x, on.y, on.width, on.height)
        if self.style.endswith("ring"):
            edge = box._replace(x=on.x - 0.6, y=on.y - 0.6, width=on.width + 1.2, height=on.height + 1.2)
            ink = "tab" if self.style == "first ring" else INK
            return [edge._replace(stroke=ink, weight=2.8 if self.style == "ring" else 1.8, radius=4)]
        size, ink = min(10.5, on.height * 0.72), "ink" if self.style == "figure" else INK
        return [
            label_in(box, typeface.elided(printable(self.text), 4.5, on.width * 0.9, True), size, bold=True, ink=ink)
        ]


# The same stroke is the same object, so that the screen can tell at once which have changed.
_stroke = lru_cache(maxsize=4096)(Stroke)


def _figure(text: Text, changed: bool) -> list[Shape]:
    """A large one that has changed is underlined too, for printers with no colour."""
    if not changed:
        return [text]
    half, y = typeface.extent(text) / 2 + 1, text.y + 1.8
    underlined = text.bold and text.align == "center" and text.text != "–"
    line = [Line(((text.x - half, y), (text.x + half, y)), INK, text.size / 18)] if underlined else []
    return [text._replace(ink=INK), *line]


def _crossing(box: Target, both_ways: bool, word: str) -> list[Shape]:
    side = min(box.width, box.height)
    inset, weight = side * 0.13, max(1.1, min(1.9, side * 0.055)) * (1 if both_ways else 0.7)
    left, top, right, bottom = box.x + inset, box.y + inset, box.x + box.width - inset, box.y + box.height - inset
    # What is spent slants the other way from what is knocked out.
    lines: list[tuple[Point, Point]] = [] if word else [((left, bottom), (right, top))]
    lines += [((left, top), (right, bottom))] if both_ways or word else []
    shapes: list[Shape] = [Line(ends, "paper", weight + 1.4) for ends in lines if box.dark]
    shapes += (Line(ends, INK, weight) for ends in lines)
    if word and both_ways:
        height = min(8.0, side * 0.42)
        width = min(box.width - 3, 40) if box.width >= WORDY else height
        label = Rect(box.middle[0] - width / 2, box.y + box.height - height - 1.5, width, height, INK, None, tag=OVER)
        shapes += [label, label_in(label, word if box.width >= WORDY else word[0].upper(), height * 0.8, ink="paper")]
    return shapes


def _on_spots(sheet: Markable, ship: ShipState) -> Iterator[Stroke]:
    now = ship.condition
    implied = {**now.implied, **({LOST: ""} if now.destroyed else {})}
    for key, value in {**now.readings, **implied, **ship.marks}.items():
        by_hand = key in ship.marks
        for target in sheet.by_spot.get(key, ()):
            assert target.spot
            if target.spot.kind == "box":
                word = target.spot.states[str(value)] if value else ""
                yield _stroke("cross" if by_hand or key == LOST else "slash", target, word)
            elif target.spot.kind == "text":
                yield _stroke("words", target, str(value))
            elif target.mark == f"{key}={ship.value_at(key)}":
                as_built = value == ship.tracker.as_built.readings.get(key)
                yield _stroke("ring" if by_hand else "first ring" if as_built else "light ring", target)


def _all_figures(condition: Condition) -> dict[str, str]:
    return {**condition.figures, **condition.totals}


@lru_cache(maxsize=1)
def _written(sheet: Markable) -> list[dict[str | None, Stroke]]:
    """For each of a sheet's figures, the stroke that shows each value so far. They serve for mark after mark."""
    return [{} for _ in sheet.figures]


def _figure_stroke(text: Text, is_note: bool, now: str | None, built: str | None) -> Stroke:
    if now == built:
        return _stroke("figure", text, text.text)
    return _stroke("changed figure", text, f"was {built}" if is_note else now)


def _figures(sheet: Markable, ship: ShipState) -> Iterator[Stroke]:
    now, built = _all_figures(ship.condition), _all_figures(ship.tracker.as_built)
    noted = set()
    for (key, is_note, text), known in zip(sheet.figures, _written(sheet), strict=True):
        value = now.get(key)
        if is_note and value != built.get(key):
            # A note of several lines gives way to one.
            if (key, text.x) in noted:
                continue
            noted.add((key, text.x))
        yield known.get(value) or known.setdefault(value, _figure_stroke(text, is_note, value, built.get(key)))
    for parts, text in sheet.phrases:
        words = "".join(now.get(part, "") if place % 2 else part for place, part in enumerate(parts))
        yield _stroke(
            "figure" if all(now.get(it) == built.get(it) for it in parts[1::2]) else "changed figure", text, words
        )
    for box in sheet.readouts:
        yield _stroke("figure" if now[box.mark] == built[box.mark] else "words", box, now[box.mark])


def strokes(sheet: Markable, ship: ShipState) -> list[Stroke]:
    return [*_figures(sheet, ship), *_on_spots(sheet, ship)]


def marked(sheet: Markable, ship: ShipState) -> Drawing:
    drawn = [shape for stroke in strokes(sheet, ship) for shape in stroke.shapes()]
    return replace(sheet.ground, shapes=[*sheet.ground.shapes, *drawn]) if drawn else sheet.ground
