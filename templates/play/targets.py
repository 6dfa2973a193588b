"""Finds what can be marked on a drawing, and the figures that marks can change."""

from dataclasses import dataclass, replace
from typing import Any

from rules.play.marks import LOST, Spot, cell_spot
from rules.play.tracker import Tracker
from templates import phrases
from templates.shapes import Drawing, Placed, Rect, Shape, Text

FIGURE, FIGURE_NOTE = "figure/", "figure-note/"


@dataclass(frozen=True, eq=False, slots=True)
class Target:
    """A click makes `mark`. One with no `spot` only shows a figure."""

    mark: str
    spot: Spot | None
    x: float
    y: float
    width: float
    height: float
    # A mark on it needs a pale edge.
    dark: bool = False

    @property
    def key(self) -> str:
        return self.mark.partition("=")[0]

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


def _mark_for(tag: object) -> str:
    """The counter's box is crossed when the ship is lost."""
    return cell_spot(tag) if isinstance(tag, tuple) else LOST if tag == "counter" else str(tag)


class Markable:
    """`ground` is the drawing without its `figures`, which are written afresh with the marks."""

    def __init__(self, drawing: Drawing, tracker: Tracker[Any]) -> None:
        self._tracker = tracker
        self.by_spot: dict[str, list[Target]] = {}
        self.readouts: list[Target] = []
        # Each one's id, whether it is the note below a figure, and its text.
        self.figures: list[tuple[str, bool, Text]] = []
        # Each one's words and figures' ids by turns, and its text.
        self.phrases: list[tuple[list[str], Text]] = []
        self.ground = self._search(drawing, 0, 0, 1)
        self.targets = [target for targets in self.by_spot.values() for target in targets]

    def _search(self, drawing: Drawing, x: float, y: float, scale: float) -> Drawing:
        kept: list[Shape] = []
        lifted = len(self.figures) + len(self.phrases)
        for shape in drawing.shapes:
            left, top = (
                (x + shape.x * scale, y + shape.y * scale) if isinstance(shape, Placed | Rect | Text) else (0, 0)
            )
            if isinstance(shape, Placed):
                kept.append(shape._replace(drawing=self._search(shape.drawing, left, top, scale * shape.scale)))
            elif isinstance(shape, Text) and str(shape.tag).startswith((FIGURE, FIGURE_NOTE, phrases.PHRASE)):
                room = shape.max_width and shape.max_width * scale
                text = shape._replace(x=left, y=top, size=shape.size * scale, max_width=room)
                self._lift(text)
            else:
                kept.append(shape)
                if isinstance(shape, Rect) and shape.tag:
                    self._add(shape._replace(x=left, y=top, width=shape.width * scale, height=shape.height * scale))
        return drawing if lifted == len(self.figures) + len(self.phrases) else replace(drawing, shapes=kept)

    def _lift(self, text: Text) -> None:
        tag = str(text.tag)
        if tag.startswith(phrases.PHRASE):
            self.phrases.append((phrases.parts(tag.partition("/")[2]), text))
        else:
            self.figures.append((tag.partition("/")[2], tag.startswith(FIGURE_NOTE), text))

    def _add(self, box: Rect) -> None:
        mark = _mark_for(box.tag)
        key, _, value = mark.partition("=")
        spot = self._tracker.spot(key)
        target = Target(mark, spot, box.x, box.y, box.width, box.height, box.fill == "core")
        if spot is None:
            self.readouts += [target] if key in self._tracker.as_built.totals else []
        elif spot.kind != "box" and (not value or spot.takes(value)):
            self.by_spot.setdefault(key, []).append(target)
        elif spot.kind == "box":
            # A box in a frame is two rectangles, the outer first.
            self.by_spot.setdefault(key, [target])

    def shows(self, key: str, value: str) -> bool:
        return any(target.mark in (key, f"{key}={value}") for target in self.by_spot.get(key, ()))
