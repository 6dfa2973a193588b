"""A game's play aid: the catalog's words, filled in with the numbers and tables that the rules keep."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import NamedTuple

from catalog import loader
from catalog.loader import AidPanel


class AidFacts(NamedTuple):
    """Each game's `aid` module offers one as `FACTS`."""

    numbers: Mapping[str, object]
    tables: Mapping[str, Iterable[Iterable[object]]]


def _cell(value: object) -> str:
    return f"{value:,}".replace("-", "−") if isinstance(value, int) else str(value)


@cache
def play_aid(folder: str) -> tuple[AidPanel, ...]:
    facts: AidFacts = import_module(f"rules.{folder}.aid").FACTS

    def filled(panel: AidPanel) -> AidPanel:
        rows = [tuple(text.format_map(facts.numbers) for text in row) for row in panel.rows]
        if panel.rows_from:
            rows += [tuple(map(_cell, row)) for row in facts.tables[panel.rows_from]]
        return replace(panel, rows=tuple(rows), note=panel.note.format_map(facts.numbers))

    return tuple(map(filled, loader.play_aid(folder)))
