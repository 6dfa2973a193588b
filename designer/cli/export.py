"""`hullwright export`."""

import sys
from argparse import Namespace

from designer.cli.inputs import holds_one, one_design, refuse_to_overwrite
from designer.cli.kit_flags import chosen
from designer.cli.streams import show
from designer.files.export import FORMATS
from designer.files.writing import write_file
from rules.errors import DesignError
from templates.kit.choices import Kit


def _export_counters(arguments: Namespace) -> None:
    # No other form needs the kit's drawings.
    from designer.files.counter_pictures import counter_pictures, in_the_way, write_pictures

    if not arguments.output:
        raise DesignError("counters are many files. Give -o FOLDER.")
    pictures = counter_pictures([one_design(arguments.file)], Kit(**chosen(arguments)))
    if not arguments.replace and (clash := in_the_way(arguments.output, pictures)):
        raise DesignError(f"nothing was written. {clash} Choose another folder, or give --replace.")
    write_pictures(arguments.output, pictures)


def run(arguments: Namespace) -> int:
    if arguments.to == "counters":
        _export_counters(arguments)
        return 0
    if chosen(arguments) or arguments.replace:
        raise DesignError("--side, --counters-show and --replace go only with --to counters.")
    content = FORMATS[arguments.to].write(one_design(arguments.file))
    if arguments.output:
        refuse_to_overwrite(
            arguments.output, [] if arguments.to == "json" and holds_one(arguments.file) else [arguments.file]
        )
        write_file(arguments.output, content)
    elif arguments.to == "png" and sys.stdout and sys.stdout.isatty():
        raise DesignError("a PNG cannot be shown in a terminal. Give -o OUT.png.")
    else:
        show(content)
    return 0
