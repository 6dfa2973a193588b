"""Propose, from the start screen or the File menu."""

from importlib import import_module

from designer.registry import PROPOSERS
from designer.window.shell.open_tabs import OpenTabs


def propose(tabs: OpenTabs, game: str) -> None:
    # The dialog loads a game's battles, which the start screen does not need.
    import_module(PROPOSERS[game]).propose(tabs, tabs.desk)
