"""`hullwright prove`."""

import json
from argparse import Namespace

from designer.cli.inputs import one_design
from designer.cli.streams import show
from rules.errors import DesignError
from rules.proof import prove
from rules.wording import printable


def run(arguments: Namespace) -> int:
    design = one_design(arguments.file)
    try:
        data, lines = prove(design)
    except DesignError as error:
        raise DesignError(error.reason, printable(str(arguments.file))) from None
    show(json.dumps({"file": str(arguments.file), **data}) if arguments.json else "\n".join(map(printable, lines)))
    return 0
