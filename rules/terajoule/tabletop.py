"""Terajoule's counters: one for each munition, with the id that its flight record bears."""

from collections.abc import Iterator

from rules.tabletop import Store, Tabletop
from rules.terajoule.craft import Craft
from rules.terajoule.manifest import manifest


def stores(craft: Craft) -> Iterator[Store]:
    for munition in manifest(craft):
        yield Store(
            "missile" if munition.craft.frame.kind == "missile" else "torpedo", munition.craft.name, munition.id
        )


TABLETOP = Tabletop(stores)
