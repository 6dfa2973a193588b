"""`hullwright export`."""

import sys
from argparse import Namespace

from designer.cli.inputs import holds_one, one_design, refuse_to_overwrite
from designer.cli.streams import show
from designer.files.export import FORMATS
from designer.files.writing import write_file
from rules.errors import DesignError


def run(arguments: Namespace) -> int:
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
