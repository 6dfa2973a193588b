"""Reads the designs attached to a PDF.

PDFium unpacks an attachment whole just to tell its size, so it runs in a child process with limits on
memory and time. It is a plain subprocess because a player's script need not be safe to import again.
"""

import base64
import json
import os
import subprocess
import sys
from pathlib import Path

from rules import limits
from rules.errors import DesignError

CHILD_FLAG = "--read-pdf-attachments"
SECONDS = 15
MEMORY = 600 * 2**20
_TOO_LARGE = f"an attachment in this PDF unpacks to more than the limit of {limits.FILE_SIZE}."


def attachments(pdf: bytes) -> list[bytes]:
    if getattr(sys, "frozen", False):
        command = [sys.executable, CHILD_FLAG]
    else:
        start = f"import sys; sys.path.insert(0, sys.argv[1]); from {__name__} import child; child()"
        command = [sys.executable, "-P", "-c", start, str(Path(__file__).parents[2])]
    no_console = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    try:
        done = subprocess.run(command, input=pdf, capture_output=True, timeout=SECONDS, creationflags=no_console)
        answer = json.loads(done.stdout)
    except subprocess.TimeoutExpired:
        raise DesignError(f"this PDF took more than {SECONDS} seconds to read, so it was left.") from None
    except ValueError:
        raise DesignError(f"either this PDF is damaged, or {_TOO_LARGE}") from None
    if isinstance(answer, str):
        raise DesignError(answer)
    return [base64.b64decode(item) for item in answer]


def child() -> None:
    """Takes a PDF on standard input, and prints its attachments or a reason as JSON."""
    import pypdfium2

    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    answer: str | list[str]
    with os.fdopen(0, "rb") as source, os.fdopen(1, "w") as output:
        try:
            answer = [base64.b64encode(item).decode() for item in _unpack(source.read())]
        except DesignError as error:
            answer = error.reason
        except MemoryError:
            answer = _TOO_LARGE
        except pypdfium2.PdfiumError:
            answer = "this PDF is damaged, cut off or locked with a password."
        json.dump(answer, output)


def _unpack(pdf: bytes) -> list[bytes]:
    import pypdfium2

    document = pypdfium2.PdfDocument(pdf)
    if len(document) > limits.PDF_PAGES:
        raise DesignError(f"this PDF has {len(document):,} pages; the limit is {limits.PDF_PAGES:,}.")
    found, room = [], limits.FILE_BYTES
    for attachment in map(document.get_attachment, range(document.count_attachments())):
        if attachment.get_name().lower().endswith(".json"):
            content = attachment.get_data()
            room -= len(content)
            if room < 0:
                raise DesignError(_TOO_LARGE)
            found.append(bytes(content))
    if not found:
        raise DesignError("this PDF holds no design. Only sheets exported from Hullwright do; printing drops it.")
    return found
