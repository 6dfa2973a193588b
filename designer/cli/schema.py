"""`hullwright schema`."""

import json
from argparse import Namespace

from designer.cli.streams import show
from rules.schema import schema


def run(_: Namespace) -> int:
    show(json.dumps(schema(), indent=2))
    return 0
