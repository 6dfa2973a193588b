"""`hullwright battle`."""

import json
from argparse import Namespace

from designer.cli.inputs import one_design, refuse_to_overwrite
from designer.cli.streams import show
from designer.cores import sharing
from designer.files.writing import write_file
from rules.slag.battle.setup import Setup
from rules.slag.verdict.judge import judge, replay
from rules.slag.verdict.log import log_of
from rules.slag.verdict.match import Match
from rules.slag.verdict.notes import CAVEAT
from rules.wording import printable


def run(arguments: Namespace) -> int:
    designs = one_design(arguments.first), one_design(arguments.second)
    if arguments.log:
        refuse_to_overwrite(arguments.log, [arguments.first, arguments.second])
    terrain = [None if word == "none" else word.replace("-", " ") for word in arguments.terrain]
    kind = arguments.map.replace("-", " ")
    match = Match(
        designs, setup=Setup(kind, (terrain[0], terrain[1]), arguments.turns, arguments.dice, arguments.drifting)
    )
    match = match.at_equal_points() if arguments.equal_points else match
    with sharing(arguments.cores) as spread:
        verdict = judge(match, arguments.runs, arguments.seed, spread)
    if arguments.log:
        lines = (json.dumps(event) + "\n" for event in log_of(replay(match, verdict, arguments.seed, 0)))
        write_file(arguments.log, "".join(lines).encode())
    show(json.dumps(verdict.to_data()) if arguments.json else "\n".join(map(printable, [*verdict.lines(), CAVEAT])))
    return 0
