"""The game kit's choices as flags."""

from argparse import BooleanOptionalAction, Namespace, _ActionsContainer
from dataclasses import fields
from typing import Any

from templates.kit.choices import CHOICES, Kit

HELP = {
    "paper": "by default, the locale's",
    "colour": "by default, black and white",
    "roster": "a list of the ships; a fleet has one unless you say not",
    "ships": "the ships' records: by default packed for a fleet, and otherwise one to a page",
    "cards": "small craft as cards; a fleet's are unless you say not",
    "counters": "counters to cut out; a fleet has them unless you say not",
    "aid": "the game's play aid; a fleet has it unless you say not",
    "map": "a hex map to join, with terrain and a turn track",
    "side": "the counters' colour and pattern; a second fleet takes the next",
    "counters_show": "known: only what an opponent may know of a ship",
    "counter_size": "in millimetres, by default 20; it sets the size of the hexes too",
}


def add_flags(parser: _ActionsContainer, *names: str) -> None:
    """Those named, or else all."""
    for name in names or HELP:
        flag = f"--{name.replace('_', '-')}"
        if name not in CHOICES:
            spellings = dict.fromkeys([flag, flag.replace("colour", "color")])
            parser.add_argument(*spellings, action=BooleanOptionalAction, help=HELP[name])
        else:
            values = list(CHOICES[name])
            kind = int if isinstance(values[0], int) else str.lower
            parser.add_argument(flag, type=kind, choices=values, help=HELP[name])


def chosen(arguments: Namespace) -> dict[str, Any]:
    given = ((field.name, getattr(arguments, field.name, None)) for field in fields(Kit))
    return {name: value for name, value in given if value is not None}
