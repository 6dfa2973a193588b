"""hullwright arrange: lays out a Slag! ship's systems anew."""

from argparse import Namespace

from designer.advising import gauntlet_of
from designer.cli.advice import check_output, opponents_in
from designer.cli.inputs import one_design
from designer.cli.streams import counting, show
from designer.cores import sharing
from designer.files import json_writer
from designer.files.writing import write_file
from rules import registry
from rules.errors import DesignError
from rules.slag.advice.layouts import arrange_against
from rules.slag.model import SlagDesign
from rules.wording import printable

MARKS = {1: "+", -1: "-", 0: " "}


def run(arguments: Namespace) -> int:
    design, place = one_design(arguments.file), printable(str(arguments.file))
    if not isinstance(design, SlagDesign):
        raise DesignError(f"only a Slag! ship can be arranged; this is {registry.game(design.game).title}.", place)
    gauntlet = gauntlet_of(opponents_in(arguments) or ())
    check_output(arguments, arguments.file)
    try:
        with sharing(arguments.cores) as spread, counting("Arranging") as progress:
            alternatives, _, summary = arrange_against(design, gauntlet, arguments.seed, spread, progress)
    except DesignError as error:
        raise DesignError(error.reason, place) from None
    write_file(arguments.output, json_writer.dumps(alternatives[0].design))
    lines = [f"{arguments.output}: {summary}"]
    for rank, alternative in enumerate(alternatives, 1):
        lines += [
            "",
            f"{rank}. {alternative.name}",
            *(f" {MARKS[trend]} {text}" for trend, text in alternative.remarks),
        ]
    show("\n".join(map(printable, lines)))
    return 0
