"""hullwright arrange: lays out a Slag! ship's systems anew."""

from argparse import Namespace

from designer.cli.inputs import holds_one, one_design, refuse_to_overwrite
from designer.cli.streams import show
from designer.files import json_writer
from designer.files.writing import write_file
from rules import registry
from rules.errors import DesignError
from rules.slag.arrange.arranger import arrange
from rules.slag.model import SlagDesign
from rules.wording import printable


def run(arguments: Namespace) -> int:
    design, place = one_design(arguments.file), printable(str(arguments.file))
    refuse_to_overwrite(
        arguments.output, [] if arguments.file.suffix == ".json" and holds_one(arguments.file) else [arguments.file]
    )
    if not isinstance(design, SlagDesign):
        raise DesignError(f"only a Slag! ship can be arranged; this is {registry.game(design.game).title}.", place)
    try:
        (best, *_), before = arrange(design, seed=arguments.seed)
    except DesignError as error:
        raise DesignError(error.reason, place) from None
    write_file(arguments.output, json_writer.dumps(best.design))
    was = "the old layout was not legal" if before is None else f"it was {before:.1f}"
    show(f"{printable(str(arguments.output))}: {best.name}. Score {best.score:.1f} hits; {was}.")
    return 0
