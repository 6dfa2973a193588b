"""`hullwright sheet`."""

from argparse import Namespace
from pathlib import Path

from designer import api
from designer.cli.inputs import designs_in, refuse_to_overwrite
from designer.cli.kit_flags import chosen
from designer.cli.streams import warn
from designer.files.export import size_warning


def run(arguments: Namespace) -> int:
    paths = [Path(name) for name in arguments.files]
    designs = [design for path in paths for design in designs_in(path)]
    refuse_to_overwrite(arguments.output, (path for path in paths if path.suffix.lower() != ".pdf"))
    api.sheet(designs, arguments.output, **chosen(arguments))
    if warning := size_warning(arguments.output.stat().st_size):
        warn(f"{arguments.output}: {warning}")
    return 0
