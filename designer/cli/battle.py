"""`hullwright battle`."""

import json
from argparse import Namespace

from designer.cli.battle_flags import terms_for
from designer.cli.inputs import one_design, refuse_to_overwrite
from designer.cli.streams import show
from designer.cores import sharing
from designer.files import json_writer
from designer.files.writing import write_file
from designer.referee import game_of, referee_of
from rules.errors import DesignError
from rules.wording import printable


def run(arguments: Namespace) -> int:
    designs = one_design(arguments.first), one_design(arguments.second)
    outputs = [path for path in (arguments.log, arguments.output) if path]
    for output in outputs:
        refuse_to_overwrite(output, [arguments.first, arguments.second])
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise DesignError("the log and the game cannot both be written to one file.")
    referee = referee_of(game := game_of(designs))
    match = referee.match(designs, terms_for(game, arguments))
    with sharing(arguments.cores) as spread:
        verdict = referee.judge(match, arguments.runs, arguments.seed, spread)
    first_run = referee.replay(match, verdict, arguments.seed, 0) if outputs else None
    if arguments.log:
        write_file(arguments.log, "".join(json.dumps(event) + "\n" for event in referee.log(first_run)).encode())
    if arguments.output:
        write_file(arguments.output, json_writer.dumps(referee.ending(match, first_run)))
    words = "\n".join(map(printable, [*verdict.lines(), referee.caveat]))
    show(json.dumps(verdict.to_data()) if arguments.json else words)
    return 0
