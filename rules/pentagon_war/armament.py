"""The weapons that the stat block lists, each with its count."""

from collections.abc import Iterator

from catalog.pentagon_war import BOXES, EXTRAS
from rules.pentagon_war.craft import Craft


def weapons(craft: Craft) -> Iterator[tuple[str, int]]:
    yield from ((box.name, craft.counts[kind]) for kind, box in BOXES.items() if box.group == "Weapons")
    yield EXTRAS["suicide-bomb"].name, craft.design.suicide_bombs
    yield EXTRAS["hyper-bomb"].name, craft.design.hyper_bombs
