"""`hullwright sheet`."""

from argparse import Namespace

from designer import api
from designer.cli.inputs import designs_in, refuse_to_overwrite


def run(arguments: Namespace) -> int:
    designs = [design for path in arguments.files for design in designs_in(path)]
    refuse_to_overwrite(arguments.output, (path for path in arguments.files if path.suffix.lower() != ".pdf"))
    api.sheet(designs, arguments.output, arguments.paper)
    return 0
