"""The Pentagon War's counters: one for each missile box and each drone box."""

from collections.abc import Iterator

from catalog.pentagon_war import BOXES
from rules.pentagon_war.craft import Craft
from rules.tabletop import Store, StoreKind, Tabletop

LAUNCHED: tuple[StoreKind, ...] = ("missile", "drone")


def stores(craft: Craft) -> Iterator[Store]:
    for kind in LAUNCHED:
        box = BOXES[kind]
        yield from (Store(kind, box.name, f"{box.code}{number + 1}") for number in range(craft.counts[kind]))


TABLETOP = Tabletop(stores)
