"""`hullwright battle`."""

import json
from argparse import Namespace

from designer.cli.battle_flags import terms_for
from designer.cli.inputs import one_design, refuse_to_overwrite
from designer.cli.streams import show
from designer.cores import sharing
from designer.files.writing import write_file
from designer.referee import game_of, referee_of
from rules.wording import printable


def run(arguments: Namespace) -> int:
    designs = one_design(arguments.first), one_design(arguments.second)
    if arguments.log:
        refuse_to_overwrite(arguments.log, [arguments.first, arguments.second])
    referee = referee_of(game := game_of(designs))
    match = referee.match(designs, terms_for(game, arguments))
    with sharing(arguments.cores) as spread:
        verdict = referee.judge(match, arguments.runs, arguments.seed, spread)
    if arguments.log:
        events = referee.log(referee.replay(match, verdict, arguments.seed, 0))
        write_file(arguments.log, "".join(json.dumps(event) + "\n" for event in events).encode())
    words = "\n".join(map(printable, [*verdict.lines(), referee.caveat]))
    show(json.dumps(verdict.to_data()) if arguments.json else words)
    return 0
