"""The designs and fleets that come with Hullwright."""

from functools import cache

from catalog import loader
from catalog.registry import FOLDERS
from designer.files.reading import read
from rules.model import Design


@cache
def stock_of(folder: str) -> tuple[Design, ...]:
    return tuple(read(content)[0].design for content in loader.stock(folder).values())


def all_stock() -> list[Design]:
    return [design for folder in FOLDERS for design in stock_of(folder)]
