"""Counters as PNG files, for virtual tabletops."""

import os
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, count
from pathlib import Path

from designer.files import png
from designer.files.writing import file_stem, write_file
from rules.errors import DesignError
from rules.model import Design
from rules.report import evaluate
from rules.wording import counted, listed, printable
from templates import pdf
from templates.kit.choices import Kit
from templates.kit.table import different_counters

# Four times the 70 pixels of a usual grid.
PIXELS = 280


def _new_name(stem: str, taken: set[str]) -> str:
    """Some systems take no notice of case."""
    names = chain([f"{stem}.png"], (f"{stem} ({again}).png" for again in count(2)))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


def counter_pictures(
    designs: Sequence[Design], kit: Kit, progress: Callable[[int, int], None] | None = None
) -> dict[str, bytes]:
    """Each different counter by its file name. None holds a design, so an opponent may have them."""
    counters = different_counters([evaluate(design) for design in designs], kit)
    if not counters:
        raise DesignError("there is no ship to make a counter of.")
    faces = [counter.face for counter in counters]
    images = png.from_pdf(pdf.render(faces, "Counters", colour=True), PIXELS / faces[0].width, colour=True)
    pictures: dict[str, bytes] = {}
    taken: set[str] = set()
    for counter, image in zip(counters, images, strict=True):
        if progress:
            progress(len(pictures), len(counters))
        pictures[_new_name(file_stem(counter.name), taken)] = image
    return pictures


def in_the_way(folder: Path, pictures: Mapping[str, bytes]) -> str:
    """Words for the files that writing would replace, if there are any. The same picture again replaces nothing."""
    names = [name for name, image in pictures.items() if not _is_free_for(folder / name, image)]
    if not names:
        return ""
    return printable(f"{folder} already holds {counted(len(names), 'file')} of the same name: {listed(names, most=3)}.")


def _is_free_for(path: Path, image: bytes) -> bool:
    try:
        return not os.path.lexists(path) or (path.stat().st_size == len(image) and path.read_bytes() == image)
    except OSError:
        return False


def write_pictures(folder: Path, pictures: Mapping[str, bytes]) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DesignError(f"cannot make the folder {printable(str(folder))}: {error.strerror or error}.") from None
    for name, image in pictures.items():
        write_file(folder / name, image)
