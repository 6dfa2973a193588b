"""Packs records on to as few pages as it can. A page has wide records at its top, and two columns below them."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from templates import layout
from templates.paging import key_block, key_height
from templates.paper import Frame
from templates.shapes import Drawing

SPACING = 10.0


class Parcel(NamedTuple):
    """A block as wide as a page or a column, and the roster numbers of the ships on it."""

    block: Drawing
    numbers: tuple[int, ...] = ()
    # It continues a record that is packed by itself.
    annex: bool = False


# One way to print a ship.
Form = tuple[Parcel, ...]


def column_width(frame: Frame) -> float:
    return (frame.width - SPACING) / 2


def _stacked(parcels: Iterable[Parcel]) -> Drawing:
    return layout.stack([parcel.block for parcel in sorted(parcels, key=lambda parcel: parcel[1:])], SPACING)


class Packed:
    """One page. Each depth counts the space that follows the last block."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.wide: list[Parcel] = []
        self.columns: tuple[list[Parcel], list[Parcel]] = [], []
        self.foot: Drawing | None = None
        self.depths = [0.0, 0.0]
        self.codes: set[str] = set()

    def is_wide(self, block: Drawing) -> bool:
        return block.width > column_width(self.frame) + 1

    def _depths_with(self, block: Drawing) -> list[float]:
        shorter, wide = self.depths.index(min(self.depths)), self.is_wide(block)
        return [depth + (block.height + SPACING) * (wide or at == shorter) for at, depth in enumerate(self.depths)]

    def takes(self, block: Drawing) -> bool:
        key = key_height(len(self.codes.union(block.key)))
        return max(self._depths_with(block)) - SPACING + key <= self.frame.height + 0.01

    def add(self, parcel: Parcel) -> None:
        shorter = self.columns[self.depths.index(min(self.depths))]
        (self.wide if self.is_wide(parcel.block) else shorter).append(parcel)
        self.depths = self._depths_with(parcel.block)
        self.codes.update(parcel.block.key)

    @property
    def room(self) -> float:
        """In its shorter column."""
        return self.frame.height - min(self.depths) - key_height(len(self.codes))

    @property
    def parcels(self) -> list[Parcel]:
        return [*self.wide, *self.columns[0], *self.columns[1]]

    @property
    def numbers(self) -> list[int]:
        """Of the ships whose records are here."""
        return [number for parcel in self.parcels if not parcel.annex for number in parcel.numbers]

    def drawing(self) -> Drawing:
        columns = sorted(filter(None, self.columns), key=lambda parcels: min(parcel.numbers for parcel in parcels))
        blocks = [_stacked(self.wide)] if self.wide else []
        if columns:
            width = column_width(self.frame)
            blocks.append(layout.beside([replace(_stacked(parcels), width=width) for parcels in columns], SPACING))
        records = layout.stack(blocks, SPACING)
        if self.foot is None:
            return records
        # The key goes above the foot, or it would be cut off with it.
        key = key_block(records.key, self.frame.width)
        spare = self.frame.height - records.height - key.height - self.foot.height
        return replace(layout.stack([records, key, layout.gap(spare), self.foot]), key={})


def pack(parcels: Sequence[Parcel], frame: Frame, first: Parcel | None = None) -> list[Packed]:
    """Wide before narrow and tall before short, each on the fullest page that takes it. `first` heads page one."""
    pages: list[Packed] = []
    # Each page's room and index, least room first.
    rooms: list[tuple[float, int]] = []
    is_wide = Packed(frame).is_wide
    ordered = sorted(parcels, key=lambda it: (not is_wide(it.block), -it.block.height))
    for parcel in [first, *ordered] if first else ordered:
        roomy = range(bisect_left(rooms, (parcel.block.height - 0.01, 0)), len(rooms))
        place = next((place for place in roomy if pages[rooms[place][1]].takes(parcel.block)), None)
        if place is None:
            pages.append(Packed(frame))
        index = len(pages) - 1 if place is None else rooms.pop(place)[1]
        pages[index].add(parcel)
        insort(rooms, (pages[index].room, index))
    return pages
