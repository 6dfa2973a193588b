"""The game kit's choices from one use to the next. A fleet's are kept apart from a lone ship's."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace

from designer.files.export import has_fleet
from designer.window import preferences
from rules.errors import DesignError
from rules.model import Design
from templates.kit.choices import Kit


def _key(designs: Sequence[Design]) -> str:
    return "fleet-kit" if has_fleet(designs) else "ship-kit"


def _sheets_only() -> Kit:
    return Kit(preferences.paper(), preferences.colour())


def last_kit(designs: Sequence[Design]) -> Kit:
    """Whoever asks for a lone ship's kit wants its counters and play aid, until they say otherwise."""
    kit = _sheets_only()
    kit = kit.for_fleet() if has_fleet(designs) else replace(kit, counters=True, aid=True).for_ships()
    for name, value in preferences.table(_key(designs)).items():
        # Another version may have stored a choice that this one lacks.
        with suppress(DesignError, TypeError):
            kit = kit if value is None else replace(kit, **{name: value})
    return kit


def kit_to_print(designs: Sequence[Design]) -> Kit:
    """What Print and Export PDF start from."""
    return last_kit(designs) if has_fleet(designs) else _sheets_only()


def remember(designs: Sequence[Design], kit: Kit) -> None:
    choices = asdict(kit)
    for shared in ("paper", "colour"):
        preferences.store(shared, choices.pop(shared))
    preferences.store(_key(designs), choices)
