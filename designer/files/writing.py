"""Writes files whole or not at all."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from rules.errors import DesignError
from rules.wording import printable

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def write_file(path: Path, content: bytes) -> None:
    """Writes a temporary file and then replaces the old one, which stays as it was if anything fails."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise DesignError(
            f"cannot write {printable(str(path))}: {error.strerror or error}. Nothing was changed."
        ) from None


def _replace(target: Path, content: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(13, "the file is read-only")
    temporary = target.with_name(f".hullwright-{os.urandom(6).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()


def file_stem(name: str) -> str:
    """A design's name as a file name that is safe on every system."""
    stem = " ".join(re.sub(r'[<>:"/\\|?*]', " ", printable(name)).split())[:60].strip(" .-") or "design"
    return f"_{stem}" if _RESERVED.fullmatch(stem) else stem
