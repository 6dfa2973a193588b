"""Standard output and error, which may be redirected, closed, full or missing."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rules.errors import DesignError
from rules.wording import printable


def prepare() -> None:
    """A file or a pipe gets UTF-8. Windows would give it the code page, which lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = os.environ.get("PYTHONIOENCODING") or stream.isatty()
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")


def show(content: str | bytes) -> None:
    """Writes a command's result. Text gets a line end."""
    if sys.stdout is None:
        raise DesignError("there is no standard output. Run the command with hullwright, or python, in a terminal.")
    try:
        if isinstance(content, bytes):
            sys.stdout.buffer.write(content)
        else:
            sys.stdout.write(content + "\n")
        sys.stdout.flush()
    except OSError as error:
        _silence(sys.stdout.fileno())
        raise DesignError(f"cannot write to standard output: {error.strerror or error}.") from None


def warn(message: str) -> None:
    try:
        if sys.stderr is not None:
            print(f"hullwright: {printable(message)}", file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr.fileno())


@contextmanager
def counting(doing: str) -> Iterator[Callable[..., None]]:
    """Gives a function to call with the steps done and the steps in all. Only a terminal is shown the count."""

    def rewrite(line: str) -> None:
        with suppress(OSError):
            if sys.stderr is not None and sys.stderr.isatty():
                print(f"\r{line:{len(doing) + 8}}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda done, total, *_: rewrite(f"{doing}: {100 * done // max(1, total)}%")
    finally:
        rewrite("")


def _silence(descriptor: int) -> None:
    """Python would fail again, aloud, when it flushes at exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
