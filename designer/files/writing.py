"""Writes files whole or not at all."""

import os
import re
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

from rules.errors import DesignError
from rules.wording import printable

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
# What Windows says while another program has a file open: access denied, a sharing violation, a lock violation.
_IN_USE = (5, 32, 33)
# Virus scanners, indexers and sync clients let go within about a second.
RETRY_PAUSES = (0.05, 0.1, 0.2, 0.3, 0.45)


def write_file(path: Path, content: bytes) -> None:
    """Writes a temporary file and then replaces the old one, which stays as it was if anything fails."""
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        raise _unwritten(path, error) from None


def check_writable(path: Path) -> None:
    """Raises now what `write_file` would raise later, as far as can be told. It leaves nothing behind."""
    try:
        if path.is_dir():
            raise IsADirectoryError("it is a folder")
        if path.is_file() or not path.exists():
            temporary = _temporary_for(path.resolve())
            temporary.touch(exist_ok=False)
            temporary.unlink()
    except OSError as error:
        raise _unwritten(path, error) from None


def _unwritten(path: Path, error: OSError) -> DesignError:
    return DesignError(f"cannot write {printable(str(path))}: {error.strerror or error}. Nothing was changed.")


def _temporary_for(target: Path) -> Path:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError("the file is read-only")
    return target.with_name(f".hullwright-{os.urandom(6).hex()}.tmp")


def _replace(target: Path, content: bytes) -> None:
    temporary = _temporary_for(target)
    try:
        with temporary.open("xb") as file:
            _copy_access(target, temporary)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _swap_in(temporary, target)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _copy_access(old: Path, new: Path) -> None:
    """Whoever could use the old file can use the new: its group, owner, mode and access lists, as far as allowed."""
    if sys.platform != "win32":
        with suppress(OSError):
            about = old.stat()
            os.chown(new, -1, about.st_gid)
            os.chown(new, about.st_uid, -1)
        with suppress(OSError):
            shutil.copystat(old, new)


def _swap_in(temporary: Path, target: Path) -> None:
    for pause in (*RETRY_PAUSES, 0):
        try:
            temporary.replace(target)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        time.sleep(pause)
    raise PermissionError(
        "another program has it open. Close it there (a PDF viewer, an editor or a preview pane), and try again"
    )


def file_stem(name: str) -> str:
    """A design's name as a file name that is safe on every system."""
    stem = " ".join(re.sub(r'[<>:"/\\|?*]', " ", printable(name)).split())[:60].strip(" .-") or "design"
    return f"_{stem}" if _RESERVED.fullmatch(stem) else stem


def with_suffix(path: Path, suffix: str) -> Path:
    """A dot in a name, as in "Heron Mk.2", does not start its suffix."""
    return path if path.name.lower().endswith(suffix) else path.with_name(path.name.rstrip(".") + suffix)
