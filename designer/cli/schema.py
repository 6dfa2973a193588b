"""`hullwright schema`."""

import json
from argparse import Namespace

from rules.schema import schema


def run(_: Namespace) -> int:
    print(json.dumps(schema(), indent=2))
    return 0
