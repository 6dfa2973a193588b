"""Reads the files that a command names."""

from collections.abc import Iterable
from pathlib import Path

from designer.cli.streams import warn
from designer.files.reading import names_of, read_file
from rules.errors import DesignError
from rules.game import Reading
from rules.model import Design
from rules.wording import printable


def _readings_in(path: Path) -> list[Reading]:
    """Errors name the file, and the reader's remarks go to standard error."""
    try:
        readings = read_file(path)
    except DesignError as error:
        raise DesignError(str(error), printable(str(path))) from None
    for remark in (remark for reading in readings for remark in reading.remarks):
        warn(f"{path}: {remark}")
    return readings


def designs_in(path: Path) -> list[Design]:
    return [reading.design for reading in _readings_in(path)]


def one_design(path: Path) -> Design:
    readings = _readings_in(path)
    if len(readings) > 1:
        warn(f"{path} holds {len(readings)} designs, {names_of(readings)}; using the first.")
    return readings[0].design


def holds_one(path: Path) -> bool:
    return len(read_file(path)) == 1


def refuse_to_overwrite(output: Path, inputs: Iterable[Path]) -> None:
    if output.exists() and any(output.samefile(path) for path in inputs):
        raise DesignError(
            f"the output would replace {printable(str(output))}, which is being read. Choose another name."
        )
