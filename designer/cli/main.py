"""Parses the command line and runs a command, or opens the window."""

import argparse
import glob
import os
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path

from designer import __version__
from designer.cli import streams
from rules.errors import DesignError

COMMANDS = ("check", "sheet", "export", "arrange", "improve", "propose", "prove", "battle", "schema")
FILE_LISTS = ("files", "against", "from_files")


class _Parser(argparse.ArgumentParser):
    def _print_message(self, message: str, file: object = None) -> None:
        # argparse's own passes over a failure to print the help or the version.
        if file is sys.stdout:
            streams.show(message.removesuffix("\n"))
        else:
            super()._print_message(message)


def _command_parser() -> argparse.ArgumentParser:
    # The window starts without the kit.
    from designer.cli import advice_flags, battle_flags, kit_flags

    parser = _Parser(
        prog="hullwright",
        usage="hullwright [FILE...]\n       hullwright COMMAND ...",
        description="Design ships for tabletop space wargames. With no command, opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"Hullwright {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", prog="hullwright", required=True)

    check = commands.add_parser("check", help="say whether designs are legal: exit 0 if all are, 1 if not, 2 if unread")
    check.add_argument("files", nargs="+", metavar="FILE")
    check.add_argument("--json", action="store_true", help="print the reports as JSON")
    check.add_argument("--house-rules", type=Path, metavar="FILE", help="use these in place of the designs' own")

    sheet = commands.add_parser("sheet", help="write record sheets, or a whole game kit, as a PDF")
    sheet.add_argument("files", nargs="+", metavar="FILE")
    sheet.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    kit_flags.add_flags(sheet)

    export = commands.add_parser("export", help="write a design in another form")
    export.add_argument("file", type=Path, metavar="FILE")
    export.add_argument(
        "--to", type=str.lower, required=True, choices=("json", "text", "code", "png", "svg", "counters")
    )
    export.add_argument("-o", "--output", type=Path, metavar="OUT", help="by default, standard output")
    pictures = export.add_argument_group("with --to counters, which writes PNG files into the folder OUT")
    kit_flags.add_flags(pictures, "side", "counters_show")
    pictures.add_argument("--replace", action="store_true", help="replace files of the same name")

    arrange = commands.add_parser("arrange", help="lay out a Slag! ship's systems anew")
    advice_flags.add_arrange_flags(arrange)

    improve = commands.add_parser("improve", help="find the changes that do most for a Slag! ship in battle")
    advice_flags.add_improve_flags(improve)

    propose = commands.add_parser("propose", help="design a Slag! ship to order, or fill a fleet")
    advice_flags.add_propose_flags(propose)

    prove = commands.add_parser("prove", help="say how a Slag! ship or a Terajoule craft stands up to fire")
    prove.add_argument("file", type=Path, metavar="FILE")
    prove.add_argument("--json", action="store_true", help="print the result as JSON")

    battle = commands.add_parser("battle", help="fight two ships or fleets many times, and say who wins")
    battle_flags.add_flags(battle)

    commands.add_parser("schema", help="print the JSON Schema of the file format")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    streams.prepare()
    if not words or not (words[0] in COMMANDS or words[0].startswith("-") or _is_mistyped_command(words[0])):
        from designer.window.shell.launch import open_window

        return open_window([Path(word) for word in _expanded(words)])
    try:
        arguments = _command_parser().parse_args(words)
        for name in FILE_LISTS:
            if names := getattr(arguments, name, None):
                setattr(arguments, name, _expanded(names))
        status: int = import_module(f"designer.cli.{arguments.command}").run(arguments)
    except DesignError as error:
        streams.warn(str(error))
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _expanded(words: Iterable[str]) -> list[str]:
    """Windows leaves wildcards to the program. As there, only * and ? are wild, and not brackets."""
    names = []
    for word in words:
        is_pattern = ("*" in word or "?" in word) and not os.path.lexists(word)
        matches = glob.glob(word.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        names += sorted(matches) or [word]
    return names


def _is_mistyped_command(word: str) -> bool:
    return word.isalpha() and not Path(word).exists()
