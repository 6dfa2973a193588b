"""The flags of `hullwright battle`: those for any game, and each game's own."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from catalog.registry import KINDS
from rules import limits
from rules.errors import DesignError, quoted, suggestion


def _whole_number(most: int, least: int = 1) -> Callable[[str], int]:
    def parse(word: str) -> int:
        if not (word.isascii() and word.isdigit() and len(word) < 20 and least <= int(word) <= most):
            raise ArgumentTypeError(f"give a whole number from {least} to {most:,}")
        return int(word)

    return parse


def count(most: int, least: int, help: str) -> dict[str, Any]:
    return {"type": _whole_number(most, least), "metavar": "N", "help": help}


CORES = count(limits.CORES, 1, "by default, all of them")
_TURNS = count(limits.BATTLE_TURNS, 1, "by default, 10 in Slag! and 20 in Terajoule")
_FEATURES = ("none", "planet", "moon", "asteroids", "gas-giant", "alien-base")
_OWN_FLAGS: dict[str, dict[str, dict[str, Any]]] = {
    "slag": {
        "equal-points": {"action": "store_true", "help": "field as many of each as makes the points equal"},
        "map": {"choices": ("by-size", "one-page", "four-pages", "floating")},
        "terrain": {
            "nargs": 2,
            "choices": _FEATURES,
            "metavar": ("A'S", "B'S"),
            "help": f"what each side places: {', '.join(_FEATURES)}",
        },
        "dice": {"choices": ("none", "1d6", "2d6"), "help": "the optional rolls for hits"},
        "drifting": {"action": "store_true", "help": "a ship with no thrust drifts a sector a turn"},
    },
    "terajoule": {
        "range": count(limits.BATTLE_RANGE, 0, "hexes between the sides at the start; by default, 30"),
        "closing": count(limits.BATTLE_CLOSING, 0, "their closing speed, in hexes a turn; by default, 6"),
        "spacing": count(limits.BATTLE_SPACING, 0, "hexes between the craft of a fleet; by default, 3"),
    },
}


def add_flags(battle: ArgumentParser) -> None:
    battle.add_argument("first", type=Path, metavar="A")
    battle.add_argument("second", type=Path, metavar="B")
    battle.add_argument("--runs", default=100, **count(limits.BATTLE_RUNS, 1, "by default, 100"))
    battle.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same battles")
    battle.add_argument("--turns", **_TURNS)
    battle.add_argument("--json", action="store_true", help="print the result as JSON")
    battle.add_argument("--log", type=Path, metavar="OUT.jsonl", help="write the first run, an event to a line")
    battle.add_argument("--cores", **CORES)
    battle.add_argument("-o", "--output", type=Path, metavar="GAME.json", help="save the first run's end as a game")
    for game, flags in _OWN_FLAGS.items():
        group = battle.add_argument_group(KINDS[game].title)
        for flag, options in flags.items():
            group.add_argument(f"--{flag}", dest=flag, default=None, **options)


def terms_for(game: str, arguments: Namespace) -> dict[str, Any]:
    """The turns and the game's own flags, by name, as far as they were given. Another game's is an error."""
    given = {flag: value for flag, value in vars(arguments).items() if value is not None}
    own = _OWN_FLAGS.get(game, {})
    for other, flags in _OWN_FLAGS.items():
        if strays := [flag for flag in flags if flag in given and flag not in own]:
            raise DesignError(f"--{strays[0]} is for a {KINDS[other].title} battle, not a {KINDS[game].title} one.")
    return {flag: given[flag] for flag in ("turns", *own) if flag in given}


def terms_from_keywords(game: str, keywords: Mapping[str, object]) -> dict[str, Any]:
    """The same from a script's keywords, which are held to what the flags allow."""
    flags = {flag.replace("-", "_"): options for flag, options in {"turns": _TURNS, **_OWN_FLAGS[game]}.items()}
    for name, value in keywords.items():
        if name not in flags:
            raise DesignError(f"a {KINDS[game].title} battle has no term {quoted(name)}. {suggestion(name, flags)}")
        try:
            _check_value(flags[name], value)
        except ArgumentTypeError as error:
            raise DesignError(f"{error}.", name) from None
    return {name.replace("_", "-"): value for name, value in keywords.items()}


def _check_value(options: Mapping[str, Any], value: object) -> None:
    if "type" in options:
        options["type"](repr(value))
    elif "choices" in options:
        wanted = options.get("nargs", 1)
        words = value if wanted > 1 and isinstance(value, list | tuple) else [value]
        if len(words) != wanted or any(word not in options["choices"] for word in words):
            raise ArgumentTypeError(f"give {wanted} of these: {', '.join(options['choices'])}")
    elif not isinstance(value, bool):
        raise ArgumentTypeError("give True or False")
