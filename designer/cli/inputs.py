"""Reads the files that a command names."""

import sys
from collections.abc import Iterable
from pathlib import Path

from designer.files.reading import read_file
from rules.errors import DesignError
from rules.model import Design
from rules.wording import printable


def designs_in(path: Path) -> list[Design]:
    """Errors name the file, and the reader's remarks go to standard error."""
    name = printable(str(path))
    try:
        readings = read_file(path)
    except DesignError as error:
        raise DesignError(str(error), name) from None
    for reading in readings:
        for remark in reading.remarks:
            print(f"hullwright: {name}: {remark}", file=sys.stderr)
    return [reading.design for reading in readings]


def one_design(path: Path) -> Design:
    first, *others = designs_in(path)
    if others:
        print(f"hullwright: {printable(str(path))} holds {len(others) + 1} designs; using the first.", file=sys.stderr)
    return first


def refuse_to_overwrite(output: Path, inputs: Iterable[Path]) -> None:
    if output.exists() and any(output.samefile(path) for path in inputs):
        raise DesignError(
            f"the output would replace {printable(str(output))}, which is being read. Choose another name."
        )
