"""What `hullwright arrange`, `improve` and `propose` share: their files, and how they tell what they found."""

import json
from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from designer.cli.inputs import holds_one, one_design, refuse_to_overwrite
from designer.cli.streams import show, warn
from designer.files import json_writer
from designer.files.writing import check_writable, write_file
from designer.results import Suggestion
from rules.model import Design
from rules.report import evaluate
from rules.wording import printable


def opponents_in(arguments: Namespace) -> list[Design] | None:
    """None if none were named."""
    opponents = [one_design(Path(name)) for name in arguments.against or ()]
    for opponent in opponents:
        if not evaluate(opponent).legal:
            warn(f"{opponent.name} is not legal. It fights as it stands.")
    return opponents or None


def check_output(arguments: Namespace, subject: Path | None, others: Iterable[str] = ()) -> None:
    """Before the long work. The design that is being changed may be replaced, if its file is JSON and holds no more."""
    kept = [Path(name) for name in (*(arguments.against or ()), *others)]
    if subject and not (subject.suffix == ".json" and holds_one(subject)):
        kept.append(subject)
    refuse_to_overwrite(arguments.output, kept)
    check_writable(arguments.output)


def deliver(arguments: Namespace, design: Design, found: Sequence[Suggestion], if_none: str = "") -> None:
    """Writes the design, and prints all that was found."""
    write_file(arguments.output, json_writer.dumps(design))
    if arguments.json:
        show(json.dumps([suggestion.to_data() for suggestion in found]))
        return
    lines = []
    for place, suggestion in enumerate(found, 1):
        lines += [f"{place}. {suggestion.title}.", *(f"   {line}" for line in suggestion.lines), ""]
    ending = f"{arguments.output} holds {'the first' if len(found) > 1 else 'it'}." if found else if_none
    show("\n".join(map(printable, [*lines, ending])))
