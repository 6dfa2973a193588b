"""`hullwright sheet`."""

import sys
from argparse import Namespace

from designer import api
from designer.cli.inputs import designs_in, refuse_to_overwrite
from designer.files.export import size_warning


def run(arguments: Namespace) -> int:
    designs = [design for path in arguments.files for design in designs_in(path)]
    refuse_to_overwrite(arguments.output, (path for path in arguments.files if path.suffix.lower() != ".pdf"))
    api.sheet(designs, arguments.output, arguments.paper)
    if warning := size_warning(arguments.output.stat().st_size):
        print(f"hullwright: {arguments.output}: {warning}", file=sys.stderr)
    return 0
