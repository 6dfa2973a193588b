"""The child process's side of a job. It needs no Qt, so it starts quickly."""

import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rules.errors import DesignError

QUIET_SECONDS = 0.04


def serve(sender: Any, work: Callable[..., object], arguments: tuple[object, ...]) -> None:
    last_report = 0.0

    def progress(done: int, total: int, partial: object = None) -> None:
        nonlocal last_report
        if partial is not None:
            sender.send(("partial", partial))
        if time.monotonic() - last_report > QUIET_SECONDS:
            last_report = time.monotonic()
            sender.send(("progressed", done, total))

    with suppress(BrokenPipeError):
        try:
            sender.send(("finished", work(*arguments, progress=progress)))
        except DesignError as error:
            sender.send(("failed", str(error)))
        except Exception:
            sender.send(("failed", f"something went wrong inside Hullwright.\n\n{traceback.format_exc()}"))
