"""A ship's boxes by number. A set of boxes is an int with a bit for each, which keeps searches quick."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice

from rules.slag.model import POD, Cell
from rules.slag.ship import Part, Ship


def members(boxes: int) -> Iterator[int]:
    while boxes:
        lowest = boxes & -boxes
        yield lowest.bit_length() - 1
        boxes ^= lowest


def first(count: int, boxes: int) -> int:
    """So many of these boxes, in reading order."""
    return sum(1 << box for box in islice(members(boxes), count))


class Numbering:
    """The body's boxes come first, in reading order, and then the pods."""

    def __init__(self, ship: Ship) -> None:
        self.ship = ship
        self.parts = [*ship.body, *ship.having(POD)]
        self.number = {part.cell: box for box, part in enumerate(self.parts)}
        self._by_code: dict[str, int] = {}
        for box, part in enumerate(self.parts):
            self._by_code[part.code] = self._by_code.get(part.code, 0) | 1 << box
        self.body = (1 << len(ship.body)) - 1
        self.pods = self.having(POD)

    def having(self, *codes: str) -> int:
        boxes = 0
        for code in codes:
            boxes |= self._by_code.get(code, 0)
        return boxes

    def fitted(self, code: str) -> int:
        """The boxes that bear this code, whatever they act like."""
        return self.where(lambda part: part.system.code == code)

    def where(self, test: Callable[[Part], object]) -> int:
        return sum([1 << box for box, part in enumerate(self.parts) if test(part)])

    def boxes(self, cells: Iterable[Cell]) -> int:
        number = self.number
        return sum([1 << number[cell] for cell in cells if cell in number])

    def cells(self, boxes: int) -> list[Cell]:
        return [self.parts[box].cell for box in members(boxes)]

    def label(self, box: int) -> str:
        return self.ship.label_of(self.parts[box])

    @cached_property
    def needed_by(self) -> list[int]:
        """What each box `needs`."""
        return [self.needs(part) for part in self.parts]

    def needs(self, part: Part) -> int:
        """The boxes that must all be intact for one to work: itself, and its spine group."""
        if part.spine and part.box.group:
            return self.boxes(member.cell for member in self.ship.groups[part.box.group])
        return 1 << self.number[part.cell]
