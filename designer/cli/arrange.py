"""hullwright arrange: lays out a Slag! ship's systems anew."""

from argparse import Namespace

from designer.arranging import arrangements
from designer.cli.advice import check_output, deliver, opponents_in
from designer.cli.inputs import one_design
from designer.cli.streams import counting, show
from rules.errors import DesignError
from rules.wording import printable


def run(arguments: Namespace) -> int:
    design, opponents = one_design(arguments.file), opponents_in(arguments)
    check_output(arguments, arguments.file)
    try:
        with counting("Arranging") as progress:
            found, summary = arrangements(design, opponents or (), arguments.seed, arguments.cores, progress)
    except DesignError as error:
        raise DesignError(error.reason, printable(str(arguments.file))) from None
    deliver(arguments, found[0].design, found)
    if not arguments.json:
        show(summary)
    return 0
