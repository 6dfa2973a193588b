"""hullwright improve: the changes that do most for a Slag! ship in battle."""

from argparse import Namespace

from designer.advising import improvements
from designer.cli.advice import check_output, deliver, opponents_in
from designer.cli.inputs import one_design
from designer.cli.streams import counting


def run(arguments: Namespace) -> int:
    design, opponents = one_design(arguments.file), opponents_in(arguments)
    check_output(arguments, arguments.file)
    with counting("Improving") as progress:
        found = improvements(design, opponents, arguments.seed, arguments.cores, progress)
    nothing = f"No change was found that helps {design.name}. {arguments.output} holds it unchanged."
    deliver(arguments, found[0].design if found else design, found, nothing)
    return 0
